//! Records from a file or from the clipboard. They are all kept, or none is.

use super::Study;
use crate::play::{Archive, Opponent, link};
use crate::record::{self, Note, ParsedRecord, RecordError, SIZE_LIMIT};
use crate::study::draft::pasted_position;
use crate::study::register::ImportDeduplicator;
use crate::study::{AnalysedGame, GameList, Message, Screen};

impl Study {
    pub(super) fn import_file(&mut self, bytes: Option<&[u8]>, archive: &dyn Archive) {
        let page = self.board.language().code_page();
        match bytes.map(|bytes| record::decode(bytes, page)) {
            None => self.tell([Message::Unreadable]),
            Some(Err(error)) => self.tell([Message::BadRecord(error)]),
            Some(Ok(text)) => self.import(&text, archive),
        }
    }

    /// It may be a link: on iOS, a link that is tapped opens in the browser and not in the installed app.
    pub(super) fn import_text(&mut self, text: &str, archive: &dyn Archive) {
        if text.len() > SIZE_LIMIT {
            return self.tell([Message::BadRecord(RecordError::TooLarge)]);
        }
        let link = link::within(text);
        let is_position =
            || pasted_position(text).is_some_and(|it| it.matches(char::is_alphabetic).count() < 2);
        let has_game =
            || record::read(text, self.assumed_rules).next().is_some_and(|it| it.is_ok());
        if link.is_none() && !is_position() || has_game() {
            return self.import(text, archive);
        }
        match link.map(|fragment| link::read(fragment, Opponent::Friend)) {
            Some(Ok(round)) => self.analyse(round.game(), archive),
            Some(Err(error)) => self.tell([Message::BadLink(error)]),
            None => {
                self.assumed_rules.inspect(|&rules| self.draft.set_rules(rules));
                self.draft.set_text(text.trim().into());
                self.show(Screen::SetUp, archive);
            }
        }
    }

    fn import(&mut self, text: &str, archive: &dyn Archive) {
        let rules = self.assumed_rules;
        // Read twice, so that a fault changes nothing and only one game is in memory at a time.
        let (mut games, mut prose, mut last_notes) = (0, None, Vec::new());
        for reading in record::read(text, rules) {
            match reading {
                Ok(ParsedRecord { notes, .. }) => {
                    games += 1;
                    let own = notes.iter().find(|it| matches!(it, Note::Prose { .. }));
                    (prose, last_notes) = (prose.or(own.cloned()), notes);
                }
                Err(error) => return self.tell([Message::BadRecord(error)]),
            }
        }

        let mut shelf = GameList::default();
        shelf.load(archive, &self.profile);
        let (mut register, mut added, mut last) =
            (ImportDeduplicator::of(&shelf, self.now), 0, None);
        let mut admit = |reading| {
            let (kept, is_new) = register.admit(&AnalysedGame::new(reading));
            (added, last) = (added + usize::from(is_new), Some(kept.clone()));
            is_new.then_some(kept)
        };
        let mut new = record::read(text, rules).flatten().filter_map(&mut admit).peekable();
        let is_kept = new.peek().is_none() || archive.add(new).is_ok();
        let outcome = match is_kept {
            true => Message::Imported { added, known: games - added },
            false => Message::NoRoomToImport { games },
        };

        if let Some(subject) = last.filter(|_| games == 1).as_ref().and_then(AnalysedGame::of) {
            self.take_up(AnalysedGame { notes: last_notes.clone(), ..subject });
            self.show(Screen::Analysis, archive);
            self.tell([outcome]);
            last_notes.into_iter().for_each(|note| self.say(Message::Note(note)));
        } else if is_kept {
            self.shelf = GameList::default();
            self.show(Screen::Games, archive);
            self.tell([outcome].into_iter().chain(prose.map(Message::Note)));
        } else {
            self.tell([outcome]);
        }
    }
}
