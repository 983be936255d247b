//! Tests records from programs that end a game by other rules.

use awale::record::Note;
use awale::rules::{Ending, Game, Pit, RuleSet};

use crate::{moves, read_oware as read};

const NEARLY_WON: &str = "[FEN \"5-0-0-0-0-1-1-0-0-0-0-8-23-10-S\"]\n";
/// Each side has one seed, and they chase each other round the board.
const CHASE: &str = "[FEN \"0-0-0-0-0-1-0-0-0-0-0-1-23-23-S\"]\nF f A a B b C c D d E e";

#[test]
fn what_is_played_past_25_is_checked_and_kept_but_is_no_part_of_the_game() {
    let parsed = read(&format!("{NEARLY_WON}1. F+2 f {{Too late.}} 2. A 27-21"));
    assert_eq!(moves(&parsed.record), "F");
    assert_eq!(parsed.notes, [Note::PastMajority { ply: 1, more: 2 }]);
    assert!(parsed.record.to_string().ends_with("1. F+2 f {Too late.} 2. A+2 27-21\n"));
    assert!(awale::record::read(&format!("{NEARLY_WON}1. F a"), None).any(|it| it.is_err()));
}

#[test]
fn what_is_played_past_the_limit_is_no_part_of_the_game() {
    let parsed = read("[FEN \"4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-99\"] 1. A a 2. B+2");
    assert_eq!(parsed.notes, [Note::PastLimit { ply: 1, more: 2 }]);
}

#[test]
fn a_record_whose_result_comes_from_its_first_repetition_is_a_finished_tournament_game() {
    for start in ["23-23-S", "23-23-S-95"] {
        for end in ["+1 24-24", " 24-24", " 1/2-1/2"] {
            let text = format!("[Variant \"Oware Abapa\"]\n{CHASE}{end}").replace("23-23-S", start);
            let parsed = read(&text);
            let last = parsed.record.position(parsed.record.end());
            assert_eq!((last.ending(), &parsed.notes[..]), (Some(Ending::Repetition), &[][..]));
            assert_eq!(read(&parsed.record.to_string()).record, parsed.record);
        }
    }
}

#[test]
fn each_line_of_a_tournament_record_has_its_own_repetitions() {
    let start = "[Variant \"Oware Tournament\"]\n[FEN \"0-0-0-0-0-1-0-0-0-0-0-1-23-23-S\"]\n";
    let parsed = read(&format!("{start}F f A a B b (b C c D d E (E e+1) e+1) C *"));
    let (mut record, mut ended) = (parsed.record, 0);
    let mut nodes = vec![awale::record::Record::START];
    while let Some(node) = nodes.pop() {
        assert_eq!(record.position(node), record.game_to(node).position());
        ended += usize::from(record.position(node).ending().is_some());
        nodes.extend(record.continuations(node));
    }
    assert_eq!(ended, 2);
    let follow = |node, letter| record.play(node, Pit::from_letter(letter)?);
    let end = "FfAaBbCcDdEe".chars().try_fold(awale::record::Record::START, follow).unwrap();
    let game = Game::from_notation(
        RuleSet::OwareTournament,
        Some("0-0-0-0-0-1-0-0-0-0-0-1-23-23-S"),
        "FfAaBbCcDdEe",
    );
    assert_eq!(record.game_to(end), game.unwrap());
    assert!(record.to_string().ends_with("6. E e+1 24-24\n"), "{record}");
    let too_long = format!("{start}F f A a B b C c D d E e F");
    assert!(awale::record::read(&too_long, None).any(|it| it.is_err()));
}

#[test]
fn any_other_stop_at_a_repetition_is_noted_and_may_count_the_last_row() {
    for end in [" 1-0", " F f A a B b C c D d E e+1 24-24", ""] {
        let parsed = read(&format!("{CHASE}{end}"));
        assert_eq!(parsed.notes, [Note::Repetition], "{end}");
        assert_eq!(parsed.record.position(parsed.record.end()).ending(), None);
    }
    assert!(read(&format!("{CHASE} F f+1 24-24")).record.to_string().ends_with("f+1 24-24\n"));
    assert_eq!(read(&format!("{CHASE} *")).notes, []);
}

#[test]
fn a_result_that_the_moves_do_not_reach_is_noted() {
    assert_eq!(read("1. A a 0 – 1").notes, [Note::OtherResult("0-1".into())]);
    assert_eq!(read(&format!("{NEARLY_WON}F 30-18")).notes, [Note::OtherResult("30-18".into())]);
    for result in ["25-10", "1-0", "*", ""] {
        assert_eq!(read(&format!("{NEARLY_WON}F {result}")).notes, []);
    }
}
