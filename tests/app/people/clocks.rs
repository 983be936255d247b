use awale::model::board::Action::Press;
use awale::model::board::Cue;
use awale::model::game::{Opponent, TimeControl};
use awale::model::play::Action;
use awale::model::{self, Route};
use awale::rules::{KalahSeeds, Variant};

use super::ada_and_bo;
use crate::harness::{Page, pit};

fn timed(seconds: [u32; 2], increment: u32) -> Page {
    ada_and_bo(Opponent::Friend, |it| {
        it.variant = Variant::Kalah(KalahSeeds::default());
        it.time_control = Some(TimeControl { seconds, increment });
    })
}

fn shown(page: &Page) -> [u32; 2] {
    page.app().play().clocks().unwrap().map(|it| it.seconds)
}

#[test]
fn a_clock_waits_for_the_first_move_and_for_each_sowing() {
    let mut page = timed([900, 300], 0);
    page.let_pass(50);
    page.on_board(Press(pit('A')));
    page.let_pass(7);
    page.watch();
    assert_eq!(shown(&page), [900, 300]);
    page.let_pass(20);
    assert_eq!(shown(&page), [900, 280]);
    page.on_board(Press(pit('a')));
    page.let_pass(7);
    page.watch();
    page.let_pass(3);
    assert_eq!(shown(&page), [897, 280]);
}

#[test]
fn a_turn_earns_one_increment_however_many_plies_it_has_and_undo_gives_the_time_back() {
    let mut page = timed([900, 900], 5);
    page.play("A");
    page.let_pass(10);
    page.play("c");
    assert_eq!(shown(&page), [905, 890]);
    page.let_pass(10);
    page.play("a");
    page.let_pass(30);
    assert_eq!(shown(&page), [875, 885]);
    let record = page.record(0);
    let times = "1. A {[%clk 0:15:05]} c+1 {[%clk 0:14:50]} 2. a {[%clk 0:14:45]}";
    assert!(record.contains(times) && record.contains("[TimeControl \"900+5\"]"), "{record}");
    let mut other = Page::first_visit();
    other.import(&record);
    assert_eq!(other.record(0), record);

    for (action, times) in
        [(Action::Undo, [905, 890]), (Action::Undo, [905, 900]), (Action::Redo, [905, 890])]
    {
        page.act_in_game(action);
        assert_eq!(shown(&page), times);
    }
}

#[test]
fn a_pause_a_hidden_page_another_screen_and_a_restart_all_stop_the_clock() {
    let stops: [fn(Page) -> Page; 4] = [
        |mut page| (page.act(Action::TogglePause), page).1,
        |mut page| (page.act(model::Action::PageHidden), page).1,
        |mut page| (page.act(Route::Games), page.act(Route::Play), page).2,
        |mut page| (page.act(model::Action::PageHidden), page.reloaded()).1,
    ];
    for stop in stops {
        let mut page = timed([60, 60], 0);
        page.play("A");
        page.let_pass(4);
        let mut page = stop(page);
        page.let_pass(100);
        assert_eq!(shown(&page), [60, 56]);
        assert!(page.status_line().ends_with("The clocks are paused."));
        page.act(Action::TogglePause);
        page.let_pass(1);
        assert_eq!(shown(&page), [60, 55]);
    }
}

#[test]
fn a_killed_browser_forgets_at_most_ten_seconds() {
    let mut page = timed([60, 60], 0);
    page.play("A");
    page.let_pass(39);
    assert_eq!(shown(&page.reloaded()), [60, 30]);
}

#[test]
fn low_time_is_told_twice_at_most_and_can_be_read_at_any_time() {
    let mut page = timed([180, 180], 5);
    page.play("A");
    page.announced.clear();
    page.let_pass(119);
    assert!(!page.app().play().clocks().unwrap()[1].is_low);
    page.let_pass(2);
    assert!(page.app().play().clocks().unwrap()[1].is_low);
    page.play("aC");
    page.let_pass(60);
    let warnings = Vec::from_iter(page.announced.iter().filter(|it| it.ends_with("left.")));
    assert_eq!(warnings, ["Bo has 1 minute left.", "Bo has 10 seconds left."]);
    assert_eq!(page.platform().sounds.borrow().iter().filter(|&&it| it == Cue::LowTime).count(), 2);
    page.act(Action::ReadClocks);
    assert!(page.last_announced().starts_with("Ada has 3 minutes"), "{}", page.last_announced());

    page.act(Action::Undo);
    page.play("C");
    page.let_pass(55);
    assert_eq!(page.last_announced(), "Bo has 10 seconds left.");
}

#[test]
fn a_fallen_flag_loses_even_if_a_move_comes_before_the_timer() {
    let mut page = timed([60, 30], 0);
    page.play("A");
    page.platform().uptime_millis.update(|it| it + 30_000);
    page.on_board(Press(pit('a')));
    assert_eq!(
        (page.moves().as_str(), page.last_announced()),
        ("A", "Ada wins! Bo ran out of time.")
    );
    assert_eq!(shown(&page), [60, 0]);
    let record = page.record(0);
    assert!(record.contains("time forfeit") && record.contains("[NorthTimeControl \"30+0\"]"));
    page.act_in_game(Action::Undo);
    assert_eq!(shown(&page), [60, 30]);

    page.act(Action::TogglePause);
    page.let_pass(30);
    assert!(page.round().is_over());
}
