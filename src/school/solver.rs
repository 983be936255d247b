//! Proves whether a goal can be reached, against every defence.
//!
//! A goal has few turns, so this search needs no table or evaluation, and is quick enough for the
//! page's own thread. The engine's solver answers another question: how the whole game ends.

use super::PuzzleState;
use crate::rules::Pit;

#[derive(Default)]
pub struct Solver {
    /// This counts the positions that the solver has generated.
    pub nodes: u32,
}

impl Solver {
    pub fn proves(&mut self, state: &PuzzleState) -> bool {
        if let Some(result) = state.result() {
            return result;
        }
        let mut next_states: Vec<_> = state.successors().map(|(_, next)| next).collect();
        self.nodes += next_states.len() as u32;
        // The move that scores most is tried first, since it is the likeliest to decide the goal.
        next_states.sort_by_key(|next| -scored(state, next));
        if state.is_pupils_turn() {
            next_states.iter().any(|next| self.proves(next))
        } else {
            next_states.iter().all(|next| self.proves(next))
        }
    }

    /// Returns the pupil's moves after which the goal can still be forced.
    pub fn winning_moves(&mut self, state: &PuzzleState) -> Vec<Pit> {
        state.successors().filter(|(_, next)| self.proves(next)).map(|(pit, _)| pit).collect()
    }

    /// Returns the pupil's quickest move towards the goal, or the defence that holds out longest.
    /// Ties go to the move that scores most. Returns `None` once the goal is reached or missed.
    pub fn best_move(&mut self, state: &PuzzleState) -> Option<Pit> {
        let moves = state.successors().filter(|_| state.result().is_none());
        let best = moves.min_by_key(|(_, next)| {
            let spare = self.turns_to_spare(next).map_or(-1, i16::from);
            let is_open = next.result() != Some(state.is_pupils_turn());
            (if state.is_pupils_turn() { -spare } else { spare }, is_open, -scored(state, next))
        });
        best.map(|(pit, _)| pit)
    }

    /// Returns the best play by both sides, for as long as `goes_on` is true.
    pub fn line(&mut self, state: &PuzzleState, goes_on: fn(&PuzzleState) -> bool) -> Vec<Pit> {
        let (mut state, mut line) = (*state, Vec::new());
        while goes_on(&state)
            && let Some(pit) = self.best_move(&state)
            && let Some(next) = state.after(pit)
        {
            line.push(pit);
            state = next;
        }
        line
    }

    fn turns_to_spare(&mut self, state: &PuzzleState) -> Option<u8> {
        let needed = (0..=state.goal.turns).find(|&turns| self.proves(&state.within(turns)))?;
        Some(state.goal.turns - needed)
    }
}

/// Returns the net number of seeds that a move gained for the side that played it.
fn scored(before: &PuzzleState, after: &PuzzleState) -> i8 {
    (after.lead() - before.lead()) * if before.is_pupils_turn() { 1 } else { -1 }
}
