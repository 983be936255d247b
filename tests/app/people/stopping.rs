use awale::model::analysis::Purpose;
use awale::model::play::Action;
use awale::model::{self, Route};
use awale::rules::Side;

use crate::harness::Page;

#[test]
fn a_resignation_loses_whatever_the_score_and_its_reason_is_everywhere() {
    let mut page = Page::at("position=9-0-0-0-0-4-1-3-2-1-2-6-10-10-S");
    page.play("F");
    page.act(Action::Resign(Side::North));
    assert!(!page.round().is_over());
    page.act(Action::Resign(Side::South));
    assert_eq!(page.last_announced(), "The computer wins! You resigned.");
    assert_eq!(page.question(), None);
    let mut page = page.reloaded();
    assert_eq!(page.results(), ["Oware against level 2: 0 wins, 1 loss, 0 draws"]);
    let record = page.record(0);
    assert!(
        record.contains("[Result \"0-1\"]") && record.contains("[Termination \"resignation\"]")
    );
    assert!(page.listed()[0].contains("Lost, by resignation"), "{:?}", page.listed());
    page.search("resignation");
    assert_eq!(page.listed().len(), 1);

    let mut other = Page::first_visit();
    other.import(&record);
    assert_eq!(other.record(0), record);
}

#[test]
fn a_count_gives_each_side_its_row_and_in_mangala_a_draw() {
    for (rules, result, tag) in [
        ("oware", "North wins 26 to 22!", "22-26"),
        ("kalah", "North wins 26 to 22!", "22-26"),
        ("mangala", "It’s a draw.", "1/2-1/2"),
    ] {
        let position = "1-1-0-0-0-0-2-2-2-0-0-0-20-20-S";
        let mut page = Page::at(&format!("rules={rules}&position={position}&opponent=friend"));
        page.act(Action::StopAndCount);
        assert!(page.last_announced().starts_with(result), "{}", page.last_announced());
        let record = page.record(0);
        assert!(record.contains(&format!("[Result \"{tag}\"]")) && record.contains("agreement"));
    }
}

#[test]
fn the_computer_agrees_only_to_a_count_that_gives_it_all_that_it_expects() {
    for (position, agrees) in [
        // South's one seed goes to its store, which is what the count does.
        ("0-0-0-0-0-1-0-0-0-0-0-1-26-20-S", true),
        // South must sow two of its three seeds into North's row.
        ("0-0-0-0-0-3-0-0-0-0-0-1-24-20-S", false),
        // South can take five seeds, so the count is a gift.
        ("1-0-0-0-0-0-0-0-0-0-5-1-21-20-S", true),
    ] {
        let mut page = Page::at(&format!("rules=kalah&position={position}"));
        page.act(Action::StopAndCount);
        assert!(!page.round().is_over());
        page.answer();
        assert_eq!(page.round().is_over(), agrees, "{position}");
        assert_eq!(page.last_announced().contains("would rather play on"), !agrees);
    }
}

#[test]
fn an_offer_is_dropped_by_a_move_and_a_silent_computer_has_not_agreed() {
    let mut page = Page::at("moves=Aa");
    page.act(Action::StopAndCount);
    page.act(model::Action::EngineFailed);
    assert_eq!(page.last_announced(), "The computer did not answer. Ask again.");
    page.act(Action::StopAndCount);
    let offer = page.question();
    page.sow('B');
    assert!(page.question() != offer && !page.round().is_over());
}

#[test]
fn undo_takes_a_stop_back_and_the_analysis_leaves_no_trace_of_it_in_the_record() {
    let mut page = Page::at("moves=Aa&opponent=friend");
    page.act(Action::StopAndCount);
    page.act(model::Action::OpenAnalysis(Purpose::Explore));
    page.press("B");
    page.act(Route::Play);
    assert!(page.round().is_over());
    page.act(Action::Undo);
    assert_eq!(
        (page.moves().as_str(), page.last_announced()),
        ("Aa", "The game goes on. Score: South 0, North 0. South’s turn.")
    );
    let record = page.record(0);
    assert!(record.contains("[Result \"*\"]") && !record.contains("Termination"), "{record}");
}

#[test]
fn an_older_backup_does_not_undo_a_resignation() {
    let mut page = Page::at("opponent=friend");
    page.play("AaBb");
    let backup = page.export_backup();
    for action in [Action::Undo, Action::Undo, Action::Resign(Side::South)] {
        page.act(action);
    }
    page.import_backup(&backup);
    assert_eq!((page.moves().as_str(), page.round().is_over()), ("Aa", true));
}
