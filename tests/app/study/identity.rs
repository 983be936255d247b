//! A game has one identity and one home, whichever screen changes it.

use awale::model::analysis::{self, Purpose, Step};
use awale::model::library::Action;
use awale::model::{self, Route, editor, play};
use awale::rules::{Side, letters};

use crate::harness::{CLUB, LAST_PLY, Page};

fn analyse_the_game(page: &mut Page) {
    page.act_in_game(model::Action::OpenAnalysis(Purpose::Explore));
}

#[test]
fn names_outlast_the_analysis() {
    let mut page = Page::analysing("moves=Ff", Purpose::Explore);
    page.press("B");
    page.act(Route::Games);
    page.act(Action::Rename(page.id(0), Side::South, "Ama".into()));
    page.back();
    page.press("e");
    page.act(analysis::Action::Keep);
    assert!(page.reloaded().record(0).contains("[South \"Ama\"]"));
}

#[test]
fn a_deleted_game_does_not_come_back_from_the_board() {
    for moves in ["F", "A"] {
        let mut page = Page::at(LAST_PLY);
        page.play(moves);
        page.act(Route::Games);
        page.act(Action::Delete(vec![page.id(0)]));
        page.act(Route::Play);
        assert!(page.board().game().start().is_opening());
        page.visit("moves=Ff");
        assert_eq!(page.reloaded().all_moves(), ["Ff"]);
    }
}

#[test]
fn a_variation_follows_the_game_as_it_is_played_on_and_taken_back() {
    let mut page = Page::analysing("moves=Ff&opponent=friend", Purpose::Explore);
    page.press("Ca");
    page.act(analysis::Action::Keep);
    page.act(Route::Play);
    page.play("Be");
    assert_eq!(page.all_moves(), ["FfBe"]);
    assert!(page.record(0).ends_with("2. B (2. C a) 2... e *\n"), "{}", page.last_download());

    (0..2).for_each(|_| page.act_in_game(play::Action::Undo));
    page.play("C");
    page.visit("rules=kalah");
    assert!(page.reloaded().record(0).ends_with("2. C (2. C a) *\n"));
}

#[test]
fn tried_moves_stay_with_a_kept_game_until_they_are_deleted() {
    let mut page = Page::analysing("moves=Ff&opponent=friend", Purpose::Explore);
    page.act(analysis::Action::Step(Step::First));
    page.press("Aa");
    let mut page = page.reloaded();
    assert!(page.record(0).ends_with("1. F (1. A a) 1... f *\n"));

    page.act(Action::Analyse(page.id(0)));
    page.press("Aa");
    page.act(analysis::Action::DeleteVariation);
    assert_eq!(page.analysed_moves(), "");
    assert!(page.reloaded().record(0).ends_with("1. F f *\n"));
}

#[test]
fn tried_moves_of_a_position_that_is_not_kept_outlast_another_analysis() {
    let mut page = Page::opened("moves=Ff", Route::Editor);
    page.act(editor::Action::Analyse);
    page.press("Be");
    analyse_the_game(&mut page);
    page.act(Route::Editor);
    page.act(editor::Action::Analyse);
    assert_eq!(page.analysed_moves(), "Be");
}

#[test]
fn a_saved_position_stays_a_position_whatever_is_tried_on_it() {
    let mut page = Page::opened("", Route::Editor);
    page.act(editor::Action::SetText(LAST_PLY["position=".len()..].into()));
    page.act(editor::Action::Analyse);
    page.act(analysis::Action::Keep);
    page.press("F");
    page.act(analysis::Action::Keep);
    let mut page = page.reloaded();
    assert_eq!(page.all_moves(), [""]);
    assert!(page.record(0).ends_with("(1. F+2) *\n"), "{}", page.last_download());
}

#[test]
fn a_resumed_record_keeps_its_tags_and_comments_and_is_still_known() {
    let mut page = Page::first_visit();
    page.import(CLUB);
    page.act(Route::Games);
    page.act(Action::Resume(page.id(0)));
    page.play("E");
    let mut page = page.reloaded();
    assert_eq!(
        page.record(0).replace("d 5. E *", "d *").replace('\n', " "),
        CLUB.replace('\n', " ")
    );
    page.import(CLUB);
    assert_eq!(page.all_moves(), ["AaBbCcDdE"]);
}

#[test]
fn playing_from_here_keeps_the_seat() {
    for (link, seat) in [
        ("moves=Ff", Side::South),
        ("moves=F", Side::North),
        ("moves=Ff&opponent=friend", Side::South),
    ] {
        let mut page = Page::analysing(link, Purpose::Explore);
        let tried = page.analysis().cursor().position().legal_moves().next().unwrap();
        page.press(&letters(&[tried]));
        page.act(analysis::Action::PlayFromHere);
        assert_eq!(page.round().seating().near_side(), seat);
        assert!(page.question().is_some(), "the computer answers the move that was tried");
    }
}

#[test]
fn an_annotated_game_can_be_resumed_once_its_ending_is_taken_back() {
    let mut page = Page::at(LAST_PLY);
    page.play("F");
    analyse_the_game(&mut page);
    page.act(analysis::Action::Step(Step::First));
    page.press("A");
    page.act_in_game(play::Action::Undo);
    page.act(Route::Games);
    assert!(page.library().matching()[0].can_resume(), "{:?}", page.listed());
}
