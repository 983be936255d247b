//! Keeps the positions that a move could repeat, under rules that end the game at a repetition.

use super::games::Ply;
use super::rows::Rows;
use crate::rules::{Game, Position, Side};

/// A cycle passes seeds through every pit, so each of the twelve is sown before a position returns.
const SHORTEST_CYCLE: usize = 12;

/// The game's positions since its last capture, then those of the line being searched. It is empty
/// under rules that a repetition does not concern.
#[derive(Clone, Debug, Default)]
pub struct History(Vec<Step>);

/// A 40-bit hash of the positions since the last capture, which tells two ways to a position apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digest([u8; 5]);

#[derive(Clone, Copy, Debug)]
struct Step {
    rows: Rows,
    /// The number of steps before this one that have the same seeds in play.
    quiet_plies: usize,
    hash: u64,
}

impl History {
    pub fn of(game: &Game) -> History {
        let mut history = History::default();
        if game.position().rule_set().ends_at_repetition() {
            let scores = |it: &Position| Side::BOTH.map(|side| it.board().score(side));
            let last_phase = game.positions().chunk_by(|a, b| scores(a) == scores(b)).next_back();
            last_phase.into_iter().flatten().for_each(|it| history.enter(Rows::of(it), false));
        }
        history
    }

    /// Adds the position after `ply`, which becomes the current one.
    #[inline]
    pub fn push(&mut self, ply: &Ply) {
        self.enter(ply.rows, ply.gain > 0);
    }

    #[inline]
    pub fn pop(&mut self) {
        self.0.pop();
    }

    /// Whether a move from the current position brings back an earlier one.
    #[inline]
    pub fn is_repeated_by(&self, ply: &Ply) -> bool {
        // Rows are seen from the side to move, so only every other step has the same side.
        let mut earlier = self.since_capture().skip(SHORTEST_CYCLE - 1).step_by(2);
        ply.gain == 0 && earlier.any(|rows| rows == ply.rows)
    }

    /// Returns the positions since the last capture, from the current one back.
    #[inline]
    pub fn since_capture(&self) -> impl Iterator<Item = Rows> {
        let steps = self.0.last().map_or(0, |last| last.quiet_plies + 1);
        self.0[self.0.len() - steps..].iter().rev().map(|step| step.rows)
    }

    #[inline]
    pub fn digest(&self) -> Digest {
        let [_, _, _, high @ ..] = self.0.last().map_or(0, |step| step.hash).to_le_bytes();
        Digest(high)
    }

    #[inline]
    fn enter(&mut self, rows: Rows, is_capture: bool) {
        let before = self.0.last().filter(|_| !is_capture);
        let (quiet_plies, hash) = before.map_or((0, 0), |before| {
            (before.quiet_plies + 1, mix(mix(before.hash ^ before.rows.own) ^ before.rows.other))
        });
        self.0.push(Step { rows, quiet_plies, hash });
    }
}

/// Spreads each bit over the whole word, and never merges two words.
#[inline]
fn mix(word: u64) -> u64 {
    const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
    let fold = |word: u64| (word ^ word >> 32).wrapping_mul(ODD);
    fold(fold(word))
}
