//! Checks the packed games against `awale::rules`.

use awale::engine::games::PackedGame;
use awale::engine::node::Node;
use awale::engine::rows::Column;
use awale::rules::{Position, RuleSet, Rules, Setup};
use awale::with_game;

use crate::random::random_games;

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
    for game in random_games(200) {
        let unfinished = game.positions().iter().filter(|it| it.ending().is_none());
        unfinished.for_each(|it| with_game!(it.rule_set(), G => check::<G>(it)));
    }
}

#[test]
fn every_size_of_pit_agrees() {
    for rules in RuleSet::ALL {
        let total = if rules.rules() == Rules::Kalah { 72 } else { 48 };
        for (origin, seeds) in (0..6).flat_map(|pit| (1..total).map(move |seeds| (pit, seeds))) {
            let mut pits = [0; 12];
            (pits[origin], pits[8]) = (seeds, total - seeds);
            let text = format!("{}-0-0-S", pits.map(|it| it.to_string()).join("-"));
            with_game!(rules, G => check::<G>(&Setup::parse(rules, &text).unwrap().into()));
        }
    }
}
