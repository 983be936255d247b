use awale::play::{Archive, Errand};
use awale::record::SIZE_LIMIT;
use awale::rules::Rules;
use awale::study::{Action, Screen, Step};

use crate::{CLUB, Desk};

fn importing(text: &str) -> Desk {
    let mut desk = Desk::opened("moves=F&opponent=friend", Errand::Import);
    desk.act(Action::ImportFile(Some(text.into())));
    desk
}

#[test]
fn one_game_opens_is_kept_once_and_goes_out_as_it_came() {
    let mut desk = importing(CLUB);
    assert_eq!(desk.study.screen(), Some(Screen::Analysis));
    assert_eq!(desk.last_announced(), "1 game added to “My games”.");
    desk.act(Action::ImportText(CLUB.replace('\n', "\r\n")));
    assert_eq!(
        (desk.last_announced(), desk.archive.keys().len()),
        ("This game was already kept.", 1)
    );
    desk.act(Action::Show(Screen::Games));
    desk.search("coupe");
    assert_eq!(
        desk.listed(),
        [
            "Zoé \"la rapide\" (South) against Kofi (North): Oware, Coupe d’été, 14 July 2026, 8 moves, unfinished, South\u{a0}0, North\u{a0}0."
        ]
    );
    desk.act(Action::ExportListed);
    assert_eq!(desk.sent, CLUB);
}

#[test]
fn many_games_are_listed_in_the_files_order_a_page_at_a_time() {
    let game = |rank| format!("[South \"p{rank}\"]\n1. A *\n");
    let mut desk = importing(&(0..45).chain([3]).map(game).collect::<String>());
    assert_eq!(desk.last_announced(), "45 games added to “My games”. Another was already there.");
    desk.search("p");
    assert_eq!(desk.listed().len(), 20);
    desk.act(Action::ListMore);
    assert!((0..40).all(|rank| desk.listed()[rank].starts_with(&format!("p{rank} "))));
}

#[test]
fn a_file_that_comes_once_the_study_is_left_does_not_reopen_it() {
    let mut desk = Desk::opened("", Errand::Import);
    desk.act(Action::Close);
    desk.act(Action::ImportFile(Some(CLUB.into())));
    assert_eq!((desk.study.screen(), desk.archive.keys().len()), (None, 0));
}

#[test]
fn a_failed_import_changes_nothing() {
    let many: String = (0..400).map(|rank| format!("[Round \"{rank}\"] A *\n")).collect();
    for (room, action, cause) in [
        (usize::MAX, Action::ImportText(format!("{CLUB}\n1. A A")), "line 14: move 1, “A”"),
        (usize::MAX, Action::ImportText(" ".repeat(SIZE_LIMIT + 1)), "over 5 MB"),
        (usize::MAX, Action::ImportFile(Some(vec![b'A'; SIZE_LIMIT + 1])), "over 5 MB"),
        (usize::MAX, Action::ImportFile(None), "could not be read"),
        (usize::MAX, Action::ImportText("https://example.org/#moves=AA".into()), "move 2, “A”"),
        (100_000, Action::ImportText(many.clone()), "these 400 games do not fit"),
        // They would fit, but leave no room for the game in progress.
        (170_000, Action::ImportText(many), "these 400 games do not fit"),
    ] {
        let mut desk = importing("1. B b");
        desk.act(Action::Show(Screen::Import));
        desk.archive.room.set(room);
        let before = (desk.archive.texts.borrow().clone(), desk.study.subject().clone());
        desk.act(action);
        let message = desk.last_announced();
        assert!(message.contains(cause) && message.contains("Nothing has changed."), "{message}");
        assert_eq!((desk.archive.texts.borrow().clone(), desk.study.subject().clone()), before);
        assert_eq!(desk.study.screen(), Some(Screen::Import));
    }
}

#[test]
fn without_room_one_game_still_opens_and_says_it_is_not_kept() {
    let mut desk = Desk::opened("", Errand::Import);
    desk.archive.room.set(0);
    desk.act(Action::ImportText(CLUB.into()));
    assert!(desk.last_announced().contains("open, but not kept"));
    assert_eq!(desk.study.line().len(), 9);
}

#[test]
fn notes_are_spoken_and_a_link_or_chosen_rules_are_followed() {
    let mut desk = importing("[FEN \"5-0-0-0-0-1-1-0-0-0-0-8-23-10-S\"] F f");
    assert_eq!(
        desk.last_announced(),
        "The record plays on past 25 seeds: the game ends at ply 1 of 2."
    );
    desk.act(Action::ImportText(" https://example.org/awale/#rules=mangala&moves=Aa\n".into()));
    assert_eq!((desk.on_board().as_str(), desk.study.position().rules()), ("Aa", Rules::Mangala));
    desk.act(Action::AssumeRules(Some(Rules::Kalah)));
    desk.act(Action::ImportText("CF".into()));
    assert_eq!(desk.study.position().rules(), Rules::Kalah);
}

#[test]
fn the_same_moves_with_other_comments_are_another_game() {
    let mut desk = importing("1. A a {one}");
    desk.act(Action::ImportText("1. A a {two}".into()));
    assert_eq!(desk.archive.keys().len(), 2);
}

#[test]
fn a_link_in_a_message_or_a_position_is_taken_for_what_it_is() {
    const POSITION: &str = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N";
    let mut desk = Desk::opened("", Errand::Import);
    desk.act(Action::ImportText("Look at my game: <https://example.org/#moves=Ff>.".into()));
    assert_eq!(desk.on_board(), "Ff");
    desk.act(Action::ImportText(POSITION.into()));
    assert_eq!((desk.study.screen(), desk.study.draft().text()), (Some(Screen::SetUp), POSITION));
    for text in [
        format!("https://example.org/#position={POSITION}"),
        format!("[FEN \"{POSITION}\"]"),
        "4 4 4 4 4 4 / 4 4 4 4 4 4 0 0 Nord".into(),
    ] {
        desk.act(Action::DraftOpening);
        desk.act(Action::DraftText(text));
        assert_eq!(desk.study.draft().check().unwrap().to_string(), POSITION);
    }
}

#[test]
fn marks_and_variations_are_spoken() {
    let mut desk = importing("1. A $4 {oh} a (1... b) (1... c)");
    desk.act(Action::Step(Step::Forward));
    let spoken = &desk.announced[desk.announced.len() - 3..];
    assert_eq!(spoken, ["Annotation: blunder.", "Comment: oh", "2 variations from here."]);
}

#[test]
fn whoever_opens_a_finished_game_is_not_told_that_they_played_it() {
    let mut desk = importing("[FEN \"5-0-0-0-0-1-1-0-0-0-0-8-23-10-S\"] F");
    desk.act(Action::ShareGame);
    assert!(desk.sent.ends_with("&moves=F&opponent=friend"), "{}", desk.sent);
}
