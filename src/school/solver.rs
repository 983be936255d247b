//! Proves whether a goal can be reached, against every defence.
//!
//! A goal has few turns, so this search needs no table or evaluation, and is quick enough for the
//! page's own thread. The engine's solver answers another question: how the whole game ends.

use super::{Goal, GoalKind, PuzzleState};
use crate::rules::Pit;

/// The defence of a draw looks this far ahead for a win by the pupil. A test checks against the
/// engine's solver that no puzzle needs more.
const TURNS_TO_WIN: u8 = 10;

#[derive(Default)]
pub struct Solver {
    /// This counts the positions that the solver has generated.
    pub nodes: u32,
}

struct Choice {
    pit: Pit,
    next: PuzzleState,
    /// The turns that the pupil has to spare after the move, or `None` if the goal is out of reach.
    spare: Option<u8>,
}

impl Solver {
    pub fn proves(&mut self, state: &PuzzleState) -> bool {
        if let Some(result) = state.result() {
            return result;
        }
        // The move that scores most is tried first, since it is the likeliest to decide the goal.
        let next_states = state.successors().map(|(_, next)| next);
        let next_states = sorted_by_key(next_states, |next| -scored(state, next));
        self.nodes += next_states.len() as u32;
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

    /// Returns the pupil's quickest move towards the goal, or the defence that holds out longest
    /// without turning a draw into a defeat. Returns `None` once the goal is reached or missed.
    pub fn best_move(&mut self, state: &PuzzleState) -> Option<Pit> {
        let moves = self.ranked_moves(state);
        let (first, (last, others)) = (moves.first()?, moves.split_last()?);
        if state.goal.kind != GoalKind::Draw || state.is_pupils_turn() || first.spare.is_none() {
            return Some(first.pit);
        }
        let goal = Goal { kind: GoalKind::Win, turns: TURNS_TO_WIN };
        // The game is a draw, so if every other move loses, the last one needs no proof.
        let safe = others.iter().find(|it| !self.proves(&PuzzleState { goal, ..it.next }));
        Some(safe.unwrap_or(last).pit)
    }

    /// Returns the best play by both sides, for as long as `goes_on` is true.
    pub fn line(&mut self, state: &PuzzleState, goes_on: fn(&PuzzleState) -> bool) -> Vec<Pit> {
        play_out(state, |state| goes_on(state).then(|| self.best_move(state)).flatten())
    }

    /// Returns the play against the defence that puts the goal off longest, at any price. The pupil has
    /// to foresee it, so it measures a puzzle's difficulty.
    pub fn longest_line(&mut self, state: &PuzzleState) -> Vec<Pit> {
        play_out(state, |state| Some(self.ranked_moves(state).first()?.pit))
    }

    /// Returns the moves from the one that serves its side best as to the goal. Ties go to the move that
    /// scores most.
    fn ranked_moves(&mut self, state: &PuzzleState) -> Vec<Choice> {
        let moves = state.successors().filter(|_| state.result().is_none());
        let choice = |(pit, next)| Choice { pit, next, spare: self.turns_to_spare(&next) };
        sorted_by_key(moves.map(choice), |Choice { next, spare, .. }| {
            let spare = spare.map_or(-1, i16::from);
            let is_open = next.result() != Some(state.is_pupils_turn());
            (if state.is_pupils_turn() { -spare } else { spare }, is_open, -scored(state, next))
        })
    }

    fn turns_to_spare(&mut self, state: &PuzzleState) -> Option<u8> {
        let needed = (0..=state.goal.turns).find(|&turns| self.proves(&state.within(turns)))?;
        Some(state.goal.turns - needed)
    }
}

/// There are six moves at most, so a stable sort by insertion serves, and spares the page the library's.
fn sorted_by_key<T, K: Ord>(items: impl Iterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<T> {
    let mut sorted = Vec::new();
    for item in items {
        sorted.insert(sorted.partition_point(|it| key(it) <= key(&item)), item);
    }
    sorted
}

fn play_out(start: &PuzzleState, mut choose: impl FnMut(&PuzzleState) -> Option<Pit>) -> Vec<Pit> {
    let (mut state, mut line) = (*start, Vec::new());
    while let Some(pit) = choose(&state)
        && let Some(next) = state.after(pit)
    {
        line.push(pit);
        state = next;
    }
    line
}

/// Returns the net number of seeds that a move gained for the side that played it.
fn scored(before: &PuzzleState, after: &PuzzleState) -> i8 {
    (after.lead() - before.lead()) * if before.is_pupils_turn() { 1 } else { -1 }
}
