//! Decodes a file's bytes to text. The page must never call this, since the libraries' tables are
//! large.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_16BE, UTF_16LE};

use super::{RecordError, SIZE_LIMIT};

/// A record has too few accented letters to guess from unaided, so the detector is told to expect
/// Turkish. That suits French too, since Windows-1254 has every French letter where Windows-1252
/// has it.
const EXPECTED_COUNTRY: &[u8] = b"tr";

/// Decodes bytes by their byte-order mark, or else in the encoding that they most likely have.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, RecordError> {
    if bytes.len() > SIZE_LIMIT {
        return Err(RecordError::TooLarge);
    }
    // A record begins with an ASCII character, so a zero beside it shows UTF-16 that has lost its mark.
    match bytes {
        [_, 0, ..] => return Ok(UTF_16LE.decode(bytes).0),
        [0, _, ..] => return Ok(UTF_16BE.decode(bytes).0),
        _ => {}
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    Ok(detector.guess(Some(EXPECTED_COUNTRY), Utf8Detection::Allow).decode(bytes).0)
}
