//! An address names a screen, whether it is typed, followed or reloaded.

use awale::model::game::link;
use awale::model::{GameSource, Message, Notice, Route, editor, library};
use awale::rules::{Game, Rules};
use awale::school::Task;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{exercise_routes, redirecting_routes, screen_routes};
use crate::harness::{CLUB, Page};
use crate::random::{random_games, rng};

#[test]
fn every_route_parses_back_to_itself_and_is_no_link() {
    let games = random_games(2).flat_map(|game| [Game::new(*game.start()), game]);
    let sources =
        games.map(GameSource::Moves).chain([GameSource::Kept(Page::at("moves=F").round().id())]);
    let routes = [screen_routes(), exercise_routes(), redirecting_routes()].concat();
    for route in routes.into_iter().chain(sources.map(Route::Analysis)) {
        let address = route.to_string();
        assert_eq!(Route::parse(&address), Some(route));
        assert!(!address.contains('=') && !link::is_link(&address), "{address}");
    }
}

#[test]
fn a_reload_stays_on_each_screen_lesson_and_puzzle() {
    for route in [screen_routes(), exercise_routes()].concat() {
        let page = Page::opened("moves=Ff", route.clone()).reloaded();
        let route = match route {
            Route::Analysis(GameSource::Current) => {
                Route::Analysis(GameSource::Kept(page.round().id()))
            }
            other => other,
        };
        assert_eq!((page.address(), page.route()), (route.to_string(), route));
        assert_eq!(page.moves(), "Ff");
    }
}

#[test]
fn a_reload_finds_the_kept_game_that_was_being_analysed() {
    let mut page = Page::first_visit();
    page.import(CLUB);
    let record = page.analysis().cursor().record().clone();
    let page = page.reloaded();
    assert_eq!(page.address(), format!("/games/{}", page.kept_games()[0].id()));
    assert_eq!(*page.analysis().cursor().record(), record);
}

#[test]
fn a_reload_finds_the_position_that_was_set_up() {
    const POSITION: &str = "9-0-0-0-0-4-1-3-2-1-2-6-10-10-N-7";
    let mut page = Page::opened("", Route::Editor);
    page.act(editor::Action::SetText(POSITION.into()));
    page.act(editor::Action::Analyse);
    assert_eq!(page.reloaded().analysis().cursor().game().record.start().to_string(), POSITION);
}

#[test]
fn a_link_opened_on_any_screen_goes_to_the_game_and_leaves_the_address() {
    let lesson = Route::Exercise(Task::lessons(Rules::Oware)[0]);
    for route in screen_routes().into_iter().chain([lesson]) {
        let mut page = Page::opened("", route);
        page.visit("moves=Ff&opponent=friend");
        assert_eq!((page.route(), page.address()), (Route::Play, String::new()));
        assert_eq!((page.moves().as_str(), page.question()), ("Ff", None));
        page.play("B");
        assert_eq!(page.reloaded().moves(), "FfB");
    }
}

#[test]
fn an_anchor_stays_in_the_address() {
    let mut page = Page::at("questions");
    page.play("Aa");
    assert_eq!((page.route(), page.address().as_str()), (Route::Play, "questions"));
    page.act(Route::Games);
    page.back();
    assert_eq!((page.route(), page.address().as_str()), (Route::Play, "questions"));
}

#[test]
fn an_unknown_address_is_named_and_loses_nothing() {
    for address in ["/nowhere", "/lessons/chess", "/puzzles/oware/0", "/analysis/oware/4-4"] {
        let mut page = Page::opened("moves=Ff", Route::Games);
        let saved = page.saved();
        page.visit(address);
        assert_eq!(page.app().notices(), [Notice::UnknownAddress(address.into())]);
        assert!(page.last_announced().contains(address), "{}", page.last_announced());
        assert_eq!((page.route(), page.address()), (Route::Play, String::new()));
        assert_eq!((page.moves().as_str(), page.saved()), ("Ff", saved));
    }
}

#[test]
fn the_address_of_a_deleted_game_leads_to_the_list_and_says_so() {
    let mut page = Page::at("moves=Ff");
    page.import(CLUB);
    page.act(Route::Games);
    page.act(library::Action::Delete(vec![page.kept_games()[0].id()]));
    page.back();
    assert_eq!((page.route(), page.address().as_str()), (Route::Games, "/games"));
    assert_eq!(page.app().messages(), [Message::Gone]);
    assert_eq!(page.last_announced(), page.text().message(Rules::Oware, &Message::Gone));
    assert_eq!((page.moves().as_str(), page.listed().len()), ("Ff", 1));
}

#[test]
fn any_junk_in_the_address_ends_on_a_screen_that_the_address_names() {
    let words = "analysis games lessons puzzles position import oware kalah next daily sowing Ff AA \
                 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S 255-0-S %FF é 🫘 .. moves= & # \0";
    let words: Vec<_> = words.split(' ').chain([""]).collect();
    let (mut rng, mut page, mut away) = (rng(11), Page::first_visit(), 0);
    for _ in 0..5000 {
        let mut junk = String::new();
        for _ in 0..rng.random_range(1..5) {
            junk += if rng.random_ratio(9, 10) { "/" } else { "" };
            junk += words.choose(&mut rng).unwrap();
        }
        page.visit(&junk);
        assert_eq!(Route::parse(&page.address()), Some(page.route()), "{junk}");
        away += usize::from(page.route() != Route::Play);
    }
    assert!(away > 100, "{away}");
}
