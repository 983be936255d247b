//! The update loop: it feeds the app its actions, and has a [`Platform`] carry out its effects.
//!
//! It holds no browser code, so the tests run this very loop over a fake platform.

mod platform;
mod speech;
mod startup;

pub use platform::{Event, FileType, Platform, StorageArea, Timer};
pub use startup::Startup;

use crate::model::store::save::{Damage, Newer, Restored};
use crate::model::store::{Archive, Language, ReplaceOutcome, SaveSlot, StorageFault};
use crate::model::{Action, App, Effect, Screen, Speech, StorageEvent, backup, library};
use crate::text::Text;
use speech::SpeechQueue;

/// After this long, the tab that was to play the computer's move has been closed or put to sleep.
const OTHER_TAB_PATIENCE_MILLIS: u32 = 3000;
/// Another tab's import comes as thousands of events, so the games are listed again only after a lull.
const RELIST_MILLIS: u32 = 100;

pub struct Runtime<P> {
    app: App,
    platform: P,
    save_slot: SaveSlot,
    archive: Archive,
    /// These texts stay in use until those of a newly chosen language have arrived.
    text: Text,
    speech: SpeechQueue,
}

impl<P: Platform> Runtime<P> {
    /// The `text` is in the language that [`Startup::language`] asks for.
    pub fn new(platform: P, startup: Startup, text: Text) -> Runtime<P> {
        let Startup { save_slot, archive, profile, browser_language, trouble } = startup;
        let app = App::new(profile, archive.clone(), browser_language, platform.random_seed());
        let speech = SpeechQueue::default();
        let mut runtime = Runtime { app, platform, save_slot, archive, text, speech };
        if let Some(trouble) = trouble {
            runtime.handle(Event::Action(trouble.into()));
        }
        runtime
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    pub fn text(&self) -> &Text {
        &self.text
    }

    pub fn platform(&self) -> &P {
        &self.platform
    }

    pub fn handle(&mut self, event: Event) {
        let visits = self.app.visits();
        match event {
            Event::Action(action) => self.act(action),
            Event::Timer(Timer::App(timer)) => self.act(Action::Wake(timer)),
            Event::Timer(Timer::OtherTab) if self.platform.has_focus() => {
                self.act(Action::TabActivated)
            }
            Event::Timer(Timer::OtherTab) => {}
            Event::Timer(Timer::Relist) => self.act(library::Action::Reload.into()),
            Event::Timer(Timer::Speech) => self.speech.speak_postponed(&self.platform),
            Event::Timer(Timer::Texts) => self.speech.stop_waiting_for_texts(),
            Event::StorageChanged { is_by_a_page } => self.follow_storage(is_by_a_page),
            Event::TextsFetched(language, source) => self.switch_texts(language, source),
        }
        let is_in_game = matches!(self.app.screen(), Screen::Play);
        let has_changed_screen = self.app.visits() != visits;
        self.speech.flush(&self.text, is_in_game, has_changed_screen, &self.platform);
    }

    /// Any action may save, so each starts from the latest save of any tab.
    fn act(&mut self, action: Action) {
        let has_game_changed = self.catch_up();
        if !(has_game_changed && action.is_aimed_at_game()) {
            self.apply(action);
        }
    }

    fn apply(&mut self, action: impl Into<Action>) {
        for effect in self.app.update(action.into(), self.platform.now()) {
            self.perform(effect);
        }
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Save => self.save(),
            Effect::Unfile(key) => {
                if self.app.storage_fault().is_none() && self.save_slot.is_writable() {
                    self.archive.unfile(&key);
                }
            }
            Effect::ReplaceArchive(profile) => {
                let outcome = match self.save_slot.is_writable() {
                    true => self.archive.replace_all(profile.unfiled()),
                    false => ReplaceOutcome::NoArchive,
                };
                self.apply(backup::Action::ArchiveReplaced(profile, outcome));
            }
            Effect::EraseStorage => {
                self.archive.clear();
                self.save_slot.erase();
            }
            Effect::PersistStorage => self.platform.persist_storage(),
            Effect::DownloadBackup => {
                let backup = self.save_slot.export(self.app.profile(), &self.archive);
                self.platform.download(&backup, FileType::Backup);
            }
            Effect::DownloadRecord(ogn) => self.platform.download(&ogn, FileType::Record),
            Effect::ShareRefusedFile(file_type) => self.platform.share_refused_file(file_type),
            Effect::Share(fragment) => self.platform.share(&fragment),
            Effect::PushRoute(route) => self.platform.push_address(&route.to_string()),
            Effect::ReplaceRoute(route) => self.platform.replace_address(&route.to_string()),
            Effect::AskEngine(question) => self.platform.ask_engine(question),
            Effect::StopEngine => self.platform.stop_engine(),
            Effect::ReadImport(source, rules) => self.platform.read_import(source, rules),
            Effect::StopImport => self.platform.stop_import(),
            Effect::StartTimer { timer, millis } => {
                self.platform.start_timer(Timer::App(timer), millis)
            }
            Effect::Announce(speech) => {
                if let Speech::Notice(_) = speech {
                    self.platform.reveal_notices();
                }
                self.speech.add(self.app.message_rules(), speech);
            }
            Effect::Sound(cue) => self.platform.play_sound(cue),
            Effect::Vibrate(cue) => self.platform.vibrate(cue),
            Effect::LoadTexts(language) => {
                self.speech.wait_for_texts(&self.platform);
                self.platform.fetch_texts(language);
            }
            Effect::RetryDownload => self.platform.retry_offline_copy(),
            Effect::Install => self.platform.install(),
            Effect::Update => self.platform.reload_as_new_version(),
        }
    }

    /// A game leaves the save only once the archive has it.
    fn save(&mut self) {
        if self.save_slot.is_writable()
            && let filed @ 1.. = self.archive.file(self.app.profile().unfiled())
        {
            self.apply(StorageEvent::Filed(filed));
        }
        let result = self.save_slot.write(self.app.profile(), self.platform.now());
        self.apply(StorageEvent::Accessed(result));
    }

    /// Takes on whatever has been saved behind this tab's back. Returns whether the game has changed.
    fn catch_up(&mut self) -> bool {
        match self.save_slot.read_if_changed() {
            None => {}
            Some(Err(Newer)) => self.apply(StorageEvent::Accessed(Err(StorageFault::Newer))),
            // No tab writes damage, and this one still has everything.
            Some(Ok(Restored { damage: Some(_), .. })) => {
                self.apply(StorageEvent::FoundDamage(Damage::default()));
            }
            Some(Ok(Restored { profile, damage: None })) => {
                let has_changed = profile.round() != self.app.profile().round();
                self.apply(StorageEvent::SavedElsewhere(profile.into()));
                self.platform.start_timer(Timer::OtherTab, OTHER_TAB_PATIENCE_MILLIS);
                return has_changed;
            }
        }
        false
    }

    fn follow_storage(&mut self, is_by_a_page: bool) {
        let had_save = !self.save_slot.is_empty();
        self.catch_up();
        // If another page of the origin clears the storage, the game is saved again. What the person
        // clears from the browser's settings stays cleared.
        if had_save && self.save_slot.is_empty() && is_by_a_page {
            self.save();
        }
        self.platform.start_timer(Timer::Relist, RELIST_MILLIS);
    }

    fn switch_texts(&mut self, language: Language, source: Option<String>) {
        if language == self.app.language() {
            self.speech.stop_waiting_for_texts();
            let text = source.and_then(|source| Text::parse(language, source).ok());
            let outcome = text.map(|text| self.text = text).ok_or(());
            self.apply(Action::TextsLoaded(outcome));
        }
    }
}
