use awale::rules::{Game, Pit, Position, Rules, Setup, Side, letters};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::random::{random_games, rng};

const GAMES: u64 = 200;

fn mirrored(pit: Pit) -> Pit {
    pit.side().other().pits().find(|twin| twin.number() == pit.number()).unwrap()
}

#[test]
fn seeds_are_conserved() {
    for game in random_games(GAMES) {
        let total = 12 * game.start().variant().seeds_per_pit();
        for position in game.positions() {
            let board = position.board();
            let held = Side::BOTH.map(|side| board.row_total(side) + board.score(side));
            assert_eq!(held[0] + held[1], total, "{position}");
        }
    }
}

#[test]
fn games_end_exactly_when_no_move_is_left() {
    for game in random_games(GAMES) {
        let (last, earlier) = game.positions().split_last().unwrap();
        assert!(last.outcome().is_some(), "{last}");
        assert!(earlier.iter().all(|position| position.outcome().is_none()), "{game:?}");
    }
}

#[test]
fn a_game_that_north_starts_mirrors_one_that_south_starts() {
    for game in random_games(GAMES) {
        let mut twin = Game::new(Setup::opening(game.start().variant(), Side::North));
        for (&played, position) in game.moves().iter().zip(&game.positions()[1..]) {
            twin.play(mirrored(played)).unwrap();
            let (board, twin_board) = (position.board(), twin.position().board());
            assert!(Pit::all().all(|pit| board.seeds(pit) == twin_board.seeds(mirrored(pit))));
            assert!(
                Side::BOTH.iter().all(|&side| board.score(side) == twin_board.score(side.other()))
            );
            assert_eq!(twin.position().turn(), position.turn().other());
            assert_eq!(twin.position().ending().is_some(), position.ending().is_some());
        }
    }
}

#[test]
fn undo_restores_each_earlier_game() {
    for finished in random_games(20) {
        let mut game = Game::new(*finished.start());
        assert_eq!(game.undo(), None);
        for &pit in finished.moves() {
            let before = game.clone();
            game.play(pit).unwrap();
            assert_eq!(game.undo(), Some(pit));
            assert_eq!(game, before);
            game.play(pit).unwrap();
        }
    }
}

#[test]
fn notation_round_trips() {
    for game in random_games(GAMES) {
        let rules = game.position().rule_set();
        let (start, moves) = (game.start().to_string(), letters(game.moves()));
        assert_eq!(Game::from_notation(rules, Some(&start), &moves).unwrap(), game);

        for position in &game.positions()[..game.moves().len()] {
            let text = match position.plies_left() {
                Some(left @ ..100) => format!("{position}-{}", 100 - left),
                _ => position.to_string(),
            };
            let setup = Setup::parse(rules, &text).unwrap();
            assert_eq!(Position::from(setup), *position);
            assert_eq!(setup.to_string(), text);
        }
    }
}

#[test]
fn a_game_may_pass_600_plies() {
    // Both sides put off every capture until the 100-ply limit is near.
    let longest = (0..50).map(|seed| {
        let mut rng = rng(seed);
        let mut game = Game::new(Setup::opening(Rules::Oware.into(), Side::South));
        while game.position().ending().is_none() {
            let position = *game.position();
            let wants_capture = position.plies_left() < Some(30);
            let options: Vec<_> = position.successors().collect();
            let weight = |next: &Position| {
                let captures = next.plies_left() == Some(100);
                u8::from(next.ending().is_none()) * 2 + u8::from(captures == wants_capture)
            };
            let best = options.iter().max_by_key(|(_, next)| (weight(next), rng.random::<u32>()));
            game.play(best.unwrap().0).unwrap();
        }
        game
    });
    let longest = longest.max_by_key(|game| game.moves().len()).unwrap();
    assert!(longest.moves().len() > 600, "{}", longest.moves().len());
    assert_eq!(
        Game::from_notation(Rules::Oware, None, &letters(longest.moves())).unwrap(),
        longest
    );
}

#[test]
fn a_mangled_position_is_refused_or_playable() {
    let scraps = ["", "0", "4", "8", "255", "4294967295", "S", "N", "-", "é", " ", "100"];
    let mut rng = rng(1);
    let mut accepted = 0;
    for _ in 0..20_000 {
        let mut fields: Vec<&str> = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-0".split('-').collect();
        fields.truncate(rng.random_range(15..=16));
        for _ in 0..rng.random_range(1..4) {
            let index = rng.random_range(0..fields.len());
            fields[index] = scraps.choose(&mut rng).unwrap();
        }
        if let Ok(setup) = Setup::parse(*Rules::ALL.choose(&mut rng).unwrap(), &fields.join("-")) {
            let position = Position::from(setup);
            assert_eq!(position.successors().count() == 0, position.ending().is_some());
            accepted += 1;
        }
    }
    assert!(accepted > 100, "{accepted}");
}
