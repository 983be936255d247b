//! The rules that are a choice inside a game, from the sheet to the results.

use awale::model::analysis::Purpose;
use awale::model::board::{Action::Read, Gesture, ReadOut};
use awale::model::game::{Announcement, GameChoice, Opponent, Starter};
use awale::model::play::Action;
use awale::model::store::Profile;
use awale::model::{Route, analysis, editor, import};
use awale::rules::{Game, Pit, Place, Preview, RuleSet, Side};

use crate::harness::Page;
use crate::random::random_games;

const CHASE: &str = "position=0-0-0-0-0-1-0-0-0-0-0-1-24-22-S&opponent=friend&moves=FfAaBbCcDdE";
const OTHERS: [RuleSet; 3] = [RuleSet::OwareTournament, RuleSet::KalahEmpty, RuleSet::Avalanche];

fn between_friends(rules: RuleSet, has_random_start: bool) -> Action {
    let (variant, opponent, starter) = (rules.into(), Opponent::Friend, Starter::Near);
    Action::NewGame(GameChoice {
        variant,
        has_random_start,
        opponent,
        starter,
        ..Profile::default().last_choice()
    })
}

#[test]
fn a_repetition_is_previewed_sown_announced_and_counted_under_tournament_rules() {
    let mut page = Page::at(&format!("rules=oware-tournament&{CHASE}"));
    let preview = page.text().announcement(page.round().rules(), &page.describe_pit('e').unwrap());
    assert_eq!(preview, "Ends in North’s pit 6, repeats a position and ends the game.");
    let frames = page.sow('e');
    assert_eq!(frames.iter().filter(|it| it.gesture == Gesture::Sweep).count(), 2);
    let ending = "South wins 25 to 23! A position has come round again: each side takes the seeds";
    assert!(page.last_announced().contains(ending), "{}", page.last_announced());
    assert!(
        page.results()[0].starts_with("Oware (tournament) between friends"),
        "{:?}",
        page.results()
    );

    let page = page.reloaded();
    assert_eq!(page.board().seeds().lying(Place::Store(Side::South)).len(), 25);
    assert_eq!(page.tally().rows().map(|it| it.rules).collect::<Vec<_>>(), [OTHERS[0]]);
}

#[test]
fn under_the_usual_ending_a_repetition_is_told_with_the_plies_that_remain() {
    let mut page = Page::at(CHASE);
    assert_eq!(page.board().commentary().warnings(), []);
    page.play("e");
    let warning =
        "This position has come round again. Without a capture, the game ends in 88 moves.";
    assert!(page.last_announced().ends_with(warning), "{}", page.last_announced());
    assert!(page.status_line().contains(warning), "{}", page.status_line());
}

#[test]
fn a_relay_is_shown_lap_by_lap_and_announced_in_one_message() {
    let mut page = Page::at("rules=avalanche&opponent=friend");
    let frames = page.sow('F');
    let lifted = frames.iter().filter(|it| it.gesture == Gesture::Lift);
    assert_eq!(lifted.count(), 3);
    assert_eq!(
        page.last_announced(),
        "South plays pit 6: an avalanche of 3 sowings, ending in the store. Score: South 2, North 0. South plays again."
    );
}

#[test]
fn a_long_relay_takes_less_time_for_each_seed_and_each_lap() {
    let games = random_games(20).filter(|it| it.position().rule_set() == RuleSet::Avalanche);
    let plies = games.flat_map(|game| {
        let ply = |(index, &pit): (usize, &Pit)| (game.positions()[index], pit);
        Vec::from_iter(game.moves().iter().enumerate().map(ply))
    });
    let (position, pit) =
        plies.max_by_key(|(it, pit)| Preview::of(it, *pit).unwrap().laps).unwrap();
    let mut page = Page::at(&format!("rules=avalanche&opponent=friend&position={position}"));
    let frames = page.sow(pit.letter());
    let lifts = Vec::from_iter(frames.iter().filter(|it| it.gesture == Gesture::Lift));
    let (first, middle) = (lifts[0].millis, lifts[lifts.len() / 2].millis);
    assert!(lifts.len() >= 10 && middle * 4 == first && lifts[lifts.len() - 1].millis == first);
    let drops = Vec::from_iter(frames.iter().filter(|it| it.gesture == Gesture::Drop));
    assert!(drops.iter().map(|it| it.millis).sum::<u32>() < drops.len() as u32 * first / 2);
}

#[test]
fn nothing_is_threatened_in_avalanche() {
    let mut page = Page::at("rules=avalanche&position=6-6-6-6-6-6-6-6-6-6-6-6-0-0-S");
    page.on_board(Read(ReadOut::Threats));
    assert!(
        matches!(page.board().read_out(), [Announcement::Threatened(_, pits)] if pits.is_empty())
    );
}

#[test]
fn a_rematch_draws_another_random_start_even_after_a_restart_and_keeps_no_unplayed_one() {
    let mut page = Page::first_visit();
    page.act(between_friends(RuleSet::Avalanche, true));
    let first = page.start_position();
    let mut page = page.reloaded();
    assert_eq!(page.start_position(), first);
    page.act(Action::Rematch);
    assert!(page.start_position() != first && !page.round().game().start().is_opening());
    assert_eq!((page.round().rule_set(), page.kept_games()), (RuleSet::Avalanche, vec![]));
    assert_eq!(page.profile().set_aside(), []);
}

#[test]
fn the_rules_go_with_a_game_through_a_save_a_link_an_address_a_record_and_a_set_up() {
    for rules in OTHERS {
        let mut page = Page::first_visit();
        page.act(between_friends(rules, false));
        page.play("A");
        let game = page.round().game().clone();
        let mut page = page.reloaded();
        assert_eq!((page.round().game(), game.position().rule_set()), (&game, rules));

        page.act(awale::model::Action::OpenAnalysis(Purpose::Explore));
        assert_eq!(page.question().unwrap().game(), Some(game.clone()));
        page.act(analysis::Action::ShareGame);
        assert_eq!(Page::at(&page.last_shared()).round().game(), &game);
        page.act(analysis::Action::Export);
        let mut other = Page::at("/import");
        other.import(&page.last_download());
        assert_eq!(other.analysis().cursor().record().start(), game.start());

        page.act(analysis::Action::SetUp);
        page.act(editor::Action::Analyse);
        assert_eq!(Page::at(&page.address()).analysis().board().game().position(), game.position());
    }
}

#[test]
fn bare_moves_are_read_by_the_rules_that_are_chosen() {
    let mut page = Page::at(&Route::Import.to_string());
    page.act(import::Action::AssumeRules(Some(RuleSet::Avalanche)));
    page.import("FC");
    let game = Game::from_notation(RuleSet::Avalanche, None, "FC").unwrap();
    assert_eq!(page.analysis().cursor().record().start(), game.start());
}

#[test]
fn a_search_finds_a_game_by_its_rules() {
    let mut page = Page::at("rules=kalah&moves=A&opponent=friend");
    page.visit("rules=avalanche&moves=A&opponent=friend");
    page.act_in_game(Route::Games);
    for (query, count) in [("avalanche", 1), ("kalah", 2), ("tournament", 0)] {
        page.search(query);
        assert_eq!(page.listed().len(), count, "{query}");
    }
}
