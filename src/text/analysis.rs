//! The moves of an analysed game, and their values.

use std::cmp::Ordering;

use super::arguments::{opponent_and_level, yes_no};
use super::{Text, tr};
use crate::engine::{Assessment, Proof};
use crate::model::analysis::EngineStatus;
use crate::model::game::{Opponent, Player, Seating};
use crate::model::store::{Settings, Switch};
use crate::record::Mark;
use crate::rules::Pit;

impl Text {
    /// Names a pit of the side to move.
    pub fn pit(&self, pit: Pit) -> String {
        tr!(self, "pit-number", pit = pit.number())
    }

    /// Describes a ply in the list of moves, for a screen reader.
    pub fn ply(&self, ply: usize, player: Player, pit: Pit, gain: u8) -> String {
        tr!(
            self,
            "listed-move",
            move_number = ply,
            player = player,
            pit = pit.number(),
            seeds = gain
        )
    }

    /// Shows a move as a short name of its player and its pit's number, or else as its letter.
    pub fn short_move(&self, player: Player, pit: Pit, settings: Settings) -> String {
        match settings.is_on(Switch::Letters) {
            true => pit.to_string(),
            false => tr!(self, "short-move", player = player, pit = pit.number()),
        }
    }

    pub fn spoken_line(&self, seating: Seating, line: &[Pit]) -> String {
        self.list(line.iter().map(|pit| {
            tr!(self, "spoken-move", player = seating.player(pit.side()), pit = pit.number())
        }))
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
    pub fn depth(&self, mover: Player, depth: Option<u8>, status: EngineStatus) -> String {
        let state = match status {
            EngineStatus::Done => "done",
            _ if status.has_failed() => "stopped",
            _ => "running",
        };
        tr!(
            self,
            "values-for",
            player = mover,
            has_depth = yes_no(depth.is_some()),
            depth = depth.unwrap_or_default(),
            state = state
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

    pub(super) fn best_move(&self, seating: Seating, best: &Assessment) -> String {
        tr!(
            self,
            "best-move-is",
            pit = best.pit.number(),
            value = self.value(best),
            certainty = self.certainty(best),
            line = self.spoken_line(seating, &best.line)
        )
    }
}
