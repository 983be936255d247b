//! Analyses a position for a review: with a fixed amount of work, and from nothing that came before.
//! So it gives the same values on every device, whatever the engine has done until then.

use super::Analysis;
use super::analyser::Analyser;
use super::endgames::EndgameTable;
use super::games::PackedGame;
use super::search::TranspositionTable;
use super::solver::Prover;
use crate::rules::Game;

const SLICES: u32 = 20;
/// A move that is the only one cannot be a mistake, and only the graph needs its value.
const SLICES_WITHOUT_A_CHOICE: u32 = 4;
/// The transposition table is sized for a search of this many nodes.
const TABLE_NODES: u64 = 150_000;
/// The reviewer has an endgame table of its own, small enough to be built at once.
const ENDGAME_SEEDS: u8 = 7;

pub struct Reviewer<G> {
    prover: Prover<G>,
    analyser: Option<Analyser>,
    slices_left: u32,
}

impl<G: PackedGame> Reviewer<G> {
    pub fn new() -> Self {
        let prover = Prover { endgames: EndgameTable::up_to(ENDGAME_SEEDS), ..Prover::new() };
        Reviewer { prover, analyser: None, slices_left: 0 }
    }

    /// The table must serve nothing else until the last slice.
    pub fn start(&mut self, game: &Game, table: &mut TranspositionTable) {
        table.reset(TABLE_NODES);
        self.prover.forget_proofs();
        self.analyser = Some(Analyser::new::<G>(game));
        let has_a_choice = game.position().legal_moves().count() > 1;
        self.slices_left = if has_a_choice { SLICES } else { SLICES_WITHOUT_A_CHOICE };
    }

    /// Returns the analysis once its work is done.
    pub fn run_slice(&mut self, table: &mut TranspositionTable) -> Option<Analysis> {
        let analyser = self.analyser.as_mut()?;
        self.slices_left = self.slices_left.saturating_sub(1);
        let has_more = analyser.run_slice(&mut self.prover, table) && self.slices_left > 0;
        if has_more { None } else { analyser.analysis() }
    }
}
