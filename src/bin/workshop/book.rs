//! Writes an opening book: good moves for either side, against any play by the other.

use std::collections::{BTreeMap, VecDeque};

use awale::engine::book::{Entry, entry};
use awale::engine::node::Node;
use awale::engine::rows::Column;
use awale::engine::{Goal, Knowledge, Sight, Thinker, Value, network::SEED, thinker};
use awale::rules::{Pit, Position, Rules, Setup, Side};

/// The nodes that each move is given, and how far behind the best it may be to stay. The last
/// margin is what the book gives up so that games vary.
const ROUNDS: [(u64, i32); 2] = [(200_000, 3 * SEED / 2), (4_000_000, SEED / 2)];
/// A side that is far ahead or behind can afford more: a quarter of the gap, up to this.
const WIDEST: i32 = 2 * SEED;

/// The first `size` positions that the book's player can meet, nearest the start first.
pub fn write(rules: Rules, size: usize) -> Vec<Entry> {
    let mut thinker = thinker(rules);
    let start = Position::from(Setup::opening(rules.into(), Side::South));
    let mut to_visit = VecDeque::from(Side::BOTH.map(|player| (start, player)));
    let mut book = BTreeMap::<u64, Entry>::new();
    while let Some((position, player)) = to_visit.pop_front()
        && book.len() < size
    {
        let (node, mut moves) = (Node::of(&position), position.successors().collect::<Vec<_>>());
        if position.turn() == player {
            if book.contains_key(&node.key()) {
                continue;
            }
            moves = good_moves(thinker.as_mut(), player, moves);
            book.insert(node.key(), entry(&node, moves.iter().map(|&(pit, _)| Column::of(pit))));
            eprintln!("position {} of {size}: {position}, {} good", book.len(), moves.len());
        }
        let unfinished = moves.into_iter().filter(|(_, next)| next.ending().is_none());
        to_visit.extend(unfinished.map(|(_, next)| (next, player)));
    }
    book.into_values().collect()
}

fn good_moves(
    thinker: &mut dyn Thinker,
    mover: Side,
    mut moves: Vec<(Pit, Position)>,
) -> Vec<(Pit, Position)> {
    for (nodes, margin) in ROUNDS {
        if moves.len() == 1 {
            break;
        }
        // A certain result cannot be weighed against an estimate. Oware has none so early.
        let goal = thinker.rules().has_stores().then_some(Goal::Margin);
        let sight = Sight { knowledge: Knowledge::Network, nodes, whim: 0, goal, ..Sight::UTMOST };
        let mut value_of = |next: &Position| {
            thinker.consider(next, sight, 0);
            while thinker.think_a_slice() {}
            let value = thinker.progress().map_or(Value::default(), |progress| progress.value);
            if next.turn() == mover { value } else { -value }
        };
        let values: Vec<Value> = moves.iter().map(|(_, next)| value_of(next)).collect();
        let best = values.iter().copied().max().unwrap_or_default();
        let margin = margin + ((best - Value::default()).abs() / 4).min(WIDEST);
        let mut values = values.into_iter();
        moves.retain(|_| values.next().is_some_and(|value| best - value <= margin));
    }
    moves
}
