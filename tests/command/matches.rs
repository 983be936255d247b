use awale::rules::{Game, Rules};

use crate::command::{awale, printed_with_progress};
use crate::{check_refused, words};

fn play(flags: &str, players: [&str; 2]) -> Vec<String> {
    printed_with_progress(&[&words(&format!("match {flags}"))[..], &players].concat())
}

fn share(rules: Rules, flags: &str, players: [&str; 2]) -> f64 {
    let lines = play(&format!("--rules {} {flags}", rules.code()), players);
    lines[0].split('%').next().unwrap().parse().unwrap()
}

/// Returns the command line of a fake engine that answers each `go` with these shell commands.
fn scripted(on_go: &str) -> String {
    let cases = format!("uci) echo uciok;; isready) echo readyok;; go*) {on_go};;");
    format!("sh -c 'while read line; do case $line in {cases} esac; done'")
}

#[test]
fn level_1_loses_to_a_beginner() {
    for rules in Rules::ALL {
        let share = share(rules, "--games 1000 --random-plies 0", ["beginner", "1"]);
        assert!(share >= 65.0, "{rules:?}: the beginner takes {share}%");
    }
}

/// Level 5 of Oware is too slow for enough games here. `make bench-levels` measures it, and level
/// 6.
#[test]
fn each_level_takes_65_to_90_per_cent_from_the_one_below() {
    for rules in Rules::ALL {
        for level in 2..=5 {
            let (games, expected) = match (rules, level) {
                (Rules::Oware, 5) => ("--games 6", 60.0..=100.0),
                _ => ("--games 300", 65.0..=90.0),
            };
            let share = share(rules, games, [&level.to_string(), &(level - 1).to_string()]);
            assert!(expected.contains(&share), "{rules:?}: level {level} takes {share}%");
        }
    }
}

#[test]
fn the_levels_keep_their_steps_under_the_other_rules_of_kalah() {
    for flags in ["--rules kalah-empty", "--rules avalanche --random-start --random-plies 0"] {
        for pair in [["beginner", "1"], ["2", "1"], ["3", "2"], ["4", "3"], ["5", "4"]] {
            let lines = play(&format!("{flags} --games 400"), pair);
            let share: f64 = lines[0].split('%').next().unwrap().parse().unwrap();
            assert!((60.0..=90.0).contains(&share), "{flags}, {pair:?}: {share}%");
        }
    }
}

#[test]
fn each_pair_of_games_has_its_own_random_start_but_only_in_kalah() {
    let lines = play("--rules avalanche --random-start --games 4 --list", ["1", "1"]);
    let games: Vec<_> = lines[..4].iter().map(|line| words(line)).collect();
    for game in &games {
        let rules = awale::rules::RuleSet::Avalanche;
        let played = Game::from_notation(rules, Some(game[3]), game[2]).unwrap();
        assert!(played.position().ending().is_some() && !played.start().is_opening());
    }
    assert!(games[0][3] == games[1][3] && games[1][3] != games[2][3]);
    check_refused("match --rules oware --random-start 1 1", "only Kalah");
}

#[test]
fn each_opening_is_played_from_both_sides_and_the_score_is_that_of_the_games() {
    let lines = play("--rules kalah --games 6 --random-plies 3 --list", ["3", "beginner"]);
    let games: Vec<_> = lines[..6].iter().map(|line| words(line)).collect();
    let mut won = 0;
    for (game, side) in games.iter().zip(["S", "N"].iter().cycle()) {
        let end = Game::from_notation(Rules::Kalah, None, game[2]).unwrap().position().to_string();
        assert!(end.starts_with(&format!("{}{}-", "0-".repeat(12), game[1])), "{end}");
        assert_eq!(game[0], *side);
        let south: u8 = game[1].split('-').next().unwrap().parse().unwrap();
        won += usize::from(if *side == "S" { south > 24 } else { south < 24 });
    }
    let openings: Vec<_> = games.iter().map(|game| &game[2][..3]).collect();
    assert!(openings.chunks(2).all(|pair| pair[0] == pair[1]) && openings[0] != openings[2]);
    assert!(lines[6].contains(&format!(" {won} won")), "{lines:?}");
}

#[test]
fn an_external_engine_is_a_command_line() {
    let external = format!("'{}' uci --rules kalah --level 5", env!("CARGO_BIN_EXE_awale"));
    for seeds in ["3-", "4-"] {
        let flags = format!("--position {}0-0-N --random-plies 0 --games 20", seeds.repeat(12));
        assert!(share(Rules::Kalah, &flags, [&external, "1"]) > 80.0);
    }
}

#[test]
fn an_engine_like_aalina_is_told_its_side_and_the_game_since_the_last_repeat() {
    let log = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("peer.log");
    let external = format!(
        "sh -c 'echo option name EngineTurn; tee \"$0\" | \"$1\" uci --level 1' '{}' '{}'",
        log.display(),
        env!("CARGO_BIN_EXE_awale")
    );
    // Two seeds chase each other to the limit, and the position comes back every twelve plies.
    let start = "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S";
    let flags = format!("--rules oware --position {start} --random-plies 0 --games 2");
    let lines = play(&flags, [&external, "1"]);
    assert!(lines[1].ends_with("2 drawn, 0 lost, had the first repetition ended each game"));
    let told = std::fs::read_to_string(log).unwrap();
    assert!(told.contains("EngineTurn value south") && told.contains("EngineTurn value north"));
    let moves =
        told.lines().filter_map(|line| line.strip_prefix(&format!("position fen {start} moves ")));
    assert_eq!(moves.map(str::len).max(), Some(11));
}

#[test]
fn under_tournament_rules_an_engine_is_told_the_whole_game_and_its_own_time() {
    let log = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("tournament-peer.log");
    let external = format!(
        "sh -c 'echo option name EngineTurn; tee \"$0\" | \"$1\" uci --rules oware-tournament --level 1' '{}' '{}'",
        log.display(),
        env!("CARGO_BIN_EXE_awale")
    );
    let flags = "--rules oware-tournament --games 2 --list --movetime 7 --second-movetime 70";
    let lines = play(flags, ["1", &external]);
    assert_eq!(lines.len(), 4, "{lines:?}");
    let games = [0, 1].map(|game| words(&lines[game])[2]);
    let told = std::fs::read_to_string(log).unwrap();
    let positions: Vec<_> = told.lines().filter(|line| line.starts_with("position")).collect();
    for line in &positions {
        let moves = line.strip_prefix("position startpos moves ").unwrap();
        assert!(games.iter().any(|game| game.starts_with(moves)), "{line}");
    }
    assert!(positions.len() > 20);
    assert_eq!(told.matches("go movetime 70\n").count(), positions.len());
}

#[test]
fn a_faulty_external_engine_ends_the_match_and_is_named() {
    for (on_go, cause) in [
        ("echo bestmove Z", "played “Z”, which is not a legal move in"),
        ("echo bestmove 0000", "played “0000”"),
        ("exit", "ended before it said “bestmove”"),
    ] {
        let output = awale(&["match", "--rules", "oware", "1", &scripted(on_go)]);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains(cause) && message.contains("“sh -c"), "{message}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    }
}

#[test]
fn bad_flags_are_refused() {
    check_refused("match --rules oware 1 7", "“7” is not a level from 1 to 6");
    check_refused("match --rules oware 1 2 --games 3", "an even number");
    check_refused("match --rules oware 1 2 --depth 3 --movetime 5", "cannot be used with");
    let over = "--position 0-0-0-0-0-0-1-0-0-0-0-0-24-23-S";
    check_refused(&format!("match --rules kalah {over} 1 2"), "the game is over");
}
