//! Writing a profile, or one kept game, as JSON.

use std::collections::{BinaryHeap, HashMap};
use std::rc::Rc;

use serde::Serialize;

use super::field::JsonField::{Absent, Valid};
use super::schema::{ClockJson, GameJson, List, MatchJson, SaveJson, SettingsJson, TallyRowJson};
use super::{APP, KEPT_VERSION, VERSION};
use crate::model::game::{Clock, CountRow, Match, PairId, Round, Standing};
use crate::model::store::{Profile, Settings};
use crate::rules::letters;

pub fn write(profile: &Profile) -> String {
    export(profile, [], &HashMap::new(), [])
}

/// An export is a save that also carries the `archive`, the standings of `deleted` games, and the
/// `damaged` texts.
pub fn export<'a>(
    profile: &Profile,
    archive: impl IntoIterator<Item = &'a str>,
    deleted: &HashMap<u64, Standing>,
    damaged: impl IntoIterator<Item = Rc<str>>,
) -> String {
    let line = |(serial, it): (&u64, &Standing)| Some(format!("{serial:016x} {}", it.code()?));
    // The same data gives the same file. A heap sorts with far less code in the page than `sort` does.
    let deleted = BinaryHeap::from_iter(deleted.iter().filter_map(line)).into_sorted_vec();
    to_json(&SaveJson {
        app: Valid(APP.into()),
        version: Valid(VERSION),
        language: profile.language.map(|language| language.code().into()).into(),
        kalah_seeds: Valid(profile.kalah_seeds.per_pit()),
        starter: Valid(profile.starter.code().into()),
        names: Valid(profile.names.clone()),
        settings: Valid(settings(profile.settings)),
        game: Valid(round(&profile.round)),
        set_aside: list(profile.set_aside.iter().map(round)),
        tally: list(profile.tally.old.0.iter().map(tally_row)),
        recent_tally: list(profile.tally.recent.0.iter().map(tally_row)),
        pairs: list(profile.tally.pairs.iter().cloned()),
        solved: list(profile.progress.solved.iter().cloned()),
        journal: list(profile.progress.journal.entries().iter().map(ToString::to_string)),
        knows_of_eviction: Valid(profile.knows_of_eviction),
        invites_to_learn: Valid(profile.invites_to_learn),
        games: Valid(archive.into_iter().flat_map(serde_json::from_str).collect()),
        deleted: if deleted.is_empty() { Absent } else { list(deleted.into_iter()) },
        damaged: damaged.into_iter().collect(),
    })
}

pub fn write_game(game: &Round) -> String {
    to_json(&GameJson { version: Valid(KEPT_VERSION), ..round(game) })
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a save holds only strings, numbers and lists")
}

fn list<T>(items: impl Iterator<Item = T>) -> List<T> {
    Valid(items.map(Valid).collect())
}

fn settings(settings: Settings) -> SettingsJson {
    SettingsJson {
        speed: settings.speed.map(|speed| speed.code().into()).into(),
        previews: Valid(settings.previews),
        sounds: Valid(settings.sounds),
        vibration: Valid(settings.vibration),
        face_to_face: Valid(settings.face_to_face),
        lying: Valid(settings.lying),
        confirm: Valid(settings.confirm),
        numbers_only: Valid(settings.numbers_only),
        brief: Valid(settings.brief),
        letters: Valid(settings.letters),
    }
}

fn round(round: &Round) -> GameJson {
    let [south, north] = round.names.clone().map(Valid);
    GameJson {
        version: Absent,
        rules: Valid(round.rule_set()),
        opponent: Valid(round.seating.opponent().code()),
        person: Valid(round.seating.near_side()),
        helped: Valid(round.helped),
        counted: Valid(round.standing.is_counted),
        start: Valid(round.game.start().to_string()),
        random_start: round.has_random_start.then_some(true).into(),
        moves: Valid(letters(round.game.moves())),
        undone: Valid(round.undone.iter().rev().map(|pit| pit.letter()).collect()),
        begun: Valid(round.id.begun.0),
        serial: Valid(format!("{:016x}", round.id.serial)),
        edits: Valid(round.edits),
        result: round.standing.code().into(),
        south,
        north,
        record: round.record.clone().into(),
        no_help: round.has_no_help.then_some(true).into(),
        stop: round.game.stop().map(|it| it.code().into()).into(),
        r#match: round.series.map(series).into(),
        clock: round.clock.as_ref().map(clock).into(),
        link: round.correspondence.as_ref().map(|it| it.id.clone()).into(),
        shared: round.correspondence.as_ref().and_then(|it| it.shared).into(),
        review: round.review.clone().into(),
    }
}

fn series(Match { serial, games, half_points: [south_halves, north_halves] }: Match) -> MatchJson {
    MatchJson { serial, games, south_halves, north_halves }
}

fn clock(&Clock { control, ref times, spent }: &Clock) -> ClockJson {
    let ([south_seconds, north_seconds], increment) = (control.seconds, control.increment);
    ClockJson { south_seconds, north_seconds, increment, times: times.clone(), spent }
}

fn tally_row(row: &CountRow) -> TallyRowJson {
    let [wins, helped_wins, losses, helped_losses, draws] =
        [row.wins, row.helped_wins, row.losses, row.helped_losses, row.draws].map(Valid);
    let (rules, opponent) = (Valid(row.rules), Valid(row.opponent.code()));
    let pair = row.pair.map(PairId::code).into();
    TallyRowJson { rules, opponent, pair, wins, helped_wins, losses, helped_losses, draws }
}
