//! What the update loop needs from a browser, and what it hears from one.

use super::storage::{LocalStorage, Reply, Request};
use crate::model::ImportSource;
use crate::model::board::Cue;
use crate::model::game::Timestamp;
use crate::model::store::Language;
use crate::model::{self, Action, FileType};
use crate::protocol::Question;
use crate::rules::RuleSet;

/// No method waits. What a platform has to say in return, it sends later as an [`Event`].
pub trait Platform {
    fn now(&self) -> Timestamp;
    /// The milliseconds are counted from any fixed moment, and never go back.
    fn uptime_millis(&self) -> u64;
    fn random_seed(&self) -> u32;
    /// No other visit, on any device, draws the same number.
    fn unique_number(&self) -> u64;
    fn preferred_language(&self) -> Language;
    fn has_focus(&self) -> bool;
    /// Starting a timer cancels its earlier run.
    fn start_timer(&self, timer: Timer, millis: u32);

    /// Each request gets exactly one [`Event::DatabaseReplied`].
    fn ask_database(&self, request: Request);
    fn local_storage(&self) -> &dyn LocalStorage;
    fn persist_storage(&self);
    /// The outcome comes back as [`Action::FileSaved`], and a refused file is kept.
    fn download(&self, text: &str, file_type: FileType);
    fn share_refused_file(&self, file_type: FileType);
    /// A link that has a `note` is a turn, and is recalled if the person closes the share sheet.
    fn share(&self, fragment: &str, note: Option<String>);

    /// An address is a fragment without its `#`, and may be empty.
    fn push_address(&self, fragment: &str);
    fn replace_address(&self, fragment: &str);
    fn go_back(&self);

    /// A question replaces the one that is under way.
    fn ask_engine(&self, question: Question);
    fn stop_engine(&self);
    /// An import replaces the one that is under way. Nothing more is heard of one that has been stopped.
    fn read_import(&self, source: ImportSource, rules: Option<RuleSet>);
    fn stop_import(&self);

    fn fetch_texts(&self, language: Language);
    fn announce(&self, language: Language, words: &str);
    /// Scrolls to where the notices are.
    fn reveal_notices(&self);
    fn play_sound(&self, cue: Cue);
    fn vibrate(&self, cue: Cue);

    fn retry_offline_copy(&self);
    fn install(&self);
    fn reload_as_new_version(&self);
}

pub enum Event {
    Action(Action),
    Timer(Timer),
    FirstFrameDrawn,
    DatabaseReplied(Reply),
    /// Another page has changed local storage.
    LocalStorageChanged,
    /// The Fluent source of a language is `None` if it did not arrive.
    TextsFetched(Language, Option<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timer {
    App(model::Timer),
    OtherTab,
    RetrySave,
    OldStorage,
    Speech,
    Texts,
}
