use awale::play::save::{self, Restored};
use awale::play::{Action, Opponent, ReadOut, Seeds, Speed, Switch, Timer};
use awale::rules::{KalahSeeds, Pit, Place, Rules};
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::{NEXT_FRAME, Page};

fn random_action(page: &Page, rng: &mut Rng) -> Action {
    let legal = page.app.round().position().legal_moves().choose(rng);
    match (rng.random_range(0..400), &page.question, legal) {
        (0, ..) => Action::ChooseRules(Rules::ALL.into_iter().choose(rng).unwrap()),
        (1, ..) => Action::ChooseKalahSeeds(KalahSeeds::ALL.into_iter().choose(rng).unwrap()),
        (2, ..) => Action::ChooseOpponent(Opponent::all().choose(rng).unwrap()),
        (3, ..) => Action::BringBack(rng.random_range(0..12)),
        (4, ..) => Action::OpenLink("rules=mangala&moves=A".into()),
        (5, ..) => Action::ChooseSpeed(Speed::ALL.into_iter().choose(rng).unwrap()),
        (6, ..) => Action::Turn(Switch::FaceToFace, rng.random()),
        (7, ..) => Action::Turn(Switch::Confirm, rng.random_ratio(1, 4)),
        (8..10, ..) => Action::ComputerFailed,
        (10..30, ..) => Action::Resume,
        (30..40, ..) => Action::Undo,
        (40..50, ..) => Action::Redo,
        (320..326, ..) => Action::Hint,
        (326..340, Some(question), Some(pit)) => {
            Action::ComputerHinted { id: question.id, pit, wins: false }
        }
        (50..54, ..) => Action::Read(ReadOut::OwnRow),
        (54..58, ..) => Action::LongPress(Pit::all().choose(rng).unwrap()),
        (58..70, ..) => Action::Press(Pit::all().choose(rng).unwrap()),
        (70..100, ..) => NEXT_FRAME,
        (100..250, Some(question), Some(pit)) => Action::ComputerMoved { id: question.id, pit },
        (250..280, ..) => Action::Skip,
        (280..320, ..) => Action::Wake(Timer::DoubleTap),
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
        let whole = Restored { profile: profile.clone(), damage: None };
        assert_eq!(save::read(&save::write(profile)), Ok(whole));
    }
    assert!(page.app.tally().records().len() > 3);
}

#[test]
fn no_seed_is_ever_lost_or_doubled_and_a_still_board_shows_the_position() {
    let mut rng = Rng::seed_from_u64(5);
    let mut page = Page::first_visit();
    let mut still = 0;
    for _ in 0..20_000 {
        page.act(random_action(&page, &mut rng));
        let seeds = page.app.seeds();
        let mut all: Vec<_> = Seeds::places().flat_map(|it| seeds.lying(it).to_vec()).collect();
        all.extend(seeds.hand().iter().flat_map(|hand| hand.seeds.clone()));
        all.extend(seeds.falling().iter().map(|seed| seed.identity));
        all.sort_unstable();
        assert!(
            all.into_iter().eq(0..12 * usize::from(page.app.profile().variant().seeds_per_pit()))
        );

        if page.app.frame().is_none() {
            let board = page.app.round().position().board();
            for place in Seeds::places() {
                let count = match place {
                    Place::Pit(pit) => board.seeds(pit),
                    Place::Store(side) => board.score(side),
                };
                assert_eq!(seeds.lying(place).len(), usize::from(count));
            }
            still += 1;
        }
    }
    assert!(still > 1000, "{still}");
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

#[test]
fn whatever_interrupts_it_each_ply_is_announced_once_and_in_order() {
    let mut rng = Rng::seed_from_u64(6);
    let mut page = Page::first_visit();
    let (mut played, mut announced) = (Vec::new(), Vec::new());
    for _ in 0..20_000 {
        let action = random_action(&page, &mut rng);
        let (before, told) = (page.app.round().game().moves().len(), page.announced.len());
        let plays = matches!(
            action,
            Action::Press(_)
                | Action::LongPress(_)
                | Action::Skip
                | Action::Hint
                | Action::Wake(_)
                | Action::ComputerMoved { .. }
        );
        page.act(action);
        if plays {
            played.extend(page.app.round().game().moves()[before..].iter().map(|pit| pit.number()));
        }
        // Redo tells its plies again, on purpose.
        let is_ply = |it: &&String| !it.starts_with("Move redone") && !it.starts_with("Play pit");
        for message in page.announced[told..].iter().filter(is_ply) {
            let sown = message.split_once(": ").and_then(|(lead, _)| lead.split_once(" pit "));
            announced.extend(sown.map(|(_, number)| number.parse::<u8>().unwrap()));
        }
        let being_shown = usize::from(page.app.frame().is_some());
        assert_eq!(announced.len() + being_shown, played.len());
    }
    assert!(played.starts_with(&announced) && played.len() > 1000, "{}", played.len());
}
