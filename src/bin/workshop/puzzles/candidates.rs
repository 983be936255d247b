//! Finds the goals that turn a position into a candidate puzzle.

use awale::rules::{Event, Pit, Position, Rules, Setup, Side};
use awale::school::{Goal, GoalKind, Grade, PUPIL, Puzzle, PuzzleState, Solver};

/// A proof must stay this small because the page proves each move again, perhaps on a slow phone.
const MAX_NODES: u32 = 20_000;
const MAX_TURNS: u8 = 8;
/// A puzzle needs this many legal moves, or a guess would solve it.
const MIN_CHOICES: usize = 3;
/// The solution must gain this many seeds more than any other first move, and than is possible with
/// one turn fewer.
const CLEAR_SEEDS: i8 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Combination,
    Endgame,
}

pub struct Candidate {
    pub kind: Kind,
    pub puzzle: Puzzle,
    /// The nodes needed to prove or refute every first move.
    pub nodes: u32,
}

/// Returns the puzzles of this kind that start here, longest first.
pub fn candidates(start: Setup, kind: Kind) -> Vec<Candidate> {
    let position = Position::from(start);
    if position.legal_moves().count() < MIN_CHOICES {
        return Vec::new();
    }
    let goals = match kind {
        Kind::Combination if is_decided(&position) => Vec::new(),
        Kind::Combination => gains(position),
        Kind::Endgame => ending(position).into_iter().collect(),
    };
    goals.into_iter().rev().filter_map(|goal| build_candidate(start, goal, kind)).collect()
}

pub fn seeds_in_play(position: &Position) -> u8 {
    Pit::all().map(|pit| position.board().seeds(pit)).sum()
}

/// Whether the scores are such that a few more seeds would not change the result.
fn is_decided(position: &Position) -> bool {
    let [south, north] = Side::BOTH.map(|side| position.board().score(side));
    south.max(north) > 20 || south.abs_diff(north) > 10
}

/// Returns a goal for each number of turns in which only one first move comes near the greatest
/// gain.
fn gains(position: Position) -> Vec<Goal> {
    let (mut goals, mut seeds) = (Vec::new(), 0);
    for turns in 1..=MAX_TURNS {
        let state =
            |seeds| PuzzleState { position, goal: Goal { kind: GoalKind::Gain(seeds), turns } };
        let (mut solver, sooner) = (Solver::default(), seeds);
        while solver.nodes < MAX_NODES && solver.proves(&state(seeds + 1)) {
            seeds += 1;
        }
        if solver.nodes >= MAX_NODES {
            break;
        }
        if seeds >= sooner + CLEAR_SEEDS
            && solver.winning_moves(&state(seeds + 1 - CLEAR_SEEDS)).len() == 1
        {
            goals.push(state(seeds).goal);
        }
    }
    goals
}

/// Returns the goal of the quickest win, or else of the quickest draw.
fn ending(position: Position) -> Option<Goal> {
    // An endgame with fewer seeds is dull, and one with more is slow for the engine's solver to
    // confirm.
    let seeds = if position.rules() == Rules::Oware { 6..=12 } else { 6..=20 };
    if !seeds.contains(&seeds_in_play(&position)) {
        return None;
    }
    [GoalKind::Win, GoalKind::Draw].into_iter().find_map(|kind| {
        let mut solver = Solver::default();
        let mut goals = (1..=MAX_TURNS).map(|turns| Goal { kind, turns });
        goals.find(|&goal| {
            solver.nodes < MAX_NODES && solver.proves(&PuzzleState { position, goal })
        })
    })
}

fn build_candidate(start: Setup, goal: Goal, kind: Kind) -> Option<Candidate> {
    let (state, mut solver) = (PuzzleState { position: start.into(), goal }, Solver::default());
    let (keys, nodes) = (solver.winning_moves(&state), solver.nodes);
    if keys.len() != 1 || nodes > MAX_NODES || state.result().is_some() {
        return None;
    }
    let puzzle = Puzzle::new(start, goal, solver.longest_line(&state));
    is_worth_solving(&puzzle).then_some(Candidate { kind, puzzle, nodes })
}

fn is_worth_solving(puzzle: &Puzzle) -> bool {
    let (start, key) = (Position::from(puzzle.start), puzzle.solution[0]);
    let (mut position, mut forced, mut ends_on_capture) = (start, 0, false);
    for &pit in &puzzle.solution {
        forced += usize::from(pit.side() == PUPIL && position.legal_moves().count() == 1);
        ends_on_capture = false;
        let watch = |event| ends_on_capture |= matches!(event, Event::Capture { .. });
        position = position.play_with_events(pit, watch).expect("the solver's move is legal");
    }
    let has_a_point = match puzzle.goal.kind {
        GoalKind::Gain(seeds) => {
            // A harder puzzle must gain more, and the reply must not take the whole gain back.
            let is_worth_it = seeds > puzzle.grade() as i8 && seeds > most_in_turn(&position) as i8;
            ends_on_capture && position.ending().is_none() && is_worth_it
        }
        GoalKind::Win | GoalKind::Draw => true,
    };
    let is_as_graded = match puzzle.grade() {
        Grade::One => puzzle.solution.len() == 1,
        Grade::Two => forced == 0,
        Grade::Three | Grade::Four => forced == 0 && !is_greediest(&start, key),
        Grade::FiveOrMore => forced <= 1 && !is_greediest(&start, key),
    };
    has_a_point && is_as_graded
}

/// Whether `key` scores more at once than any other move, which makes it the first that anyone
/// tries.
fn is_greediest(position: &Position, key: Pit) -> bool {
    let score = |pit| position.play(pit).map_or(0, |next| next.board().score(PUPIL));
    position.legal_moves().all(|pit| pit == key || score(pit) < score(key))
}

/// Returns the most that the side to move can score before its turn ends.
fn most_in_turn(position: &Position) -> u8 {
    let mover = position.turn();
    let scored = |(_, next): (Pit, Position)| {
        let later = if next.turn() == mover { most_in_turn(&next) } else { 0 };
        next.board().score(mover) - position.board().score(mover) + later
    };
    position.successors().map(scored).max().unwrap_or(0)
}
