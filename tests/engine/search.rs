//! Checks the playing search against plain minimax.

use awale::engine::network::{Network, SEED};
use awale::engine::node::Node;
use awale::engine::rows::Rows;
use awale::engine::{Evaluation, SearchConfig, bench, engine};
use awale::rules::{Position, Rules};

use crate::minimax::Minimax;
use crate::solver::endgames;
use crate::{game_at, positions, run_search, seeds};

#[test]
fn selective_search_finds_the_result_of_minimax_and_is_never_wrongly_certain() {
    for rules in Rules::ALL {
        let (mut engine, mut minimax) = (engine(rules), Minimax::default());
        let mut certain = 0;
        for position in endgames(rules, 60) {
            let result = minimax.margin(&position).cmp(&0);
            let config = SearchConfig {
                evaluation: Evaluation::Network,
                nodes: 300_000,
                ..SearchConfig::FULL_STRENGTH
            };
            engine.start_search(&game_at(&position), config, 0);
            while {
                let is_searching = engine.search_slice();
                let claimed = engine.progress().unwrap().value.certainty();
                assert!(claimed.is_none_or(|claimed| claimed == result), "{position}");
                is_searching
            } {}
            let progress = engine.progress().unwrap();
            certain += usize::from(progress.value.certainty().is_some());
            if rules != Rules::Oware || progress.value.certainty().is_some() {
                let kept = minimax.after(&position, &position.play(progress.best).unwrap());
                assert_eq!(kept.cmp(&0), result, "{position}");
            }
        }
        assert!(certain > 10, "{rules:?}: {certain}");
    }
}

#[test]
fn the_line_is_legal_and_starts_with_the_best_move() {
    for rules in Rules::ALL {
        let mut engine = engine(rules);
        for position in positions(rules, 1).step_by(9) {
            let config = SearchConfig {
                evaluation: Evaluation::Network,
                nodes: 5_000,
                ..SearchConfig::FULL_STRENGTH
            };
            let best = run_search(engine.as_mut(), &position, config, 0).best;
            let line = engine.principal_variation();
            assert_eq!(line[0], best);
            line.iter().try_fold(position, |position, &pit| position.play(pit)).unwrap();
        }
    }
}

#[test]
fn the_score_is_the_margin_where_the_value_of_playing_to_win_overstates_it() {
    fn margin(position: &Position, plies: u8) -> i32 {
        let values =
            position.successors().filter(|_| plies > 0).map(|it| -margin(&it.1, plies - 1));
        values.max().unwrap_or(Node::of(position).lead)
    }
    let (mut engine, mut overstated) = (engine(Rules::Oware), 0);
    let config = SearchConfig { depth: 4, reuses_table: false, ..SearchConfig::BASELINE };
    for position in positions(Rules::Oware, 150).filter(|it| seeds(it) < 20) {
        let found = run_search(engine.as_mut(), &position, config, 0);
        let score = engine.score().unwrap();
        if found.value.certainty().is_some() {
            assert_eq!(score, found.value);
        } else {
            assert_eq!(
                score.hundredths(),
                100 * margin(&position, found.depth.max(1)),
                "{position}"
            );
            overstated += usize::from(found.value.hundredths().abs() > score.hundredths().abs());
        }
    }
    assert!(overstated > 2, "{overstated}");
}

#[test]
fn each_network_estimates_an_endgame_far_better_than_the_scores_do() {
    for rules in Rules::ALL {
        let network = Network::shipped(rules);
        let (mut error, mut blind_error) = (0, 0);
        awale::with_game!(rules, G => {
            let table = awale::engine::endgames::EndgameTable::<G>::up_to(9);
            for position in positions(rules, 200).filter(|it| seeds(it) <= 9) {
                let rows = Rows::of(&position);
                let gain = table.exact(rows, 0).unwrap() * SEED;
                error += (network.gain(rows) - gain).abs();
                blind_error += gain.abs();
            }
        });
        assert!(2 * error < blind_error, "{rules:?}: {error} against {blind_error}");
    }
}

/// A change to the signature is a change of strength, and needs a match.
#[test]
fn the_signature_is_unchanged() {
    assert_eq!(bench::run().to_string(), include_str!("signature.txt").trim());
}
