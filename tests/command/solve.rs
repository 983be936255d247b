use crate::command::printed_with_progress;
use crate::{check_refused, words};

fn solve(line: &str) -> Vec<String> {
    printed_with_progress(&words(&format!("solve {line}")))
}

#[test]
fn it_prints_the_movers_final_margin() {
    // F, E and F again store all three seeds. E first makes F spill one over.
    let game = "--rules kalah --position 0-0-0-0-2-1-1-0-0-0-0-0-22-22-S";
    assert_eq!(solve(game), ["F +2"]);
    assert_eq!(solve(&format!("{game} --all")), ["E 0", "F +2"]);
}

#[test]
fn an_oware_result_depends_on_the_counter() {
    let game = "--all --rules oware --position 2-1-0-0-0-0-0-0-0-0-0-2-21-22-S";
    assert_eq!(solve(game), ["A loss", "B win"]);
    // Either move is the hundredth, and leaves South three seeds to North's two.
    assert_eq!(solve(&format!("{game}-99")), ["A draw", "B draw"]);
}

#[test]
fn a_finished_game_is_refused() {
    check_refused(
        "solve --rules kalah --position 0-0-0-0-0-0-1-0-0-0-0-0-24-23-S",
        "the game is over",
    );
    check_refused("solve --rules kalah --memory 1", "--memory");
}
