use awale::engine::Level;
use awale::model::game::{GameChoice, Opponent, Seating, Starter};
use awale::model::play::Action;
use awale::model::store::SET_ASIDE_LIMIT;
use awale::model::{self, Route, SettingsAction};
use awale::protocol::Topic;
use awale::rules::{KalahSeeds, Rules, Side, Variant};
use awale::school::Task;

use crate::harness::{LAST_PLY, Page, Storage, VERSION_3};

#[test]
fn a_first_visit_is_awale_against_level_2_with_south_to_start() {
    let page = Page::first_visit();
    assert_eq!(page.profile().variant(), Variant::Oware);
    assert_eq!(
        page.round().seating(),
        Seating::Computer { level: Level::Two, person: Side::South }
    );
    assert_eq!(page.start_position(), "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
}

#[test]
fn the_first_player_alternates_across_reloads_and_the_computer_starts_in_its_turn() {
    let mut page = Page::first_visit();
    for first in [Side::North, Side::South, Side::North] {
        page.act(Action::Rematch);
        page = page.reloaded();
        assert_eq!(page.round().position().turn(), first);
        assert_eq!(page.question().is_some(), first == Side::North);
    }
}

#[test]
fn settings_change_the_first_player_only_once_a_game_was_played() {
    let mut page = Page::first_visit();
    page.choose_rules(Rules::Kalah);
    assert!(page.start_position().ends_with('S'));
    page.play("C");
    page.choose_rules(Rules::Mangala);
    assert!(page.start_position().ends_with('N'));
}

#[test]
fn kalahs_seeds_are_remembered_through_another_game() {
    let mut page = Page::at("rules=kalah");
    let variant = Variant::Kalah(KalahSeeds::new(6).unwrap());
    page.act(Action::NewGame(GameChoice { variant, ..page.profile().last_choice() }));
    page.choose_rules(Rules::Oware);
    page.choose_rules(Rules::Kalah);
    assert_eq!(page.start_position(), "6-6-6-6-6-6-6-6-6-6-6-6-0-0-S");
}

#[test]
fn against_the_computer_undo_and_redo_go_from_one_own_turn_to_another() {
    let mut page = Page::at("rules=kalah");
    page.play("CAcf");
    for (action, moves) in [
        (Action::Undo, "C"),
        (Action::Undo, ""),
        (Action::Undo, ""),
        (Action::Redo, "C"),
        (Action::Redo, "CAcf"),
        (Action::Redo, "CAcf"),
    ] {
        page.act(action);
        assert_eq!((page.moves().as_str(), page.question()), (moves, None));
    }
}

#[test]
fn the_computers_opening_move_cannot_be_undone() {
    let mut page = Page::first_visit();
    page.act(Action::Rematch);
    page.play("a");
    page.act(Action::Undo);
    assert_eq!((page.moves().as_str(), page.last_announced()), ("a", "No move to undo."));
}

#[test]
fn between_friends_undo_is_one_ply_and_a_new_move_ends_redo() {
    let mut page = Page::at("moves=AaB&opponent=friend");
    page.act(Action::Undo);
    assert_eq!(page.moves(), "Aa");
    page.play("C");
    assert!(!page.round().can_redo());
}

#[test]
fn leaving_a_game_in_progress_sets_it_aside_whole() {
    for leave in [Action::Rematch, Page::first_visit().new_game_of(Rules::Kalah)] {
        let mut page = Page::first_visit();
        page.play("AaBb");
        page.act(Action::Undo);
        let left = page.round().clone();
        page.act(leave);
        assert!(page.last_announced().contains("set aside"));
        page.bring_back(0);
        assert_eq!(*page.round(), left);
        assert_eq!(page.profile().set_aside(), []);
    }
}

#[test]
fn undo_takes_back_the_leaving_of_a_game_until_a_person_moves() {
    let link = model::Action::AddressChanged("rules=mangala".into());
    let kalah = Page::at("opponent=friend").new_game_of(Rules::Kalah);
    for leave in [Action::Rematch.into(), kalah.into(), link] {
        let mut page = Page::at("moves=Aa&opponent=friend");
        let left = page.round().clone();
        page.act(leave.clone());
        assert!(page.can_restore_left_game());
        page.act(Action::Undo);
        assert_eq!(*page.round(), left);
        assert!(!page.can_restore_left_game());

        page.act(leave);
        let first = page.round().position().legal_moves().next().unwrap();
        page.sow(first.letter());
        page.act(Action::Undo);
        page.act(Action::Undo);
        assert_eq!(page.last_announced(), "No move to undo.");
    }
}

#[test]
fn the_computers_opening_does_not_close_the_way_back() {
    let mut page = Page::first_visit();
    page.play("Aa");
    page.act(Action::Rematch);
    page.play("b");
    page.act(Action::Undo);
    assert_eq!((page.moves().as_str(), page.profile().set_aside()), ("Aa", &[][..]));
}

#[test]
fn the_oldest_set_aside_game_makes_room_by_going_to_the_archive() {
    let mut page = Page::first_visit();
    let game = "FfBeBcDaAbCcDbAc";
    for plies in 1..=SET_ASIDE_LIMIT + 2 {
        page.visit(&format!("moves={}", &game[..plies]));
    }
    let lengths = page.profile().set_aside().iter().map(|round| round.game().moves().len());
    assert!(lengths.eq((2..=SET_ASIDE_LIMIT + 1).rev()));
    assert_eq!(page.kept_moves().concat().len(), 1);
}

#[test]
fn a_game_in_progress_goes_on_against_another_opponent() {
    let mut page = Page::at("moves=AaB&opponent=friend");
    page.act(Action::ChangeOpponent(Opponent::Computer(Level::One)));
    assert_eq!(page.last_announced(), "The game goes on against level 1. Your turn.");
    page.play("b");
    page.act(Action::ChangeOpponent(Opponent::Computer(Level::Four)));
    assert_eq!(page.question().unwrap().topic, Topic::Move(Level::Four));
}

#[test]
fn whoever_is_chosen_to_start_starts_every_game_until_the_choice_changes() {
    let mut page = Page::at("moves=F");
    for (starter, firsts) in [
        (Starter::Far, [Side::North; 3]),
        (Starter::Near, [Side::South; 3]),
        (Starter::Alternate, [Side::South, Side::North, Side::South]),
    ] {
        page.act(Action::NewGame(GameChoice { starter, ..page.profile().last_choice() }));
        for first in firsts {
            assert_eq!(page.round().position().turn(), first, "{starter:?}");
            assert_eq!(page.round().seating().near_side(), Side::South);
            page = page.reloaded();
            page.act(Action::Rematch);
        }
    }
}

#[test]
fn the_invitation_to_learn_stays_until_it_is_taken_or_dismissed() {
    let ways: [model::Action; 3] = [
        SettingsAction::DismissInvitation.into(),
        Route::NextLesson(Rules::Oware).into(),
        Route::Exercise(Task::lessons(Rules::Kalah)[2]).into(),
    ];
    for way in ways {
        let mut page = Page::at(LAST_PLY);
        page.play("F");
        page.choose_rules(Rules::Kalah);
        page.act(Route::Lessons(Rules::Kalah));
        page.act(Route::DailyPuzzle(Some(Rules::Kalah)));
        let mut page = page.reloaded();
        assert!(page.profile().invites_to_learn());
        page.act(way);
        assert!(!page.reloaded().profile().invites_to_learn());
    }
    assert!(!Page::load(Storage::with_save(VERSION_3), "").profile().invites_to_learn());
}

#[test]
fn a_links_seat_lasts_until_the_settings_change() {
    let mut page = Page::at("moves=F");
    page.act(Action::Rematch);
    assert_eq!(page.round().seating().near_side(), Side::North);
    page.choose_rules(Rules::Kalah);
    assert_eq!(page.round().seating().near_side(), Side::South);
}

#[test]
fn another_opponent_does_not_redo_the_last_ones_replies() {
    let mut page = Page::first_visit();
    page.play("AaBb");
    page.act(Action::Undo);
    page.act(Action::ChangeOpponent(Opponent::Computer(Level::Six)));
    assert_eq!((page.moves().as_str(), page.round().can_redo()), ("Aa", false));
}
