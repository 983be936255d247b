//! The opening books: the first moves, searched for longer than a phone could.

use rand::Rng;
use rand::seq::IteratorRandom;

use super::node::Node;
use super::rows::Column;
use crate::rules::Rules;

/// A node's key, then a bit for each of its good moves. The key is big-endian, so that entries sort
/// as bytes.
pub type Entry = [u8; 9];

pub fn entry(node: &Node, moves: impl Iterator<Item = Column>) -> Entry {
    let mut entry = [moves.fold(0, |bits, column| bits | 1 << column.index()); 9];
    entry[..8].copy_from_slice(&node.key().to_be_bytes());
    entry
}

/// One of the good moves, if the book has the node.
pub(super) fn choose(rules: Rules, node: &Node, rng: &mut impl Rng) -> Option<Column> {
    let (book, key) = (shipped(rules), node.key().to_be_bytes());
    let [.., bits] = book[book.binary_search_by(|entry| entry[..8].cmp(&key)).ok()?];
    (0..6).filter(|index| bits >> index & 1 == 1).choose(rng).and_then(Column::new)
}

/// `make books` writes these.
fn shipped(rules: Rules) -> &'static [Entry] {
    let bytes: &[u8] = match rules {
        Rules::Oware => include_bytes!("data/oware.book"),
        Rules::Kalah => include_bytes!("data/kalah.book"),
        Rules::Mangala => include_bytes!("data/mangala.book"),
    };
    bytes.as_chunks().0
}
