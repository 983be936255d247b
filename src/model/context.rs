//! What every screen shares, and its way to ask for effects.

use std::rc::Rc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::board;
use super::game::{Announcement, GameId, Timestamp};
use super::store::{Journal, Language, Motion, Profile, Switch, UserData, Verbosity};
use super::{Effect, ExportOutcome, Message, Notice, Speech, Speed, Timer};
use crate::protocol::{Question, QuestionId, Topic};
use crate::rules::{Game, Rules};

pub struct Context {
    data: UserData,
    /// Changes have been sent to storage, which has yet to say how that went.
    is_saving: bool,
    last_serial: u64,
    browser_language: Language,
    motion: Motion,
    now: Timestamp,
    uptime_millis: u64,
    notices: Vec<Notice>,
    /// These say what came of the last thing asked for, until the next or until the screen changes.
    messages: Vec<Message>,
    last_question: QuestionId,
    effects: Vec<Effect>,
}

impl Context {
    /// The `serial` is a random number that no other visit has, from which those of new games count up.
    pub fn new(profile: Profile, browser_language: Language, serial: u64) -> Context {
        Context {
            data: UserData::new(profile),
            is_saving: false,
            last_serial: serial,
            browser_language,
            motion: Motion::Full,
            now: Timestamp::UNKNOWN,
            uptime_millis: 0,
            notices: Vec::new(),
            messages: Vec::new(),
            last_question: QuestionId::default(),
            effects: Vec::new(),
        }
    }

    pub fn profile(&self) -> &Rc<Profile> {
        self.data.profile()
    }

    pub fn edit_profile(&mut self) -> &mut Profile {
        self.data.edit_profile()
    }

    pub fn edit_journal(&mut self) -> &mut Journal {
        &mut self.edit_profile().progress.journal
    }

    pub fn data(&self) -> &UserData {
        &self.data
    }

    /// Whatever is changed through this is saved.
    pub fn edit_data(&mut self) -> &mut UserData {
        &mut self.data
    }

    /// Asks storage for the archive, unless that has been done already.
    pub fn load_archive(&mut self) {
        if self.data.start_loading() {
            self.emit(Effect::LoadArchive);
        }
    }

    pub fn is_saving(&self) -> bool {
        self.is_saving
    }

    pub fn finish_saving(&mut self) {
        self.is_saving = false;
    }

    /// Returns an id for a game that begins now.
    pub fn new_id(&mut self) -> GameId {
        self.last_serial = self.last_serial.wrapping_add(1);
        GameId { begun: self.now, serial: self.last_serial }
    }

    /// Each call gives another number, and so does each visit. One tells nothing of the next.
    pub fn draw_number(&mut self) -> u64 {
        Xoshiro256PlusPlus::seed_from_u64(self.new_id().serial).next_u64()
    }

    pub fn language(&self) -> Language {
        self.profile().language().unwrap_or(self.browser_language)
    }

    pub fn speed(&self) -> Speed {
        self.profile().settings().speed(self.motion)
    }

    pub fn set_motion(&mut self, motion: Motion) {
        self.motion = motion;
    }

    pub fn now(&self) -> Timestamp {
        self.now
    }

    /// Unlike the date, this never goes back.
    pub fn uptime_millis(&self) -> u64 {
        self.uptime_millis
    }

    pub fn set_now(&mut self, now: Timestamp, uptime_millis: u64) {
        (self.now, self.uptime_millis) = (now, uptime_millis);
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Saving comes before any other effect.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let changes = self.data.take_changes();
        if !changes.is_empty() {
            self.is_saving = true;
            self.effects.insert(0, Effect::Save(changes));
        }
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
        let verbosity = self.profile().settings().verbosity();
        self.emit(Effect::Announce(Speech::Game(rules, verbosity, announcements)));
    }

    /// Speaks a message that the eye gets some other way.
    pub fn say(&mut self, message: Message) {
        self.emit(Effect::Announce(Speech::Message(message)));
    }

    /// Speaks the outcome of a move before the move's description, if that is about to be spoken.
    pub fn say_first(&mut self, message: Message) {
        let is_ply = |it: &Effect| matches!(it, Effect::Announce(Speech::Game(..)));
        let rank = self.effects.iter().position(is_ply).unwrap_or(self.effects.len());
        self.effects.insert(rank, Effect::Announce(Speech::Message(message)));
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

    /// The report replaces an earlier one, and stands before whatever else the export had to say.
    pub fn report_export(&mut self, outcome: ExportOutcome) {
        self.messages.retain(|it| !matches!(it, Message::Exported(_)));
        if let Some(report) = outcome.report().map(Message::Exported) {
            self.say(report.clone());
            self.messages.insert(0, report);
        }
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

    /// The notice changes in its place, and is not spoken.
    pub fn replace_notice(&mut self, old: &Notice, new: &Notice) {
        self.notices.iter_mut().filter(|it| *it == old).for_each(|it| it.clone_from(new));
    }

    pub fn remove_notices(&mut self, is_outdated: impl Fn(&Notice) -> bool) {
        self.notices.retain(|notice| !is_outdated(notice));
    }
}

impl board::Host for Context {
    fn options(&self) -> board::Options {
        let is_on = |switch| self.profile().settings().is_on(switch);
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
                let settings = self.profile().settings();
                let is_on = |switch| settings.is_on(switch);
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
