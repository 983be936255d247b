use awale::engine::Level;
use awale::play::{Action, Opponent, Seating, is_link};
use awale::rules::{Rules, Side};

use crate::Page;

#[test]
fn a_link_opens_its_game_with_the_person_to_move() {
    let page = Page::at("rules=kalah&position=3-3-3-3-3-3-3-3-3-3-3-3-0-0-S&moves=DA&opponent=4");
    assert_eq!(page.app.round().position().to_string(), "0-4-4-0-4-4-3-3-0-3-3-3-5-0-N");
    assert_eq!(
        page.app.round().seating(),
        Seating::Computer { level: Level::Four, person: Side::North }
    );
    assert_eq!(page.question, None);
}

#[test]
fn every_key_is_optional() {
    let mut page = Page::at("rules=mangala&opponent=friend");
    page.act(Action::OpenLink("moves=".into()));
    assert_eq!(page.app.round().position().rules(), Rules::Oware);
    assert_eq!(page.app.profile().opponent(), Opponent::Friend);
    assert_eq!(page.start(), "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
}

#[test]
fn values_may_be_percent_encoded() {
    assert_eq!(Page::at("moves=F%20f+%42&").moves(), "FfB");
}

#[test]
fn a_fragment_without_an_equals_sign_is_no_link() {
    assert!(!is_link("questions") && is_link("rules=kalah"));
}

#[test]
fn the_displaced_game_can_be_brought_back_after_several_links() {
    let mut page = Page::first_visit();
    page.play("Aa");
    for _ in 0..20 {
        page.act(Action::OpenLink("rules=kalah&moves=C".into()));
    }
    assert_eq!(page.app.profile().set_aside().len(), 2);
    page.act(Action::BringBack(1));
    assert_eq!(page.moves(), "Aa");
}

#[test]
fn a_bad_link_names_its_fault_and_saves_nothing() {
    let long = format!("rules={}", "x".repeat(5000));
    for (link, fault) in [
        ("rule=kalah", "the key “rule” is unknown"),
        ("moves=A&moves=B", "the key “moves” is given twice"),
        ("rules=chess", "the rules “chess” are unknown"),
        ("opponent=7", "the opponent “7” is unknown"),
        ("position=4-4-4", "15 fields"),
        ("moves=AaA", "move 3, “A”, is illegal: the pit is empty"),
        ("moves=%FF", "move 1, “\u{fffd}”, is not a pit"),
        (&long, "xxx…”"),
    ] {
        let mut page = Page::first_visit();
        page.play("Aa");
        let before = page.saved.take().unwrap();
        page.act(Action::OpenLink(link.into()));
        assert!(page.last_announced().contains(fault), "{}", page.last_announced());
        assert_eq!((page.app.profile(), page.saved), (&before, None));
    }
}
