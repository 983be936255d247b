//! A game's review: how each side played, and how the advantage went.

use std::fmt;

use super::reviewed_move::{BLUNDER_SEEDS, MISTAKE_SEEDS};
use super::{Reason, ReviewedMove};
use crate::rules::{Game, Pit, Side};

const COSTLIEST_MOVES: usize = 3;
/// A side takes the lead at this many tenths of a seed, and keeps it until it falls under half that.
const LEAD: i16 = 20;
/// At each ply, the graph moves by the move's cost and at most this many tenths more. What the engine only
/// comes to see later is thus spread out, and is not laid on a move that did not cause it.
const DRIFT: i16 = 10;

/// A review displays as the text that is stored with its game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    played: Vec<Pit>,
    /// These match `played` by index, and stop at the first move that is not reviewed yet.
    reviewed: Vec<ReviewedMove>,
}

/// How one side has played a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scorecard {
    /// The percentage is missing if no move could have gone wrong.
    pub accuracy: Option<u8>,
    /// The mistakes are counted in the order of [`Reason::ALL`].
    pub mistakes: [u16; Reason::ALL.len()],
}

/// An opponent's mistake, and what came of it.
pub struct Chance<'a> {
    pub mistake: &'a ReviewedMove,
    /// The mistakes of the turn that follows give back so many of its seeds.
    pub given_back: u8,
}

impl Chance<'_> {
    pub fn is_taken(&self) -> bool {
        2 * self.given_back < self.mistake.cost()
    }

    /// Returns the seeds that were kept if the chance is taken, and else those that were given back.
    pub fn seeds(&self) -> u8 {
        if self.is_taken() { self.mistake.cost() - self.given_back } else { self.given_back }
    }
}

/// A stretch of the game with one side ahead, or neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phase {
    /// The phase covers the positions after plies `first` to `last`, which are counted from 1.
    pub first: usize,
    pub last: usize,
    pub leader: Option<Side>,
    /// The peak is the phase's greatest lead, in tenths of a seed.
    pub peak: i16,
}

impl Review {
    /// Starts a review, from as much of a stored one as is about the same moves.
    pub fn new(game: &Game, stored: &str) -> Review {
        let mut review = Review { played: game.moves().into(), reviewed: Vec::new() };
        stored.split(' ').map_while(ReviewedMove::parse).for_each(|it| review.add(it));
        review
    }

    /// Any move but the next to review is ignored.
    pub fn add(&mut self, reviewed: ReviewedMove) {
        let next = self.reviewed.len();
        if reviewed.ply == next && self.played.get(next) == Some(&reviewed.played) {
            self.reviewed.push(reviewed);
        }
    }

    pub fn plies(&self) -> usize {
        self.played.len()
    }

    pub fn reviewed(&self) -> &[ReviewedMove] {
        &self.reviewed
    }

    pub fn is_done(&self) -> bool {
        self.reviewed.len() == self.played.len()
    }

    pub fn mistake(&self, ply: usize) -> Option<&ReviewedMove> {
        self.reviewed.get(ply).filter(|it| it.is_mistake())
    }

    /// Only the moves where a mistake could be made count. Each scores less as it nears a blunder.
    pub fn scorecard(&self, side: Side) -> Scorecard {
        let (mut points, mut most, mut mistakes) = (0, 0, [0; _]);
        for it in self.risky_moves(side) {
            points += usize::from(BLUNDER_SEEDS.saturating_sub(it.cost()));
            most += usize::from(BLUNDER_SEEDS);
            mistakes[it.explanation.reason as usize] += u16::from(it.is_mistake());
        }
        Scorecard { accuracy: (100 * points).checked_div(most).map(|it| it as u8), mistakes }
    }

    /// Of the moves that were the engine's own choice, returns the one that stood out most from the next
    /// best, and then from the worst.
    pub fn best_move(&self, side: Side) -> Option<&ReviewedMove> {
        let stakes = |it: &&ReviewedMove| {
            let others = side.pits().filter(|&pit| pit != it.played);
            (others.filter_map(|pit| it.costs.of(pit)).min(), it.costs.worst())
        };
        self.risky_moves(side).filter(|it| it.played == it.best).max_by_key(stakes)
    }

    /// Returns the last mistake that changed who was ahead.
    pub fn turning_point(&self) -> Option<&ReviewedMove> {
        let advantage = self.advantage();
        let leader = |ply: usize| (advantage[ply] / (LEAD / 2)).signum();
        self.reviewed.iter().rfind(|it| it.is_mistake() && leader(it.ply) != leader(it.ply + 1))
    }

    /// Returns a side's worst mistakes, the worst first.
    pub fn costliest(&self, side: Side) -> Vec<&ReviewedMove> {
        self.worst(side, ReviewedMove::is_mistake)
    }

    /// Returns the worst of a side's clear mistakes, which deeper ones must not crowd out.
    pub fn clearest(&self, side: Side) -> Vec<&ReviewedMove> {
        self.worst(side, ReviewedMove::is_clear_mistake)
    }

    fn worst(&self, side: Side, counts: fn(&ReviewedMove) -> bool) -> Vec<&ReviewedMove> {
        let mut worst: Vec<&ReviewedMove> = Vec::new();
        for mistake in self.risky_moves(side).filter(|it| counts(it)) {
            worst.insert(worst.partition_point(|it| it.cost() >= mistake.cost()), mistake);
            worst.truncate(COSTLIEST_MOVES);
        }
        worst
    }

    /// Returns the chances that a side has been given, and has had a turn to take.
    pub fn chances(&self, side: Side) -> Vec<Chance<'_>> {
        let mut chances = Vec::new();
        for mistake in self.risky_moves(side.other()).filter(|it| it.is_mistake()) {
            let is_own = |it: &&ReviewedMove| it.played.side() == side;
            let later = self.reviewed[mistake.ply..].iter().skip_while(|it| !is_own(it));
            let costs =
                later.take_while(is_own).map(|it| if it.is_mistake() { it.cost() } else { 0 });
            let given_back = costs.reduce(u8::saturating_add).map(|it| it.min(mistake.cost()));
            chances.extend(given_back.map(|given_back| Chance { mistake, given_back }));
        }
        chances
    }

    /// Returns South's advantage in tenths of a seed, at the start and after each reviewed ply.
    pub fn advantage(&self) -> Vec<i16> {
        let for_south = |it: &ReviewedMove, tenths: i16| match it.played.side() {
            Side::South => tenths,
            Side::North => -tenths,
        };
        let loss = |it: &ReviewedMove| for_south(it, 10 * i16::from(it.cost()));
        let near = |seen: i16, expected: i16| {
            seen.clamp(expected - DRIFT, expected + DRIFT).clamp(-720, 720)
        };
        let mut points = Vec::from_iter(self.reviewed.iter().map(|it| for_south(it, it.tenths)));
        points.extend(self.reviewed.last().map(|it| for_south(it, it.tenths) - loss(it)));
        for (it, next) in self.reviewed.iter().zip(1..self.reviewed.len()) {
            points[next] = near(points[next], points[it.ply] - loss(it));
        }
        // The last point is the surest, so the line is bent to end on it.
        for it in self.reviewed.iter().rev() {
            points[it.ply] = near(points[it.ply], points[it.ply + 1] + loss(it));
        }
        points
    }

    pub fn phases(&self) -> Vec<Phase> {
        let mut phases: Vec<Phase> = Vec::new();
        for (ply, tenths) in self.advantage().into_iter().enumerate().skip(1) {
            let (ahead, lead) = (if tenths > 0 { Side::South } else { Side::North }, tenths.abs());
            let was_ahead = phases.last().is_some_and(|phase| phase.leader == Some(ahead));
            let leader = (lead >= if was_ahead { LEAD / 2 } else { LEAD }).then_some(ahead);
            match phases.last_mut().filter(|phase| phase.leader == leader) {
                Some(phase) => (phase.last, phase.peak) = (ply, phase.peak.max(lead)),
                None => phases.push(Phase { first: ply, last: ply, leader, peak: lead }),
            }
        }
        phases
    }

    /// Returns a side's moves at which it could have made a mistake.
    fn risky_moves(&self, side: Side) -> impl Iterator<Item = &ReviewedMove> {
        let own = self.reviewed.iter().filter(move |it| it.played.side() == side);
        own.filter(|it| it.costs.worst() >= MISTAKE_SEEDS)
    }
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.reviewed
            .iter()
            .try_for_each(|it| write!(f, "{}{it}", if it.ply > 0 { " " } else { "" }))
    }
}
