use awale::model::SettingsAction;
use awale::model::board::Action::{Press, Read};
use awale::model::board::ReadOut;
use awale::model::store::{Switch, Verbosity};
use awale::rules::Rules;

use crate::harness::{Page, pit};

fn read(page: &mut Page, reading: ReadOut) -> String {
    page.on_board(Read(reading));
    page.last_announced().into()
}

#[test]
fn rows_are_read_in_sowing_order_and_the_score_from_the_persons_side() {
    let mut page = Page::at("position=1-2-3-4-5-6-0-1-0-2-0-3-10-11-N");
    assert_eq!(read(&mut page, ReadOut::OwnRow), "Your row: 0, 1, 0, 2, 0, 3.");
    assert_eq!(read(&mut page, ReadOut::OtherRow), "The computer’s row: 1, 2, 3, 4, 5, 6.");
    assert_eq!(read(&mut page, ReadOut::Score), "Score: you 11, the computer 10.");
    assert_eq!(read(&mut page, ReadOut::LastMove), "No move yet. Your turn.");
    assert_eq!(
        page.text().announcements(
            Rules::Oware,
            Verbosity::Full,
            &page.board().commentary().describe_position()
        ),
        "Your row: 0, 1, 0, 2, 0, 3. The computer’s row: 1, 2, 3, 4, 5, 6. \
         Score: you 11, the computer 10. Your turn."
    );
}

#[test]
fn between_friends_my_row_passes_with_the_turn_once_the_ply_is_shown() {
    let mut page = Page::at("opponent=friend");
    page.on_board(Press(pit('A')));
    assert_eq!(read(&mut page, ReadOut::OwnRow), "South’s row: 0, 5, 5, 5, 5, 4.");
    page.watch();
    assert_eq!(read(&mut page, ReadOut::OwnRow), "North’s row: 4, 4, 4, 4, 4, 4.");
}

#[test]
fn the_last_move_is_the_whole_turn_in_full_whatever_the_setting() {
    let mut page = Page::at("rules=kalah&moves=aCF&opponent=friend");
    page.act(SettingsAction::Set(Switch::Brief, true));
    assert_eq!(
        read(&mut page, ReadOut::LastMove),
        "South plays pit 3: 4 seeds, ending in the store. South plays pit 6: 5 seeds, ending in \
         North’s pit 4. Score: South 2, North 0. North’s turn."
    );
}

#[test]
fn the_last_move_keeps_a_score_that_its_first_ply_made() {
    let heard = read(&mut Page::at("rules=kalah&moves=aCA"), ReadOut::LastMove);
    assert!(heard.ends_with("its pit 5. Score: you 0, the computer 1. Your turn."), "{heard}");
}

#[test]
fn asking_for_a_ply_that_is_being_sown_ends_it_and_it_is_heard_once() {
    let mut page = Page::at("opponent=friend");
    page.on_board(Press(pit('A')));
    let heard = read(&mut page, ReadOut::LastMove);
    assert!(page.board().can_play(pit('a')));
    page.watch();
    assert_eq!(page.announced[1..], [heard]);
}

#[test]
fn a_reading_is_shown_too_until_the_board_moves() {
    let mut page = Page::at("opponent=friend");
    page.play("A");
    read(&mut page, ReadOut::LastMove);
    assert_eq!(
        page.status_line(),
        "South plays pit 1: 4 seeds, ending in South’s pit 5. North’s turn."
    );
    page.play("a");
    assert_eq!(page.status_line(), "North plays pit 1. South’s turn.");
}

#[test]
fn threats_name_each_own_pit_that_the_other_side_could_take() {
    for (link, answer) in [
        ("moves=", "Your row is not threatened."),
        ("position=1-4-4-4-4-4-4-4-4-4-4-1-3-3-S", "Your row is threatened at pit 1."),
        ("position=1-2-4-4-4-4-4-4-4-4-4-2-3-4-S", "Your row is threatened at pits 1 and 2."),
        // Taking both pits would be a grand slam, which takes nothing.
        ("position=1-2-0-0-0-0-4-0-0-0-0-2-20-19-S", "Your row is not threatened."),
        // The computer's own pit, which it would take too, is not named.
        ("rules=kalah&position=4-4-4-4-4-4-1-0-1-1-1-2-9-9-S", "Your row is threatened at pit 5."),
        (
            "position=4-4-4-4-4-1-1-4-4-4-4-4-3-3-N&opponent=friend",
            "North’s row is threatened at pit 1.",
        ),
    ] {
        assert_eq!(read(&mut Page::at(link), ReadOut::Threats), answer, "{link}");
    }
}

#[test]
fn threats_are_not_told_without_previews() {
    let mut page = Page::at("position=1-4-4-4-4-4-4-4-4-4-4-1-3-3-S");
    page.act(SettingsAction::Set(Switch::Previews, false));
    assert_eq!(
        read(&mut page, ReadOut::Threats),
        "Threats are not told while move previews are off."
    );
}

#[test]
fn a_reading_is_not_crowded_out_by_the_ending() {
    let mut page = Page::at("position=1-0-0-0-0-1-0-0-0-0-0-0-25-21-S");
    read(&mut page, ReadOut::Score);
    assert_eq!(page.app().play().status(page.round()).alert, page.board().read_out());
}
