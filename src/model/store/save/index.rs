//! Reading of a stored game what a search needs, without replaying it.

use chrono::Datelike;

use super::read::game_json;
use crate::model::game::{
    Opponent, Standing, Timestamp, fold_case_and_accents, format_date_tag, parse_date_tag,
};
use crate::model::store::GameIndex;
use crate::record::read_tags;
use crate::rules::{Side, fingerprint};

pub fn read_index(text: &str) -> Option<GameIndex> {
    let json = game_json(text)?;
    let (rules, start, moves) = (json.rules.valid()?, json.start.valid()?, json.moves.valid()?);
    let (record, begun) = (json.record.valid(), Timestamp(json.begun.valid().unwrap_or(0)));
    let tags = record.as_deref().map(read_tags).unwrap_or_default();
    let names = [json.south, json.north].map(|name| name.valid().unwrap_or_default());
    let date = match record {
        Some(_) => tags.get("Date").unwrap_or_default().into(),
        None => begun.date().map(format_date_tag).unwrap_or_default(),
    };
    let words = [&names[0], &names[1], tags.get("Event").unwrap_or_default(), &date].join(" ");

    let is_as_imported = json.edits.valid().unwrap_or(0) == 0
        && json.opponent.valid() == Some(Opponent::Friend.code())
        && names == Side::BOTH.map(|side| tags.player(side).unwrap_or_default());
    Some(GameIndex {
        rules,
        words: fold_case_and_accents(&words),
        month: parse_date_tag(&date).map(|date| date.month0() as usize),
        moves_fingerprint: fingerprint(&[rules.code(), &start, &moves]),
        record_fingerprint: record.filter(|_| is_as_imported).map(|it| fingerprint(&[&it])),
        standing: json.result.valid().and_then(|it| Standing::parse(&it)).unwrap_or_default(),
    })
}
