//! What a puzzle asks for, and how far a line of play has got with it.

use std::fmt;

use super::PUPIL;
use crate::rules::{Pit, Position};

/// Puzzles are played with 48 seeds.
const HALF: u8 = 24;

/// A prize to reach within a number of turns, which displays as `gain5/2`, `win/3` or `draw/4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub kind: GoalKind,
    /// Only the pupil's turns are counted. An extra turn is part of the turn that earned it.
    pub turns: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalKind {
    /// The pupil must score this many more seeds than the opponent does meanwhile.
    Gain(i8),
    /// The pupil must get more than half the seeds. A final sweep that the opponent's last reply
    /// causes still counts.
    Win,
    /// The pupil must get at least half the seeds. A final sweep counts as it does for `Win`.
    Draw,
}

/// A position, and what is left of a goal there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleState {
    pub position: Position,
    pub goal: Goal,
}

impl Goal {
    pub fn parse(text: &str) -> Option<Goal> {
        let (kind, turns) = text.split_once('/')?;
        let kind = match kind {
            "win" => GoalKind::Win,
            "draw" => GoalKind::Draw,
            gain => GoalKind::Gain(gain.strip_prefix("gain")?.parse().ok()?),
        };
        Some(Goal { kind, turns: turns.parse().ok()? })
    }
}

impl PuzzleState {
    /// Returns whether the goal is reached, or `None` while that is undecided.
    pub fn result(&self) -> Option<bool> {
        let (score, against) = (self.score(true), self.score(false));
        let has_no_turn = self.goal.turns == 0;
        let has_had_reply = has_no_turn && self.is_pupils_turn();
        let (is_reached, is_missed) = match self.goal.kind {
            GoalKind::Gain(seeds) => (seeds <= 0, has_no_turn),
            GoalKind::Win => (score > HALF, against >= HALF || has_had_reply),
            GoalKind::Draw => (score >= HALF, against > HALF || has_had_reply),
        };
        (is_reached || is_missed || self.position.ending().is_some()).then_some(is_reached)
    }

    pub fn is_pupils_turn(&self) -> bool {
        self.position.turn() == PUPIL
    }

    /// Returns each legal move, with the position and the goal that it leaves.
    pub fn successors(&self) -> impl Iterator<Item = (Pit, PuzzleState)> {
        self.position.successors().map(|(pit, position)| (pit, self.moved_to(position)))
    }

    /// Returns the position and the goal that a move leaves, or `None` if the move is illegal.
    pub fn after(&self, pit: Pit) -> Option<PuzzleState> {
        Some(self.moved_to(self.position.play(pit).ok()?))
    }

    pub fn within(&self, turns: u8) -> PuzzleState {
        PuzzleState { goal: Goal { turns, ..self.goal }, ..*self }
    }

    /// Returns the pupil's score minus the opponent's.
    pub fn lead(&self) -> i8 {
        self.score(true) as i8 - self.score(false) as i8
    }

    fn score(&self, is_pupils: bool) -> u8 {
        self.position.board().score(if is_pupils { PUPIL } else { PUPIL.other() })
    }

    fn moved_to(&self, position: Position) -> PuzzleState {
        let mut next = PuzzleState { position, ..*self };
        if let GoalKind::Gain(seeds) = self.goal.kind {
            next.goal.kind = GoalKind::Gain(seeds + self.lead() - next.lead());
        }
        if self.is_pupils_turn() && !next.is_pupils_turn() {
            next.goal.turns = next.goal.turns.saturating_sub(1);
        }
        next
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.kind {
            GoalKind::Gain(seeds) => write!(f, "gain{seeds}/{}", self.turns),
            GoalKind::Win => write!(f, "win/{}", self.turns),
            GoalKind::Draw => write!(f, "draw/{}", self.turns),
        }
    }
}
