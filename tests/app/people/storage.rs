use awale::model::play::Action;
use awale::model::store::save::{self, Damage, SavePart};
use serde_json::{Value, json};

use crate::harness::Page;

const FIXTURE: &str = include_str!("../../fixtures/save-v5-people.json");

#[test]
fn the_fixture_opens_whole_and_each_of_its_games_goes_on() {
    let mut page = Page::first_visit();
    page.import_backup(FIXTURE);
    let [stored, exported] =
        [FIXTURE, &page.export_backup()].map(|it| it.parse::<Value>().unwrap());
    for key in ["names", "pairs", "recent_tally", "game", "set_aside", "games"] {
        assert_eq!(exported[key], stored[key], "{key}");
    }
    assert_eq!(
        page.results(),
        ["Oware between friends: Ada, Bo: 1 win for Ada, 0 wins for Bo, 0 draws"]
    );
    page.act(Action::ReadClocks);
    assert_eq!(
        page.last_announced(),
        "Ada has 14 minutes 54 seconds left. Bo has 5 minutes 1 second left."
    );
    page.visit("game=k3Jd8s&rules=kalah&moves=CF&opponent=link");
    assert!(page.last_announced().starts_with("You have already opened this link."));
}

#[test]
fn a_damaged_match_clock_or_link_is_reported_and_does_not_cost_the_moves() {
    for (pointer, value) in [
        ("/game/match/games", json!(0)),
        ("/game/match/south_halves", json!(255)),
        ("/game/match/north_halves", json!(4)),
        ("/game/clock/times", json!([1])),
        ("/game/clock/spent", json!(-1)),
        ("/game/opponent", json!("link")),
    ] {
        let mut stored: Value = FIXTURE.parse().unwrap();
        *stored.pointer_mut(pointer).unwrap() = value;
        let restored = save::read(&stored.to_string()).unwrap();
        assert_eq!(restored.damage, Some(Damage(vec![SavePart::Game])), "{pointer}");
        assert_eq!(Page::with_profile(&restored.profile).moves(), "aA");
    }
}
