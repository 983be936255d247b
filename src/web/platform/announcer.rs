//! Messages for screen readers.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use web_sys::Element;

use crate::model::store::Language;

/// By now a screen reader has taken the message. Left in the log, it would be met again by someone who
/// swipes through the page.
const KEPT_MILLIS: u32 = 7000;
/// However fast they come, the log holds no more messages than this.
const MOST_KEPT: usize = 30;

thread_local! {
    static PREVIOUS: RefCell<String> = const { RefCell::new(String::new()) };
    /// Each of the latest messages is here with the timer that removes it.
    static LATEST: RefCell<Vec<(Element, Timeout)>> = const { RefCell::new(Vec::new()) };
}

/// Each message is a new node, so that two alike are both spoken and none replaces another.
pub fn announce(language: Language, message: &str) {
    let document = document();
    let (Some(log), Ok(entry)) =
        (document.get_element_by_id("announcements"), document.create_element("p"))
    else {
        return;
    };
    // Orca drops a message that equals the one before it, even in a new node.
    let padding = if PREVIOUS.take() == message { "\u{a0}" } else { "" };
    let words = format!("{message}{padding}");
    entry.set_text_content(Some(&words));
    PREVIOUS.set(words);
    // The message keeps its language if the page's is changed.
    let _ = entry.set_attribute("lang", language.code());
    let _ = log.append_child(&entry);
    LATEST.with_borrow_mut(|latest| {
        latest.push((entry.clone(), Timeout::new(KEPT_MILLIS, move || entry.remove())));
        if latest.len() > MOST_KEPT {
            let (oldest, _) = latest.remove(0);
            oldest.remove();
        }
    });
}
