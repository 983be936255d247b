//! Moving through the game, and trying other moves.

use std::rc::Rc;

use super::Study;
use super::teaching::holds_in_exercise;
use crate::play::{self, Round, Seating};
use crate::record::{NodeId, Record};
use crate::rules::{Pit, Position};
use crate::study::{Effect, Message, Step};

impl Study {
    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    pub fn position(&self) -> &Position {
        self.subject.record.position(self.cursor)
    }

    /// From the start to the end of the line that the board is in.
    pub fn line(&self) -> Vec<NodeId> {
        self.subject.record.line_through(self.cursor)
    }

    /// Where a step leads, if anywhere.
    pub fn destination(&self, step: Step) -> Option<NodeId> {
        let (record, cursor) = (&self.subject.record, self.cursor);
        let node = match step {
            Step::First => Record::START,
            Step::Back => record.origin(cursor)?.0,
            Step::Forward => record.continuations(cursor).next()?,
            Step::Last => *self.line().last()?,
            Step::Return => record.departure(cursor)?,
            Step::To(node) => return Some(node),
        };
        (node != cursor).then_some(node)
    }

    pub fn whereabouts(&self) -> Message {
        let (ply, plies) = (self.subject.record.ply(self.cursor), self.line().len() - 1);
        Message::At { ply, plies, is_variation: self.destination(Step::Return).is_some() }
    }

    pub(super) fn step(&mut self, step: Step) {
        let Some(node) = self.destination(step) else { return self.say(Message::NoFurther) };
        match self.subject.record.origin(node) {
            Some((_, pit)) if step == Step::Forward => {
                self.attempt = None;
                self.demonstrate(pit);
                self.arrive_at(node);
            }
            _ => {
                self.go_to(node);
                self.say(self.whereabouts());
                self.describe_board();
            }
        }
        self.read_annotations();
    }

    /// Plays a move on the board, as a press would.
    pub(super) fn sow(&mut self, pit: Pit) {
        if self.position().check(pit).is_ok() {
            self.demonstrate(pit);
            self.follow(pit);
        }
    }

    pub(super) fn pass_to_board(&mut self, action: play::Action) {
        match action {
            play::Action::Undo => self.step(Step::Back),
            play::Action::Redo => self.step(Step::Forward),
            play::Action::Hint => self.read_best(),
            action => {
                let effects = Rc::make_mut(&mut self.board).update(action);
                self.relay(effects);
                let moves = self.board.round().game().moves();
                if let Some(&pit) = moves.get(self.subject.record.ply(self.cursor)) {
                    self.follow(pit);
                }
            }
        }
    }

    /// Without a word.
    pub(super) fn go_to(&mut self, node: NodeId) {
        self.attempt = None;
        self.arrive_at(node);
        self.exhibit();
    }

    pub(super) fn exhibit(&mut self) {
        self.dress_board();
        let round = if self.is_teaching() {
            self.classroom.round()
        } else {
            Round::new(self.subject.record.game_to(self.cursor), Seating::Study { near: self.near })
        };
        Rc::make_mut(&mut self.board).exhibit(round);
    }

    pub(super) fn describe_board(&mut self) {
        let (rules, wording) = (self.position().rules(), self.board.settings().wording());
        self.relay(vec![play::Effect::Announce(rules, wording, self.board.situation())]);
    }

    /// The board has played this move.
    fn follow(&mut self, pit: Pit) {
        let (from, is_closed) = (self.cursor, self.is_closed);
        let record = &mut Rc::make_mut(&mut self.subject).record;
        let size = record.size();
        let played = if is_closed { record.vary(from, pit) } else { record.play(from, pit) };
        self.is_changed |= record.size() > size;
        match played {
            Some(node) => {
                self.arrive_at(node);
                self.judge(pit);
                self.read_annotations();
            }
            None => {
                self.exhibit();
                self.say(Message::NoFurther);
            }
        }
    }

    fn arrive_at(&mut self, node: NodeId) {
        self.cursor = node;
        self.analysis = self.review.as_ref().and_then(|review| review.analysis_at(node)).cloned();
        if !self.is_reviewing() {
            self.forget_question();
        }
    }

    pub(super) fn demonstrate(&mut self, pit: Pit) {
        let effects = Rc::make_mut(&mut self.board).demonstrate(pit);
        self.relay(effects);
    }

    /// The board's game is nobody's, so it is not saved.
    pub(super) fn relay(&mut self, mut effects: Vec<play::Effect>) {
        use play::Effect::{Announce, Sound, Vibrate, WakeIn};
        for effect in effects.iter_mut().filter(|_| self.is_teaching()) {
            if let Announce(_, _, remarks) = effect {
                remarks.retain(holds_in_exercise);
            }
        }
        let is_sensed = |it: &_| matches!(it, Announce(..) | Sound(_) | Vibrate(_) | WakeIn { .. });
        self.effects.extend(effects.into_iter().filter(is_sensed).map(Effect::Board));
    }

    fn read_annotations(&mut self) {
        let (record, node) = (&self.subject.record, self.cursor);
        let comments = record.comments(node).map(|it| Message::Comment(it.into()));
        let variations = Some(record.continuations(node).skip(1).count()).filter(|&it| it > 0);
        let messages = record.mark(node).map(Message::Mark).into_iter().chain(comments);
        self.effects
            .extend(messages.chain(variations.map(Message::Variations)).map(Effect::Announce));
    }
}
