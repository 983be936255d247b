use awale::engine::Level;
use awale::model::game::Opponent;
use awale::model::play::Action;
use awale::model::store::LadderOffer;
use awale::rules::{Rules, Side};

use crate::harness::{LAST_PLY, Page};

fn win(page: &mut Page, level: u8) -> Option<LadderOffer> {
    page.visit(&format!("{LAST_PLY}&opponent={level}"));
    page.play("F");
    LadderOffer::of(page.profile())
}

fn lose(page: &mut Page, level: u8) -> Option<LadderOffer> {
    page.visit(&format!("{LAST_PLY}&opponent={level}"));
    page.act(Action::Resign(Side::South));
    LadderOffer::of(page.profile())
}

#[test]
fn a_win_without_help_marks_its_opponent_as_beaten_in_that_game_and_offers_the_next() {
    let mut page = Page::first_visit();
    assert_eq!(win(&mut page, 2), Some(LadderOffer::Harder(Level::Three)));
    let beaten = |rules| Level::ALL.map(|level| page.tally().has_beaten(rules, level));
    assert_eq!(beaten(Rules::Oware), [false, true, false, false, false, false]);
    assert_eq!(beaten(Rules::Kalah), [false; 6]);
    page.act(Action::Challenge(Level::Three));
    assert!(page.board().is_at_opening());
    assert_eq!(page.profile().opponent(), Opponent::Computer(Level::Three));
    assert_eq!([LadderOffer::of(page.profile()), win(&mut page, 6)], [None; 2]);
}

#[test]
fn a_win_with_help_beats_nobody() {
    let mut page = Page::first_visit();
    win(&mut page, 2);
    page.act(Action::Undo);
    page.play("F");
    assert_eq!(LadderOffer::of(page.profile()), None);
    assert!(!page.tally().has_beaten(Rules::Oware, Level::Two));
}

#[test]
fn three_losses_in_a_row_offer_an_easier_opponent_or_else_a_lesson() {
    for (level, offer) in [(3, LadderOffer::Easier(Level::Two)), (1, LadderOffer::Lesson)] {
        let mut page = Page::first_visit();
        assert_eq!([(); 2].map(|()| lose(&mut page, level)), [None; 2]);
        win(&mut page, level);
        assert_eq!([(); 3].map(|()| lose(&mut page, level)), [None, None, Some(offer)]);
        assert_eq!(LadderOffer::of(page.reloaded().profile()), Some(offer));
    }
}

#[test]
fn a_game_that_is_taken_back_and_lost_again_is_one_loss() {
    let mut page = Page::first_visit();
    lose(&mut page, 3);
    for _ in 0..3 {
        page.act(Action::Undo);
        page.act(Action::Resign(Side::South));
    }
    assert!(page.round().is_over());
    assert_eq!(LadderOffer::of(page.profile()), None);
}
