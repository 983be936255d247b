use super::{KeptGame, Language, Opponent, Round, Seating, Settings, Tally};
use crate::engine::Level;
use crate::rules::{KalahSeeds, Rules, Side, Variant};

/// Every save holds the latest set-aside games, so their number is bounded. Older ones are filed.
pub const SET_ASIDE_LIMIT: usize = 10;
/// In the longest. The lessons themselves are not in the game's program.
const LESSONS_IN_A_COURSE: usize = 8;

/// Everything that outlives a reload.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// `None` follows the browser.
    pub(super) language: Option<Language>,
    /// Remembered while another game is played.
    pub(super) kalah_seeds: KalahSeeds,
    pub(super) settings: Settings,
    pub(super) round: Round,
    /// The latest first.
    pub(super) set_aside: Vec<Round>,
    pub(super) tally: Tally,
    /// The ids of lessons and puzzles. Those that this build does not know are kept too.
    pub(super) solved: Vec<String>,
    /// Games on their way to the archive. They stay here only if it has no room.
    pub(super) unfiled: Vec<KeptGame>,
}

impl Default for Profile {
    fn default() -> Profile {
        let seating = Seating::Computer { level: Level::Two, person: Side::South };
        Profile {
            language: None,
            kalah_seeds: KalahSeeds::default(),
            settings: Settings::default(),
            round: Round::opening(Variant::Oware, Side::South, seating),
            set_aside: Vec::new(),
            tally: Tally::default(),
            solved: Vec::new(),
            unfiled: Vec::new(),
        }
    }
}

impl Profile {
    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn set_aside(&self) -> &[Round] {
        &self.set_aside
    }

    pub fn unfiled(&self) -> &[KeptGame] {
        &self.unfiled
    }

    pub fn variant(&self) -> Variant {
        self.round.variant()
    }

    pub fn opponent(&self) -> Opponent {
        self.round.seating.opponent()
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn has_solved(&self, id: &str) -> bool {
        self.solved.iter().any(|it| it == id)
    }

    /// How many lessons and puzzles.
    pub fn solved(&self) -> usize {
        self.solved.len()
    }

    /// It holds no game, result or progress that would be missed.
    pub fn is_blank(&self) -> bool {
        self.has_no_game() && self.solved.is_empty()
    }

    /// They have played no game, and have yet to do a course's worth of exercises.
    pub fn is_newcomer(&self) -> bool {
        self.has_no_game() && self.solved() < LESSONS_IN_A_COURSE
    }

    /// With the seeds a pit that were last chosen.
    pub fn variant_of(&self, rules: Rules) -> Variant {
        Variant::new(rules, self.kalah_seeds)
    }

    fn has_no_game(&self) -> bool {
        let has_none_kept = self.set_aside.is_empty() && self.unfiled.is_empty();
        self.round.is_untouched() && has_none_kept && self.tally.records.is_empty()
    }

    pub(super) fn note_solved(&mut self, id: String) {
        if !self.has_solved(&id) {
            self.solved.push(id);
        }
    }

    pub(super) fn rounds_mut(&mut self) -> impl Iterator<Item = &mut Round> {
        let unfiled = self.unfiled.iter_mut().map(|kept| &mut kept.round);
        self.set_aside.iter_mut().chain(unfiled).chain([&mut self.round])
    }

    /// A round in which the other side starts. Nobody changes seats.
    pub(super) fn rematch(&self) -> Round {
        let first = self.round.game.start().turn().other();
        Round::opening(self.variant(), first, self.round.seating)
    }

    /// A round under other settings, with the person back at South if a link had moved them.
    /// Trying settings before playing does not use up a turn to start.
    pub(super) fn round_with(&self, variant: Variant, opponent: Opponent) -> Round {
        let last = self.round.game.start().turn();
        let first = if self.round.is_untouched() { last } else { last.other() };
        Round::opening(variant, first, Seating::new(opponent, Side::South))
    }

    /// Puts a round on the board, and sets the old one aside if asked to.
    pub(super) fn switch_to(&mut self, round: Round, keep_old: bool) {
        let old = std::mem::replace(&mut self.round, round);
        if let Variant::Kalah(seeds) = self.variant() {
            self.kalah_seeds = seeds;
        }
        if keep_old {
            self.put_aside(old);
        }
    }

    pub(super) fn put_aside(&mut self, round: Round) {
        // Opening one link again and again must not push other games out.
        self.set_aside.retain(|other| Round { stamp: round.stamp, ..other.clone() } != round);
        self.set_aside.insert(0, round);
        if let Some(oldest) = self.set_aside.get(SET_ASIDE_LIMIT).cloned() {
            self.set_aside.truncate(SET_ASIDE_LIMIT);
            self.file(oldest.into());
        }
    }

    pub(super) fn file_if_over(&mut self) {
        if self.round.is_over() {
            self.file(self.round.clone().into());
        }
    }

    pub(super) fn file(&mut self, kept: KeptGame) {
        if !self.unfiled.contains(&kept) {
            self.unfiled.push(kept);
        }
    }
}
