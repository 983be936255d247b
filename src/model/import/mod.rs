//! Importing records from a file or from the clipboard. They are all kept, or none is.

mod deduplicator;

use super::context::Context;
use super::game::{AnalysedGame, link, pasted_link, pasted_position};
use super::handoff::Handoff;
use super::{GameSource, Message};
use crate::record::{self, Note, RecordError, SIZE_LIMIT};
use crate::rules::Rules;
use deduplicator::ImportDeduplicator;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportScreen {
    /// These rules apply to records that do not name theirs.
    assumed_rules: Option<Rules>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    AssumeRules(Option<Rules>),
    /// A text is coming that will take a while to read.
    WarnOfWait,
    Text(String),
    /// The bytes are `None` if the browser could not read the file.
    File(Option<Vec<u8>>),
}

/// What a first reading of a text has found.
struct Survey {
    games: usize,
    first_prose: Option<Note>,
    last_notes: Vec<Note>,
}

impl ImportScreen {
    pub fn assumed_rules(self) -> Option<Rules> {
        self.assumed_rules
    }

    pub(super) fn update(&mut self, action: Action, cx: &mut Context) -> Option<Handoff> {
        let imported = match action {
            Action::AssumeRules(rules) => {
                self.assumed_rules = rules;
                return None;
            }
            Action::WarnOfWait => Err(Message::Importing),
            Action::Text(text) => self.import_pasted(&text, cx),
            Action::File(None) => Err(Message::Unreadable),
            Action::File(Some(bytes)) => record::decode(&bytes, cx.language().code_page())
                .map_err(Message::BadRecord)
                .and_then(|text| self.import_records(&text, cx)),
        };
        imported.map_err(|message| cx.show_messages([message])).ok()
    }

    /// The text may be a link, since iOS opens a tapped one in the browser and not in the installed app.
    fn import_pasted(self, text: &str, cx: &Context) -> Result<Handoff, Message> {
        if text.len() > SIZE_LIMIT {
            return Err(Message::BadRecord(RecordError::TooLarge));
        }
        let link = pasted_link(text);
        let is_position =
            || pasted_position(text).is_some_and(|it| it.matches(char::is_alphabetic).count() < 2);
        let has_game =
            || record::read(text, self.assumed_rules).next().is_some_and(|it| it.is_ok());
        if link.is_none() && !is_position() || has_game() {
            return self.import_records(text, cx);
        }
        Ok(match link.map(link::read).transpose().map_err(Message::BadLink)? {
            Some(link) => Handoff::AnalyseMoves { game: link.game, is_at_end: true },
            None => Handoff::EditPosition { text: text.trim().into(), rules: self.assumed_rules },
        })
    }

    /// The text is read twice, so that a fault changes nothing and only one game is in memory at a time.
    fn import_records(self, text: &str, cx: &Context) -> Result<Handoff, Message> {
        let Survey { games, first_prose, last_notes } =
            self.survey(text).map_err(Message::BadRecord)?;

        let mut deduplicator =
            ImportDeduplicator::new(cx.archive().all_games(cx.profile()), cx.now());
        let (mut added, mut last) = (0, None);
        let parsed = record::read(text, self.assumed_rules).flatten();
        let new_games = parsed.filter_map(|it| {
            let (kept, is_new) =
                deduplicator.admit(&AnalysedGame::from_record(it.record, it.notes));
            (added, last) = (added + usize::from(is_new), Some(kept.clone()));
            is_new.then_some(kept)
        });
        let mut new_games = new_games.peekable();
        let is_kept = new_games.peek().is_none() || cx.archive().add(new_games).is_ok();
        let outcome = match is_kept {
            true => Message::Imported { added, known: games - added },
            false => Message::NoRoomToImport { games },
        };

        match last.filter(|_| games == 1).as_ref().and_then(AnalysedGame::from_kept) {
            Some(game) => {
                let key = game.key().filter(|_| is_kept);
                let source =
                    key.map_or_else(|| GameSource::Moves(game.main_line()), GameSource::Kept);
                let origin = game.origin.filter(|_| is_kept);
                let game =
                    Box::new(AnalysedGame { notes: last_notes, origin, record: game.record });
                Ok(Handoff::AnalyseImported { game, source, outcome })
            }
            None if is_kept => Ok(Handoff::ListImported(
                [outcome].into_iter().chain(first_prose.map(Message::Note)).collect(),
            )),
            None => Err(outcome),
        }
    }

    fn survey(self, text: &str) -> Result<Survey, RecordError> {
        let mut survey = Survey { games: 0, first_prose: None, last_notes: Vec::new() };
        for parsed in record::read(text, self.assumed_rules) {
            let notes = parsed?.notes;
            let prose = notes.iter().find(|it| matches!(it, Note::Prose { .. })).cloned();
            survey = Survey {
                games: survey.games + 1,
                first_prose: survey.first_prose.or(prose),
                last_notes: notes,
            };
        }
        Ok(survey)
    }
}
