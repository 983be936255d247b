//! Setting up a position, to analyse it or to play from it.

mod draft;

pub use draft::{Draft, DraftError, Field};

use super::Message;
use super::context::Context;
use super::game::{Opponent, Round, Seating};
use super::handoff::Handoff;
use crate::rules::{Game, Rules, Setup, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditorScreen {
    draft: Draft,
    seating: Seating,
    /// No error is shown until the draft has been refused once: every draft passes through wrong totals.
    shows_errors: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    SetRules(Rules),
    SetField(Field, String),
    SetText(String),
    /// This position was pasted on another screen, which may have named its rules.
    Paste(String, Option<Rules>),
    SetOpening,
    Clear,
    Analyse,
    PlayAgainst(Opponent),
}

impl EditorScreen {
    /// Starts from a game's last position, or from its opening if it is over.
    pub(super) fn new(game: &Game, person: Option<Side>) -> EditorScreen {
        let setup = match game.position().ending() {
            Some(_) => Setup::opening(game.start().variant(), Side::South),
            None => game.start().moved_to(game.position()),
        };
        EditorScreen {
            draft: Draft::of(&setup),
            seating: Seating::studying(person),
            shows_errors: false,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn seating(&self) -> Seating {
        self.seating
    }

    pub fn errors(&self) -> Vec<DraftError> {
        self.draft.check().err().filter(|_| self.shows_errors).unwrap_or_default()
    }

    pub(super) fn update(&mut self, action: Action, cx: &mut Context) -> Option<Handoff> {
        let draft = &mut self.draft;
        match action {
            Action::SetRules(rules) => draft.set_rules(rules),
            Action::SetField(field, text) => draft.set_field(field, text),
            Action::SetText(text) => draft.set_text(text),
            Action::Paste(text, rules) => {
                draft.set_rules(rules.unwrap_or(draft.rules()));
                draft.set_text(text);
            }
            Action::SetOpening => {
                *draft = Draft::of(&Setup::opening(draft.rules().into(), Side::South))
            }
            Action::Clear => draft.clear(),
            Action::Analyse => {
                return Some(Handoff::AnalyseMoves { game: self.submit(cx)?, is_at_end: true });
            }
            Action::PlayAgainst(opponent) => {
                let game = self.submit(cx)?;
                let person = self.seating.person().unwrap_or(game.position().turn());
                let round = Round::new(game, Seating::new(opponent, person));
                return Some(Handoff::StartGame(Round { id: cx.new_id(), ..round }));
            }
        }
        None
    }

    fn submit(&mut self, cx: &mut Context) -> Option<Game> {
        let checked = self.draft.check();
        self.shows_errors = checked.is_err();
        checked
            .map(Game::new)
            .map_err(|errors| cx.say(Message::Impossible(self.seating, errors)))
            .ok()
    }
}
