//! A game's review: how the advantage went, and which moves gave it away.

use std::cmp::Ordering;

use super::Cursor;
use crate::engine::{Analysis, Assessment};
use crate::model::game::{AnalysedGame, Player, Seating};
use crate::record::{NodeId, Record};
use crate::rules::{Pit, Side};

/// A lead of this many tenths of a seed is taken to be halfway to a certain win.
const HALF_WIN_TENTHS: i32 = 60;
/// These three thresholds are drops in a side's prospects, which run from -100 to 100. From a level
/// position, a mistake loses 2 seeds, a blunder 6, and a trifle less than 1.
const MISTAKE: i32 = 25;
const BLUNDER: i32 = 50;
const TOLERATED_LOSS: i32 = 13;
/// A side takes the lead at this many tenths of a seed, and keeps it until it falls under half
/// that.
const LEAD: i16 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// Each entry is a position of the game and the move that was played from it.
    plies: Vec<(NodeId, Pit)>,
    end: NodeId,
    seating: Seating,
    /// The analyses match `plies` by index, and stop at the first ply that is not analysed yet.
    analyses: Vec<Analysis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The game's first ply is number 0.
    pub ply: usize,
    pub player: Player,
    pub played: Pit,
    pub better: Pit,
    /// The move costs this many tenths of a seed of the final margin.
    pub loss: i16,
    pub is_blunder: bool,
    /// These are the game's results after the better move and the played one, if both are proven.
    pub proven: Option<[Ordering; 2]>,
}

/// A stretch of the game with one side ahead, or neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phase {
    /// The phase covers the positions after plies `first` to `last`, which are counted from 1.
    pub first: usize,
    pub last: usize,
    pub leader: Option<Player>,
    /// The peak is the phase's greatest lead, in tenths of a seed.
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
    /// The move falls short of the best by this many tenths of a seed.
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
    /// Starts a review of the game's main line, without its variations.
    pub(super) fn new(game: &AnalysedGame) -> Review {
        let record = &game.record;
        let line = record.line_through(Record::START).into_iter();
        let plies = line.filter_map(|node| record.origin(node)).collect();
        Review { plies, end: record.end(), seating: game.players(), analyses: Vec::new() }
    }

    pub fn player(&self, side: Side) -> Player {
        self.seating.player(side)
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

    /// Returns the mistake made just after the cursor, or else the one made just before it.
    pub fn mistake_around(&self, cursor: &Cursor) -> Option<Mistake> {
        let ply = self.ply_at(cursor)?;
        self.mistake(ply).or_else(|| self.mistake(ply.checked_sub(1)?))
    }

    pub fn is_done(&self) -> bool {
        self.pending().is_none()
    }

    /// Returns the node of the position after this many plies.
    pub fn node(&self, ply: usize) -> NodeId {
        self.plies.get(ply).map_or(self.end, |&(node, _)| node)
    }

    /// Returns South's advantage in tenths of a seed, at the start and after each analysed ply.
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
            let ahead = self.player(if tenths > 0 { Side::South } else { Side::North });
            let lead = tenths.abs();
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
        let prospects_lost = prospects_lost(best, played);
        (prospects_lost >= MISTAKE).then(|| Mistake {
            ply,
            player: self.player(played.pit.side()),
            played: played.pit,
            better: best.pit,
            loss: best.tenths - played.tenths,
            is_blunder: prospects_lost >= BLUNDER,
            proven: best.outcome().zip(played.outcome()).map(Into::into),
        })
    }

    /// Judges a move that is tried in place of the game's at that ply.
    pub(super) fn judge(&self, ply: usize, pit: Pit) -> Verdict {
        let values = self.analyses.get(ply).and_then(|it| it.best().zip(it.of(pit)));
        match values.filter(|(best, tried)| prospects_lost(best, tried) >= TOLERATED_LOSS) {
            Some((best, tried)) => Verdict::FallsShort(pit, best.tenths - tried.tenths),
            None => Verdict::Found(pit),
        }
    }

    pub(super) fn analysis_at(&self, node: NodeId) -> Option<&Analysis> {
        self.analyses.get(self.plies.iter().position(|&(at, _)| at == node)?)
    }

    /// Returns the next position to analyse.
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

/// Returns how much worse `other` leaves the mover's prospects than `best` does. Seeds matter less
/// the more the game is decided.
fn prospects_lost(best: &Assessment, other: &Assessment) -> i32 {
    let estimated = |it: &Assessment| {
        100 * i32::from(it.tenths) / (i32::from(it.tenths.abs()) + HALF_WIN_TENTHS)
    };
    // A proven result does not outrank an estimate that agrees with it, since that estimate may be
    // proven a moment later.
    let counts_proofs = best.tenths.signum() != other.tenths.signum()
        || best.outcome().is_some() && other.outcome().is_some();
    let prospects = |it: &Assessment| match it.outcome().filter(|_| counts_proofs) {
        Some(outcome) => 100 * outcome as i32,
        None => estimated(it),
    };
    prospects(best) - prospects(other)
}
