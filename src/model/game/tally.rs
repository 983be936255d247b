use super::{Opponent, Round};
use crate::rules::{Outcome, Rules};

/// The results of finished games, by rules and opponent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The rows are in the order in which each was first played.
    pub(in crate::model) rows: Vec<TallyRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TallyRow {
    pub rules: Rules,
    pub opponent: Opponent,
    /// These are the person's wins or, between friends, South's.
    pub near: Wins,
    /// These are the computer's wins or, between friends, North's.
    pub far: Wins,
    pub draws: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    pub all: u32,
    /// So many of them were won by a person who had help: see `Round::helped`.
    pub helped: u32,
}

impl Tally {
    pub fn rows(&self) -> &[TallyRow] {
        &self.rows
    }

    pub fn games(&self) -> u32 {
        let counts = self.rows.iter().flat_map(|it| [it.near.all, it.far.all, it.draws]);
        counts.fold(0, u32::saturating_add)
    }

    /// Counts a round the first time it ends: undoing and ending it again changes nothing.
    pub(in crate::model) fn count(&mut self, round: &mut Round) {
        let Some(outcome) = round.position().outcome().filter(|_| !round.counted) else { return };
        round.counted = true;
        let seating = round.seating;
        let row = self.row(round.rules(), seating.opponent());
        match outcome {
            Outcome::Draw => row.draws = row.draws.saturating_add(1),
            Outcome::Win(side) => {
                let wins = if side == seating.near_side() { &mut row.near } else { &mut row.far };
                let helped = round.helped && seating.is_person(side);
                wins.all = wins.all.saturating_add(1);
                wins.helped = wins.helped.saturating_add(helped.into());
            }
        }
    }

    fn row(&mut self, rules: Rules, opponent: Opponent) -> &mut TallyRow {
        let known = self.rows.iter().position(|it| (it.rules, it.opponent) == (rules, opponent));
        let index = known.unwrap_or_else(|| {
            let none = Wins::default();
            self.rows.push(TallyRow { rules, opponent, near: none, far: none, draws: 0 });
            self.rows.len() - 1
        });
        &mut self.rows[index]
    }
}
