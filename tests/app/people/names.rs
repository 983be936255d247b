use awale::engine::Level;
use awale::model::game::{Opponent, Player};
use awale::model::play::Action;
use awale::rules::{Rules, Side};

use super::{ada_and_bo, play_any_move, start};
use crate::harness::Page;

#[test]
fn names_are_in_the_announcements_and_the_record_in_every_language() {
    let mut page = ada_and_bo(Opponent::Friend, |_| {});
    page.play("C");
    assert_eq!(page.last_announced(), "Ada plays pit 3: 4 seeds, ending in Bo’s pit 1. Bo’s turn.");
    for (code, pit, turn) in [
        ("fr", "Trou 2 côté Bo, 4 graines", "À Bo de jouer."),
        ("tr", "Bo adlı oyuncunun 2.\u{a0}kuyusu, 4 taş", "Sıra Bo adlı oyuncuda."),
    ] {
        page.choose_language(code);
        assert_eq!(page.text().pit_name(Rules::Oware, Player::Friend(Side::North), 2, 4), pit);
        assert!(page.status_line().ends_with(turn), "{}", page.status_line());
    }
    assert!(page.record(0).contains("[South \"Ada\"]\n[North \"Bo\"]"));
}

#[test]
fn a_name_stays_a_name_whatever_it_is() {
    for (name, shown) in [
        ("you", "You"),
        ("computer", "Computer"),
        ("{ $player } <b>", "{ $player } <b>"),
        ("Wolfeschlegelsteinhausen", "Wolfeschlegelsteinha…"),
        (" ", "South"),
    ] {
        let mut page = ada_and_bo(Opponent::Friend, |it| it.names[0] = name.into());
        page.play("A");
        assert!(page.last_announced().starts_with(&format!("{shown} plays pit 1")), "{name}");
    }
}

#[test]
fn names_are_remembered_through_other_games_and_a_restart_and_leave_no_empty_game() {
    let mut page = ada_and_bo(Opponent::Friend, |_| {});
    start(&mut page, |it| {
        (it.opponent, it.names) = (Opponent::Computer(Level::One), Default::default())
    });
    let mut page = page.reloaded();
    assert_eq!(page.profile().names(), &["Ada", "Bo"]);
    assert_eq!(page.all_moves(), [""; 0]);
}

#[test]
fn results_are_kept_by_pair_whichever_side_each_takes_and_travel_in_a_backup() {
    let mut page = Page::first_visit();
    for names in [["Ada", "Bo"], ["bo", "ADA"], ["Bo", "Ada"], ["Cy", "Ada"], ["", ""]] {
        start(&mut page, |it| {
            (it.opponent, it.names) = (Opponent::Friend, names.map(String::from))
        });
        play_any_move(&mut page);
        page.act(Action::Resign(Side::North));
    }
    let results = [
        "Oware between friends: Ada, Bo: 1 win for Ada, 2 wins for Bo, 0 draws",
        "Oware between friends: Ada, Cy: 0 wins for Ada, 1 win for Cy, 0 draws",
        "Oware between friends: 1 win for South, 0 wins for North, 0 draws",
    ];
    assert_eq!(page.results(), results);
    let (backup, mut other) = (page.export_backup(), Page::first_visit());
    for _ in 0..2 {
        other.import_backup(&backup);
        let mut found = other.results();
        found.sort_by_key(|line| results.iter().position(|it| it == line));
        assert_eq!(found, results);
    }
}
