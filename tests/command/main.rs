//! Tests the `awale` command by running it as a script would.

#[path = "../support/command.rs"]
mod command;
mod matches;
mod puzzles;
mod records;
mod solve;
mod uci;

use command::{awale, printed};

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
fn help_and_version() {
    let help = printed(&["--help"]).join("\n");
    assert!(help.contains("replay") && help.contains("perft"), "{help}");
    assert_eq!(printed(&["--version"]), [concat!("awale ", env!("CARGO_PKG_VERSION"))]);
}

#[test]
fn bad_input_names_its_cause_and_prints_no_result() {
    check_refused("replay --rules chess", "oware, kalah, mangala");
    check_refused("replay --moves A", "--rules");
    check_refused("replay --rules oware --moves AaA", "move 3, “A”, is illegal: the pit is empty");
    check_refused("replay --rules oware --moves Aé", "move 2, “é”, is not a pit");
    check_refused("replay --rules oware --position 4-4", "not 2");
    check_refused("perft --rules oware", "--depth");
    check_refused("perft --rules oware --depth -1", "expected a number of plies");
}
