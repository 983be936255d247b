use super::{Commentary, Opponent, Seating, Timestamp};
use crate::rules::{Game, IllegalMove, Pit, Position, Rules, Setup, Side, Variant};

/// A round is one game as people play it: the moves, who sits where, and what was taken back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub(in crate::model) game: Game,
    pub(in crate::model) seating: Seating,
    /// Redo plays these plies, starting from the last. They are legal in that order.
    pub(in crate::model) undone: Vec<Pit>,
    /// Undo or a hint was used, or the opponent was changed after a move.
    pub(in crate::model) helped: bool,
    /// The round has had its one place in the tally, or was not played here.
    pub(in crate::model) counted: bool,
    pub(in crate::model) begun: Timestamp,
    /// South's name comes first. Either may be empty.
    pub(in crate::model) names: [String; 2],
}

impl Round {
    pub(in crate::model) fn new(game: Game, seating: Seating) -> Round {
        let counted = game.position().ending().is_some();
        let (begun, names) = Default::default();
        Round { game, seating, undone: Vec::new(), helped: false, counted, begun, names }
    }

    pub(in crate::model) fn opening(variant: Variant, first: Side, seating: Seating) -> Round {
        Round::new(Game::new(Setup::opening(variant, first)), seating)
    }

    /// Continues a game, with the person on the side that is to move.
    pub(in crate::model) fn continuing(game: Game, opponent: Opponent, now: Timestamp) -> Round {
        let seating = Seating::new(opponent, game.position().turn());
        Round { begun: now, ..Round::new(game, seating) }
    }

    /// The key is the date and then the moves' fingerprint, so that keys sort by age, two tabs that keep
    /// one game agree, and annotating a game does not make another of it.
    pub fn key(&self) -> String {
        format!("{:08x}-{}", self.begun.0, self.game.fingerprint())
    }

    /// Returns whether the key was this round's after any of its moves, those that Redo holds included.
    pub(in crate::model) fn has_had_key(&self, key: &str) -> bool {
        let mut round = self.clone();
        while round.can_redo() {
            round.redo();
        }
        while round.key() != key {
            if round.game.undo().is_none() {
                return false;
            }
        }
        true
    }

    pub(in crate::model) fn is_dated(&self) -> bool {
        self.begun != Timestamp::UNKNOWN
    }

    pub fn variant(&self) -> Variant {
        self.game.start().variant()
    }

    pub fn rules(&self) -> Rules {
        self.variant().rules()
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn seating(&self) -> Seating {
        self.seating
    }

    pub fn commentary(&self) -> Commentary<'_> {
        Commentary::new(&self.game, self.seating)
    }

    pub fn is_over(&self) -> bool {
        self.position().ending().is_some()
    }

    pub fn can_undo(&self) -> bool {
        self.game.moves().iter().any(|pit| self.seating.is_person(pit.side()))
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn is_persons_turn(&self) -> bool {
        !self.is_over() && self.seating.is_person(self.position().turn())
    }

    /// A round is untouched until a person does something in it that would be missed.
    pub fn is_untouched(&self) -> bool {
        self.game.start().is_opening() && !self.can_undo() && !self.can_redo()
    }

    /// A round is blank until anything happens in it, even the computer's first move.
    pub(in crate::model) fn is_blank(&self) -> bool {
        self.is_untouched() && self.game.moves().is_empty()
    }

    pub(in crate::model) fn is_in_progress(&self) -> bool {
        !self.is_untouched() && !self.is_over()
    }

    /// The round is dated by a person's first move.
    pub(in crate::model) fn play(&mut self, pit: Pit, now: Timestamp) -> Result<(), IllegalMove> {
        self.game.play(pit)?;
        self.undone.clear();
        if !self.is_dated() && self.seating.is_person(pit.side()) {
            self.begun = now;
        }
        Ok(())
    }

    /// A computer that replaces a friend lets the person move next.
    pub(in crate::model) fn change_opponent(&mut self, opponent: Opponent) {
        self.helped |= self.can_undo();
        let person = match self.seating {
            Seating::Computer { person, .. } => person,
            _ => self.position().turn(),
        };
        self.seating = Seating::new(opponent, person);
    }

    /// Goes back to before a person's last ply, if there is one, and returns that ply.
    pub(in crate::model) fn undo(&mut self) -> Option<Pit> {
        if !self.can_undo() {
            return None;
        }
        self.helped = true;
        loop {
            let pit = self.game.undo()?;
            self.undone.push(pit);
            if self.seating.is_person(pit.side()) {
                return Some(pit);
            }
        }
    }

    /// Plays a person's ply again, with the replies that the computer had made to it.
    pub(in crate::model) fn redo(&mut self) {
        while let Some(pit) = self.undone.pop() {
            let replayed = self.game.play(pit);
            debug_assert!(replayed.is_ok());
            if self.seating.computer_to_move(self.position()).is_none() {
                break;
            }
        }
    }
}
