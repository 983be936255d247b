use awale::play::{self, Archive, Errand, SET_ASIDE_LIMIT, Timestamp};
use awale::rules::{Rules, Side, letters};
use awale::study::{Action, Date, Screen, Step};

use crate::{CLUB, Desk, NOW, pit};

const LAST_PLY: &str = "position=5-0-0-0-0-1-1-0-0-0-0-8-23-10-S";

/// A win, then a Kalah game that was set aside, then a game in progress: a day apart.
fn three_games() -> Desk {
    let mut desk = Desk::at(LAST_PLY);
    desk.in_game(play::Action::Press(pit('F')));
    for (day, link) in [(1, "rules=kalah&moves=CF&opponent=friend"), (2, "moves=Ff&opponent=3")] {
        desk.game.set_clock(Timestamp(NOW.0 + day * 86_400));
        desk.in_game(play::Action::OpenLink(link.into()));
    }
    desk.open(Errand::ListGames);
    desk
}

#[test]
fn each_game_is_listed_once_the_latest_first() {
    assert_eq!(
        three_games().listed(),
        [
            "You (South) against level 3 (North): Oware, 29 December 2026, 2 moves, unfinished, South\u{a0}0, North\u{a0}0.",
            "South against North: 4-seed Kalah, 28 December 2026, 2 moves, unfinished, South\u{a0}2, North\u{a0}0.",
            "You (South) against level 2 (North): Oware, 27 December 2026, 1 move, South wins 25 to 10.",
        ]
    );
}

#[test]
fn names_are_kept_wherever_the_game_is_and_can_be_searched() {
    let mut desk = three_games();
    for rank in 0..3 {
        desk.act(Action::Rename(desk.key(rank), Side::North, format!("Zoé <x{rank}>")));
    }
    desk.open(Errand::ListGames);
    assert!((0..3).all(|rank| desk.listed()[rank].contains(&format!("Zoé <x{rank}> (North)"))));
    desk.search("zoÉ <x2");
    assert_eq!((desk.listed().len(), desk.last_announced()), (1, "1 game."));
    desk.search("");
    desk.act(Action::FilterRules(Some(Rules::Oware)));
    assert_eq!(desk.listed().len(), 2);
}

#[test]
fn a_deleted_game_is_gone_from_the_archive_and_from_the_save() {
    let mut desk = three_games();
    desk.act(Action::Delete(desk.key(2)));
    desk.act(Action::Delete(desk.key(1)));
    assert_eq!((desk.listed().len(), desk.archive.keys().len()), (1, 0));
    assert_eq!(desk.game.profile().set_aside(), []);
}

#[test]
fn any_set_aside_game_can_be_resumed_however_old() {
    let mut desk = Desk::at("moves=F");
    for plies in 2..=SET_ASIDE_LIMIT + 3 {
        desk.game.set_clock(Timestamp(NOW.0 + plies as u32));
        desk.in_game(play::Action::OpenLink(format!("moves={}", &"FfBeBcDaAbCcDbAc"[..plies])));
    }
    for rank in [SET_ASIDE_LIMIT + 2, 0, 3] {
        desk.open(Errand::ListGames);
        let (listed, key) = (desk.listed(), desk.key(rank));
        desk.act(Action::Resume(key));
        assert_eq!(desk.game.round().game().moves().len(), SET_ASIDE_LIMIT + 3 - rank);
        desk.open(Errand::ListGames);
        assert_eq!(desk.listed(), listed);
    }
}

#[test]
fn exported_games_have_their_date_players_and_result() {
    let mut desk = three_games();
    desk.act(Action::Rename(desk.key(2), Side::South, "Ama".into()));
    desk.act(Action::ExportKept(desk.key(2)));
    for tag in [
        "[Date \"2026.12.27\"]",
        "[South \"Ama\"]",
        "[North \"Awalé et mancala (2)\"]",
        "[Result \"25-10\"]",
    ] {
        assert!(desk.sent.contains(tag), "{}", desk.sent);
    }
    desk.act(Action::ExportListed);
    let read = awale::record::read(&desk.sent, None).map(|it| it.unwrap().record);
    assert!(read.map(|it| letters(it.game_to(it.end()).moves())).eq(["Ff", "CF", "F"]));
}

#[test]
fn keeping_an_analysis_again_replaces_it_with_its_variations() {
    let mut desk = Desk::opened("", Errand::Import);
    desk.act(Action::ImportText(CLUB.into()));
    desk.press("Ff");
    desk.act(Action::Keep);
    desk.act(Action::Keep);
    desk.act(Action::Show(Screen::Games));
    desk.act(Action::ExportListed);
    assert_eq!(desk.listed().len(), 1);
    assert!(desk.sent.contains("1. A (1. F f) 1... a"), "{}", desk.sent);

    desk.archive.room.set(0);
    desk.act(Action::Analyse(desk.key(0)));
    desk.press("E");
    desk.act(Action::Keep);
    assert!(desk.last_announced().starts_with("The storage is full"));
    assert_eq!(desk.archive.keys().len(), 1);
}

#[test]
fn a_played_game_that_is_annotated_stays_one_game() {
    let mut desk = Desk::at(LAST_PLY);
    desk.in_game(play::Action::Press(pit('F')));
    desk.open(Errand::Analyse);
    desk.act(Action::Step(Step::First));
    desk.press("A");
    // The try outlasts a look at the game.
    desk.open(Errand::Analyse);
    assert!(desk.study.is_changed());
    desk.act(Action::Keep);
    assert!(!desk.study.is_changed());

    // It ends again, and is then set aside.
    for action in [play::Action::Undo, play::Action::Redo] {
        desk.in_game(action);
    }
    desk.open(Errand::Analyse);
    desk.act(Action::Export);
    assert!(desk.sent.ends_with("1. F+2 (1. A) 25-10\n"), "{}", desk.sent);
    desk.in_game(play::Action::OpenLink("rules=kalah".into()));
    desk.open(Errand::ListGames);
    let exported = std::mem::take(&mut desk.sent);
    desk.act(Action::ExportListed);
    assert_eq!(desk.sent, exported);
}

#[test]
fn games_that_were_exported_from_here_are_known_when_they_come_back() {
    let mut desk = three_games();
    desk.act(Action::ExportListed);
    desk.act(Action::ImportText(desk.sent.clone()));
    assert_eq!(desk.last_announced(), "0 games added to “My games”. 3 others were already there.");
}

#[test]
fn a_stored_record_is_resumed_and_keeps_its_comments() {
    let mut desk = Desk::at("");
    let kept = play::save::read_kept(include_str!("../fixtures/kept-v2.json")).unwrap();
    desk.archive.games().file(&[kept]);
    desk.open(Errand::ListGames);
    let dates = [("14/07/2026", 1), ("14 July 2026", 1), ("June", 0)];
    let names = [("kofi zoe", 1), ("ETE", 1), ("zoe ama", 0), ("", 1)];
    for (query, count) in dates.into_iter().chain(names) {
        desk.search(query);
        assert_eq!(desk.listed().len(), count, "{query}");
    }
    desk.act(Action::Resume(desk.key(0)));
    desk.in_game(play::Action::Press(pit('E')));
    assert_eq!(letters(desk.game.round().game().moves()), "AaBbCcDdE");
    desk.open(Errand::ListGames);
    desk.act(Action::ExportListed);
    assert!(desk.listed().len() == 2 && desk.sent.contains(CLUB), "{}", desk.sent);
}

#[test]
fn an_unreadable_game_is_listed_and_goes_out_as_it_is() {
    let mut desk = Desk::at("");
    let bad_record = include_str!("../fixtures/kept-v2.json").replace("1. A a", "1. A A");
    for text in ["{\"version\":9}", &bad_record] {
        desk.archive.set("00000001-0", text).unwrap();
        desk.open(Errand::ListGames);
        assert_eq!(desk.listed(), ["?"]);
        desk.act(Action::ExportKept(desk.key(0)));
        assert_eq!(desk.sent, text);
    }
}

#[test]
fn dates() {
    for (seconds, date) in [
        (1, "1970.01.01"),
        (951_782_400, "2000.02.29"),
        (1_798_761_599, "2026.12.31"),
        (4_107_542_400, "2100.03.01"),
    ] {
        assert_eq!(Date::of(Timestamp(seconds)), Date::parse(date));
        assert_eq!(Date::parse(date).unwrap().to_string(), date);
    }
    assert_eq!(["01/02/2024", "2023.02.29", "2024.??.??"].map(Date::parse), [None; 3]);
    assert_eq!(Date::of(Timestamp::default()), None);
}
