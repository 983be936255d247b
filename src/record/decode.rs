//! Decodes a file's bytes to text. An encoding library would weigh more than the whole page.

use super::{RecordError, SIZE_LIMIT};

/// The characters of Windows-1252 from 0x80 to 0x9F. Its other bytes are Latin-1.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// The letters in which Windows-1254 differs from Windows-1252.
const WINDOWS_1254: [(u8, char); 6] =
    [(0xD0, 'Ğ'), (0xDD, 'İ'), (0xDE, 'Ş'), (0xF0, 'ğ'), (0xFD, 'ı'), (0xFE, 'ş')];

/// The encoding to assume for bytes that are not Unicode, since a file does not declare it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodePage {
    /// The bytes are read as Windows-1252.
    Western,
    /// The bytes are read as Windows-1254.
    Turkish,
}

/// Decodes bytes as UTF-8 or UTF-16, and falls back on the code page.
pub fn decode(bytes: &[u8], page: CodePage) -> Result<String, RecordError> {
    if bytes.len() > SIZE_LIMIT {
        return Err(RecordError::TooLarge);
    }
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().copied().map(unit);
        char::decode_utf16(units).map(|it| it.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    let legacy = |&byte: &u8| decode_legacy_byte(byte, page);
    Ok(match bytes {
        [0xFF, 0xFE, ..] | [_, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, _, ..] => utf16(u16::from_be_bytes),
        // Concatenated files may mix encodings, so only the bytes that are not UTF-8 fall back.
        _ => bytes
            .utf8_chunks()
            .flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().map(legacy)))
            .collect(),
    })
}

fn decode_legacy_byte(byte: u8, page: CodePage) -> char {
    let turkish = WINDOWS_1254.iter().find(|it| it.0 == byte && page == CodePage::Turkish);
    let special = byte.checked_sub(0x80).and_then(|index| WINDOWS_1252.chars().nth(index.into()));
    turkish.map(|it| it.1).or(special).unwrap_or(byte.into())
}
