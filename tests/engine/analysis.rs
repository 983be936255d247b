//! Checks the analysis of every move against plain minimax.

use awale::engine::{Analysis, Engine, Proof, engine};
use awale::protocol::Answer;
use awale::rules::{Position, Rules, Setup, Side};

use crate::minimax::Minimax;
use crate::solver::endgames;
use crate::{game_at, position, positions};

/// Returns the analysis as it stands after each slice.
fn analyse(engine: &mut dyn Engine, position: &Position, slices: usize) -> Vec<Analysis> {
    engine.start_analysis(&game_at(position));
    let mut found = Vec::new();
    while found.len() < slices && engine.analyse_slice() {
        found.extend(engine.analysis());
    }
    found
}

#[test]
fn whatever_is_called_proven_is_true_and_all_is_proven_in_the_end() {
    for rules in Rules::ALL {
        let (mut engine, mut minimax) = (engine(rules), Minimax::default());
        for position in endgames(rules, 25) {
            // The endgame table grows meanwhile, as it does in the worker.
            engine.build_endgames_slice();
            let found = analyse(&mut *engine, &position, 60);
            for it in found.iter().flat_map(|analysis| &analysis.moves) {
                let margin = minimax.after(&position, &position.play(it.pit).unwrap());
                match it.proof {
                    Proof::Margin => assert_eq!(i32::from(it.tenths), 10 * margin, "{position}"),
                    Proof::Outcome => assert_eq!(it.outcome(), Some(margin.cmp(&0)), "{position}"),
                    Proof::None => {}
                }
            }
            let is_settled =
                |proof| proof == Proof::Margin || rules == Rules::Oware && proof != Proof::None;
            assert!(
                found.last().unwrap().moves.iter().all(|it| is_settled(it.proof)),
                "{position}"
            );
        }
    }
}

#[test]
fn every_legal_move_has_a_value_and_a_legal_line_which_reach_the_page_whole() {
    for rules in Rules::ALL {
        let mut engine = engine(rules);
        for position in positions(rules, 1).step_by(9) {
            let analysis = analyse(&mut *engine, &position, 3).pop().unwrap();
            assert!(analysis.moves.iter().map(|it| it.pit).eq(position.legal_moves()));
            for it in &analysis.moves {
                let after = position.play(it.pit).unwrap();
                assert_eq!(it.line.is_empty(), after.ending().is_some(), "{position}");
                it.line.iter().try_fold(after, |position, &pit| position.play(pit)).unwrap();
            }
            let reply = Answer::Analysis { analysis, is_final: false };
            let message = serde_json::to_value(&reply).unwrap();
            assert_eq!(serde_json::from_value::<Answer>(message).unwrap(), reply);
        }
    }
}

#[test]
fn an_opening_deepens_and_stays_an_estimate() {
    let opening = Setup::opening(Rules::Oware.into(), Side::South).into();
    let found = analyse(&mut *engine(Rules::Oware), &opening, 60);
    assert!(found.is_sorted_by_key(|it| it.depth));
    let (first, last) = (&found[0], &found[59]);
    assert!(last.depth >= first.depth + 4, "{} to {}", first.depth, last.depth);
    assert!(last.moves.iter().all(|it| it.proof == Proof::None && it.tenths.abs() < 40));
}

#[test]
fn a_win_on_the_spot_comes_before_a_wider_one() {
    let position = position(Rules::Oware, "5-0-0-0-0-1-1-0-0-0-0-8-23-10-S");
    let analysis = analyse(&mut *engine(Rules::Oware), &position, 40).pop().unwrap();
    let best = analysis.best().unwrap();
    assert_eq!((best.pit.letter(), best.tenths, best.proof), ('F', 150, Proof::Margin));
}
