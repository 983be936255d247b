use awale::model::SettingsAction;
use awale::model::board::Action::Press;
use awale::model::store::Switch;

use crate::harness::{Page, pit};
use crate::texts;

const DOUBLE_CAPTURE: &str = "position=9-0-0-0-0-4-1-3-2-1-2-6-10-10-S";

#[test]
fn a_preview_says_where_the_sowing_ends_and_what_follows() {
    for (link, letter, english, french) in [
        ("moves=", 'A', "Ends in your pit 5.", "Finit dans votre trou 5."),
        (
            DOUBLE_CAPTURE,
            'F',
            "Ends in the computer’s pit 4, takes 5 seeds.",
            "Finit dans le trou 4 de l’ordinateur, prend 5 graines.",
        ),
        (
            "position=3-0-0-0-0-2-1-2-0-0-0-0-20-20-S&opponent=friend",
            'F',
            "Ends in North’s pit 2, grand slam, no capture.",
            "Finit dans le trou 2 de Nord, grand chelem, sans prise.",
        ),
        (
            "position=1-2-4-4-4-4-4-4-4-4-4-2-3-4-S",
            'f',
            "Ends in your pit 2, takes 5 seeds.",
            "Finit dans votre trou 2, prend 5 graines.",
        ),
        (
            DOUBLE_CAPTURE,
            'a',
            "Ends in the computer’s pit 2.",
            "Finit dans le trou 2 de l’ordinateur.",
        ),
        ("moves=A&opponent=friend", 'A', "Empty pit.", "Trou vide."),
        ("rules=mangala", 'D', "Ends in the store, extra turn.", "Finit au grenier, tour bonus."),
        (
            "rules=kalah&position=1-0-4-4-4-4-4-4-4-4-9-1-2-3-S",
            'A',
            "Ends in your pit 2, takes 10 seeds.",
            "Finit dans votre trou 2, prend 10 graines.",
        ),
    ] {
        let page = Page::at(link);
        let (round, preview) = (page.round(), page.describe_pit(letter).unwrap());
        let words = |it| texts::text(it).announcement(round.rules(), &preview);
        assert_eq!([texts::language("en"), texts::language("fr")].map(words), [english, french]);
    }
}

#[test]
fn it_lists_the_pits_that_would_be_taken() {
    assert_eq!(
        Page::at(DOUBLE_CAPTURE).board().preview(pit('F')).unwrap().taken,
        ['d', 'c'].map(pit)
    );
}

#[test]
fn there_is_none_for_an_unplayable_pit_during_a_sowing_or_when_turned_off() {
    let mut page = Page::at("moves=Aa&opponent=friend");
    assert_eq!(['A', 'b'].map(|letter| page.board().preview(pit(letter))), [None, None]);
    page.on_board(Press(pit('B')));
    assert_eq!(page.board().preview(pit('b')), None);
    page.watch();
    assert!(page.board().preview(pit('b')).is_some());
    page.act(SettingsAction::Set(Switch::Previews, false));
    page.act(SettingsAction::Set(Switch::Confirm, true));
    page.play("b");
    assert_eq!(page.last_announced(), "Pit 2 chosen. Press again to play it.");
    assert_eq!(page.describe_pit('b'), None);
    assert!(page.describe_pit('A').is_some());
}
