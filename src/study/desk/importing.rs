//! Records from a file or from the clipboard. They are all kept, or none is.

use std::collections::BTreeMap;

use super::{Study, keeping};
use crate::play::{Archive, Opponent, Stamp, link};
use crate::record::{self, Note, Reading, RecordError, SIZE_LIMIT};
use crate::study::{Message, Screen, Subject};

impl Study {
    pub(super) fn import_file(&mut self, bytes: Option<&[u8]>, archive: &dyn Archive) {
        match bytes.map(record::decode) {
            None => self.tell([Message::Unreadable]),
            Some(Err(error)) => self.tell([Message::BadRecord(error)]),
            Some(Ok(text)) => self.import(&text, archive),
        }
    }

    /// It may be a link: on iOS, a link that is tapped opens in the browser and not in the installed app.
    pub(super) fn import_text(&mut self, text: &str, archive: &dyn Archive) {
        let address = Some(text.trim()).filter(|it| !it.contains(char::is_whitespace));
        let fragment = address.and_then(|it| it.split_once('#')).filter(|it| link::is_link(it.1));
        match fragment.map(|(_, fragment)| link::read(fragment, Opponent::Friend)) {
            _ if text.len() > SIZE_LIMIT => self.tell([Message::BadRecord(RecordError::TooLarge)]),
            Some(Ok(round)) => self.analyse(round.game(), archive),
            Some(Err(error)) => self.tell([Message::BadLink(error)]),
            None => self.import(text, archive),
        }
    }

    fn import(&mut self, text: &str, archive: &dyn Archive) {
        let rules = self.assumed_rules;
        // Read twice, so that a fault changes nothing and only one game is in memory at a time.
        let (mut games, mut prose) = (0, None);
        for reading in record::read(text, rules) {
            match reading {
                Ok(Reading { notes, .. }) => {
                    games += 1;
                    prose = prose.or(notes.into_iter().find(|it| matches!(it, Note::Prose { .. })));
                }
                Err(error) => return self.tell([Message::BadRecord(error)]),
            }
        }
        let subjects = || record::read(text, rules).flatten().map(Subject::new);

        let by_fingerprint = |key: String| Some((key.split_once('-')?.1.to_string(), key));
        let mut keys: BTreeMap<_, _> =
            archive.keys().into_iter().filter_map(by_fingerprint).collect();
        let (mut added, mut last_key) = (0, None);
        // A second apart, so that the list has them in the file's order.
        let stamps = (0..).map(|rank| Stamp(self.now.0.saturating_sub(rank)));
        let new = subjects().zip(stamps).map(|(it, stamp)| it.to_kept(stamp)).filter(|kept| {
            let known = keys.len();
            last_key = Some(keys.entry(kept.fingerprint()).or_insert_with(|| kept.key()).clone());
            added += keys.len() - known;
            keys.len() > known
        });
        let is_kept = keeping::add(archive, new).is_ok();
        let outcome = match is_kept {
            true => Message::Imported { added, known: games - added },
            false => Message::NoRoomToImport { games },
        };

        if let Some(subject) = subjects().next().filter(|_| games == 1) {
            let notes = subject.notes.clone();
            self.take_up(subject, last_key.filter(|_| is_kept));
            self.show(Screen::Analysis, archive);
            self.tell([outcome]);
            notes.into_iter().for_each(|note| self.say(Message::Note(note)));
        } else if is_kept {
            self.shelf = Default::default();
            self.show(Screen::Games, archive);
            self.tell([outcome].into_iter().chain(prose.map(Message::Note)));
        } else {
            self.tell([outcome]);
        }
    }
}
