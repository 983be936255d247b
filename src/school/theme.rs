//! What a puzzle is about, as its solution shows.

use super::{GoalKind, PUPIL, Puzzle};
use crate::rules::Position;

/// A pit of this many seeds sows right round the board, in any of the games.
const LAP_SEEDS: u8 = 12;

/// A puzzle has the last of these themes that fits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Capture,
    /// The first move scores nothing.
    Preparation,
    /// The first move earns an extra turn.
    ExtraTurn,
    /// One of the pupil's moves goes round the board.
    Lap,
    Win,
    Draw,
}

impl Theme {
    pub const ALL: [Theme; 6] =
        [Theme::Capture, Theme::Preparation, Theme::ExtraTurn, Theme::Lap, Theme::Win, Theme::Draw];

    /// Messages name a theme by this code.
    pub fn code(self) -> &'static str {
        ["capture", "preparation", "extra-turn", "lap", "win", "draw"][self as usize]
    }

    pub fn of(puzzle: &Puzzle) -> Theme {
        let (mut position, mut theme) = (Position::from(puzzle.start), Theme::Capture);
        for (ply, &pit) in puzzle.solution.iter().enumerate() {
            let Ok(next) = position.play(pit) else { break };
            if pit.side() == PUPIL && position.board().seeds(pit) >= LAP_SEEDS {
                theme = Theme::Lap;
            } else if ply == 0 && next.turn() == PUPIL {
                theme = Theme::ExtraTurn;
            } else if ply == 0 && next.board().score(PUPIL) == position.board().score(PUPIL) {
                theme = Theme::Preparation;
            }
            position = next;
        }
        match puzzle.goal.kind {
            GoalKind::Gain(_) => theme,
            GoalKind::Win => Theme::Win,
            GoalKind::Draw => Theme::Draw,
        }
    }
}
