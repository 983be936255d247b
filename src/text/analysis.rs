//! The moves of an analysed game, and their values.

use std::cmp::Ordering;

use super::arguments::{opponent_and_level, yes_no};
use super::{Text, tr};
use crate::engine::{Assessment, Proof};
use crate::model::game::Opponent;
use crate::record::Mark;
use crate::rules::{Pit, Side};

impl Text {
    /// Names a pit of the side to move.
    pub fn pit(&self, pit: Pit) -> String {
        tr!(self, "pit-number", pit = pit.number())
    }

    /// Describes a ply in the list of moves, for a screen reader.
    pub fn ply(&self, ply: usize, pit: Pit, gain: u8) -> String {
        tr!(
            self,
            "listed-move",
            move_number = ply,
            side = pit.side(),
            pit = pit.number(),
            seeds = gain
        )
    }

    /// Shows a move in two characters: its side's initial and its pit's number.
    pub fn short_move(&self, pit: Pit) -> String {
        tr!(self, "short-move", side = pit.side(), pit = pit.number())
    }

    pub fn spoken_line(&self, line: &[Pit]) -> String {
        self.list(
            line.iter().map(|pit| tr!(self, "spoken-move", side = pit.side(), pit = pit.number())),
        )
    }

    pub fn mark(&self, mark: Mark) -> String {
        match mark {
            Mark::Good => tr!(self, "mark-good"),
            Mark::Brilliant => tr!(self, "mark-brilliant"),
            Mark::Interesting => tr!(self, "mark-interesting"),
            Mark::Dubious => tr!(self, "mark-dubious"),
            Mark::Mistake => tr!(self, "mark-mistake"),
            Mark::Blunder => tr!(self, "mark-blunder"),
        }
    }

    /// Says whose values are shown, and how deep the search has gone.
    pub fn depth(&self, mover: Side, depth: Option<u8>, is_done: bool) -> String {
        tr!(
            self,
            "values-for",
            side = mover,
            has_depth = yes_no(depth.is_some()),
            depth = depth.unwrap_or_default(),
            finished = yes_no(is_done)
        )
    }

    /// Shows a value such as `≈ +1.5`. A proven margin is a whole number.
    pub fn value(&self, assessment: &Assessment) -> String {
        let sign = match assessment.tenths.cmp(&0) {
            Ordering::Greater => "+",
            Ordering::Less => "−",
            Ordering::Equal => "",
        };
        let size = assessment.tenths.unsigned_abs();
        match assessment.proof {
            Proof::Margin => tr!(self, "value-exact", sign = sign, number = size / 10),
            Proof::None | Proof::Outcome => {
                tr!(self, "value-estimated", sign = sign, number = self.tenths(size))
            }
        }
    }

    /// Shows a number of tenths as a decimal.
    pub fn tenths(&self, tenths: u16) -> String {
        tr!(self, "decimal", units = tenths / 10, tenths = tenths % 10)
    }

    /// Says how sure a value is.
    pub fn certainty(&self, assessment: &Assessment) -> String {
        match (assessment.outcome(), assessment.proof) {
            (None, _) => tr!(self, "certainty-estimate"),
            (Some(Ordering::Equal), _) => tr!(self, "certainty-draw"),
            (_, Proof::Margin) => tr!(self, "certainty-margin"),
            (Some(Ordering::Greater), _) => tr!(self, "certainty-win"),
            (Some(Ordering::Less), _) => tr!(self, "certainty-loss"),
        }
    }

    pub fn play_against(&self, opponent: Opponent) -> String {
        let (opponent, level) = opponent_and_level(opponent);
        tr!(self, "play-from-here", opponent = opponent, level = level)
    }

    pub(super) fn best_move(&self, best: &Assessment) -> String {
        tr!(
            self,
            "best-move-is",
            pit = best.pit.number(),
            value = self.value(best),
            certainty = self.certainty(best),
            line = self.spoken_line(&best.line)
        )
    }
}
