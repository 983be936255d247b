//! The worker's side of an import: it reads a text, and gives its games to the page in batches.

use std::fmt;
use std::mem::{discriminant, take};

use serde::Deserializer;
use serde::de::{IgnoredAny, MapAccess, Visitor};

use crate::protocol::{ImportReply, ImportedGame};
use crate::record::{self, Note, ParsedRecord, Record};
use crate::rules::{RuleSet, Side, letters};

/// The page takes in each batch in one task, so a batch ends once it has this many bytes of OGN.
const BATCH_BYTES: usize = 64_000;

/// Decodes a file, and then does as [`read_text`] does.
pub fn read_file(bytes: &[u8], rules: Option<RuleSet>, mut send: impl FnMut(ImportReply)) {
    match record::decode(bytes) {
        Ok(text) => read_text(&text, rules, send),
        Err(error) => send(ImportReply::Refused { error, has_game: false }),
    }
}

/// Sends any number of [`ImportReply::Games`], and then one other reply. The `rules` apply to
/// records that do not name theirs.
pub fn read_text(text: &str, rules: Option<RuleSet>, mut send: impl FnMut(ImportReply)) {
    if is_backup(text) {
        return send(ImportReply::Backup(text.into()));
    }
    let (mut batch, mut batch_bytes, mut count) = (Vec::new(), 0, 0);
    let (mut notes, mut warnings, total) = (Vec::new(), Vec::new(), text.len());
    for parsed in record::read(text, rules) {
        let ParsedRecord { record, notes: own_notes, bytes_read } = match parsed {
            Ok(parsed) => parsed,
            Err(error) => return send(ImportReply::Refused { error, has_game: count > 0 }),
        };
        notes = own_notes;
        add_warnings(&mut warnings, &notes);
        let game = imported(&record);
        (count, batch_bytes) = (count + 1, batch_bytes + game.ogn.len());
        batch.push(game);
        if batch_bytes >= BATCH_BYTES {
            batch_bytes = 0;
            send(ImportReply::Games { games: take(&mut batch), done: bytes_read, total });
        }
    }
    send(ImportReply::Games { games: batch, done: total, total });
    send(ImportReply::Finished { notes: if count == 1 { notes } else { warnings } });
}

fn imported(record: &Record) -> ImportedGame {
    let game = record.game_to(record.end());
    ImportedGame {
        rules: game.position().rule_set(),
        start: game.start().to_string(),
        moves: letters(game.moves()),
        names: Side::BOTH.map(|side| record.tags.player(side).unwrap_or_default().into()),
        ogn: record.to_stored(),
    }
}

/// Keeps the first note of each kind that warns of a possible misreading. A note on how a game
/// ends is not one, and shows again whenever that game is opened.
fn add_warnings(warnings: &mut Vec<Note>, notes: &[Note]) {
    use Note::{OtherResult, PastLimit, PastMajority, Repetition};
    for note in notes {
        let is_about_ending =
            matches!(note, PastMajority { .. } | PastLimit { .. } | Repetition | OtherResult(_));
        if !is_about_ending && warnings.iter().all(|it| discriminant(it) != discriminant(note)) {
            warnings.push(note.clone());
        }
    }
}

/// The JSON is read only as far as its `app`, so that a backup that was cut short is recognised too.
fn is_backup(text: &str) -> bool {
    let mut app = String::new();
    // Stopping early is itself an error to the parser, so its verdict says nothing.
    let _ = serde_json::Deserializer::from_str(text).deserialize_map(AppField(&mut app));
    app == "awale"
}

struct AppField<'a>(&'a mut String);

impl<'de> Visitor<'de> for AppField<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut object: M) -> Result<(), M::Error> {
        while let Some(key) = object.next_key::<String>()? {
            if key == "app" {
                *self.0 = object.next_value()?;
                break;
            }
            object.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}
