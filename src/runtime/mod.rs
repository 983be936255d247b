//! The update loop: it feeds the app its actions, and has a [`Platform`] carry out its effects.
//!
//! It holds no browser code, so the tests run this very loop over a fake platform.

mod platform;
mod speech;
mod startup;
pub mod storage;

pub use platform::{Event, Platform, Timer};
pub use startup::Startup;

use std::hint::black_box;
use std::rc::Rc;

use crate::model::board::Board;
use crate::model::store::{Language, Profile};
use crate::model::{Action, App, Effect, FileType, Screen, Speech, StorageEvent, board, play};
use crate::rules::Game;
use crate::text::Text;
use speech::SpeechQueue;
use storage::{LAST_REVISION, OldStorageMover, Reply, StorageClient};

/// After this long, the tab that was to play the computer's move has been closed or put to sleep.
const OTHER_TAB_PATIENCE_MILLIS: u32 = 3000;
const RETRY_SAVE_MILLIS: u32 = 5000;
/// An old tab's import comes as thousands of events, so its storage is looked at only after a lull.
const OLD_STORAGE_MILLIS: u32 = 100;

pub struct Runtime<P> {
    app: App,
    platform: P,
    storage: StorageClient,
    old_storage: OldStorageMover,
    /// Local storage said this of the database's last write, when this tab last looked.
    last_revision: Option<String>,
    /// This action came while the tab was finding out whether the game had changed in another. It was
    /// aimed at this game.
    held: Option<(Action, Game)>,
    /// These texts stay in use until those of a newly chosen language have arrived.
    text: Text,
    speech: SpeechQueue,
}

impl<P: Platform> Runtime<P> {
    /// The `text` is in the language that [`Startup::language`] asks for.
    pub fn new(platform: P, startup: Startup, text: Text) -> Runtime<P> {
        let Startup { storage, profile, browser_language, events } = startup;
        let (seed, serial) = (platform.random_seed(), platform.unique_number());
        let mut runtime = Runtime {
            app: App::new(profile, browser_language, seed, serial),
            last_revision: platform.local_storage().get(LAST_REVISION),
            platform,
            storage,
            old_storage: OldStorageMover::default(),
            held: None,
            text,
            speech: SpeechQueue::default(),
        };
        events.into_iter().for_each(|event| runtime.apply(event));
        runtime
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    /// The texts call the two sides by their names, where the screen on show has any.
    pub fn text(&self) -> Text {
        self.text.naming(self.app.names_in_view())
    }

    pub fn platform(&self) -> &P {
        &self.platform
    }

    /// A browser compiles each function at its first call. Playing a move in an app of its own, to no
    /// effect, spares the first tap that wait. Returns that app's board at each step.
    pub fn rehearse(&self) -> Vec<Board> {
        let mut app = App::new(Profile::default(), self.text.language(), 0, 0);
        // The page keeps the last state too, so an update copies it.
        let mut drawn = vec![(Rc::clone(app.play()), Rc::clone(app.profile()))];
        for action in [board::Action::PressNumber(1), board::Action::Skip] {
            for effect in app.update(play::Action::Board(action).into(), self.platform.now(), 0) {
                if let Effect::Announce(speech) = effect {
                    black_box(self.text.speech(app.rules_in_view(), &speech));
                }
            }
            black_box(app.play().status(app.profile().round()));
            drawn.push((Rc::clone(app.play()), Rc::clone(app.profile())));
        }
        drawn.iter().map(|(play, _)| play.board().clone()).collect()
    }

    /// Fetches all the messages of a language. They replace the texts once they have come.
    pub fn load_texts(&mut self, language: Language) {
        self.speech.wait_for_texts(&self.platform);
        self.platform.fetch_texts(language);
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
            Event::Timer(Timer::RetrySave) => self.storage.check(),
            Event::FirstFrameDrawn | Event::Timer(Timer::OldStorage) => self.look_at_old_storage(),
            Event::Timer(Timer::Speech) => self.speech.speak_postponed(&self.platform),
            Event::Timer(Timer::Texts) => self.speech.stop_waiting_for_texts(),
            Event::DatabaseReplied(reply) => self.hear_database(reply),
            Event::LocalStorageChanged => {
                self.check_for_other_tabs();
                self.platform.start_timer(Timer::OldStorage, OLD_STORAGE_MILLIS);
            }
            Event::TextsFetched(language, source) => self.switch_texts(language, source),
        }
        self.storage.proceed(self.app.profile(), &self.platform);
        if self.storage.is_all_saved()
            && self.old_storage.remove_if_moved(self.platform.local_storage())
        {
            self.platform.start_timer(Timer::OldStorage, OLD_STORAGE_MILLIS);
        }
        let is_in_game = matches!(self.app.screen(), Screen::Play);
        let has_changed_screen = self.app.visits() != visits;
        self.speech.flush(&self.text(), is_in_game, has_changed_screen, &self.platform);
    }

    /// A press waits if the board that it was aimed at may be out of date.
    fn act(&mut self, action: Action) {
        let is_aimed_at_game = action.is_aimed_at_game();
        if is_aimed_at_game {
            self.check_for_other_tabs();
        } else if action == Action::TabActivated {
            self.storage.check();
        }
        if is_aimed_at_game && self.storage.is_checking() && self.app.storage_fault().is_none() {
            self.held.get_or_insert_with(|| (action, self.app.profile().round().game().clone()));
        } else {
            self.apply(action);
        }
    }

    fn apply(&mut self, action: impl Into<Action>) {
        for effect in
            self.app.update(action.into(), self.platform.now(), self.platform.uptime_millis())
        {
            self.perform(effect);
        }
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Save(changes) => self.storage.save(changes, &self.platform),
            Effect::LoadArchive => {
                self.storage.load_archive();
                self.look_at_old_storage();
            }
            Effect::RemoveOldStorage => {
                self.old_storage.mark_moved();
                self.platform.start_timer(Timer::OtherTab, OTHER_TAB_PATIENCE_MILLIS);
            }
            Effect::PersistStorage => self.platform.persist_storage(),
            Effect::DownloadBackup => {
                let backup = self.app.export(self.storage.newer_profile());
                self.platform.download(&backup, FileType::Backup);
            }
            Effect::DownloadRecord(ogn) => self.platform.download(&ogn, FileType::Record),
            Effect::ShareRefusedFile(file_type) => self.platform.share_refused_file(file_type),
            Effect::Share(fragment) => self.platform.share(&fragment, None),
            Effect::SendTurn { fragment, note, variant } => {
                self.platform.share(&fragment, Some(self.text.turn_note(note, variant)));
            }
            Effect::PushRoute(route) => self.platform.push_address(&route.to_string()),
            Effect::ReplaceRoute(route) => self.platform.replace_address(&route.to_string()),
            Effect::GoBack => self.platform.go_back(),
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
                self.speech.add(self.app.rules_in_view(), speech);
            }
            Effect::Sound(cue) => self.platform.play_sound(cue),
            Effect::Vibrate(cue) => self.platform.vibrate(cue),
            Effect::LoadTexts(language) => self.load_texts(language),
            Effect::RetryDownload => self.platform.retry_offline_copy(),
            Effect::Install => self.platform.install(),
            Effect::Update => self.platform.reload_as_new_version(),
        }
    }

    /// An earlier release's games take long to read, so that waits for the first frame or for a need of them.
    fn look_at_old_storage(&mut self) {
        if let Some(old) = self.old_storage.look(self.platform.local_storage()) {
            self.apply(StorageEvent::FoundOldStorage(old));
        }
    }

    /// Returns whether another tab, or this one, has written to the database since the last call.
    fn has_new_revision(&mut self) -> bool {
        let latest = self.platform.local_storage().get(LAST_REVISION);
        std::mem::replace(&mut self.last_revision, latest) != self.last_revision
    }

    fn check_for_other_tabs(&mut self) {
        if self.has_new_revision() {
            self.storage.check();
        }
    }

    fn hear_database(&mut self, reply: Reply) {
        self.check_for_other_tabs();
        let events = self.storage.hear(reply, &self.platform);
        self.has_new_revision();
        for event in events {
            let timer = match event {
                StorageEvent::SavedElsewhere(_) => {
                    Some((Timer::OtherTab, OTHER_TAB_PATIENCE_MILLIS))
                }
                StorageEvent::Saved(Err(_)) => Some((Timer::RetrySave, RETRY_SAVE_MILLIS)),
                _ => None,
            };
            self.apply(event);
            if let Some((timer, millis)) = timer {
                self.platform.start_timer(timer, millis);
            }
        }
        if let Some((action, game)) = self.held.take()
            && game == *self.app.profile().round().game()
        {
            self.act(action);
        }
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
