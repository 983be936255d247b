//! The puzzles that `make puzzles` has mined.

use std::fmt;
use std::sync::LazyLock;

use super::{Goal, PUPIL, PuzzleState};
use crate::rules::{Game, Pit, Rules, Setup, letters};

/// There is one file for each game, in the order of `Rules::ALL`.
const FILES: [&str; 3] = [
    include_str!("data/oware.puzzles"),
    include_str!("data/kalah.puzzles"),
    include_str!("data/mangala.puzzles"),
];

/// The daily puzzle moves this far along the list each day. The stride is a prime, so that every
/// puzzle comes up before any repeats, and about a quarter of the list, so that the grade changes.
const DAILY_STRIDE: usize = 29;

/// A puzzle displays as a line of its file: the position, the goal, the grade and the solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub start: Setup,
    pub goal: Goal,
    /// The solution holds both sides' moves, with the best defence.
    pub solution: Vec<Pit>,
    /// Saves store this id. It is made from the position, so that it survives a change to the list.
    pub id: String,
    grade: Grade,
}

/// A puzzle's difficulty, measured by how many moves the pupil has to find against the defence that
/// puts the goal off longest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    One = 1,
    Two,
    Three,
    Four,
    FiveOrMore,
}

/// Returns a game's puzzles, the easiest first.
pub fn puzzles(rules: Rules) -> &'static [Puzzle] {
    static ALL: LazyLock<[Vec<Puzzle>; 3]> = LazyLock::new(|| {
        let read = |rules, line| Puzzle::parse(rules, line).expect("the miner wrote this line");
        Rules::ALL.map(|rules| FILES[rules as usize].lines().map(|it| read(rules, it)).collect())
    });
    &ALL[rules as usize]
}

/// Returns the day's puzzle, and then another of the easiest grade.
pub fn daily_puzzles(rules: Rules, days_since_1970: u32) -> [&'static Puzzle; 2] {
    let (all, steps) = (puzzles(rules), days_since_1970 as usize * DAILY_STRIDE);
    let easy = all.partition_point(|it| it.grade == Grade::One);
    let (main, other) = (steps % all.len(), steps % easy);
    [&all[main], &all[if other == main { (main + easy / 2) % easy } else { other }]]
}

impl Grade {
    pub const ALL: [Grade; 5] =
        [Grade::One, Grade::Two, Grade::Three, Grade::Four, Grade::FiveOrMore];
}

impl Puzzle {
    /// Makes a puzzle, whose grade is measured on the solution given.
    pub fn new(start: Setup, goal: Goal, solution: Vec<Pit>) -> Puzzle {
        let rules = start.variant().rules();
        let id = format!("{}/{:08x}", rules.code(), Game::new(start).fingerprint() as u32);
        let moves = solution.iter().filter(|pit| pit.side() == PUPIL).count();
        let grade = Grade::ALL[moves.clamp(1, Grade::ALL.len()) - 1];
        Puzzle { start, goal, solution, id, grade }
    }

    pub fn rules(&self) -> Rules {
        self.start.variant().rules()
    }

    pub fn state(&self) -> PuzzleState {
        PuzzleState { position: self.start.into(), goal: self.goal }
    }

    pub fn grade(&self) -> Grade {
        self.grade
    }

    fn parse(rules: Rules, line: &str) -> Option<Puzzle> {
        let mut fields = line.split(' ');
        let (start, goal) =
            (Setup::parse(rules, fields.next()?).ok()?, Goal::parse(fields.next()?)?);
        let grade = fields.next()?.parse::<u8>().ok()?;
        let grade = Grade::ALL.into_iter().find(|&it| it as u8 == grade)?;
        let solution = fields.next()?.chars().map(Pit::from_letter).collect::<Option<_>>()?;
        Some(Puzzle { grade, ..Puzzle::new(start, goal, solution) })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {} {}", self.start, self.goal, self.grade as u8, letters(&self.solution))
    }
}
