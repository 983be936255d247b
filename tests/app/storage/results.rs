//! A game counts once, by its last ending, on however many devices it is played.

use std::collections::BTreeMap;

use awale::model::game::{GameId, Timestamp};
use awale::model::play::Action;
use awale::model::store::Switch;
use awale::model::{self, Route, SettingsAction, library};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::harness::{Page, VERSION_3};
use crate::random::rng;

const FORK: &str = "rules=kalah&position=0-0-0-0-1-1-5-0-0-0-0-1-20-20-S&opponent=friend";
const WIN: &str = "FE";
const LOSS: &str = "EaF";

/// Returns the wins and the losses.
fn score(page: &Page) -> (u32, u32) {
    page.tally().rows().fold((0, 0), |sum, row| (sum.0 + row.wins, sum.1 + row.losses))
}

fn games(page: &mut Page) -> Vec<GameId> {
    page.act(Route::Games);
    page.library().matching().iter().map(|it| it.id()).collect()
}

fn finish(page: &mut Page, id: GameId, moves: &str) {
    page.act(Route::Games);
    page.act(library::Action::Resume(id));
    while page.round().can_undo() {
        page.act(Action::Undo);
    }
    page.play(moves);
    assert!(page.round().is_over());
}

fn delete(page: &mut Page, id: GameId) {
    page.act(Route::Games);
    page.act(library::Action::Delete(vec![id]));
}

#[test]
fn a_game_that_ends_on_two_devices_counts_by_the_later_ending() {
    let (mut phone, mut tablet) = (Page::at(FORK), Page::first_visit());
    tablet.import_backup(&phone.export_backup());
    phone.set_clock(Timestamp(2000));
    phone.play(WIN);
    tablet.set_clock(Timestamp(1000));
    tablet.play(LOSS);
    let files = [tablet.export_backup(), phone.export_backup()];
    for (mut page, file) in [phone, tablet].into_iter().zip(files) {
        page.import_backup(&file);
        assert_eq!((score(&page), page.moves().as_str()), ((1, 0), WIN));
    }
}

#[test]
fn a_new_ending_replaces_one_from_a_clock_that_is_ahead() {
    let (mut phone, mut tablet) = (Page::at(FORK), Page::first_visit());
    phone.set_clock(Timestamp(u32::MAX - 9));
    phone.play(WIN);
    tablet.import_backup(&phone.export_backup());
    finish(&mut tablet, phone.round().id(), LOSS);
    phone.import_backup(&tablet.export_backup());
    assert_eq!([score(&phone), score(&tablet)], [(0, 1); 2]);
}

#[test]
fn a_record_that_is_imported_and_ended_on_two_devices_counts_once() {
    let [mut phone, mut tablet] = [1000, 2000].map(|time| {
        let mut page = Page::first_visit();
        page.set_clock(Timestamp(time));
        page.import("[Variant \"Kalah\"] [FEN \"0-0-0-0-1-1-5-0-0-0-0-1-20-20-S\"] F *");
        let id = games(&mut page)[0];
        finish(&mut page, id, WIN);
        page
    });
    let id = tablet.round().id();
    delete(&mut tablet, id);
    let file = phone.export_backup();
    phone.import_backup(&tablet.export_backup());
    tablet.import_backup(&file);
    assert_eq!([score(&phone), score(&tablet)], [(1, 0); 2]);
}

#[test]
fn an_old_result_that_is_replaced_on_two_devices_is_taken_away_once() {
    let [mut phone, mut tablet] = [(); 2].map(|()| {
        let mut page = Page::first_visit();
        page.import_backup(VERSION_3);
        page.act(SettingsAction::Set(Switch::Confirm, false));
        let before = page.tally().games();
        let id = page.kept_games().iter().find(|it| it.is_over()).unwrap().id();
        finish(&mut page, id, "F");
        assert_eq!(page.tally().games(), before);
        page
    });
    phone.import_backup(&tablet.export_backup());
    assert_eq!(phone.results(), tablet.results());
}

#[test]
fn a_cancelled_import_takes_its_results_back() {
    let mut other = Page::at(FORK);
    other.play(WIN);
    let mut page = Page::first_visit();
    page.is_slow = true;
    page.import_backup(&other.export_backup());
    while page.kept_games().is_empty() {
        page.work_a_step();
    }
    page.act(model::Action::CancelImport);
    page.settle();
    assert_eq!(page.reloaded().export_backup(), Page::first_visit().export_backup());
}

#[test]
fn two_tabs_that_end_one_game_count_it_once_even_if_one_deletes_it() {
    for deleter in [None, Some(0), Some(1)] {
        let first = Page::at(FORK);
        first.storage().local.is_blocked.set(true);
        let id = first.round().id();
        let mut tabs = [first.other_tab(), first];
        for (rank, (tab, moves)) in tabs.iter_mut().zip([LOSS, WIN]).enumerate() {
            tab.is_slow = true;
            tab.set_clock(Timestamp(1000 + rank as u32));
            tab.play(moves);
            if deleter == Some(rank) {
                delete(tab, id);
            }
        }
        tabs.iter_mut().for_each(Page::settle);
        assert_eq!(score(&tabs[0].other_tab()), (1, 0), "{deleter:?}");
    }
}

/// Each device's tally is checked at every step against the endings that it can have heard of.
#[test]
fn results_are_exact_in_any_order_of_playing_deleting_and_merging() {
    type Endings = BTreeMap<GameId, (u32, bool)>;
    for seed in 0..30 {
        let mut rng = rng(seed);
        let mut devices = Vec::from_iter((0..3).map(|_| (Page::first_visit(), Endings::new())));
        let mut backups: Vec<(String, Endings)> = Vec::new();
        for time in 1000..1080 {
            let (mut page, mut known) = devices.swap_remove(rng.random_range(0..3));
            page.set_clock(Timestamp(time));
            match (rng.random_range(0..10), games(&mut page).choose(&mut rng)) {
                (0, _) => page.visit(FORK),
                (1..=3, Some(&id)) => {
                    let wins = rng.random();
                    finish(&mut page, id, if wins { WIN } else { LOSS });
                    known.insert(id, (time, wins));
                }
                (4, Some(&id)) => delete(&mut page, id),
                (5, _) => page = page.reloaded(),
                _ => {
                    if let Some((file, theirs)) = backups.choose(&mut rng) {
                        page.import_backup(file);
                        for (&id, &ending) in theirs {
                            let ours = known.entry(id).or_insert(ending);
                            *ours = ending.max(*ours);
                        }
                    }
                }
            }
            let wins = known.values().filter(|it| it.1).count() as u32;
            assert_eq!(score(&page), (wins, known.len() as u32 - wins), "{seed}, {time}");
            backups.push((page.export_backup(), known.clone()));
            devices.push((page, known));
        }
    }
}

#[test]
fn the_profile_does_not_grow_with_the_games() {
    let mut page = Page::first_visit();
    let mut length_after = |count| {
        for _ in 0..count {
            page.visit(FORK);
            page.play(WIN);
            let id = page.round().id();
            delete(&mut page, id);
        }
        page.storage().save_text().unwrap().len()
    };
    assert_eq!(length_after(10), length_after(80));
}
