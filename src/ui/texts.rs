//! Fetches the messages of the language in use.

use std::cell::Cell;

use gloo::utils::window;
use web_sys::Event;

use super::build;
use crate::play::Language;
use crate::text::Text;

thread_local! {
    static CURRENT: Cell<Option<&'static Text>> = const { Cell::new(None) };
    static WANTED: Cell<Option<Language>> = const { Cell::new(None) };
}

pub fn loaded() -> Option<&'static Text> {
    CURRENT.get()
}

pub fn current() -> &'static Text {
    CURRENT.get().expect("the messages are fetched before anything is drawn")
}

/// Makes a language current, then calls `then`. If its messages do not arrive, the last language
/// stays; without one, the page shows its failure screen.
pub fn switch_to(language: Language, then: impl Fn() + 'static) {
    WANTED.set(Some(language));
    if CURRENT.get().is_some_and(|text| text.language() == language) {
        return then();
    }
    build::fetch(&format!("locales/{}/messages.ftl", language.code()), move |source| {
        let text = source.and_then(|source| Text::parse(language, source).ok());
        if let Some(text) = text.filter(|_| WANTED.get() == Some(language)) {
            CURRENT.set(Some(Box::leak(Box::new(text))));
        }
        if CURRENT.get().is_some() {
            then();
        } else if let Ok(failure) = Event::new("awale-failure") {
            let _ = window().dispatch_event(&failure);
        }
    });
}
