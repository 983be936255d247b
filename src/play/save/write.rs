use super::json::Json;
use super::{APP, KEPT_VERSION, SWITCHES, VERSION};
use crate::play::{Kept, Profile, Record, Round, Settings};
use crate::rules::letters;

pub fn write(profile: &Profile) -> String {
    export(profile, &[], &[])
}

/// An export carries the `archive` too, and the `damaged` texts for whoever would mend them.
pub fn export(profile: &Profile, archive: &[Kept], damaged: &[String]) -> String {
    let games = archive.iter().chain(&profile.unfiled).map(|it| Json::object(kept(it)));
    let mut fields = vec![
        ("app", text(APP)),
        ("version", count(VERSION)),
        ("language", profile.language.map_or(Json::Null, |language| text(language.code()))),
        ("kalah_seeds", count(profile.kalah_seeds.per_pit().into())),
        ("settings", settings(profile.settings)),
        ("game", round(&profile.round)),
        ("set_aside", Json::List(profile.set_aside.iter().map(round).collect())),
        ("tally", Json::List(profile.tally.records.iter().map(record).collect())),
        ("solved", Json::List(profile.solved.iter().map(|id| text(id)).collect())),
        ("games", Json::List(games.collect())),
    ];
    if !damaged.is_empty() {
        fields.push(("damaged", Json::List(damaged.iter().map(|save| text(save)).collect())));
    }
    Json::object(fields).to_string()
}

/// One game of the archive.
pub fn write_kept(game: &Kept) -> String {
    let version = [("version", count(KEPT_VERSION))];
    Json::object(version.into_iter().chain(kept(game)).collect()).to_string()
}

fn kept(kept: &Kept) -> Vec<(&'static str, Json)> {
    let mut fields = round_fields(&kept.round);
    fields.extend(kept.record.as_deref().map(|record| ("record", text(record))));
    fields
}

fn settings(settings: Settings) -> Json {
    let mut fields = vec![("speed", settings.speed.map_or(Json::Null, |speed| text(speed.code())))];
    for (name, switch) in SWITCHES {
        fields.push((name, Json::Flag(settings.is_on(switch))));
    }
    Json::object(fields)
}

fn round(round: &Round) -> Json {
    Json::object(round_fields(round))
}

/// Moves rather than a position: whatever is read back has been checked by the rules.
fn round_fields(round: &Round) -> Vec<(&'static str, Json)> {
    let [south, north] = &round.names;
    vec![
        ("rules", text(round.rules().code())),
        ("opponent", Json::Text(round.seating.opponent().code())),
        ("person", text(round.seating.near_side().code())),
        ("helped", Json::Flag(round.helped)),
        ("counted", Json::Flag(round.counted)),
        ("start", Json::Text(round.game.start().to_string())),
        ("moves", Json::Text(letters(round.game.moves()))),
        ("undone", Json::Text(round.undone.iter().rev().map(|pit| pit.letter()).collect())),
        ("begun", count(round.stamp.0)),
        ("south", text(south)),
        ("north", text(north)),
    ]
}

fn record(record: &Record) -> Json {
    Json::object(vec![
        ("rules", text(record.rules.code())),
        ("opponent", Json::Text(record.opponent.code())),
        ("wins", count(record.near.all)),
        ("helped_wins", count(record.near.helped)),
        ("losses", count(record.far.all)),
        ("helped_losses", count(record.far.helped)),
        ("draws", count(record.draws)),
    ])
}

fn text(text: &str) -> Json {
    Json::Text(text.into())
}

fn count(count: u32) -> Json {
    Json::Number(Some(count))
}
