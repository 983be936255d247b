//! From each section of a save's JSON to the app's own types, keeping all that is valid.

use super::field::JsonField;
use super::schema::{GameJson, List, SettingsJson, TallyRowJson};
use crate::model::board::Speed;
use crate::model::game::{KeptGame, Opponent, Round, Seating, Tally, TallyRow, Timestamp, Wins};
use crate::model::store::{Language, Profile, SET_ASIDE_LIMIT, Settings};
use crate::rules::{Game, KalahSeeds, Side};

/// This is far more than there are lessons and puzzles. It bounds what each move has to save.
const SOLVED_LIMIT: usize = 5000;

/// A reader notes whether anything that it was given had to be left out.
#[derive(Default)]
pub struct SectionReader {
    found_damage: bool,
}

impl SectionReader {
    pub fn found_damage(&self) -> bool {
        self.found_damage
    }

    pub fn current_game(&mut self, game: JsonField<GameJson>) -> Option<Round> {
        self.required(game).and_then(|game| self.round(game))
    }

    pub fn set_aside(&mut self, games: List<GameJson>) -> Vec<Round> {
        self.items(games, SET_ASIDE_LIMIT).into_iter().filter_map(|it| self.round(it)).collect()
    }

    pub fn archive(&mut self, games: List<GameJson>) -> Vec<KeptGame> {
        self.items(games, usize::MAX).into_iter().filter_map(|it| self.kept(it)).collect()
    }

    pub fn kept(&mut self, mut json: GameJson) -> Option<KeptGame> {
        let record = self.optional(std::mem::take(&mut json.record));
        Some(KeptGame { round: self.round(json)?, record: record.map(Into::into) })
    }

    pub fn tally(&mut self, list: List<TallyRowJson>) -> Tally {
        let mut rows: Vec<TallyRow> = Vec::new();
        for json in self.items(list, usize::MAX) {
            let is_new = |new: &TallyRow| {
                rows.iter().all(|it| (it.rules, it.opponent) != (new.rules, new.opponent))
            };
            let row = self.tally_row(json).filter(is_new);
            rows.extend(self.required(row.into()));
        }
        Tally { rows }
    }

    pub fn solved(&mut self, ids: List<String>) -> Vec<String> {
        self.items(ids, SOLVED_LIMIT)
    }

    pub fn language(&mut self, tag: JsonField<String>) -> Option<Language> {
        self.optional(tag.and_then(|tag| Language::from_tag(&tag)))
    }

    pub fn kalah_seeds(&mut self, seeds: JsonField<u8>) -> KalahSeeds {
        self.required(seeds.and_then(KalahSeeds::new)).unwrap_or_default()
    }

    /// A setting that is absent has its default.
    pub fn settings(&mut self, json: JsonField<SettingsJson>) -> Settings {
        let (json, default) = (self.optional(json).unwrap_or_default(), Settings::default());
        Settings {
            speed: self.optional(json.speed.and_then(|code| Speed::from_code(&code))),
            previews: self.optional(json.previews).unwrap_or(default.previews),
            sounds: self.optional(json.sounds).unwrap_or(default.sounds),
            vibration: self.optional(json.vibration).unwrap_or(default.vibration),
            face_to_face: self.optional(json.face_to_face).unwrap_or(default.face_to_face),
            confirm: self.optional(json.confirm).unwrap_or(default.confirm),
            numbers_only: self.optional(json.numbers_only).unwrap_or(default.numbers_only),
            brief: self.optional(json.brief).unwrap_or(default.brief),
        }
    }

    /// A game is kept up to its first bad move.
    fn round(&mut self, json: GameJson) -> Option<Round> {
        let rules = self.required(json.rules)?;
        let start = json.start.and_then(|it| Game::from_notation(rules, Some(&it), "").ok());
        let mut game = self.required(start)?;
        let moves = self.required(json.moves.and_then(|it| game.play_letters(&it).ok()));
        let played = game.moves().len();
        if moves.is_some() {
            self.required(json.undone.and_then(|it| game.play_letters(&it).ok()));
        }
        let undone = (played..game.moves().len()).filter_map(|_| game.undo()).collect();

        let opponent =
            self.opponent(json.opponent).unwrap_or_else(|| Profile::default().opponent());
        let person = self.required(json.person).unwrap_or(Side::South);
        let round = Round::new(game, Seating::new(opponent, person));
        Some(Round {
            undone,
            helped: self.required(json.helped).unwrap_or(round.helped),
            counted: self.required(json.counted).unwrap_or(round.counted),
            // Version 1 had neither dates nor names.
            begun: Timestamp(self.optional(json.begun).unwrap_or(0)),
            names: [json.south, json.north].map(|name| self.optional(name).unwrap_or_default()),
            ..round
        })
    }

    fn tally_row(&mut self, json: TallyRowJson) -> Option<TallyRow> {
        let [wins, helped_wins, losses, helped_losses, draws] =
            [json.wins, json.helped_wins, json.losses, json.helped_losses, json.draws]
                .map(|count| self.required(count).unwrap_or(0));
        Some(TallyRow {
            rules: self.required(json.rules)?,
            opponent: self.opponent(json.opponent)?,
            near: Wins { all: wins, helped: helped_wins },
            far: Wins { all: losses, helped: helped_losses },
            draws,
        })
    }

    fn opponent(&mut self, code: JsonField<String>) -> Option<Opponent> {
        self.required(code.and_then(|code| Opponent::from_code(&code)))
    }

    fn items<T>(&mut self, list: List<T>, limit: usize) -> Vec<T> {
        let items = self.required(list).unwrap_or_default();
        self.found_damage |= items.len() > limit;
        items.into_iter().take(limit).filter_map(|item| self.required(item)).collect()
    }

    fn required<T>(&mut self, field: JsonField<T>) -> Option<T> {
        self.found_damage |= field.is_absent();
        self.optional(field)
    }

    fn optional<T>(&mut self, field: JsonField<T>) -> Option<T> {
        self.found_damage |= matches!(field, JsonField::Invalid);
        field.valid()
    }
}
