use awale::play::save::Saved;
use awale::play::{Action, Language, Profile, Settings, Speed, Switch};
use awale::rules::Rules;
use serde_json::{Value, json};

use crate::Page;

const ACCESS: [Switch; 3] = [Switch::Confirm, Switch::NumbersOnly, Switch::Brief];

fn version_1() -> Value {
    serde_json::from_str(include_str!("../fixtures/save-v1.json")).unwrap()
}

fn restore(stored: Value) -> Option<Profile> {
    serde_json::from_value::<Saved>(stored).ok()?.restore()
}

#[test]
fn version_1_opens_whole() {
    let profile = restore(version_1()).unwrap();
    assert_eq!(serde_json::to_value(Saved::new(&profile)).unwrap(), version_1());

    let mut page = Page::open(profile);
    assert_eq!(page.app.language(), Language::English);
    assert_eq!(page.app.round().position().to_string(), "6-1-7-6-5-1-6-5-5-5-0-1-0-0-S");
    assert_eq!(page.app.speed(), Speed::Fast);
    let is_on = |switch| page.app.settings().is_on(switch);
    let switches = [Switch::Previews, Switch::Sounds, Switch::Vibration, Switch::FaceToFace];
    assert_eq!(switches.map(is_on), [false, true, false, true]);
    assert_eq!(ACCESS.map(is_on), [true, false, true]);
    page.act(Action::Redo);
    assert_eq!(page.moves(), "FfBeBc");
    page.act(Action::ChooseRules(Rules::Kalah));
    assert_eq!(page.app.profile().variant().seeds_per_pit(), 6);
}

#[test]
fn a_save_without_settings_has_the_defaults() {
    let mut stored = version_1();
    stored.as_object_mut().unwrap().remove("settings");
    assert_eq!(Page::open(restore(stored).unwrap()).app.settings(), Settings::default());
}

#[test]
fn switches_that_a_save_lacks_are_off() {
    let mut stored = version_1();
    let settings = stored["settings"].as_object_mut().unwrap();
    settings.retain(|name, _| !["confirm", "numbers_only", "brief"].contains(&name.as_str()));
    let settings = Page::open(restore(stored).unwrap()).app.settings();
    assert_eq!(ACCESS.map(|switch| settings.is_on(switch)), [false; 3]);
    assert!(settings.is_on(Switch::FaceToFace));
}

#[test]
fn damage_is_refused_rather_than_half_read() {
    for (field, damage) in [
        ("/version", json!(0)),
        ("/kalah_seeds", json!(9)),
        ("/game/rules", json!("chess")),
        ("/game/start", json!("4-4")),
        ("/game/moves", json!("FF")),
        ("/game/undone", json!("f")),
        ("/game/opponent", json!("0")),
        ("/game/person", json!(null)),
        ("/set_aside/0/moves", json!("zz")),
        ("/tally/0/wins", json!(-1)),
    ] {
        let mut stored = version_1();
        *stored.pointer_mut(field).unwrap() = damage;
        assert_eq!(restore(stored), None, "{field}");
    }
}
