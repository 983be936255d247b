use super::{Opponent, Refusal, Seating, Timestamp};
use crate::engine::Level;
use crate::rules::{Event, Game, IllegalMove, Pit, Position, Rules, Setup, Side, Variant};

/// One game as people play it: who sits where, and what was taken back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub(crate) game: Game,
    pub(crate) seating: Seating,
    /// The plies that redo would play, the next one last. They are legal in that order.
    pub(crate) undone: Vec<Pit>,
    /// Undo or a hint was used, or the opponent was changed after a move.
    pub(crate) helped: bool,
    /// It has had its one place in the tally, or was not played here.
    pub(crate) counted: bool,
    /// When it began.
    pub(crate) stamp: Timestamp,
    /// South's and North's. Either may be empty.
    pub(crate) names: [String; 2],
}

impl Round {
    pub fn new(game: Game, seating: Seating) -> Round {
        let counted = game.position().ending().is_some();
        let (stamp, names) = Default::default();
        Round { game, seating, undone: Vec::new(), helped: false, counted, stamp, names }
    }

    pub(crate) fn opening(variant: Variant, first: Side, seating: Seating) -> Round {
        Round::new(Game::new(Setup::opening(variant, first)), seating)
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

    pub fn name(&self, side: Side) -> Option<&str> {
        Some(self.names[side as usize].as_str()).filter(|name| !name.is_empty())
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

    /// No person has done anything in it that would be missed.
    pub fn is_untouched(&self) -> bool {
        self.game.start().is_opening() && !self.can_undo() && !self.can_redo()
    }

    /// Nothing has happened in it, not even the computer's first move.
    pub(crate) fn is_blank(&self) -> bool {
        self.is_untouched() && self.game.moves().is_empty()
    }

    pub(super) fn is_in_progress(&self) -> bool {
        !self.is_untouched() && !self.is_over()
    }

    /// The computer's level, if it is the computer's turn.
    pub(super) fn computer_to_move(&self) -> Option<Level> {
        match self.seating {
            Seating::Computer { level, person } if self.position().turn() != person => {
                (!self.is_over()).then_some(level)
            }
            _ => None,
        }
    }

    /// Whether a person may play this pit.
    pub(super) fn check(&self, pit: Pit) -> Result<(), Refusal> {
        let mover = self.seating.player(self.position().turn());
        match self.position().check(pit) {
            Err(IllegalMove::GameOver) => Err(Refusal::GameOver),
            _ if !self.seating.is_person(pit.side()) => Err(Refusal::NotYourPit),
            Err(IllegalMove::WrongSide) => Err(Refusal::TurnOf(mover)),
            Err(IllegalMove::EmptyPit) => Err(Refusal::EmptyPit),
            Err(IllegalMove::MustFeed) => Err(Refusal::DoesNotFeed),
            Ok(()) => Ok(()),
        }
    }

    pub(super) fn play(&mut self, pit: Pit) -> Result<Vec<Event>, IllegalMove> {
        let mut events = Vec::new();
        self.game.play_with_events(pit, |event| events.push(event))?;
        self.undone.clear();
        Ok(events)
    }

    /// Goes on against someone else. A computer that replaces a friend lets the person move next.
    pub(super) fn change_opponent(&mut self, opponent: Opponent) {
        self.helped |= self.can_undo();
        let person = match self.seating {
            Seating::Computer { person, .. } => person,
            _ => self.position().turn(),
        };
        self.seating = Seating::new(opponent, person);
    }

    /// Goes back to before a person's last ply, if there is one, and returns it.
    pub(super) fn undo(&mut self) -> Option<Pit> {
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
    pub(super) fn redo(&mut self) {
        while let Some(pit) = self.undone.pop() {
            let replayed = self.game.play(pit);
            debug_assert!(replayed.is_ok());
            if self.computer_to_move().is_none() {
                break;
            }
        }
    }
}
