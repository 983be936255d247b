//! Reading a save piece by piece, so that damage costs only the piece that it is in.

use super::json::Json;
use super::{APP, KEPT_VERSION, SWITCHES, VERSION};
use crate::play::{
    Kept, Language, Opponent, Profile, Record, Round, SET_ASIDE_LIMIT, Seating, Speed, Stamp, Wins,
};
use crate::rules::{Game, KalahSeeds, Rules, Side};

/// In bytes: several times what a browser lets the app store.
pub const FILE_LIMIT: usize = 16_000_000;

const FIELDS: [&str; 9] = [
    "version",
    "language",
    "kalah_seeds",
    "settings",
    "game",
    "set_aside",
    "tally",
    "solved",
    "games",
];

const PARTS: [Part; 6] =
    [Part::Game, Part::SetAside, Part::Results, Part::Progress, Part::Settings, Part::Archive];
/// Far more than there are lessons and puzzles. It bounds what each move has to save.
const MOST_SOLVED: usize = 5000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Restored {
    /// With a first visit's values in place of what could not be read.
    pub profile: Profile,
    pub damage: Option<Damage>,
}

/// The parts that could not be read whole. There may be none, if the damage fell between them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Damage(pub Vec<Part>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Game,
    SetAside,
    Results,
    /// The lessons and puzzles that are solved.
    Progress,
    Settings,
    Archive,
}

/// The save was written by a newer version of the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Newer;

/// Why a file cannot be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    Unreadable,
    Empty,
    TooLarge,
    Foreign,
    Newer,
    /// It is an export, but no game, result or progress is left in it.
    Ruined,
}

pub fn read(text: &str) -> Result<Restored, Newer> {
    let sound = Json::parse(text);
    let is_sound = sound.is_some();
    let salvage = || Json::object(FIELDS.map(|name| (name, Json::salvage(text, name))).into());
    let save = sound.unwrap_or_else(salvage);
    let version = save.field("version").count();
    if version > Some(VERSION) {
        return Err(Newer);
    }

    let (mut profile, mut damaged) = (Profile::default(), Vec::new());
    for part in PARTS {
        let mut reader = Reader { is_whole: true };
        match part {
            Part::Game => reader.game(&save, &mut profile),
            Part::SetAside => reader.set_aside(&save, &mut profile),
            Part::Results => reader.results(&save, &mut profile),
            // Versions 1 and 2 had neither lessons nor puzzles.
            Part::Progress if matches!(version, Some(1 | 2)) => {}
            Part::Progress => reader.progress(&save, &mut profile),
            Part::Settings => reader.settings(&save, &mut profile),
            // Version 1 had no archive, so its finished game has yet to be filed.
            Part::Archive if version == Some(1) => profile.file_if_over(),
            Part::Archive => reader.archive(&save, &mut profile),
        }
        damaged.extend((!reader.is_whole).then_some(part));
    }
    let is_whole = is_sound && version >= Some(1) && damaged.is_empty();
    Ok(Restored { profile, damage: (!is_whole).then_some(Damage(damaged)) })
}

pub fn read_file(text: &str) -> Result<Restored, FileError> {
    if text.len() > FILE_LIMIT {
        return Err(FileError::TooLarge);
    } else if text.trim_ascii().is_empty() {
        return Err(FileError::Empty);
    } else if Json::salvage(text, "app").text() != Some(APP) {
        return Err(FileError::Foreign);
    }
    let restored = read(text).map_err(|Newer| FileError::Newer)?;
    if restored.damage.is_some() && restored.profile.is_blank() {
        return Err(FileError::Ruined);
    }
    Ok(restored)
}

/// One game of the archive. `None` if it is damaged, or comes from a newer version.
pub fn read_kept(text: &str) -> Option<Kept> {
    let json = Json::parse(text).filter(|it| it.field("version").count() <= Some(KEPT_VERSION))?;
    let mut reader = Reader { is_whole: true };
    reader.kept(&json).filter(|_| reader.is_whole)
}

/// Reads one part, and notes whether anything in it had to be left out.
struct Reader {
    is_whole: bool,
}

impl Reader {
    fn need<T>(&mut self, value: Option<T>) -> Option<T> {
        self.is_whole &= value.is_some();
        value
    }

    fn game(&mut self, save: &Json, profile: &mut Profile) {
        if let Some(round) = self.round(save.field("game")) {
            profile.round = round;
        }
    }

    fn set_aside(&mut self, save: &Json, profile: &mut Profile) {
        let games = self.need(save.field("set_aside").items()).unwrap_or_default();
        self.is_whole &= games.len() <= SET_ASIDE_LIMIT;
        for game in games.iter().take(SET_ASIDE_LIMIT) {
            profile.set_aside.extend(self.round(game));
        }
    }

    fn archive(&mut self, save: &Json, profile: &mut Profile) {
        for game in self.need(save.field("games").items()).unwrap_or_default() {
            profile.unfiled.extend(self.kept(game));
        }
    }

    fn kept(&mut self, json: &Json) -> Option<Kept> {
        let record = given(json.field("record")).and_then(|it| self.need(it.text()));
        Some(Kept { round: self.round(json)?, record: record.map(Into::into) })
    }

    fn results(&mut self, save: &Json, profile: &mut Profile) {
        let records = &mut profile.tally.records;
        for json in self.need(save.field("tally").items()).unwrap_or_default() {
            let is_new = |new: &Record| {
                records.iter().all(|it| (it.rules, it.opponent) != (new.rules, new.opponent))
            };
            let record = self.record(json).filter(is_new);
            records.extend(self.need(record));
        }
    }

    fn progress(&mut self, save: &Json, profile: &mut Profile) {
        let ids = self.need(save.field("solved").items()).unwrap_or_default();
        self.is_whole &= ids.len() <= MOST_SOLVED;
        for id in ids.iter().take(MOST_SOLVED) {
            profile.solved.extend(self.need(id.text()).map(String::from));
        }
    }

    fn settings(&mut self, save: &Json, profile: &mut Profile) {
        if let Some(language) = given(save.field("language")) {
            profile.language = self.need(language.text().and_then(Language::from_tag));
        }
        let seeds = save.field("kalah_seeds").count().and_then(|seeds| seeds.try_into().ok());
        profile.kalah_seeds = self.need(seeds.and_then(KalahSeeds::new)).unwrap_or_default();

        let Some(settings) = given(save.field("settings")) else { return };
        if let Some(speed) = given(settings.field("speed")) {
            profile.settings.speed = self.need(speed.text().and_then(Speed::from_code));
        }
        for (name, switch) in SWITCHES {
            if let Some(on) = given(settings.field(name)).and_then(|it| self.need(it.flag())) {
                *profile.settings.switch(switch) = on;
            }
        }
    }

    /// A game is kept up to its first bad move.
    fn round(&mut self, json: &Json) -> Option<Round> {
        let mut text = |name| self.need(json.field(name).text());
        let [rules, start, moves, undone, opponent, person] =
            ["rules", "start", "moves", "undone", "opponent", "person"].map(&mut text);
        let rules = self.need(rules.and_then(Rules::from_code))?;
        let mut game = self.need(Game::from_notation(rules, Some(start?), "").ok())?;
        let has_moves = self.need(moves.and_then(|it| game.play_letters(it).ok())).is_some();
        let played = game.moves().len();
        if let Some(undone) = undone.filter(|_| has_moves) {
            self.need(game.play_letters(undone).ok());
        }
        let undone = (played..game.moves().len()).filter_map(|_| game.undo()).collect();

        let opponent = self.need(opponent.and_then(Opponent::from_code));
        let person = self.need(person.and_then(Side::from_code)).unwrap_or(Side::South);
        let seating = Seating::new(opponent.unwrap_or(Profile::default().opponent()), person);
        let round = Round::new(game, seating);
        let helped = self.need(json.field("helped").flag()).unwrap_or(round.helped);
        let counted = self.need(json.field("counted").flag()).unwrap_or(round.counted);
        // Version 1 had neither dates nor names.
        let stamp = given(json.field("begun")).and_then(|it| self.need(it.count()));
        let name = |field| given(json.field(field)).and_then(|it| self.need(it.text()));
        let names = ["south", "north"].map(name).map(|name| name.unwrap_or_default().into());
        Some(Round { undone, helped, counted, stamp: Stamp(stamp.unwrap_or(0)), names, ..round })
    }

    fn record(&mut self, json: &Json) -> Option<Record> {
        let [wins, helped_wins, losses, helped_losses, draws] =
            ["wins", "helped_wins", "losses", "helped_losses", "draws"]
                .map(|name| self.need(json.field(name).count()).unwrap_or(0));
        Some(Record {
            rules: Rules::from_code(json.field("rules").text()?)?,
            opponent: Opponent::from_code(json.field("opponent").text()?)?,
            near: Wins { all: wins, helped: helped_wins },
            far: Wins { all: losses, helped: helped_losses },
            draws,
        })
    }
}

/// A setting that is null or absent has its default.
fn given(json: &Json) -> Option<&Json> {
    (!matches!(json, Json::Null)).then_some(json)
}
