//! The computer's review of a game.

use std::cmp::Ordering;

use super::{Text, tr};
use crate::model::analysis::{Mistake, Phase, Verdict};
use crate::rules::Rules;

impl Text {
    pub fn progress(&self, done: usize, all: usize) -> String {
        tr!(self, "review-progress", done = done, total = all)
    }

    /// Describes one stretch of the graph of the advantage.
    pub fn phase(&self, rules: Rules, &Phase { first, last, leader, peak }: &Phase) -> String {
        let moves = last + 1 - first;
        match leader {
            None => tr!(self, "phase-level", first_move = first, last_move = last, moves = moves),
            Some(player) => tr!(
                self,
                "phase-lead",
                first_move = first,
                last_move = last,
                moves = moves,
                player = player,
                rules = rules,
                seeds = whole_seeds(peak)
            ),
        }
    }

    pub(super) fn mistake(&self, rules: Rules, mistake: Mistake) -> String {
        let cost = match mistake.proven {
            Some([Ordering::Greater, Ordering::Equal]) => "win-to-draw",
            Some([Ordering::Greater, _]) => "win-to-loss",
            Some(_) => "draw-to-loss",
            None => "seeds",
        };
        tr!(
            self,
            "review-mistake",
            move_number = mistake.ply + 1,
            player = mistake.player,
            pit = mistake.played.number(),
            kind = if mistake.is_blunder { "blunder" } else { "mistake" },
            cost = cost,
            rules = rules,
            seeds = whole_seeds(mistake.loss)
        )
    }

    pub(super) fn find_better(&self, Mistake { ply, player, played, .. }: Mistake) -> String {
        tr!(
            self,
            "review-find-better",
            move_number = ply + 1,
            player = player,
            pit = played.number()
        )
    }

    pub(super) fn verdict(&self, rules: Rules, verdict: Verdict) -> String {
        match verdict {
            Verdict::Found(pit) => tr!(self, "review-found", pit = pit.number()),
            Verdict::FallsShort(pit, loss) => tr!(
                self,
                "review-falls-short",
                pit = pit.number(),
                rules = rules,
                seeds = whole_seeds(loss)
            ),
            Verdict::Shown(pit) => tr!(self, "review-shown", pit = pit.number()),
        }
    }
}

/// Rounds tenths of a seed to whole seeds, and to at least one.
fn whole_seeds(tenths: i16) -> u32 {
    ((u32::from(tenths.unsigned_abs()) + 5) / 10).max(1)
}
