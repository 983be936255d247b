use awale::engine::Level;
use awale::model::analysis::{self, Purpose};
use awale::model::board::Action::Press;
use awale::model::game::{GameChoice, Opponent, Starter};
use awale::model::play::Action;
use awale::model::{self, Route, editor, library};
use awale::rules::Variant;

use crate::harness::{Page, pit};

/// F wins.
const WINNING: &str = "position=5-0-0-0-0-1-1-0-0-0-0-8-23-10-S";
/// F loses.
const LOSING: &str = "rules=kalah&position=0-0-0-0-0-1-3-0-0-0-0-4-20-20-S";

#[test]
fn games_are_counted_by_rules_and_opponent() {
    let mut page = Page::first_visit();
    let drawing = "position=0-0-0-0-0-1-0-0-0-0-0-0-24-23-S";
    for (link, opponent) in
        [(WINNING, "2"), (LOSING, "2"), (drawing, "2"), (WINNING, "friend"), (WINNING, "2")]
    {
        page.visit(&format!("{link}&opponent={opponent}"));
        page.play("F");
    }
    assert_eq!(
        page.results(),
        [
            "Oware against level 2: 2 wins, 0 losses, 1 draw",
            "Kalah against level 2: 0 wins, 1 loss, 0 draws",
            "Oware between friends: 1 win for South, 0 wins for North, 0 draws",
        ]
    );
}

#[test]
fn a_game_counts_once_through_undo_redo_and_reload() {
    let mut page = Page::at(WINNING);
    page.play("F");
    page.act(Action::Undo);
    page.act(Action::Redo);
    page.act(Action::Undo);
    let mut page = page.reloaded();
    assert_eq!(page.results(), [WON]);
    page.play("F");
    assert_eq!(page.results(), [WON_WITH_HELP]);
}

#[test]
fn a_win_after_an_undo_is_helped() {
    let mut page = Page::at(WINNING);
    page.play("A");
    page.act(Action::Undo);
    page.play("F");
    assert_eq!(page.results(), ["Oware against level 2: 1 win (1 with help), 0 losses, 0 draws"]);
}

#[test]
fn a_win_from_norths_seat_is_the_persons() {
    let mut page = Page::at("position=1-0-0-0-0-7-6-0-0-0-0-1-10-23-N");
    page.play("f");
    assert_eq!(page.results(), ["Oware against level 2: 1 win, 0 losses, 0 draws"]);
}

#[test]
fn a_link_to_a_finished_game_counts_for_nothing() {
    let mut page = Page::at(&format!("{WINNING}&moves=F&opponent=friend"));
    page.act(Action::Undo);
    page.play("F");
    assert!(page.round().is_over() && page.results().is_empty());
}

#[test]
fn a_game_begun_against_a_weaker_opponent_is_won_with_help() {
    let mut page = Page::at("position=1-0-0-0-0-1-1-0-5-0-0-7-23-10-S&opponent=1");
    page.play("Ac");
    page.act(Action::ChangeOpponent(Opponent::Computer(Level::Six)));
    page.play("F");
    assert_eq!(page.results(), ["Oware against level 6: 1 win (1 with help), 0 losses, 0 draws"]);
}

#[test]
fn a_result_is_saved_before_the_sowing_ends() {
    let mut page = Page::at(WINNING);
    page.on_board(Press(pit('F')));
    assert!(page.board().is_animating());
    assert_eq!(page.reloaded().results().len(), 1);
}

const WON: &str = "Oware against level 2: 1 win, 0 losses, 0 draws";
const WON_WITH_HELP: &str = "Oware against level 2: 1 win (1 with help), 0 losses, 0 draws";

#[test]
fn a_game_counts_by_its_last_ending() {
    let mut page = Page::at("rules=kalah&position=0-0-0-0-1-1-5-0-0-0-0-1-20-20-S");
    page.play("EaF");
    assert_eq!(page.results(), ["Kalah against level 2: 0 wins, 1 loss, 0 draws"]);
    let mut page = page.reloaded();
    (0..2).for_each(|_| page.act(Action::Undo));
    page.play("FE");
    assert_eq!(page.results(), ["Kalah against level 2: 1 win (1 with help), 0 losses, 0 draws"]);
}

#[test]
fn between_friends_no_win_is_helped() {
    let mut page = Page::at(&format!("{WINNING}&opponent=friend"));
    page.play("A");
    page.act(Action::Undo);
    page.play("F");
    assert_eq!(
        page.results(),
        ["Oware between friends: 1 win for South, 0 wins for North, 0 draws"]
    );
    assert!(page.export_backup().contains(r#""wins":1,"helped_wins":0"#));
}

#[test]
fn a_look_at_the_analysis_is_help_however_it_is_reached() {
    let looks: [fn(&mut Page); 4] = [
        |page| page.act(model::Action::OpenAnalysis(Purpose::Explore)),
        |page| page.visit(&format!("/games/{}", page.round().id())),
        |page| {
            page.act(Route::Editor);
            page.act(editor::Action::Analyse);
        },
        |page| {
            page.act(Action::Rematch);
            page.act(Route::Games);
            page.act(library::Action::Analyse(page.profile().set_aside()[0].id()));
            page.bring_back(0);
        },
    ];
    for look in looks {
        let mut page = Page::at(WINNING);
        look(&mut page);
        page.act(Route::Play);
        let mut page = page.reloaded();
        page.play("F");
        assert_eq!(page.results(), [WON_WITH_HELP]);
    }
}

#[test]
fn the_list_of_games_and_a_review_afterwards_are_no_help() {
    let mut page = Page::opened(WINNING, Route::Games);
    page.act(Route::Play);
    page.play("F");
    page.act(model::Action::OpenAnalysis(Purpose::Review));
    page.act(analysis::Action::Keep);
    assert_eq!(page.results(), [WON]);
}

#[test]
fn choosing_the_next_game_leaves_the_last_as_it_was() {
    for variant in [Variant::Mangala, Variant::Oware] {
        let mut page = Page::at("position=1-0-0-0-0-1-1-0-5-0-0-7-23-10-S");
        page.play("Ac");
        let (opponent, starter) = (Opponent::Friend, Starter::Alternate);
        page.act(Action::NewGame(GameChoice {
            variant,
            has_random_start: false,
            opponent,
            starter,
            ..page.profile().last_choice()
        }));
        assert_eq!(page.profile().opponent(), Opponent::Friend);
        page.bring_back(0);
        page.play("F");
        assert_eq!(page.results(), [WON]);
    }
}

#[test]
fn going_through_another_game_is_no_help_even_past_the_same_position() {
    let mut page = Page::at(WINNING);
    page.play("F");
    page.visit(WINNING);
    page.act(Route::Games);
    page.act(library::Action::Analyse(page.id(1)));
    page.act(Route::Play);
    page.play("F");
    assert_eq!(page.results(), ["Oware against level 2: 2 wins, 0 losses, 0 draws"]);
}

#[test]
fn an_ending_cannot_be_redone_against_another_opponent() {
    let mut page = Page::at(WINNING);
    page.play("F");
    page.act(Action::Undo);
    page.act(Action::ChangeOpponent(Opponent::Computer(Level::Six)));
    page.act(Action::Redo);
    assert!(page.round().is_over());
    assert_eq!(page.profile().opponent(), Opponent::Computer(Level::Two));
    assert_eq!(page.results(), [WON]);
}
