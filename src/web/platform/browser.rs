//! The platform that the app runs on.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::UnwrapThrowExt;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::database::{self, Database};
use super::engine_client::EngineClient;
use super::files::FileSaver;
use super::import_client::ImportClient;
use super::install::Installer;
use super::local_storage::BrowserLocalStorage;
use super::offline::OfflineCopy;
use super::speaker::Speaker;
use super::system::is_safari_tab;
use super::{
    announcer, assets, clicks, dom, first_frame, history, keyboard, listeners, sharing, vibration,
};
use crate::model::FileType;
use crate::model::ImportSource;
use crate::model::board::Cue;
use crate::model::game::Timestamp;
use crate::model::store::Language;
use crate::model::{Action, ExportOutcome, StorageEvent, play};
use crate::protocol::Question;
use crate::rules::RuleSet;
use crate::runtime::storage::{LocalStorage, Reply, Request};
use crate::runtime::{Event, Platform, Startup, Timer};

pub struct Browser {
    send: Callback<Event>,
    /// Dropping a timeout cancels it.
    timers: RefCell<Vec<(Timer, Timeout)>>,
    database: Rc<Database>,
    local_storage: BrowserLocalStorage,
    engine: Rc<EngineClient>,
    importer: Rc<ImportClient>,
    speaker: Rc<Speaker>,
    file_saver: Rc<FileSaver>,
    installer: Rc<Installer>,
    offline_copy: Rc<OfflineCopy>,
}

impl Browser {
    pub fn new(send: Callback<Event>) -> Browser {
        let dispatch = send.reform(Event::Action);
        Browser {
            timers: RefCell::default(),
            database: Rc::default(),
            local_storage: BrowserLocalStorage::open(),
            engine: EngineClient::new(dispatch.clone()),
            importer: ImportClient::new(dispatch.reform(Action::Import)),
            speaker: Rc::default(),
            file_saver: FileSaver::new(dispatch.clone()),
            installer: Installer::new(dispatch.reform(Action::Device)),
            offline_copy: OfflineCopy::new(dispatch.reform(Action::Device)),
            send,
        }
    }

    pub async fn read_for_startup(&self) -> Reply {
        let request = Startup::request(&history::fragment());
        let needs_only_profile = matches!(&request, Request::Get(keys) if keys.len() == 1);
        match database::read_early().await.filter(|_| needs_only_profile) {
            Some(response) => Ok(response),
            None => self.database.reply_to(request).await,
        }
    }

    /// Reports the state of the browser, and from then on each change to it.
    pub fn listen(&self) {
        listeners::listen(&self.send);
        clicks::ignore_held_enter();
        clicks::ignore_repeated_clicks();
        keyboard::listen();
        self.speaker.listen();
        self.offline_copy.listen();
        let (installer, engine) = (Rc::clone(&self.installer), Rc::clone(&self.engine));
        if is_safari_tab() {
            self.send.emit(Event::Action(StorageEvent::MayBeEvicted.into()));
        }
        let send = self.send.clone();
        first_frame::after(move || send.emit(Event::FirstFrameDrawn));
        first_frame::after(move || installer.listen());
        first_frame::after(move || engine.start_worker());
    }
}

impl Platform for Browser {
    fn now(&self) -> Timestamp {
        let date = js_sys::Date::new_0();
        Timestamp((date.get_time() / 1000.0 - date.get_timezone_offset() * 60.0) as u32)
    }

    fn uptime_millis(&self) -> u64 {
        window().performance().unwrap_throw().now() as u64
    }

    fn random_seed(&self) -> u32 {
        (js_sys::Math::random() * f64::from(u32::MAX)) as u32
    }

    fn unique_number(&self) -> u64 {
        let mut bytes = [0; 8];
        let crypto = window().crypto().unwrap_throw();
        crypto.get_random_values_with_u8_array(&mut bytes).unwrap_throw();
        u64::from_le_bytes(bytes)
    }

    fn preferred_language(&self) -> Language {
        Language::preferred(
            window().navigator().languages().iter().filter_map(|tag| tag.as_string()),
        )
    }

    fn has_focus(&self) -> bool {
        document().has_focus() == Ok(true)
    }

    fn start_timer(&self, timer: Timer, millis: u32) {
        let send = self.send.clone();
        let timeout = Timeout::new(millis, move || send.emit(Event::Timer(timer)));
        let mut timers = self.timers.borrow_mut();
        timers.retain(|(other, _)| *other != timer);
        timers.push((timer, timeout));
    }

    fn ask_database(&self, request: Request) {
        self.database.ask(request, self.send.reform(Event::DatabaseReplied));
    }

    fn local_storage(&self) -> &dyn LocalStorage {
        &self.local_storage
    }

    fn persist_storage(&self) {
        self.installer.persist_storage();
    }

    fn download(&self, text: &str, file_type: FileType) {
        self.file_saver.save(text.into(), file_type, self.now());
    }

    fn share_refused_file(&self, file_type: FileType) {
        self.file_saver.save_refused(file_type, self.now());
    }

    fn share(&self, fragment: &str, note: Option<String>) {
        let (send, link) = (self.send.reform(Event::Action), history::link_to(fragment));
        spawn_local(async move {
            match sharing::share_link(&link, note.as_deref()).await {
                ExportOutcome::Refused => {
                    let whole = note.map_or_else(|| link.clone(), |note| format!("{note}\n{link}"));
                    let is_copied = sharing::copy(&whole).await;
                    send.emit(Action::ShowLink { link, is_copied });
                }
                ExportOutcome::Cancelled if note.is_some() => {
                    send.emit(play::Action::RecallTurn.into())
                }
                _ => {}
            }
        });
    }

    fn push_address(&self, fragment: &str) {
        history::push(fragment);
    }

    fn replace_address(&self, fragment: &str) {
        history::replace(fragment);
    }

    fn go_back(&self) {
        history::back();
    }

    fn ask_engine(&self, question: Question) {
        self.engine.ask(question);
    }

    fn stop_engine(&self) {
        self.engine.stop();
    }

    fn read_import(&self, source: ImportSource, rules: Option<RuleSet>) {
        self.importer.read(source, rules);
    }

    fn stop_import(&self) {
        self.importer.stop();
    }

    fn fetch_texts(&self, language: Language) {
        let send = self.send.clone();
        spawn_local(async move {
            send.emit(Event::TextsFetched(language, assets::fetch_messages(language).await));
        });
    }

    fn announce(&self, language: Language, words: &str) {
        announcer::announce(language, words);
    }

    fn reveal_notices(&self) {
        dom::scroll_to_top();
    }

    fn play_sound(&self, cue: Cue) {
        self.speaker.play(cue);
    }

    fn vibrate(&self, cue: Cue) {
        if self.speaker.is_allowed() {
            vibration::vibrate(cue);
        }
    }

    fn retry_offline_copy(&self) {
        self.offline_copy.retry();
    }

    fn install(&self) {
        self.installer.prompt();
    }

    fn reload_as_new_version(&self) {
        self.offline_copy.apply_update();
    }
}
