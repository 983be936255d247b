//! Recognising a link or a position in a text that someone has pasted.

use super::link;
use crate::record::tidy_position;

/// Returns the fragment of the first link in a message.
pub fn pasted_link(text: &str) -> Option<&str> {
    let fragments = text.split_whitespace().filter_map(|word| Some(word.split_once('#')?.1));
    let fragment = fragments.into_iter().find(|it| link::is_link(it))?;
    Some(fragment.trim_end_matches(|it: char| !it.is_alphanumeric()))
}

/// Returns the text in strict notation, if it has the 15 fields of a position, or 16 with Oware's counter.
pub fn pasted_position(text: &str) -> Option<String> {
    let tidy = Some(tidy_position(text)).filter(|it| !it.contains(['\n', '\r']))?;
    matches!(tidy.split('-').count(), 15 | 16).then_some(tidy)
}
