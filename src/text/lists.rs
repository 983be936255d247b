//! Lists, with each language's own punctuation.

use super::{Text, tr};

impl Text {
    /// Joins items as in `4, 3, 2`.
    pub(super) fn list(&self, items: impl IntoIterator<Item = impl ToString>) -> String {
        let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        items.join(&tr!(self, "list-separator"))
    }

    /// Joins numbers as in `4, 3 and 2`.
    pub(super) fn series(&self, numbers: &[u8]) -> String {
        match numbers {
            [first @ .., last] if !first.is_empty() => {
                tr!(self, "list-and", items = self.list(first), last = last)
            }
            _ => self.list(numbers),
        }
    }
}

/// Joins whole sentences into a paragraph.
pub fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().collect::<Vec<_>>().join(" ")
}
