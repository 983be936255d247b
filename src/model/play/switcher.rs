//! Putting another game on the board, and keeping the one that was there.

use crate::model::context::Context;
use crate::model::game::{Announcement, GameChoice, Opponent, Round, Seating, Starter};
use crate::model::store::{Leaving, Profile};
use crate::rules::{Side, Variant};

/// A switch returns the news of what it did, or `None` if it changed nothing.
type Switched = Option<Vec<Announcement>>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Switcher {
    /// The latest set-aside game was just left, and no person has moved since.
    has_way_back: bool,
}

impl Switcher {
    pub fn can_restore_left_game(&self, profile: &Profile) -> bool {
        self.has_way_back && !profile.round().can_undo() && !profile.round().can_redo()
    }

    pub fn close_way_back(&mut self) {
        self.has_way_back = false;
    }

    /// Undoes the leaving of a game. An untouched one that followed it is not worth keeping.
    pub fn restore_left_game(&mut self, cx: &mut Context) -> Switched {
        let round = cx.profile().set_aside().first()?.clone();
        let keeps_old = !cx.profile().round().is_untouched();
        self.has_way_back = false;
        self.switch_to(round, Announcement::BroughtBack, keeps_old, cx)
    }

    /// The same choice again changes nobody's seat, and is a rematch. Another one seats the person at South.
    pub fn new_game(&mut self, choice: GameChoice, cx: &mut Context) -> Switched {
        let (last, is_rematch) = (cx.profile().round(), choice == cx.profile().last_choice());
        let seating =
            if is_rematch { last.seating() } else { Seating::new(choice.opponent, Side::South) };
        let started = last.game().start().turn();
        let first = match choice.starter {
            Starter::Near => seating.near_side(),
            Starter::Far => seating.near_side().other(),
            // Choosing another game before playing does not use up a turn to start.
            Starter::Alternate if last.is_untouched() && !is_rematch => started,
            Starter::Alternate => started.other(),
        };
        let keeps_old = last.is_in_progress();
        let round = match choice.has_random_start {
            true => Round::at_random(cx.random_start(choice.variant, first), seating),
            false => Round::opening(choice.variant, first, seating),
        };
        cx.edit_profile().starter = choice.starter;
        self.switch_to(round, Announcement::NewGame, keeps_old, cx)
    }

    /// A game in progress goes on against the new opponent.
    pub fn change_opponent(&mut self, opponent: Opponent, cx: &mut Context) -> Switched {
        let round = cx.profile().round();
        (round.can_change_opponent() && opponent != round.seating().opponent()).then(|| {
            cx.edit_profile().edit_round().change_opponent(opponent);
            vec![Announcement::NewOpponent(opponent)]
        })
    }

    pub fn resume(&mut self, round: Round, cx: &mut Context) -> Switched {
        if round.id() == cx.profile().round().id() {
            return None;
        }
        self.has_way_back = false;
        self.open(round, Announcement::BroughtBack, cx)
    }

    /// Opening a game is not giving up the other, so even a finished one is set aside.
    pub fn open(
        &mut self,
        round: Round,
        headline: fn(Variant) -> Announcement,
        cx: &mut Context,
    ) -> Switched {
        self.switch_to(round, headline, !cx.profile().round().is_blank(), cx)
    }

    fn switch_to(
        &mut self,
        round: Round,
        headline: fn(Variant) -> Announcement,
        keeps_old: bool,
        cx: &mut Context,
    ) -> Switched {
        let mut news = vec![headline(round.variant())];
        news.extend(keeps_old.then_some(Announcement::SetAside));
        cx.edit_data().switch_to(round, if keeps_old { Leaving::SetAside } else { Leaving::Filed });
        self.has_way_back |= keeps_old;
        Some(news)
    }
}
