//! Runs the clocks of the game on the board, and tells of low time.

use crate::model::board::{self, Board, Cue, Host};
use crate::model::context::Context;
use crate::model::game::{Announcement, Round};
use crate::model::{Effect, Timer};
use crate::rules::Side;

/// Low time is told at these numbers of seconds, once each to a side. The first is left out of a short game.
const WARNINGS: [u32; 2] = [60, 10];
/// A browser that is killed forgets at most this much of a player's thinking.
const UNSAVED_MILLIS: u32 = 10_000;

/// A timekeeper starts paused, as after a restart. The next move sets it going.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timekeeper {
    is_going: bool,
    /// The clock has run since this uptime, and the round has yet to be charged for it.
    since: Option<u64>,
    faces: Option<[ClockFace; 2]>,
    /// Each side has had this warning, and no lower one.
    warned: [Option<u32>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockFace {
    pub seconds: u32,
    pub is_low: bool,
}

impl Timekeeper {
    /// South's face comes first.
    pub fn faces(&self) -> Option<[ClockFace; 2]> {
        self.faces
    }

    pub fn is_paused(&self, round: &Round) -> bool {
        !self.is_going && is_timed(round)
    }

    pub fn set_going(&mut self, is_going: bool) {
        self.is_going = is_going;
    }

    /// Time that has been given back may run low again.
    pub fn forget_warnings(&mut self) {
        self.warned = [None; 2];
    }

    /// Takes the time that has run from the side to move. It must come before any change to the round.
    pub fn charge(&mut self, cx: &mut Context) {
        let millis = self.unsaved_millis(cx);
        if self.since.take().is_some() {
            cx.edit_profile().edit_round().spend(millis);
        }
    }

    /// Returns the side whose time has run out.
    pub fn fallen_flag(&self, cx: &Context) -> Option<Side> {
        let round = Some(cx.profile().round()).filter(|it| is_timed(it))?;
        Some(round.position().turn()).filter(|&side| self.millis_left(side, cx) == 0)
    }

    /// This follows each action. No clock runs while seeds are being sown.
    pub fn keep_up(&mut self, board: &Board, cx: &mut Context) {
        let profile = cx.profile().clone();
        let (round, before) = (profile.round(), self.faces.take());
        let Some(control) = round.time_control() else { return };
        let is_running = self.is_going && is_timed(round) && !board.is_animating();
        if !is_running || self.unsaved_millis(cx) >= UNSAVED_MILLIS {
            self.charge(cx);
        }
        let first_warning =
            |side: Side| WARNINGS[usize::from(control.seconds[side as usize] <= 120)];
        let faces = Side::BOTH.map(|side| {
            let seconds = self.millis_left(side, cx).div_ceil(1000);
            ClockFace { seconds, is_low: seconds <= first_warning(side) }
        });
        self.faces = Some(faces);
        if is_running {
            let side = round.position().turn();
            self.since.get_or_insert(cx.uptime_millis());
            let millis = self.millis_left(side, cx).saturating_sub(1) % 1000 + 1;
            cx.emit(Effect::StartTimer { timer: Timer::Clock, millis });
            let (face, earlier) = (faces[side as usize], before.unwrap_or(faces)[side as usize]);
            self.warn_if_due(side, face, earlier, cx);
        }
    }

    /// Gives the near side's time, then the other's.
    pub fn read_out(&self, round: &Round) -> Vec<Announcement> {
        let Some(faces) = self.faces else { return vec![Announcement::NoClock] };
        let time_left = |side| {
            Announcement::TimeLeft(round.seating().player(side), faces[side as usize].seconds)
        };
        Side::BOTH.map(time_left).into()
    }

    fn warn_if_due(&mut self, side: Side, face: ClockFace, earlier: ClockFace, cx: &mut Context) {
        let warned = &mut self.warned[side as usize];
        let is_due = |&limit: &u32| {
            (face.seconds..earlier.seconds).contains(&limit) && warned.is_none_or(|it| limit < it)
        };
        if let Some(limit) = WARNINGS.into_iter().rfind(is_due).filter(|_| face.is_low) {
            *warned = Some(limit);
            let round = cx.profile().round();
            let warning = Announcement::TimeLeft(round.seating().player(side), face.seconds);
            cx.announce(round.rules(), vec![warning]);
            Host::emit(cx, board::Effect::Cue(Cue::LowTime));
        }
    }

    fn millis_left(&self, side: Side, cx: &Context) -> u32 {
        let round = cx.profile().round();
        let unsaved = if side == round.position().turn() { self.unsaved_millis(cx) } else { 0 };
        round.millis_left(side).unwrap_or_default().saturating_sub(unsaved)
    }

    fn unsaved_millis(&self, cx: &Context) -> u32 {
        let millis = self.since.map_or(0, |since| cx.uptime_millis().saturating_sub(since));
        millis.try_into().unwrap_or(u32::MAX)
    }
}

/// The clocks wait for the first move, so that nobody loses time before both are ready.
fn is_timed(round: &Round) -> bool {
    round.time_control().is_some() && !round.is_over() && !round.game().moves().is_empty()
}
