use awale::model::{Route, analysis, exercise};
use awale::rules::Side;
use awale::school::{OwnPuzzle, Task};

use crate::harness::{Page, THROWN};

/// Returns a page whose person has one mistake to practise, with that puzzle.
fn with_a_mistake() -> (Page, Task) {
    let page = Page::reviewed(THROWN, "C");
    let [task] = page.today().mistakes[..] else { panic!("{:?}", page.today()) };
    (page, task)
}

#[test]
fn a_clear_mistake_becomes_a_puzzle_with_an_address_and_is_gone_once_solved_without_help() {
    let (mut page, task) = with_a_mistake();
    page.open(task);
    assert_eq!(page.address(), "/puzzles/kalah/0-0-3-0-2-1-1-0-4-0-2-1-17-17-S/--c-40");
    let mut page = page.reloaded();
    page.finish();
    assert!(page.last_announced().starts_with("Solved!"));
    page.set_hour(24 * 100);
    assert_eq!(page.today().mistakes, []);
}

#[test]
fn a_puzzle_that_needs_help_comes_back_at_growing_intervals() {
    let (mut page, task) = with_a_mistake();
    let mut days = Vec::new();
    for day in 0..100 {
        page.set_hour(24 * day + 23);
        if page.today().mistakes == [task] {
            days.push(day);
            page.open(task);
            match days.len() % 3 {
                0 => page.act(exercise::Action::Hint),
                1 => page.act(exercise::Action::ShowSolution),
                _ => page.press("E"),
            }
            // A clean try straight after is no proof of anything.
            page.solve(task);
        }
    }
    assert_eq!(days, [0, 1, 3, 7, 15, 31, 63, 95]);
}

#[test]
fn a_mistake_whose_better_move_has_been_shown_waits_until_midnight() {
    for showing in [analysis::Action::Demonstrate(0), analysis::Action::Step(analysis::Step::Back)]
    {
        let (mut page, task) = with_a_mistake();
        page.act(showing);
        page.set_hour(23);
        assert_eq!(page.today().mistakes, []);
        page.set_hour(24);
        assert_eq!(page.today().mistakes, [task]);
    }
}

#[test]
fn a_try_under_a_clock_that_was_a_year_ahead_does_not_hide_its_puzzle() {
    let (mut page, task) = with_a_mistake();
    page.set_hour(24 * 365);
    page.open(task);
    page.act(exercise::Action::ShowSolution);
    assert_eq!(page.today().mistakes, []);
    page.set_hour(24);
    assert_eq!(page.today().mistakes, [task]);
}

#[test]
fn norths_mistake_is_turned_round_and_the_computers_and_a_friends_are_left_out() {
    let turned = "rules=kalah&position=1-0-4-0-2-1-0-0-3-0-2-1-17-17-N";
    assert_eq!(Page::reviewed(turned, "c").today().mistakes, [with_a_mistake().1]);
    for link in [format!("{THROWN}&moves=C"), format!("{THROWN}&moves=C&opponent=friend")] {
        let page = Page::reviewed(&link, "");
        assert_eq!(page.analysis().review().unwrap().costliest(Side::South).len(), 1);
        assert_eq!(page.today().mistakes, []);
    }
}

#[test]
fn any_move_as_good_as_the_best_is_accepted_and_another_is_told_its_cost() {
    let puzzle = OwnPuzzle::parse("kalah/0-0-3-0-2-1-1-0-4-0-2-1-17-17-S/--c-00").unwrap();
    for (letter, words) in
        [('E', "Solved!"), ('F', "Solved!"), ('C', "Not quite. That move costs about 12 seeds.")]
    {
        let mut page = Page::opened("", Route::Exercise(Task::Own(puzzle)));
        page.sow(letter);
        assert!(page.last_announced().starts_with(words), "{}", page.last_announced());
    }
}

#[test]
fn an_address_whose_costs_do_not_fit_its_position_names_no_puzzle() {
    for end in ["S/--c-44", "S/0-c-40", "S/--c--0", "N/--c-40", "S/--c-4", "S/--é40"] {
        assert_eq!(
            Route::parse(&format!("/puzzles/kalah/0-0-3-0-2-1-1-0-4-0-2-1-17-17-{end}")),
            None
        );
    }
}

#[test]
fn a_mistake_travels_in_a_backup_and_an_old_backup_does_not_bring_it_back() {
    let (mut phone, task) = with_a_mistake();
    let (old, mut tablet) = (phone.export_backup(), Page::first_visit());
    tablet.import_backup(&old);
    assert_eq!(tablet.today().mistakes, [task]);
    tablet.solve(task);
    tablet.import_backup(&old);
    phone.import_backup(&tablet.export_backup());
    assert_eq!([phone, tablet].map(|it| it.today().mistakes), [[], []]);
}
