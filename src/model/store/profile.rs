use super::{Language, Progress, Settings};
use crate::engine::Level;
use crate::model::game::{KeptGame, Opponent, Round, Seating, Tally, Timestamp};
use crate::rules::{KalahSeeds, Pit, Rules, Side, Variant};
use crate::school::lessons;

/// Every save holds the latest set-aside games, so their number is bounded. Older ones are filed.
pub const SET_ASIDE_LIMIT: usize = 10;

/// The profile is what the save holds: all that outlives a reload, but for the games in the archive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// Until a language is chosen, it follows the browser.
    pub(in crate::model) language: Option<Language>,
    /// Kalah's seeds are remembered while another game is played.
    pub(super) kalah_seeds: KalahSeeds,
    pub(in crate::model) settings: Settings,
    pub(in crate::model) round: Round,
    /// The latest game to be set aside comes first.
    pub(in crate::model) set_aside: Vec<Round>,
    pub(super) tally: Tally,
    pub(in crate::model) progress: Progress,
    /// These games are on their way to the archive, and stay here only if it has no room.
    pub(in crate::model) unfiled: Vec<KeptGame>,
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
            progress: Progress::default(),
            unfiled: Vec::new(),
        }
    }
}

impl Profile {
    pub fn language(&self) -> Option<Language> {
        self.language
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn set_aside(&self) -> &[Round] {
        &self.set_aside
    }

    pub fn unfiled(&self) -> &[KeptGame] {
        &self.unfiled
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn variant(&self) -> Variant {
        self.round.variant()
    }

    /// Returns those rules with the seeds a pit that were last chosen.
    pub fn variant_of(&self, rules: Rules) -> Variant {
        Variant::new(rules, self.kalah_seeds)
    }

    pub fn opponent(&self) -> Opponent {
        self.round.seating.opponent()
    }

    /// Returns the level that the person is playing, or else a first visit's.
    pub fn usual_computer(&self) -> Opponent {
        Some(self.opponent())
            .filter(|&it| it != Opponent::Friend)
            .unwrap_or_else(|| Profile::default().opponent())
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// A blank profile holds no game, result or progress that would be missed.
    pub fn is_blank(&self) -> bool {
        self.has_no_game() && self.progress.solved_count() == 0
    }

    /// A newcomer has played no game, and has yet to solve as many exercises as the longest course has.
    pub fn is_newcomer(&self) -> bool {
        let is_short_of = |rules| self.progress.solved_count() < lessons(rules).len();
        self.has_no_game() && Rules::ALL.into_iter().any(is_short_of)
    }

    /// Returns the game on the board if it belongs in the list of games. A finished one has been filed.
    pub(in crate::model) fn listed_round(&self) -> Option<&Round> {
        Some(&self.round).filter(|round| !round.is_blank() && !round.is_over())
    }

    pub(super) fn listed_games(&self) -> impl Iterator<Item = KeptGame> {
        let rounds = self.set_aside.iter().chain(self.listed_round());
        rounds.cloned().map(KeptGame::from).chain(self.unfiled.iter().cloned())
    }

    /// Plays a ply of the game on the board. If it ends the game, that is counted and filed.
    pub(in crate::model) fn play(&mut self, pit: Pit, now: Timestamp) {
        if self.round.play(pit, now).is_ok() {
            self.tally.count(&mut self.round);
            self.file_if_over();
        }
    }

    /// Puts a round on the board, and sets the old one aside if asked to.
    pub(in crate::model) fn switch_to(&mut self, round: Round, keeps_old: bool) {
        let old = std::mem::replace(&mut self.round, round);
        if let Variant::Kalah(seeds) = self.variant() {
            self.kalah_seeds = seeds;
        }
        if keeps_old {
            self.put_aside(old);
        }
    }

    pub(in crate::model) fn file_if_over(&mut self) {
        if self.round.is_over() {
            self.file(self.round.clone().into());
        }
    }

    /// Gives the round's names to every copy of it.
    pub(in crate::model) fn rename(&mut self, named: &Round) {
        let (key, unfiled) = (named.key(), self.unfiled.iter_mut().map(|kept| &mut kept.round));
        let rounds = self.set_aside.iter_mut().chain(unfiled).chain([&mut self.round]);
        rounds.filter(|it| it.key() == key).for_each(|it| it.names.clone_from(&named.names));
    }

    pub(in crate::model) fn remove_game(&mut self, key: &str) {
        self.set_aside.retain(|round| round.key() != key);
        self.unfiled.retain(|kept| kept.round.key() != key);
    }

    /// Adds the games and the progress of a profile that could not be saved, and that this one replaces.
    pub(in crate::model) fn rescue(&mut self, unsaved: &Profile) {
        let left = Some(&unsaved.round).filter(|round| round.is_in_progress());
        for round in unsaved.set_aside.iter().rev().chain(left) {
            if *round != self.round && !self.set_aside.contains(round) {
                self.put_aside(round.clone());
            }
        }
        unsaved.progress.solved.iter().for_each(|id| self.progress.mark_solved(id));
        unsaved.unfiled.iter().for_each(|kept| self.file(kept.clone()));
    }

    fn has_no_game(&self) -> bool {
        let has_none_kept = self.set_aside.is_empty() && self.unfiled.is_empty();
        self.round.is_untouched() && has_none_kept && self.tally.rows.is_empty()
    }

    fn put_aside(&mut self, round: Round) {
        // Opening one link again and again must not push other games out.
        self.set_aside.retain(|other| Round { begun: round.begun, ..other.clone() } != round);
        self.set_aside.insert(0, round);
        if let Some(oldest) = self.set_aside.get(SET_ASIDE_LIMIT).cloned() {
            self.set_aside.truncate(SET_ASIDE_LIMIT);
            self.file(oldest.into());
        }
    }

    fn file(&mut self, kept: KeptGame) {
        if !self.unfiled.contains(&kept) {
            self.unfiled.push(kept);
        }
    }
}
