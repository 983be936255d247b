use awale::engine::Level;
use awale::model::game::{Opponent, Seating, link};
use awale::rules::{Rules, Side};

use crate::harness::Page;

#[test]
fn a_link_opens_its_game_with_the_person_to_move() {
    let page = Page::at("rules=kalah&position=3-3-3-3-3-3-3-3-3-3-3-3-0-0-S&moves=DA&opponent=4");
    assert_eq!(page.round().position().to_string(), "0-4-4-0-4-4-3-3-0-3-3-3-5-0-N");
    assert_eq!(
        page.round().seating(),
        Seating::Computer { level: Level::Four, person: Side::North }
    );
    assert_eq!(page.question(), None);
}

#[test]
fn every_key_is_optional() {
    let mut page = Page::at("rules=mangala&opponent=friend");
    page.visit("moves=");
    assert_eq!(page.round().position().rules(), Rules::Oware);
    assert_eq!(page.profile().opponent(), Opponent::Friend);
    assert_eq!(page.start_position(), "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
}

#[test]
fn values_may_be_percent_encoded() {
    assert_eq!(Page::at("moves=F%20f+%42&").moves(), "FfB");
}

#[test]
fn a_fragment_without_an_equals_sign_is_no_link() {
    assert!(!link::is_link("questions") && link::is_link("rules=kalah"));
}

#[test]
fn the_displaced_game_can_be_brought_back_after_several_links() {
    let mut page = Page::first_visit();
    page.play("Aa");
    for _ in 0..20 {
        page.visit("rules=kalah&moves=C");
    }
    assert_eq!(page.profile().set_aside().len(), 2);
    page.bring_back(1);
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
        let (before, writes) = (page.saved().unwrap(), page.storage().database.writes.get());
        page.visit(link);
        assert!(page.last_announced().contains(fault), "{}", page.last_announced());
        assert_eq!((page.profile(), page.storage().database.writes.get()), (&before, writes));
    }
}
