//! The time that two friends have left. It is kept ply by ply, so that undo gives it back.

use crate::rules::{Game, Side};

/// The times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    /// South's time comes first.
    pub seconds: [u32; 2],
    /// A side gains this much at the end of each of its turns.
    pub increment: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    pub(in crate::model) control: TimeControl,
    /// Each ply's mover had so many milliseconds left after it. The plies that redo holds are included.
    pub(in crate::model) times: Vec<u32>,
    /// The side to move has used so many milliseconds since the last ply.
    pub(in crate::model) spent: u32,
}

impl TimeControl {
    pub const PRESETS: [TimeControl; 3] =
        [TimeControl::equal(3, 2), TimeControl::equal(10, 0), TimeControl::equal(15, 5)];

    const fn equal(minutes: u32, increment: u32) -> TimeControl {
        TimeControl { seconds: [60 * minutes; 2], increment }
    }
}

impl Clock {
    pub(in crate::model) fn new(control: TimeControl) -> Clock {
        Clock { control, times: Vec::new(), spent: 0 }
    }

    pub fn millis_left(&self, game: &Game, side: Side) -> u32 {
        let last = game.moves().iter().zip(&self.times).rfind(|(pit, _)| pit.side() == side);
        let at_first = self.control.seconds[side as usize].saturating_mul(1000);
        let spent = if side == game.position().turn() { self.spent } else { 0 };
        last.map_or(at_first, |(_, &millis)| millis).saturating_sub(spent)
    }

    /// Notes the game's last ply, which its mover played with `millis` left. A turn of several plies earns
    /// one increment, at its end.
    pub(super) fn note_ply(&mut self, game: &Game, millis: u32) {
        let Some((last, earlier)) = game.moves().split_last() else { return };
        let has_turn_ended = game.position().turn() != last.side();
        let increment =
            if has_turn_ended { self.control.increment.saturating_mul(1000) } else { 0 };
        self.times.truncate(earlier.len());
        self.times.push(millis.saturating_add(increment));
        self.spent = 0;
    }
}
