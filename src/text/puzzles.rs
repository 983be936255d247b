//! The names, grades and goals of puzzles.

use super::lists::paragraph;
use super::{Text, tr};
use crate::rules::Rules;
use crate::school::{Goal, GoalKind, Grade, Puzzle, Theme};

impl Text {
    pub fn puzzle_name(&self, number: usize) -> String {
        tr!(self, "puzzle-name", number = number)
    }

    pub fn grade(&self, grade: Grade) -> String {
        match grade {
            Grade::One => tr!(self, "grade-one"),
            Grade::Two => tr!(self, "grade-two"),
            Grade::Three => tr!(self, "grade-three"),
            Grade::Four => tr!(self, "grade-four"),
            Grade::FiveOrMore => tr!(self, "grade-five-or-more"),
        }
    }

    pub fn theme(&self, theme: Theme) -> String {
        tr!(self, "theme-name", theme = theme.code())
    }

    /// Says how many are solved, as in `3 of 24`.
    pub fn solved_share(&self, done: usize, all: usize) -> String {
        tr!(self, "solved-share", done = done, total = all)
    }

    pub fn goal(&self, rules: Rules, Goal { kind, turns }: Goal) -> String {
        let (prize, seeds) = prize_and_seeds(kind);
        tr!(self, "goal", rules = rules, prize = prize, seeds = seeds, turns = turns)
    }

    /// Says what is left to do after a right move.
    pub(super) fn goal_left(&self, rules: Rules, Goal { kind, turns }: Goal) -> String {
        let (prize, seeds) = prize_and_seeds(kind);
        if turns == 1 && rules.has_stores() {
            tr!(self, "goal-left-this-turn", rules = rules, prize = prize, seeds = seeds)
        } else {
            tr!(self, "goal-left", rules = rules, prize = prize, seeds = seeds, turns = turns)
        }
    }

    /// Explains how the goal is counted. A plain puzzle needs nothing, and gets an empty text.
    pub(super) fn puzzle_explanation(&self, puzzle: &Puzzle) -> String {
        let counting = match puzzle.goal.kind {
            GoalKind::Gain(_) => (puzzle.goal.turns > 1).then(|| tr!(self, "puzzle-gain-is-net")),
            GoalKind::Win | GoalKind::Draw => Some(tr!(self, "puzzle-sweep-counts")),
        };
        let extra_turns =
            puzzle.rules().has_stores().then(|| tr!(self, "puzzle-extra-turns-are-free"));
        paragraph(counting.into_iter().chain(extra_turns))
    }

    /// The praise says why the goal is reached, since the game may not be over.
    pub(super) fn puzzle_praise(&self, puzzle: &Puzzle) -> (String, Option<String>) {
        let reason = match puzzle.goal.kind {
            GoalKind::Gain(_) => None,
            GoalKind::Win => Some(tr!(self, "puzzle-has-majority")),
            GoalKind::Draw => Some(tr!(self, "puzzle-draw-held")),
        };
        (tr!(self, "puzzle-solved"), reason)
    }
}

/// Returns the values of `$prize` and `$seeds`.
fn prize_and_seeds(kind: GoalKind) -> (&'static str, i8) {
    match kind {
        GoalKind::Gain(seeds) => ("gain", seeds),
        GoalKind::Win => ("win", 0),
        GoalKind::Draw => ("draw", 0),
    }
}
