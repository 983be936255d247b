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

/// An engine that greets, and then answers each `go` with these shell commands.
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

/// Level 5 of Oware is too slow for enough games here: `make bench-levels` has it, and level 6.
#[test]
fn each_level_takes_65_to_90_per_cent_from_the_one_below() {
    for rules in Rules::ALL {
        for level in 2..=5 {
            let (games, expected) = match (rules, level) {
                (Rules::Oware, 5) => ("--games 10", 60.0..=100.0),
                _ => ("--games 300", 65.0..=90.0),
            };
            let share = share(rules, games, [&level.to_string(), &(level - 1).to_string()]);
            assert!(expected.contains(&share), "{rules:?}: level {level} takes {share}%");
        }
    }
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
fn a_peer_is_a_command_line() {
    let peer = format!("'{}' uci --rules kalah --level 5", env!("CARGO_BIN_EXE_awale"));
    let start = "--position 3-3-3-3-3-3-3-3-3-3-3-3-0-0-N";
    let lines = play(&format!("--rules kalah {start} --games 20 --depth 5"), [&peer, "1"]);
    assert!(lines[0].split('%').next().unwrap().parse::<f64>().unwrap() > 80.0, "{lines:?}");
}

#[test]
fn oware_is_also_scored_as_if_a_repetition_ended_it() {
    // Two seeds chase each other to the limit. South holds both when a position first comes back.
    let flags = "--rules oware --position 0-0-0-0-0-1-0-0-0-0-0-1-23-23-S --random-plies 0 --games 2 --list";
    let lines = play(flags, ["1", "1"]);
    assert_eq!(words(&lines[0])[2].len(), 100);
    assert!(lines[3].ends_with("had the first repetition ended each game"), "{lines:?}");
}

#[test]
fn a_faulty_peer_ends_the_match_and_is_named() {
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
    check_refused(&format!("match --rules kalah {over} 1 2"), "no unfinished game");
}
