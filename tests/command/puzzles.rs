use awale::rules::Rules;
use awale::school::puzzles;

use crate::command::{awale, printed};
use crate::{check_refused, words};

#[test]
fn each_line_is_a_game_that_replays() {
    let lines = printed(&["puzzles"]);
    assert_eq!(lines.len(), Rules::ALL.map(|rules| puzzles(rules).len()).iter().sum::<usize>());
    for line in &lines {
        let [rules, position, moves] = words(line)[..] else { panic!("{line}") };
        let plies =
            printed(&["replay", "--rules", rules, "--position", position, "--moves", moves]);
        assert_eq!(plies.len(), moves.len());
    }
}

#[test]
fn one_games_can_be_listed_with_their_goals_and_grades() {
    let (lines, last) =
        (printed(&words("puzzles --rules kalah --goals")), puzzles(Rules::Kalah).last());
    assert!(lines.iter().all(|line| line.starts_with("kalah ")));
    assert!(lines.last().unwrap().ends_with(&format!(" {} 5", last.unwrap().goal)));
    check_refused("puzzles --rules chess", "chess");
}

#[test]
fn other_rules_have_none_and_a_note_says_so() {
    let output = awale(&words("puzzles --rules avalanche"));
    assert_eq!((output.status.code(), output.stdout), (Some(0), vec![]));
    assert!(output.stderr.starts_with(b"note: avalanche has no puzzles"));
}
