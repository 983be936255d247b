//! A game's review: how the advantage went, and which moves gave it away.

use std::cmp::Ordering;

use super::Cursor;
use crate::engine::{Analysis, Assessment};
use crate::record::{NodeId, Record};
use crate::rules::{Pit, Side};

/// A lead of so many tenths of a seed is taken to be halfway to a certain win.
const HALFWAY: i32 = 60;
/// Of prospects, which go from -100 to 100. From level, these are 2 seeds, 6 seeds and under 1.
const MISTAKE: i32 = 25;
const BLUNDER: i32 = 50;
const TRIFLE: i32 = 13;
/// A side leads from this many tenths, and until it is back under half of that.
const LEAD: i16 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// Each position at which a move was made, and that move.
    plies: Vec<(NodeId, Pit)>,
    end: NodeId,
    /// Of the first so many of them.
    analyses: Vec<Analysis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// From 0.
    pub ply: usize,
    pub played: Pit,
    pub better: Pit,
    /// In tenths of a seed of the final margin.
    pub loss: i16,
    pub is_blunder: bool,
    /// The result with the better move and with the one played, where both are proven.
    pub proven: Option<[Ordering; 2]>,
}

/// A stretch of the game with one side ahead, or neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phase {
    /// The plies after which it holds, from 1.
    pub first: usize,
    pub last: usize,
    pub leader: Option<Side>,
    /// The greatest lead, in tenths of a seed.
    pub peak: i16,
}

/// An attempt at doing better than a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub mistake: Mistake,
    /// There is no verdict until a move is made.
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The move is the best, or as good.
    Found(Pit),
    /// The move falls short by so many tenths of a seed.
    FallsShort(Pit, i16),
    Shown(Pit),
}

impl Attempt {
    /// Returns whether the better move is still to be found.
    pub fn is_open(self) -> bool {
        matches!(self.verdict, None | Some(Verdict::FallsShort(..)))
    }
}

impl Review {
    /// Of the game itself, without its variations.
    pub(super) fn new(record: &Record) -> Review {
        let line = record.line_through(Record::START).into_iter();
        let plies = line.filter_map(|node| record.origin(node)).collect();
        Review { plies, end: record.end(), analyses: Vec::new() }
    }

    pub fn plies(&self) -> usize {
        self.plies.len()
    }

    pub fn plies_done(&self) -> usize {
        self.analyses.len()
    }

    /// Returns how many plies of the game the cursor is after, unless it is in a variation.
    pub fn ply_at(&self, cursor: &Cursor) -> Option<usize> {
        Some(cursor.ply()).filter(|&ply| self.node(ply) == cursor.node())
    }

    /// Returns the game's next move if that is a mistake, or else its last if that is.
    pub fn mistake_around(&self, cursor: &Cursor) -> Option<Mistake> {
        let ply = self.ply_at(cursor)?;
        self.mistake(ply).or_else(|| self.mistake(ply.checked_sub(1)?))
    }

    pub fn is_done(&self) -> bool {
        self.pending().is_none()
    }

    /// The position after so many plies.
    pub fn node(&self, ply: usize) -> NodeId {
        self.plies.get(ply).map_or(self.end, |&(node, _)| node)
    }

    /// South's, in tenths of a seed: at the start, then after each ply that has been weighed.
    pub fn advantage(&self) -> Vec<i16> {
        let for_south = |it: &Assessment| match it.pit.side() {
            Side::South => it.tenths,
            Side::North => -it.tenths,
        };
        let last = self.analyses.len().checked_sub(1).and_then(|ply| self.played(ply));
        self.analyses.iter().filter_map(Analysis::best).chain(last).map(for_south).collect()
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

    pub fn mistakes(&self) -> impl Iterator<Item = Mistake> {
        (0..self.analyses.len()).filter_map(|ply| self.mistake(ply))
    }

    pub fn mistake(&self, ply: usize) -> Option<Mistake> {
        let (best, played) = (self.analyses.get(ply)?.best()?, self.played(ply)?);
        let damage = damage(best, played);
        (damage >= MISTAKE).then(|| Mistake {
            ply,
            played: played.pit,
            better: best.pit,
            loss: best.tenths - played.tenths,
            is_blunder: damage >= BLUNDER,
            proven: best.outcome().zip(played.outcome()).map(Into::into),
        })
    }

    /// Judges a move that is tried in place of the game's at that ply.
    pub(super) fn judge(&self, ply: usize, pit: Pit) -> Verdict {
        let values = self.analyses.get(ply).and_then(|it| it.best().zip(it.of(pit)));
        match values.filter(|(best, tried)| damage(best, tried) >= TRIFLE) {
            Some((best, tried)) => Verdict::FallsShort(pit, best.tenths - tried.tenths),
            None => Verdict::Found(pit),
        }
    }

    pub(super) fn analysis_at(&self, node: NodeId) -> Option<&Analysis> {
        self.analyses.get(self.plies.iter().position(|&(at, _)| at == node)?)
    }

    /// The next position to weigh.
    pub(super) fn pending(&self) -> Option<NodeId> {
        self.plies.get(self.analyses.len()).map(|&(node, _)| node)
    }

    pub(super) fn add(&mut self, analysis: Analysis) {
        self.analyses.push(analysis);
    }

    fn played(&self, ply: usize) -> Option<&Assessment> {
        self.analyses.get(ply)?.of(self.plies.get(ply)?.1)
    }
}

/// How much worse a move leaves its mover's prospects. Seeds matter less the more the game is decided.
fn damage(best: &Assessment, other: &Assessment) -> i32 {
    let estimated =
        |it: &Assessment| 100 * i32::from(it.tenths) / (i32::from(it.tenths.abs()) + HALFWAY);
    // A proof is no better than an estimate that agrees with it, which may be proven a moment later.
    let counts_proofs = best.tenths.signum() != other.tenths.signum()
        || best.outcome().is_some() && other.outcome().is_some();
    let prospects = |it: &Assessment| match it.outcome().filter(|_| counts_proofs) {
        Some(outcome) => 100 * outcome as i32,
        None => estimated(it),
    };
    prospects(best) - prospects(other)
}
