//! Implements plain minimax on `awale::rules`, as the reference for the engine.

use std::collections::HashMap;

use awale::engine::node::Node;
use awale::rules::Position;

/// A memoised search for the mover's final margin, with best play to the end.
#[derive(Default)]
pub struct Minimax(HashMap<(Vec<u8>, Option<u8>, i32), i32>);

impl Minimax {
    pub fn margin(&mut self, position: &Position) -> i32 {
        let Node { rows, lead, .. } = Node::of(position);
        if position.ending().is_some() {
            return lead;
        }
        let key = (rows.pits().to_vec(), position.plies_left(), lead);
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let best =
            position.successors().map(|(_, next)| self.after(position, &next)).max().unwrap();
        self.0.insert(key, best);
        best
    }

    pub fn after(&mut self, position: &Position, next: &Position) -> i32 {
        self.margin(next) * if next.turn() == position.turn() { 1 } else { -1 }
    }
}
