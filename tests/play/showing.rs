use awale::play::{Action, Motion};
use awale::rules::{Place, Rules, Side};

use crate::{Page, pit};

#[test]
fn a_ply_is_committed_at_once_and_then_sown_a_seed_a_frame() {
    let mut page = Page::at("rules=kalah&opponent=friend");
    page.act(Action::Press(pit('D')));
    assert_eq!(page.saved.as_ref().unwrap().round().game().moves(), [pit('D')]);

    let mut frames = Vec::new();
    while let Some(&frame) = page.app.frame() {
        assert!(!page.app.can_play(pit('a')));
        frames.push(frame);
        page.act(Action::Wake);
    }
    let [d, e, f, a] = ['D', 'E', 'F', 'a'].map(|letter| Place::Pit(pit(letter)));
    assert!(frames.iter().map(|frame| frame.lit).eq([d, e, f, Place::Store(Side::South), a]));
    assert_eq!(frames[4].board, *page.app.round().position().board());
    assert!(page.app.can_play(pit('a')));
}

#[test]
fn a_press_during_sowing_only_skips_it() {
    let mut page = Page::at("opponent=friend");
    page.act(Action::Press(pit('A')));
    page.act(Action::Press(pit('a')));
    assert_eq!((page.moves().as_str(), page.app.frame()), ("A", None));
}

#[test]
fn a_quick_reply_waits_for_the_sowing_before_it() {
    let mut page = Page::first_visit();
    page.act(Action::Press(pit('A')));
    let id = page.question.take().unwrap().id;
    page.act(Action::ComputerMoved { id, pit: pit('b') });
    assert_eq!(page.moves(), "A");
    page.act(Action::Press(pit('B')));
    assert_eq!(page.moves(), "Ab");
    assert_eq!(page.app.frame().unwrap().lit, Place::Pit(pit('b')));
}

#[test]
fn with_reduced_motion_nothing_is_sown_one_by_one() {
    let mut page = Page::at("opponent=friend");
    page.act(Action::SetMotion(Motion::Reduced));
    page.act(Action::Press(pit('A')));
    assert_eq!(page.app.frame(), None);
}

#[test]
fn a_ply_is_announced_once_when_its_sowing_ends_however_it_ends() {
    for (endings, expected) in [
        (vec![Action::Wake; 9], vec!["South plays pit 1. North’s turn."]),
        (vec![Action::Press(pit('a')), Action::Wake], vec!["South plays pit 1. North’s turn."]),
        (
            vec![Action::Undo, Action::Wake],
            vec!["South plays pit 1.", "Move undone. South’s turn."],
        ),
    ] {
        let mut page = Page::at("opponent=friend");
        page.announced.clear();
        page.act(Action::Press(pit('A')));
        assert!(page.announced.is_empty());
        endings.into_iter().for_each(|action| page.act(action));
        assert_eq!(page.announced, expected);
    }
}

#[test]
fn a_ply_cut_short_by_other_rules_is_told_in_its_own_words() {
    let mut page = Page::at("rules=kalah&position=1-0-4-4-4-4-4-4-4-4-9-1-2-3-S");
    page.act(Action::Press(pit('A')));
    page.act(Action::ChooseRules(Rules::Mangala));
    assert_eq!(page.announced[1], "You play pit 1 and capture 10 seeds.");
}
