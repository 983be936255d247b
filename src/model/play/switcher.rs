//! Putting another game on the board, and keeping the one that was there.

use crate::model::context::Context;
use crate::model::game::{Announcement, Opponent, Round, Seating};
use crate::model::store::{Leaving, Profile};
use crate::rules::{Side, Variant};

/// A switch returns the news of what it did, or `None` if it changed nothing.
type Switched = Option<Vec<Announcement>>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Switcher {
    /// The latest set-aside game was left by choosing other rules, and no game was started since.
    is_browsing_rules: bool,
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
        let (round, keeps_old) =
            (self.pick_set_aside(0, cx)?, !cx.profile().round().is_untouched());
        self.switch_to(round, Announcement::BroughtBack, keeps_old, cx)
    }

    /// Starts a game in which the other side moves first. Nobody changes seats.
    pub fn rematch(&mut self, cx: &mut Context) -> Switched {
        let last = cx.profile().round();
        let first = last.game().start().turn().other();
        self.start(Round::opening(last.variant(), first, last.seating()), cx)
    }

    pub fn choose_variant(&mut self, variant: Variant, cx: &mut Context) -> Switched {
        let profile = cx.profile();
        if variant == profile.variant() {
            return None;
        }
        // Arrow keys choose each option that they pass, so coming back must find the game as it was.
        let was_browsing = self.is_browsing_rules && profile.round().is_untouched();
        if was_browsing && profile.set_aside().first().map(Round::variant) == Some(variant) {
            let round = self.pick_set_aside(0, cx)?;
            return self.switch_to(round, Announcement::BroughtBack, false, cx);
        }
        let is_browsing = was_browsing || profile.round().is_in_progress();
        let news = self.start(next_round(profile.round(), variant, profile.opponent()), cx);
        self.is_browsing_rules = is_browsing;
        news
    }

    /// A game in progress goes on against the new opponent.
    pub fn choose_opponent(&mut self, opponent: Opponent, cx: &mut Context) -> Switched {
        let round = cx.profile().round();
        if opponent == round.seating().opponent() {
            None
        } else if round.is_in_progress() {
            cx.edit_profile().edit_round().change_opponent(opponent);
            Some(vec![Announcement::NewOpponent(opponent)])
        } else {
            self.start(next_round(round, round.variant(), opponent), cx)
        }
    }

    pub fn bring_back(&mut self, index: usize, cx: &mut Context) -> Switched {
        let round = self.pick_set_aside(index, cx)?;
        self.open(round, Announcement::BroughtBack, cx)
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

    fn start(&mut self, round: Round, cx: &mut Context) -> Switched {
        self.switch_to(round, Announcement::NewGame, cx.profile().round().is_in_progress(), cx)
    }

    fn pick_set_aside(&mut self, index: usize, cx: &Context) -> Option<Round> {
        let round = cx.profile().set_aside().get(index)?;
        self.has_way_back = false;
        Some(round.clone())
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
        self.is_browsing_rules = false;
        self.has_way_back |= keeps_old;
        Some(news)
    }
}

/// Makes a round under other settings, with the person back at South if a link had moved them.
/// Trying settings before playing does not use up a turn to start.
fn next_round(last: &Round, variant: Variant, opponent: Opponent) -> Round {
    let started = last.game().start().turn();
    let first = if last.is_untouched() { started } else { started.other() };
    Round::opening(variant, first, Seating::new(opponent, Side::South))
}
