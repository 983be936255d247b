//! Alpha-beta search with a transposition table.

use super::evaluate::{INFINITY, Value, evaluate};
use super::table::{Bound, Entry, Table};
use crate::rules::{Pit, Position};

/// The search reached `pause_at`. The table keeps what it had finished, so asking again goes on
/// from about where it was.
#[derive(Debug)]
pub struct Paused;

pub struct Search {
    table: Table,
    pub nodes: u64,
    pub pause_at: u64,
}

impl Search {
    pub fn new(table: Table) -> Search {
        Search { table, nodes: 0, pause_at: u64::MAX }
    }

    /// What going from `position` to `next` is worth to the mover, `depth` turns ahead. A value
    /// outside `alpha..beta` is only a bound.
    pub fn value_of_move(
        &mut self,
        position: &Position,
        next: &Position,
        depth: u8,
        alpha: Value,
        beta: Value,
    ) -> Result<Value, Paused> {
        if next.turn() == position.turn() {
            // An extra turn is part of the same turn. A chain of them is finite, since each puts a
            // seed in a store.
            self.value(next, depth, alpha, beta)
        } else {
            Ok(-self.value(next, depth - 1, -beta, -alpha)?)
        }
    }

    fn value(
        &mut self,
        position: &Position,
        depth: u8,
        alpha: Value,
        beta: Value,
    ) -> Result<Value, Paused> {
        self.nodes += 1;
        if depth == 0 || position.ending().is_some() {
            return Ok(evaluate(position));
        }
        if self.nodes >= self.pause_at {
            return Err(Paused);
        }

        let known = self.table.get(position, depth);
        // Entries of another depth only order moves: the result then stays exactly that of minimax,
        // wherever the search was paused.
        if let Some(entry) = known.filter(|entry| entry.depth == depth) {
            match entry.bound {
                Bound::Exact => return Ok(entry.value),
                Bound::AtLeast if entry.value >= beta => return Ok(entry.value),
                Bound::AtMost if entry.value <= alpha => return Ok(entry.value),
                Bound::AtLeast | Bound::AtMost => {}
            }
        }

        let (mut value, mut best) = (-INFINITY, None);
        for (pit, next) in best_first(position, known.map(|entry| entry.best)) {
            let found = self.value_of_move(position, &next, depth, alpha.max(value), beta)?;
            if found > value {
                (value, best) = (found, Some(pit));
            }
            if value >= beta {
                break;
            }
        }

        let bound = match value {
            _ if value >= beta => Bound::AtLeast,
            _ if value <= alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        if let Some(best) = best {
            self.table.put(position, Entry { depth, value, bound, best });
        }
        Ok(value)
    }
}

/// The table's move, then extra turns, then the biggest gains.
fn best_first(
    position: &Position,
    known_best: Option<Pit>,
) -> impl Iterator<Item = (Pit, Position)> + use<> {
    let mover = position.turn();
    let mut moves = [None; 6];
    for (slot, successor) in moves.iter_mut().zip(position.successors()) {
        *slot = Some(successor);
    }
    moves.sort_unstable_by_key(|slot| {
        std::cmp::Reverse(slot.as_ref().map(|(pit, next)| {
            (
                Some(*pit) == known_best,
                next.turn() == mover,
                next.board().score(mover),
                pit.number(),
            )
        }))
    });
    moves.into_iter().flatten()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::rules::{Rules, Setup, Side};

    fn minimax(position: &Position, depth: u8) -> Value {
        if depth == 0 || position.ending().is_some() {
            return evaluate(position);
        }
        let values = position.successors().map(|(_, next)| match next.turn() == position.turn() {
            true => minimax(&next, depth),
            false => -minimax(&next, depth - 1),
        });
        values.max().unwrap()
    }

    /// Every position of one random game of each kind.
    fn positions() -> Vec<Position> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
        let mut positions = Vec::new();
        for rules in Rules::ALL {
            let mut position = Position::from(Setup::opening(rules.into(), Side::South));
            while let Some((_, next)) = position.successors().choose(&mut rng) {
                positions.push(std::mem::replace(&mut position, next));
            }
        }
        positions
    }

    #[test]
    fn equals_plain_minimax_even_when_paused_and_with_a_crowded_table() {
        let mut pauses = 0;
        for position in positions() {
            let mut search = Search::new(Table::for_nodes(1000));
            for depth in 1..=4 {
                let value = loop {
                    search.pause_at = search.nodes + 500;
                    match search.value(&position, depth, -INFINITY, INFINITY) {
                        Ok(value) => break value,
                        Err(Paused) => pauses += 1,
                    }
                };
                assert_eq!(value, minimax(&position, depth), "{position} at depth {depth}");
            }
        }
        assert!(pauses > 0);
    }

    #[test]
    fn the_table_saves_work() {
        let start = Position::from(Setup::opening(Rules::Oware.into(), Side::South));
        let [without, with] = [0, 1_000_000].map(|nodes| {
            let mut search = Search::new(Table::for_nodes(nodes));
            for depth in 1..=10 {
                search.value(&start, depth, -INFINITY, INFINITY).unwrap();
            }
            search.nodes
        });
        assert!(with * 2 < without, "{with} nodes with the table, {without} without");
    }
}
