//! What every screen shares, and its way to ask for effects.

use std::rc::Rc;

use super::board::{self, Speed};
use super::game::{Announcement, Timestamp};
use super::store::{Archive, Language, Motion, Profile, Switch, Verbosity};
use super::{Effect, Message, Notice, SaveOutcome, Speech, Timer};
use crate::protocol::{Question, QuestionId, Topic};
use crate::rules::{Game, Rules};

pub struct Context {
    /// The page keeps the profile that it last drew, so it is copied only when it changes.
    profile: Rc<Profile>,
    archive: Archive,
    browser_language: Language,
    motion: Motion,
    now: Timestamp,
    notices: Vec<Notice>,
    /// These say what came of the last thing asked for, until the next or until the screen changes.
    messages: Vec<Message>,
    last_question: QuestionId,
    effects: Vec<Effect>,
}

impl Context {
    pub fn new(profile: Profile, archive: Archive, browser_language: Language) -> Context {
        Context {
            profile: profile.into(),
            archive,
            browser_language,
            motion: Motion::Full,
            now: Timestamp::UNKNOWN,
            notices: Vec::new(),
            messages: Vec::new(),
            last_question: QuestionId::default(),
            effects: Vec::new(),
        }
    }

    pub fn profile(&self) -> &Rc<Profile> {
        &self.profile
    }

    /// Whatever is changed through this is saved.
    pub fn edit_profile(&mut self) -> &mut Profile {
        self.save();
        Rc::make_mut(&mut self.profile)
    }

    /// This is for changes that come from storage itself, and so need no saving.
    pub fn sync_profile(&mut self) -> &mut Profile {
        Rc::make_mut(&mut self.profile)
    }

    pub fn save(&mut self) {
        if !self.effects.contains(&Effect::Save) {
            self.emit(Effect::Save);
        }
    }

    pub fn archive(&self) -> &Archive {
        &self.archive
    }

    pub fn language(&self) -> Language {
        self.profile.language().unwrap_or(self.browser_language)
    }

    pub fn speed(&self) -> Speed {
        self.profile.settings().speed(self.motion)
    }

    pub fn set_motion(&mut self, motion: Motion) {
        self.motion = motion;
    }

    pub fn now(&self) -> Timestamp {
        self.now
    }

    pub fn set_now(&mut self, now: Timestamp) {
        self.now = now;
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// No two questions have the same id, whichever screens ask them.
    pub fn ask_engine(&mut self, game: &Game, topic: Topic, seed: u32) -> QuestionId {
        self.last_question = self.last_question.next();
        self.emit(Effect::AskEngine(Question::new(self.last_question, game, topic, seed)));
        self.last_question
    }

    /// Speaks about a game, as briefly as the person has asked.
    pub fn announce(&mut self, rules: Rules, announcements: Vec<Announcement>) {
        let verbosity = self.profile.settings().verbosity();
        self.emit(Effect::Announce(Speech::Game(rules, verbosity, announcements)));
    }

    /// Speaks a message that the eye gets some other way.
    pub fn say(&mut self, message: Message) {
        self.emit(Effect::Announce(Speech::Message(message)));
    }

    pub fn messages(&self) -> &[Message] {
        &self.messages
    }

    /// Shows these messages in place of the last ones, and speaks them.
    pub fn show_messages(&mut self, messages: impl IntoIterator<Item = Message>) {
        self.messages = messages.into_iter().collect();
        self.messages.clone().into_iter().for_each(|message| self.say(message));
    }

    pub fn clear_messages(&mut self) {
        self.messages.clear();
    }

    /// Gives the person a record as a file.
    pub fn download_record(&mut self, ogn: String) {
        self.emit(Effect::DownloadRecord(ogn));
        self.clear_messages();
    }

    pub fn report_export(&mut self, outcome: SaveOutcome) {
        self.show_messages(outcome.report().map(Message::Exported));
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// A notice that is already on show is not spoken again.
    pub fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.emit(Effect::Announce(Speech::Notice(notice.clone())));
            self.notices.push(notice);
        }
    }

    pub fn remove_notices(&mut self, is_outdated: impl Fn(&Notice) -> bool) {
        self.notices.retain(|notice| !is_outdated(notice));
    }
}

impl board::Host for Context {
    fn options(&self) -> board::Options {
        let is_on = |switch| self.profile.settings().is_on(switch);
        board::Options {
            speed: self.speed(),
            shows_previews: is_on(Switch::Previews),
            confirms_moves: is_on(Switch::Confirm),
        }
    }

    fn emit(&mut self, effect: board::Effect) {
        match effect {
            board::Effect::Announce(rules, announcements) => self.announce(rules, announcements),
            board::Effect::ReadOut(rules, announcements) => {
                self.emit(Effect::Announce(Speech::Game(rules, Verbosity::Full, announcements)));
            }
            board::Effect::Cue(cue) => {
                let is_on = |switch| self.profile.settings().is_on(switch);
                let sound = is_on(Switch::Sounds).then_some(Effect::Sound(cue));
                let vibration = is_on(Switch::Vibration).then_some(Effect::Vibrate(cue));
                self.effects.extend(sound.into_iter().chain(vibration));
            }
            board::Effect::StartTimer { timer, millis } => {
                self.emit(Effect::StartTimer { timer: Timer::Board(timer), millis });
            }
        }
    }
}
