//! Proves whether a goal can be reached, against every defence.
//!
//! A goal has few turns, so this search needs no table or evaluation, and is quick enough for the
//! page's own thread. The engine's solver answers another question: how the whole game ends.

use super::Quest;
use crate::rules::Pit;

#[derive(Default)]
pub struct Solver {
    /// This counts the positions that the solver has generated.
    pub nodes: u32,
}

impl Solver {
    pub fn proves(&mut self, quest: &Quest) -> bool {
        if let Some(result) = quest.result() {
            return result;
        }
        let mut sequels: Vec<_> = quest.successors().map(|(_, next)| next).collect();
        self.nodes += sequels.len() as u32;
        // The move that scores most is tried first, since it is the likeliest to decide the goal.
        sequels.sort_by_key(|next| -scored(quest, next));
        if quest.is_pupils_turn() {
            sequels.iter().any(|next| self.proves(next))
        } else {
            sequels.iter().all(|next| self.proves(next))
        }
    }

    /// Returns the pupil's moves after which the goal can still be forced.
    pub fn keys(&mut self, quest: &Quest) -> Vec<Pit> {
        quest.successors().filter(|(_, next)| self.proves(next)).map(|(pit, _)| pit).collect()
    }

    /// Returns the pupil's quickest move towards the goal, or the defence that holds out longest.
    /// Ties go to the move that scores most. Returns `None` once the goal is reached or missed.
    pub fn best_move(&mut self, quest: &Quest) -> Option<Pit> {
        let moves = quest.successors().filter(|_| quest.result().is_none());
        let best = moves.min_by_key(|(_, next)| {
            let spare = self.turns_to_spare(next).map_or(-1, i16::from);
            let is_open = next.result() != Some(quest.is_pupils_turn());
            (if quest.is_pupils_turn() { -spare } else { spare }, is_open, -scored(quest, next))
        });
        best.map(|(pit, _)| pit)
    }

    /// Returns the best play by both sides, for as long as `goes_on` is true.
    pub fn line(&mut self, quest: &Quest, goes_on: fn(&Quest) -> bool) -> Vec<Pit> {
        let (mut quest, mut line) = (*quest, Vec::new());
        while goes_on(&quest)
            && let Some(pit) = self.best_move(&quest)
            && let Some(next) = quest.after(pit)
        {
            line.push(pit);
            quest = next;
        }
        line
    }

    fn turns_to_spare(&mut self, quest: &Quest) -> Option<u8> {
        let needed = (0..=quest.goal.turns).find(|&turns| self.proves(&quest.within(turns)))?;
        Some(quest.goal.turns - needed)
    }
}

/// Returns the net number of seeds that a move gained for the side that played it.
fn scored(before: &Quest, after: &Quest) -> i8 {
    (after.lead() - before.lead()) * if before.is_pupils_turn() { 1 } else { -1 }
}
