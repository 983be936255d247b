//! Reads lines from a pipe on a separate thread, so that the caller can poll or time out.

use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::{Receiver, sync_channel};

/// A line is cut off at this length, which holds a game of 30,000 plies with a space after each.
pub const MAX_LINE_BYTES: usize = 1 << 16;

/// Returns a channel of lines, which closes at the end of the input. Bytes that are not UTF-8
/// become U+FFFD.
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
