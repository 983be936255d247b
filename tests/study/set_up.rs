use awale::play::{Errand, Opponent, Seating};
use awale::rules::{Position, Rules, Setup, Side};
use awale::study::{Action, Field, Screen};
use rand::RngExt;

use crate::random::rng;
use crate::{Desk, pit};

#[test]
fn it_starts_from_the_board_and_its_fields_and_text_follow_each_other() {
    let mut desk = Desk::opened("moves=F", Errand::SetUp);
    assert_eq!(desk.study.draft().text(), "4-4-4-4-4-0-5-5-5-5-4-4-0-0-N-1");
    desk.act(Action::DraftText(" 9 0 0 0 0 4  1 3 2 1 2 6  10 10 s\n".into()));
    assert_eq!(desk.study.draft().field(Field::Pit(pit('f'))), "6");
    desk.act(Action::DraftField(Field::Pit(pit('A')), String::new()));
    desk.act(Action::DraftField(Field::Score(Side::North), "19".into()));
    desk.act(Action::UseDraft(Some(Opponent::Friend)));
    let round = desk.game.round();
    assert_eq!(round.game().start().to_string(), "0-0-0-0-0-4-1-3-2-1-2-6-10-19-S");
    assert_eq!((round.seating(), desk.game.profile().set_aside().len()), (Seating::Friends, 1));
}

#[test]
fn an_impossible_position_is_refused_with_every_reason() {
    let mut desk = Desk::opened("", Errand::SetUp);
    desk.act(Action::DraftText("0-0-0-0-0-0-x-40-4-4-4-4-25-0-S-100".into()));
    desk.act(Action::DraftField(Field::Pit(pit('f')), "-1".into()));
    assert_eq!(desk.study.flaws(), []);
    desk.act(Action::UseDraft(None));
    assert_eq!(
        desk.last_announced(),
        "This position is impossible. North’s pit 1: “x” is not a count. North’s pit 6: “-1” is not a \
         count. The position’s seeds total 77; they must total 48. South has 25 seeds or more: the game \
         would be over. South’s row is empty: the game would be over. After 100 moves without a capture, \
         the game would be over."
    );
    assert_eq!(desk.study.screen(), Some(Screen::SetUp));
    desk.act(Action::DraftOpening);
    assert_eq!(desk.study.flaws(), []);
}

#[test]
fn a_draft_is_accepted_exactly_when_the_rules_would_play_on_from_it() {
    let (mut rng, mut refused) = (rng(5), 0);
    let mut desk = Desk::opened("", Errand::SetUp);
    for round in 0..3000 {
        let mut counts = [0; 14];
        let seeds = rng.random_range(0..8);
        (0..seeds).for_each(|_| counts[rng.random_range(0..12)] += 1);
        counts[12] = rng.random_range(18..=25);
        counts[13] = 48 - seeds - counts[12];
        let text = counts.map(|it: u8| it.to_string()).join("-") + ["-S", "-N"][round % 2];
        let rules = Rules::ALL[round % 3];
        desk.act(Action::DraftRules(rules));
        desk.act(Action::DraftText(text.clone()));
        let is_over = Position::from(Setup::parse(rules, &text).unwrap()).ending().is_some();
        assert_eq!(desk.study.draft().check().is_err(), is_over, "{rules:?} {text}");
        refused += usize::from(is_over);
    }
    assert!((500..2500).contains(&refused), "{refused}");
}
