//! Tests the `awale` command by running it as a script would.

#[path = "../support/command.rs"]
mod command;
mod matches;
mod puzzles;
mod records;
mod solve;
mod uci;

use awale::rules::{Game, RuleSet, perft_after};
use command::{awale, printed, printed_with_progress};

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[track_caller]
fn check_refused(line: &str, cause: &str) {
    let output = awale(&words(line));
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2), "{message}");
    assert!(message.contains(cause), "{message}");
    assert_eq!(output.stdout, b"");
}

#[test]
fn replay_prints_the_position_after_each_ply() {
    assert_eq!(
        printed(&words("replay --rules kalah --moves CF")),
        ["4-4-0-5-5-5-4-4-4-4-4-4-1-0-S", "4-4-0-5-5-0-5-5-5-5-4-4-2-0-N"]
    );
    assert!(printed(&words("replay --rules oware")).is_empty());
}

#[test]
fn replay_reads_the_counter_and_leaves_it_out() {
    let line = "replay --rules oware --position 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-98 --moves Aa";
    assert_eq!(
        printed(&words(line)),
        ["0-5-5-5-5-4-4-4-4-4-4-4-0-0-N", "0-0-0-0-0-0-0-0-0-0-0-0-24-24-S"]
    );
}

#[test]
fn perft_counts_from_the_end_of_the_moves() {
    assert_eq!(printed(&words("perft --rules kalah --depth 2")), ["35"]);
    assert_eq!(printed(&words("perft --rules kalah --moves C --depth 1")), ["5"]);
    assert_eq!(printed(&words("perft --rules kalah --depth 0")), ["1"]);
}

#[test]
fn a_deep_perft_is_counted_in_parts_that_keep_the_history() {
    let count = |flags: &str| printed_with_progress(&words(&format!("perft {flags}")));
    let start = "2-1-0-0-0-1-0-1-0-0-0-1-21-21-S";
    let counts = [RuleSet::Oware, RuleSet::OwareTournament].map(|rules| {
        let game = Game::from_notation(rules, Some(start), "").unwrap();
        let expected = perft_after(&game, 20).to_string();
        assert_eq!(
            count(&format!("--rules {} --position {start} --depth 20", rules.code())),
            [&*expected]
        );
        expected
    });
    assert_ne!(counts[0], counts[1]);
}

#[test]
fn every_command_takes_every_set_of_rules() {
    for code in RuleSet::ALL.map(RuleSet::code) {
        let game = format!("--rules {code} --position 0-0-0-1-0-2-0-1-0-0-1-1-21-21-S");
        for (command, lines) in
            [("replay --moves F", 1), ("perft --depth 3", 1), ("solve --all", 2)]
        {
            let found = printed_with_progress(&words(&format!("{command} {game}")));
            assert_eq!(found.len(), lines, "{command} {code}");
        }
        let found =
            printed_with_progress(&words(&format!("match --rules {code} --games 2 2 beginner")));
        assert!(found[0].contains("95% interval"), "{found:?}");
        assert!(
            printed(&words("solve --help")).iter().any(|it| it.contains(&format!("- {code}: ")))
        );
    }
}

#[test]
fn help_and_version() {
    let help = printed(&["--help"]).join("\n");
    assert!(help.contains("replay") && help.contains("perft"), "{help}");
    assert_eq!(printed(&["--version"]), [concat!("awale ", env!("CARGO_PKG_VERSION"))]);
}

#[test]
fn bad_input_names_its_cause_and_prints_no_result() {
    check_refused(
        "replay --rules chess",
        "oware, oware-tournament, kalah, kalah-empty, avalanche, mangala",
    );
    check_refused("replay --moves A", "--rules");
    check_refused("replay --rules oware --moves AaA", "move 3, “A”, is illegal: the pit is empty");
    check_refused("replay --rules oware --moves Aé", "move 2, “é”, is not a pit");
    check_refused("replay --rules oware --position 4-4", "not 2");
    check_refused("perft --rules oware", "--depth");
    check_refused("perft --rules oware --depth -1", "expected a number of plies");
}
