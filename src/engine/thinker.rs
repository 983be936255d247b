//! The computer player of one game: what it knows, and the move it is thinking about.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::analyst::Analyst;
use super::games::Game;
use super::node::Node;
use super::rows::Column;
use super::search::{Deepening, Goal, Judge, Search, Table};
use super::sight::{Knowledge, Sight};
use super::solver::Prover;
use super::{Analysis, Progress, Thinker, Value};
use crate::rules::{Pit, Position, Rules};

/// Counting work, not time, keeps a search repeatable.
const SLICE_NODES: u64 = 15_000;
/// Once the result is certain, this much more goes into winning sooner or losing later.
const NODES_WHEN_CERTAIN: u64 = 400_000;

pub struct ThinkerFor<G> {
    /// Its network and its endgame table serve the search too.
    prover: Prover<G>,
    table: Table,
    /// What the table was last filled for, if a later search may build on it.
    table_for: Option<Knowledge>,
    thought: Option<Thought>,
    analyst: Option<Analyst>,
}

struct Thought {
    position: Position,
    sight: Sight,
    goal: Goal,
    deepening: Deepening,
    nodes: u64,
    /// How much work had been done when the result became certain.
    certain_since: Option<u64>,
}

impl<G: Game> ThinkerFor<G> {
    /// The endgame table of a phone: under 15 MB, and a few seconds to build.
    const TABLE_SEEDS: u8 = if matches!(G::RULES, Rules::Oware) { 12 } else { 14 };

    pub fn new() -> Self {
        ThinkerFor {
            prover: Prover::new(),
            table: Table::new(0),
            table_for: None,
            thought: None,
            analyst: None,
        }
    }

    fn ready_table(&mut self, sight: Sight) {
        if sight.remembers && self.table_for == Some(sight.knowledge) {
            self.table.age();
        } else {
            self.table.reset(if sight.remembers { u64::MAX } else { sight.most_nodes() });
        }
        self.table_for = sight.remembers.then_some(sight.knowledge);
    }
}

impl<G: Game> Thinker for ThinkerFor<G> {
    fn rules(&self) -> Rules {
        G::RULES
    }

    fn prepare_a_slice(&mut self) -> bool {
        let before = self.prover.endgames.below();
        let grows = self.prover.endgames.grow_towards(Self::TABLE_SEEDS);
        if self.prover.endgames.below() != before {
            // What was kept holds estimates of positions that would now pass for exact.
            self.forget();
        }
        grows
    }

    fn forget(&mut self) {
        self.table_for = None;
    }

    fn consider(&mut self, position: &Position, sight: Sight, seed: u64) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let root = Node::of(position);
        let moves = moves_to_weigh::<G>(position).into_iter();
        let whims = moves.map(|column| (column, rng.random_range(0..=sight.whim)));
        self.thought = Deepening::new(root, whims).map(|deepening| Thought {
            position: *position,
            sight,
            goal: sight.goal(position, Value::default()),
            deepening,
            nodes: 0,
            certain_since: None,
        });
        self.ready_table(sight);
    }

    fn think_a_slice(&mut self) -> bool {
        let Some(thought) = self.thought.as_mut().filter(|it| !it.is_over()) else { return false };
        let Sight { knowledge, nodes: most_nodes, .. } = thought.sight;
        let mut search = Search {
            judge: Judge {
                goal: thought.goal,
                network: (knowledge != Knowledge::Scores).then_some(&self.prover.network),
                endgames: (knowledge == Knowledge::Everything).then_some(&self.prover.endgames),
            },
            table: &mut self.table,
            breadth: thought.sight.breadth(),
            nodes: thought.nodes,
            pause_at: most_nodes.min(thought.nodes + SLICE_NODES),
        };
        // A pause is no failure: the next slice goes on from it.
        if thought.deepening.deepen(&mut search).is_ok() {
            let goal = thought.sight.goal(&thought.position, thought.deepening.finding().value);
            if std::mem::replace(&mut thought.goal, goal) != goal {
                thought.deepening.forget_values();
            }
        }
        thought.nodes = search.nodes;
        let is_certain = thought.deepening.finding().value.certainty().is_some();
        thought.certain_since = is_certain.then(|| thought.certain_since.unwrap_or(thought.nodes));
        !thought.is_over()
    }

    fn progress(&self) -> Option<Progress> {
        let thought = self.thought.as_ref()?;
        let finding = thought.deepening.finding();
        Some(Progress {
            best: finding.best.pit(thought.position.turn()),
            value: finding.value,
            depth: finding.depth,
            nodes: thought.nodes,
        })
    }

    fn line(&self) -> Vec<Pit> {
        let Some((thought, progress)) = self.thought.as_ref().zip(self.progress()) else {
            return Vec::new();
        };
        let steps =
            std::iter::successors(Some((thought.position, progress.best)), |(position, pit)| {
                let next = position.play(*pit).ok().filter(|next| next.ending().is_none())?;
                Some((
                    next,
                    self.table.get(thought.goal.key(&Node::of(&next))).best?.pit(next.turn()),
                ))
            });
        steps.map(|(_, pit)| pit).take(usize::from(progress.depth).max(1)).collect()
    }

    fn analyse(&mut self, position: &Position) {
        self.analyst = Some(Analyst::new::<G>(position));
        self.ready_table(Sight::UTMOST);
    }

    fn analyse_a_slice(&mut self) -> bool {
        if self.table_for.is_none() {
            // The endgame table has grown meanwhile.
            self.ready_table(Sight::UTMOST);
        }
        let Self { analyst, prover, table, .. } = self;
        analyst.as_mut().is_some_and(|analyst| analyst.work_a_slice(prover, table))
    }

    fn analysis(&self) -> Option<Analysis> {
        self.analyst.as_ref()?.analysis()
    }
}

/// Those that win on the spot if there are any, even where waiting would win by more. Otherwise
/// all of them.
fn moves_to_weigh<G: Game>(position: &Position) -> Vec<Column> {
    let root = Node::of(position);
    let mut moves: Vec<_> = G::moves(root.rows).filter(|_| position.ending().is_none()).collect();
    let wins = |&column: &Column| {
        let ply = G::sow(root.rows, column);
        root.after::<G>(&ply).final_margin::<G>().is_some_and(|margin| ply.for_mover(margin) > 0)
    };
    if moves.iter().any(wins) {
        moves.retain(wins);
    }
    moves
}

impl Thought {
    fn is_over(&self) -> bool {
        let has_enough = self.nodes >= self.sight.nodes
            || !self.deepening.has_a_choice()
            || self.certain_since.is_some_and(|since| self.nodes >= since + NODES_WHEN_CERTAIN);
        // Whatever its limits, every move gets a glance.
        self.deepening.has_finished(if has_enough { 0 } else { self.sight.depth })
    }
}
