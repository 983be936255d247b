//! Implements [`Engine`] for one game, holding its tables and its current search or analysis.

use std::cell::LazyCell;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::analyser::Analyser;
use super::book::Book;
use super::games::PackedGame;
use super::history::History;
use super::margin_search::MarginSearch;
use super::node::Node;
use super::perfect_play::PerfectPlay;
use super::reviewer::Reviewer;
use super::rows::Column;
use super::search::{Evaluator, IterativeDeepening, Objective, Search, TranspositionTable};
use super::search_config::{Evaluation, SearchConfig};
use super::solver::Prover;
use super::{Analysis, Engine, Progress, Value};
use crate::rules::{Game, Outcome, Pit, RuleSet, Rules};

/// A slice is measured in nodes and not in time, so that a search is repeatable.
const SLICE_NODES: u64 = 15_000;
/// Once the outcome is certain, the search spends this many more nodes on winning sooner or losing
/// later.
const NODES_WHEN_CERTAIN: u64 = 400_000;

pub struct GameEngine<G> {
    /// The prover owns the network and the endgame table, which the search also uses.
    prover: Prover<G>,
    table: TranspositionTable,
    /// The evaluation that filled the transposition table, or `None` if the table must not be
    /// reused.
    table_for: Option<Evaluation>,
    active: Option<ActiveSearch>,
    /// Only level 6 and the hints need the book, which takes a moment to read.
    book: LazyCell<Book>,
    perfect_play: PerfectPlay,
    analyser: Option<Analyser>,
    reviewer: LazyCell<Reviewer<G>>,
}

struct ActiveSearch {
    game: Game,
    history: History,
    config: SearchConfig,
    objective: Objective,
    deepening: IterativeDeepening,
    nodes: u64,
    /// The node count at which the outcome became certain.
    certain_since: Option<u64>,
    /// This search is started by the first request for a score.
    margin_search: Option<MarginSearch>,
}

impl<G: PackedGame> GameEngine<G> {
    /// The endgame table covers this many seeds, which suits a phone: it takes under 15 MB and a
    /// few seconds to build.
    const TABLE_SEEDS: u8 = if matches!(G::RULES, Rules::Oware) { 12 } else { 14 };

    pub fn new() -> Self {
        GameEngine {
            prover: Prover::new(),
            table: TranspositionTable::new(0),
            table_for: None,
            active: None,
            book: LazyCell::new(Book::shipped::<G>),
            perfect_play: PerfectPlay::OutOfReach,
            analyser: None,
            reviewer: LazyCell::new(Reviewer::new),
        }
    }

    fn prepare_table(&mut self, config: SearchConfig) {
        if config.reuses_table && self.table_for == Some(config.evaluation) {
            self.table.age();
        } else {
            self.table.reset(if config.reuses_table { u64::MAX } else { config.max_nodes() });
        }
        self.table_for = config.reuses_table.then_some(config.evaluation);
    }
}

impl<G: PackedGame> Engine for GameEngine<G> {
    fn rule_set(&self) -> RuleSet {
        G::RULE_SET
    }

    fn build_endgames_slice(&mut self) -> bool {
        let before = self.prover.endgames.below();
        let grows = self.prover.endgames.grow_towards(Self::TABLE_SEEDS);
        if self.prover.endgames.below() != before {
            // The transposition table holds estimates of positions that would now pass for exact.
            self.clear_table();
        }
        grows
    }

    fn clear_table(&mut self) {
        self.table_for = None;
    }

    fn start_search(&mut self, game: &Game, config: SearchConfig, seed: u64) {
        let position = game.position();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let root = Node::of(position);
        let moves = root_moves::<G>(game).into_iter();
        let noisy_moves = moves.map(|column| (column, rng.random_range(0..=config.noise)));
        self.active = IterativeDeepening::new(root, noisy_moves).map(|deepening| ActiveSearch {
            game: game.clone(),
            history: History::of(game),
            config,
            objective: config.objective(position, Value::default()),
            deepening,
            nodes: 0,
            certain_since: None,
            margin_search: None,
        });
        self.prepare_table(config);
        self.perfect_play = match config.is_unlimited() {
            true => {
                PerfectPlay::new(&self.book, &self.prover, root, root_moves::<G>(game), &mut rng)
            }
            false => PerfectPlay::OutOfReach,
        };
    }

    fn search_slice(&mut self) -> bool {
        self.perfect_play.run_slice(&mut self.prover);
        let is_proving = match self.perfect_play {
            PerfectPlay::OutOfReach => false,
            PerfectPlay::Proving { .. } => true,
            PerfectPlay::Proven(..) => return false,
        };
        let Some(active) = self.active.as_mut().filter(|it| !it.is_over()) else {
            return is_proving;
        };
        let SearchConfig { evaluation, nodes: max_nodes, .. } = active.config;
        let mut search = Search {
            evaluator: evaluator(&self.prover, evaluation, active.objective),
            table: &mut self.table,
            history: &mut active.history,
            breadth: active.config.breadth(),
            nodes: active.nodes,
            pause_at: max_nodes.min(active.nodes + SLICE_NODES),
        };
        // A paused search is not an error, as the next slice resumes it.
        if active.deepening.deepen(&mut search).is_ok() {
            let objective =
                active.config.objective(active.game.position(), active.deepening.result().value);
            if std::mem::replace(&mut active.objective, objective) != objective {
                active.deepening.clear_values();
            }
        }
        active.nodes = search.nodes;
        let is_certain = active.deepening.result().value.certainty().is_some();
        active.certain_since = is_certain.then(|| active.certain_since.unwrap_or(active.nodes));
        is_proving || !active.is_over()
    }

    fn progress(&self) -> Option<Progress> {
        let active = self.active.as_ref()?;
        let mut result = active.deepening.result();
        if let PerfectPlay::Proven(best, value) = self.perfect_play {
            (result.best, result.value) = (best, value);
        }
        Some(Progress {
            best: result.best.pit(active.game.position().turn()),
            value: result.value,
            depth: result.depth,
            nodes: active.nodes,
        })
    }

    fn score(&mut self) -> Option<Value> {
        let Progress { value, depth, nodes, .. } = self.progress()?;
        let ActiveSearch { game, history, config, objective, margin_search, .. } =
            self.active.as_mut()?;
        if value.certainty().is_some() || *objective == Objective::Margin {
            return Some(value);
        }
        if margin_search.is_none() {
            *margin_search = MarginSearch::new::<G>(Node::of(game.position()), history.clone());
        }
        let evaluator = evaluator(&self.prover, config.evaluation, Objective::Margin);
        Some(margin_search.as_mut()?.follow(evaluator, config.breadth(), depth, nodes))
    }

    fn principal_variation(&self) -> Vec<Pit> {
        let Some((active, progress)) = self.active.as_ref().zip(self.progress()) else {
            return Vec::new();
        };
        let mut game = active.game.clone();
        let line = std::iter::successors(Some(progress.best), |&pit| {
            game.play(pit).ok()?;
            let next = Some(game.position()).filter(|next| next.ending().is_none())?;
            Some(self.table.get(active.objective.key(&Node::of(next))).best?.pit(next.turn()))
        });
        line.take(usize::from(progress.depth).max(1)).collect()
    }

    fn start_analysis(&mut self, game: &Game) {
        self.analyser = Some(Analyser::new::<G>(game));
        self.prepare_table(SearchConfig::FULL_STRENGTH);
    }

    fn analyse_slice(&mut self) -> bool {
        if self.table_for.is_none() {
            // The endgame table has grown since the last slice, so the stored values are stale.
            self.prepare_table(SearchConfig::FULL_STRENGTH);
        }
        let Self { analyser, prover, table, .. } = self;
        analyser.as_mut().is_some_and(|analyser| analyser.run_slice(prover, table))
    }

    fn analysis(&self) -> Option<Analysis> {
        self.analyser.as_ref()?.analysis()
    }

    fn start_review(&mut self, game: &Game) {
        (self.active, self.analyser, self.table_for) = (None, None, None);
        self.reviewer.start(game, &mut self.table);
    }

    fn review_slice(&mut self) -> Option<Analysis> {
        self.reviewer.run_slice(&mut self.table)
    }
}

fn evaluator<G>(
    prover: &Prover<G>,
    evaluation: Evaluation,
    objective: Objective,
) -> Evaluator<'_, G> {
    Evaluator {
        objective,
        network: (evaluation != Evaluation::Scores).then_some(&prover.network),
        endgames: (evaluation == Evaluation::NetworkAndEndgames).then_some(&prover.endgames),
    }
}

/// Returns the moves that win at once if there are any, even where waiting would win by more, and
/// otherwise all legal moves.
fn root_moves<G: PackedGame>(game: &Game) -> Vec<Column> {
    let (position, turn) = (game.position(), game.position().turn());
    let root = Node::of(position);
    let mut moves: Vec<_> = G::moves(root.rows).filter(|_| position.ending().is_none()).collect();
    let wins = |&column: &Column| {
        game.after(column.pit(turn)).is_some_and(|next| next.outcome() == Some(Outcome::Win(turn)))
    };
    if moves.iter().any(wins) {
        moves.retain(wins);
    }
    moves
}

impl ActiveSearch {
    fn is_over(&self) -> bool {
        let has_enough = self.nodes >= self.config.nodes
            || !self.deepening.has_a_choice()
            || self.certain_since.is_some_and(|since| self.nodes >= since + NODES_WHEN_CERTAIN);
        // Depth 0 always finishes, so that every move has a value whatever the limits.
        self.deepening.has_finished(if has_enough { 0 } else { self.config.depth })
    }
}
