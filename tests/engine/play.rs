//! Tests how level 6 plays won and lost games.

use awale::engine::{Engine, SearchConfig, engine};
use awale::rules::{Game, Outcome, Position, Rules};

use crate::minimax::Minimax;
use crate::solver::{endgame, endgames};
use crate::{position, random, run_search};

const BRIEF: SearchConfig = SearchConfig { nodes: 100_000, ..SearchConfig::FULL_STRENGTH };

fn engine_with_endgames(rules: Rules) -> Box<dyn Engine> {
    let mut engine = engine(rules);
    while engine.build_endgames_slice() {}
    engine
}

/// Returns the fewest plies in which the side to move can force a finished win, if that is at most
/// `most`.
fn plies_to_win(position: &Position, most: u8) -> Option<u8> {
    fn wins(position: &Position, side: awale::rules::Side, plies: u8) -> bool {
        if position.ending().is_some() || plies == 0 {
            return position.outcome() == Some(Outcome::Win(side));
        }
        let mut outcomes = position.successors().map(|(_, next)| wins(&next, side, plies - 1));
        if position.turn() == side { outcomes.any(|it| it) } else { outcomes.all(|it| it) }
    }
    (0..=most).find(|&plies| wins(position, position.turn(), plies))
}

#[test]
fn with_its_table_it_keeps_every_result_and_wins_oware_by_the_shortest_way() {
    for rules in Rules::ALL {
        let (mut engine, mut minimax) = (engine_with_endgames(rules), Minimax::default());
        for position in endgames(rules, 40) {
            let next =
                position.play(run_search(engine.as_mut(), &position, BRIEF, 0).best).unwrap();
            let kept = minimax.after(&position, &next);
            assert_eq!(kept.signum(), minimax.margin(&position).signum(), "{position}");
        }
        if rules == Rules::Oware {
            check_won_games_end(engine.as_mut());
        }
    }
}

/// Checks that the engine, against its own best defence, does not delay a win until the 100-ply
/// limit forces it.
fn check_won_games_end(engine: &mut dyn Engine) {
    let mut rng = random::rng(2);
    let mut short_wins = 0;
    for _ in 0..1000 {
        let start = endgame(Rules::Oware, 10, &mut rng);
        let Some(fewest @ 1..) = plies_to_win(&start, 7) else { continue };
        let (mut position, mut plies) = (start, 0);
        while position.ending().is_none() {
            position = position.play(run_search(engine, &position, BRIEF, 0).best).unwrap();
            plies += 1;
        }
        assert_eq!(position.outcome(), Some(Outcome::Win(start.turn())), "{start}");
        // The game ends no later because the winner is prompt, and no sooner because the loser
        // holds out.
        assert_eq!(plies, fewest, "{start}");
        short_wins += 1;
    }
    assert!(short_wins > 20, "{short_wins}");
}

#[test]
fn it_wins_on_the_spot_although_waiting_would_win_by_more() {
    let start = position(Rules::Mangala, "0-0-0-0-2-0-1-0-0-2-0-1-15-27-N");
    assert_eq!(run_search(engine(Rules::Mangala).as_mut(), &start, BRIEF, 0).best.letter(), 'a');
}

#[test]
fn in_a_lost_game_of_kalah_it_loses_by_the_least() {
    // The loss by b is soon proven. That by e takes longer to prove, and is heavier.
    let game = Game::from_notation(Rules::Kalah, None, "CF").unwrap();
    let config = SearchConfig { nodes: 3_000_000, ..SearchConfig::FULL_STRENGTH };
    assert_eq!(
        run_search(engine(Rules::Kalah).as_mut(), game.position(), config, 0).best.letter(),
        'b'
    );
}
