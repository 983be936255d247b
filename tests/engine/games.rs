//! Checks the packed games against `awale::rules`.

use awale::engine::games::PackedGame;
use awale::engine::node::Node;
use awale::engine::rows::Column;
use awale::rules::{Position, Rules};
use awale::with_game;

use crate::{position, positions};

fn check<G: PackedGame>(position: &Position) {
    let (node, turn) = (Node::of(position), position.turn());
    let mut moves: Vec<_> = G::moves(node.rows).map(|column| column.pit(turn)).collect();
    moves.reverse();
    assert_eq!(moves, position.legal_moves().collect::<Vec<_>>(), "{position}");
    for (pit, next) in position.successors() {
        let ply = G::sow(node.rows, Column::of(pit));
        let (packed, expected) = (node.after::<G>(&ply), Node::of(&next));
        assert_eq!(ply.extra_turn, next.turn() == turn, "{position} {pit}");
        assert_eq!(
            packed.final_margin::<G>(),
            next.ending().map(|_| expected.lead),
            "{position} {pit}"
        );
        assert!(next.ending().is_some() || packed == expected, "{position} {pit}: {packed:?}");
    }
}

#[test]
fn every_move_of_random_games_agrees() {
    for rules in Rules::ALL {
        positions(rules, 200).for_each(|position| with_game!(rules, G => check::<G>(&position)));
    }
}

#[test]
fn every_size_of_pit_agrees() {
    for (rules, total) in [(Rules::Oware, 48), (Rules::Kalah, 72), (Rules::Mangala, 48)] {
        for (origin, seeds) in (0..6).flat_map(|pit| (1..total).map(move |seeds| (pit, seeds))) {
            let mut pits = [0; 12];
            (pits[origin], pits[8]) = (seeds, total - seeds);
            let text = format!("{}-0-0-S", pits.map(|it| it.to_string()).join("-"));
            with_game!(rules, G => check::<G>(&position(rules, &text)));
        }
    }
}
