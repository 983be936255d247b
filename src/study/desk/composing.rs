//! New games and links out of a position: the one on the board, or one that is set up.

use super::Study;
use crate::play::{Archive, Opponent, Order, Profile, Round, Seating, link};
use crate::record::{ParsedRecord, Record};
use crate::rules::{Game, Setup, Side};
use crate::study::{AnalysedGame, Draft, DraftError, Effect, Message, Screen};

impl Study {
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// None is shown until the draft has been refused once: every draft passes through wrong totals.
    pub fn flaws(&self) -> Vec<DraftError> {
        self.draft.check().err().filter(|_| self.is_draft_refused).unwrap_or_default()
    }

    /// The level that the person is playing, or else a first visit's.
    pub fn computer(&self) -> Opponent {
        Some(self.profile.opponent())
            .filter(|&it| it != Opponent::Friend)
            .unwrap_or_else(|| Profile::default().opponent())
    }

    pub(super) fn play_on(&mut self) {
        if self.position().ending().is_some() {
            return self.tell([Message::NothingToPlay]);
        }
        let round = self.round(self.subject.record.game_to(self.cursor), self.computer());
        // The person has seen the computer's values.
        self.effects.push(Effect::Leave(Order::Start(Round { helped: true, ..round })));
    }

    /// The line that the board is in, to its end.
    pub(super) fn share_game(&mut self) {
        let end = self.line().pop().unwrap_or_default();
        self.share(&self.subject.record.game_to(end));
    }

    pub(super) fn share_position(&mut self) {
        self.share(&Game::new(self.setup()));
    }

    pub(super) fn draft_from_board(&mut self) {
        let is_over = self.position().ending().is_some();
        let opening = Setup::opening(self.setup().variant(), Side::South);
        self.draft = Draft::of(&if is_over { opening } else { self.setup() });
        self.is_draft_refused = false;
    }

    pub(super) fn draft_opening(&mut self) {
        self.draft = Draft::of(&Setup::opening(self.draft.rules().into(), Side::South));
    }

    pub(super) fn use_draft(&mut self, opponent: Option<Opponent>, archive: &dyn Archive) {
        let checked = self.draft.check();
        self.is_draft_refused = checked.is_err();
        match (checked.map(Game::new), opponent) {
            (Err(flaws), _) => self.say(Message::Impossible(flaws)),
            (Ok(game), Some(opponent)) => {
                self.effects.push(Effect::Leave(Order::Start(self.round(game, opponent))))
            }
            (Ok(game), None) => {
                self.analyse(&game, archive);
                self.say(self.whereabouts());
            }
        }
    }

    /// At its last position.
    pub(super) fn analyse(&mut self, game: &Game, archive: &dyn Archive) {
        self.take_up(AnalysedGame::new(ParsedRecord {
            record: Record::of(game),
            notes: Vec::new(),
        }));
        self.go_to(self.subject.record.end());
        self.show(Screen::Analysis, archive);
    }

    fn share(&mut self, game: &Game) {
        self.messages.clear();
        self.effects.push(Effect::Share(link::write(game)));
    }

    fn setup(&self) -> Setup {
        self.subject.record.start().moved_to(self.position())
    }

    /// The person has the side to move.
    fn round(&self, game: Game, opponent: Opponent) -> Round {
        let seating = Seating::new(opponent, game.position().turn());
        Round { stamp: self.now, ..Round::new(game, seating) }
    }
}
