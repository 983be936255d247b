use std::rc::Rc;

use super::{Commentary, GameId, GameResult, Opponent, ResultKind, Seating, Standing, Timestamp};
use crate::rules::{Game, IllegalMove, Pit, Position, RuleSet, Rules, Setup, Side, Variant};

/// A round is one game as people play it and keep it: the moves, who sits where, what was taken back,
/// and what has been noted about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// The id is settled by a person's first move, or when the game is opened or imported.
    pub(in crate::model) id: GameId,
    /// Of two versions of a game, the later has had more edits.
    pub(in crate::model) edits: u32,
    pub(in crate::model) game: Game,
    /// The app drew the start at random, and will draw another for a rematch.
    pub(in crate::model) has_random_start: bool,
    pub(in crate::model) seating: Seating,
    /// Redo plays these plies, starting from the last. They are legal in that order.
    pub(in crate::model) undone: Vec<Pit>,
    /// The person has undone a move, taken a hint, looked at the analysis, or played part of the game
    /// against a weaker opponent.
    pub(in crate::model) helped: bool,
    pub(in crate::model) standing: Standing,
    /// South's name comes first. Either may be empty.
    pub(in crate::model) names: [String; 2],
    /// This OGN holds any tags, comments and variations. Its names and main line may be out of date.
    pub(in crate::model) record: Option<Rc<str>>,
}

impl Round {
    pub(in crate::model) fn new(game: Game, seating: Seating) -> Round {
        let is_over = game.position().ending().is_some();
        Round {
            id: GameId::default(),
            edits: 0,
            game,
            has_random_start: false,
            seating,
            undone: Vec::new(),
            helped: false,
            standing: Standing::without_result(is_over),
            names: Default::default(),
            record: None,
        }
    }

    pub(in crate::model) fn opening(variant: Variant, first: Side, seating: Seating) -> Round {
        Round::new(Game::new(Setup::opening(variant, first)), seating)
    }

    pub(in crate::model) fn at_random(start: Setup, seating: Seating) -> Round {
        Round { has_random_start: true, ..Round::new(Game::new(start), seating) }
    }

    /// Continues a game, with the person on the side that is to move.
    pub(in crate::model) fn continuing(game: Game, opponent: Opponent, id: GameId) -> Round {
        let seating = Seating::new(opponent, game.position().turn());
        Round { id, ..Round::new(game, seating) }
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub(in crate::model) fn is_dated(&self) -> bool {
        self.id.begun != Timestamp::UNKNOWN
    }

    pub fn variant(&self) -> Variant {
        self.game.start().variant()
    }

    pub fn rules(&self) -> Rules {
        self.variant().rules()
    }

    pub fn rule_set(&self) -> RuleSet {
        self.variant().rule_set()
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
        let has_notes = self.record.is_some() || self.names.iter().any(|it| !it.is_empty());
        let is_new_game = self.game.start().is_opening() || self.has_random_start;
        is_new_game && !self.can_undo() && !self.can_redo() && !has_notes
    }

    /// A round is blank until anything happens in it, even the computer's first move.
    pub(in crate::model) fn is_blank(&self) -> bool {
        self.is_untouched() && self.game.moves().is_empty()
    }

    pub(in crate::model) fn is_in_progress(&self) -> bool {
        !self.is_untouched() && !self.is_over()
    }

    /// With every move taken back, there is nothing to go on with but the last opponent's moves to redo.
    pub fn can_change_opponent(&self) -> bool {
        self.is_in_progress() && (self.can_undo() || !self.can_redo())
    }

    /// Returns whether help would change how a win is counted.
    pub(in crate::model) fn can_be_helped(&self) -> bool {
        self.seating.opponent() != Opponent::Friend && !self.helped && !self.is_over()
    }

    pub(in crate::model) fn result(&self, ended: Timestamp) -> Option<GameResult> {
        let kind = ResultKind::new(self.position().outcome()?, self.seating, self.helped);
        Some(GameResult { ended, rules: self.rule_set(), opponent: self.seating.opponent(), kind })
    }

    /// A round that has no id of its own yet takes the `fresh` one, whose date is that of a person's move.
    pub(in crate::model) fn play(&mut self, pit: Pit, fresh: GameId) -> Result<(), IllegalMove> {
        let is_new = !self.is_dated() && !self.can_undo() && !self.can_redo();
        self.game.play(pit)?;
        self.undone.clear();
        let is_persons = self.seating.is_person(pit.side());
        if is_new {
            self.id = if is_persons { fresh } else { GameId { serial: fresh.serial, ..self.id } };
        }
        Ok(())
    }

    /// A computer that replaces a friend lets the person move next.
    pub(in crate::model) fn change_opponent(&mut self, opponent: Opponent) {
        let person = match self.seating {
            Seating::Computer { person, .. } => person,
            _ => self.position().turn(),
        };
        self.helped |= self.can_undo() && self.seating.opponent().is_weaker_than(opponent);
        self.seating = Seating::new(opponent, person);
        // Redo would play the last opponent's replies in the name of this one.
        self.undone.clear();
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
