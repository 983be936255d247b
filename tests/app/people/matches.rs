use awale::model::board::Action::Read;
use awale::model::board::ReadOut;
use awale::model::game::{Opponent, Starter};
use awale::model::play::Action;
use awale::model::{GameSource, Message, Route};
use awale::rules::{Side, Variant};

use super::{ada_and_bo, play_any_move, start};
use crate::harness::Page;

/// Ends the game on the board by a resignation, or else by a count, which draws in Mangala.
fn finish(page: &mut Page, loser: Option<Side>) {
    play_any_move(page);
    page.act(loser.map_or(Action::StopAndCount, Action::Resign));
}

#[test]
fn a_match_alternates_survives_restarts_and_stops_once_a_side_cannot_be_caught() {
    let mut page = ada_and_bo(Opponent::Friend, |it| {
        (it.variant, it.match_games, it.starter) = (Variant::Mangala, Some(5), Starter::Near);
    });
    assert!(page.last_announced().contains("Set 1 of 5."));
    for (first, loser, standing) in [
        (Side::South, Some(Side::North), "Ada wins! Match: Ada 1, Bo 0."),
        (Side::North, None, "It’s a draw. Match: Ada 1½, Bo ½."),
        (Side::South, Some(Side::North), "Match: Ada 2½, Bo ½."),
        (Side::North, None, "Ada wins the match 3 to 1! It’s a draw."),
    ] {
        assert_eq!(page.round().position().turn(), first);
        finish(&mut page, loser);
        page = page.reloaded();
        assert!(page.status_line().ends_with(standing), "{}", page.status_line());
        page.act(Action::Rematch);
        page = page.reloaded();
    }
    assert_eq!(page.round().series().map(|it| (it.games(), it.played())), Some((5, 0)));
    assert_eq!((page.tally().games(), page.kept_games().len()), (4, 4));
    assert!((0..4).any(|rank| page.record(rank).contains("[Round \"4\"]")));
}

#[test]
fn a_match_can_be_drawn_and_its_end_is_spoken() {
    let mut page = ada_and_bo(Opponent::Friend, |it| {
        (it.variant, it.match_games) = (Variant::Mangala, Some(3))
    });
    for loser in [Some(Side::South), Some(Side::North)] {
        finish(&mut page, loser);
        page.act(Action::Rematch);
    }
    finish(&mut page, None);
    assert!(page.last_announced().ends_with("The match is drawn, 1½ all."));
}

#[test]
fn a_match_against_the_computer_that_is_left_between_games_can_be_taken_up() {
    let mut page = Page::first_visit();
    start(&mut page, |it| (it.match_games, it.starter) = (Some(3), Starter::Near));
    finish(&mut page, Some(Side::South));
    start(&mut page, |it| it.match_games = None);
    page.act(Route::Games);
    assert!(page.library().is_ongoing(page.profile().set_aside()[0].id()));
    page.bring_back(0);
    page.act(Action::Rematch);
    assert!(page.last_announced().contains("Game 2 of 3."));
    page.play("aA");
    page.act(Action::Resign(Side::South));
    assert!(page.status_line().contains("The computer wins the match 2 to 0!"));
    assert!(!page.app().play().status(page.round()).is_celebrated);
}

#[test]
fn no_help_takes_away_undo_hints_previews_and_the_analysis_until_the_match_ends() {
    let mut page =
        ada_and_bo(Opponent::Friend, |it| (it.has_no_help, it.match_games) = (true, Some(3)));
    page.play("Aa");
    for action in [Action::Undo, Action::Redo, Action::Hint, Action::Board(Read(ReadOut::Threats))]
    {
        page.act(action);
        assert_eq!(page.last_announced(), "This game is played without help.");
    }
    assert_eq!((page.moves().as_str(), page.question()), ("Aa", None));
    assert!(!page.board().allows_previews());
    page.act(Route::Editor);
    assert!(page.editor().draft().check().unwrap().is_opening());

    let first = Route::Analysis(GameSource::Kept(page.round().id()));
    for action in [Action::Tick, Action::Resign(Side::North), Action::Rematch] {
        page.act_in_game(action);
        page.visit(&first.to_string());
        assert_eq!(
            (page.route(), page.app().messages()),
            (Route::Games, &[Message::AnalysisForbidden][..])
        );
    }
    page.act(Route::Play);
    finish(&mut page, Some(Side::North));
    page.visit(&first.to_string());
    assert_eq!(page.route(), first);
}
