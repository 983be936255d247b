//! The coach's review of a game.

use super::{Text, tr};
use crate::coach::{Chance, Explanation, Phase, ReviewedMove};
use crate::model::game::{Player, Seating};
use crate::rules::Rules;

impl Text {
    pub fn progress(&self, done: usize, all: usize) -> String {
        tr!(self, "review-progress", done = done, total = all)
    }

    /// Describes one stretch of the graph of the advantage.
    pub fn phase(&self, rules: Rules, seating: Seating, phase: Phase) -> String {
        let Phase { first, last, leader, peak } = phase;
        let moves = last + 1 - first;
        match leader {
            None => tr!(self, "phase-level", first_move = first, last_move = last, moves = moves),
            Some(side) => tr!(
                self,
                "phase-lead",
                first_move = first,
                last_move = last,
                moves = moves,
                player = seating.player(side),
                rules = rules,
                seeds = (peak + 5) / 10
            ),
        }
    }

    /// Names a mistake, and says why it is one. The better move is left to be found.
    pub fn mistake(&self, rules: Rules, player: Player, mistake: &ReviewedMove) -> String {
        let Explanation { reason, seeds, pit, .. } = mistake.explanation;
        let why = tr!(
            self,
            "mistake-reason",
            reason = reason.code(),
            rules = rules,
            pit = pit.number(),
            seeds = seeds
        );
        tr!(
            self,
            "review-mistake",
            move_number = mistake.ply + 1,
            player = player,
            pit = mistake.played.number(),
            kind = if mistake.is_blunder() { "blunder" } else { "mistake" },
            rules = rules,
            seeds = mistake.cost(),
            why = why
        )
    }

    pub fn chance(&self, rules: Rules, chance: &Chance) -> String {
        tr!(
            self,
            "review-chance",
            move_number = chance.mistake.ply + 1,
            outcome = if chance.is_taken() { "taken" } else { "missed" },
            rules = rules,
            seeds = chance.seeds()
        )
    }

    pub fn turning_point(&self, player: Player, mistake: &ReviewedMove) -> String {
        let (number, pit) = (mistake.ply + 1, mistake.played.number());
        tr!(self, "review-turning-point", move_number = number, player = player, pit = pit)
    }
}
