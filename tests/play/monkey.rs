use awale::play::save::Saved;
use awale::play::{Action, Opponent};
use awale::rules::{KalahSeeds, Pit, Rules};
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::Page;

fn random_action(page: &Page, rng: &mut Rng) -> Action {
    let legal = page.app.round().position().legal_moves().choose(rng);
    match (rng.random_range(0..400), &page.question, legal) {
        (0, ..) => Action::ChooseRules(Rules::ALL.into_iter().choose(rng).unwrap()),
        (1, ..) => Action::ChooseKalahSeeds(KalahSeeds::ALL.into_iter().choose(rng).unwrap()),
        (2, ..) => Action::ChooseOpponent(Opponent::all().choose(rng).unwrap()),
        (3, ..) => Action::BringBack(rng.random_range(0..12)),
        (4, ..) => Action::OpenLink("rules=mangala&moves=A".into()),
        (5..10, ..) => Action::ComputerFailed,
        (10..30, ..) => Action::Resume,
        (30..40, ..) => Action::Undo,
        (40..50, ..) => Action::Redo,
        (50..70, ..) => Action::Press(Pit::all().choose(rng).unwrap()),
        (70..100, ..) => Action::Wake,
        (100..250, Some(question), Some(pit)) => Action::ComputerMoved { id: question.id, pit },
        (.., Some(pit)) => Action::Press(pit),
        (.., None) => Action::NewGame,
    }
}

#[test]
fn after_any_actions_the_save_is_current_and_reads_back_the_same() {
    let mut rng = Rng::seed_from_u64(3);
    let mut page = Page::at("moves=");
    for _ in 0..20_000 {
        page.act(random_action(&page, &mut rng));
        let profile = page.app.profile();
        assert_eq!(page.saved.as_ref(), Some(profile));
        assert_eq!(Saved::new(profile).restore().as_ref(), Some(profile));
    }
    assert!(page.app.tally().records().len() > 3);
}

#[test]
fn undo_returns_to_a_persons_turn_and_redo_comes_back() {
    let mut rng = Rng::seed_from_u64(4);
    let mut page = Page::first_visit();
    let mut checked = 0;
    for _ in 0..20_000 {
        page.act(random_action(&page, &mut rng));
        let round = page.app.round();
        if round.can_undo() && round.seating().is_person(round.position().turn()) {
            let mut app = page.app.clone();
            app.update(Action::Undo);
            let earlier = app.round().game();
            assert!(round.seating().is_person(earlier.position().turn()));
            assert_eq!(*earlier.position(), round.game().positions()[earlier.moves().len()]);
            app.update(Action::Redo);
            assert_eq!(app.round().game(), round.game());
            checked += 1;
        }
    }
    assert!(checked > 1000, "{checked}");
}
