//! Lines from a pipe, read on a thread of their own so that waiting for one can be cut short.

use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::{Receiver, sync_channel};

/// Room for the longest game there can be, many times over. The rest of a longer line is dropped.
pub const MAX_LINE_BYTES: usize = 1 << 16;

/// The channel closes at the end of the input. Bytes that are not UTF-8 become U+FFFD.
pub fn lines(source: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, receiver) = sync_channel(256);
    std::thread::spawn(move || {
        let mut source = BufReader::new(source);
        loop {
            let mut line = Vec::new();
            let Ok(1..) = source.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)
            else {
                return;
            };
            if !line.ends_with(b"\n") {
                let _ = source.skip_until(b'\n');
            }
            if sender.send(String::from_utf8_lossy(&line).into_owned()).is_err() {
                return;
            }
        }
    });
    receiver
}
