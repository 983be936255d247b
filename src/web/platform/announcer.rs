//! Messages for screen readers.

use gloo::utils::document;

use crate::model::store::Language;

/// The log keeps this many messages. Older ones have long been spoken.
const KEPT: u32 = 100;

/// Each message is a new node, so that two alike are both spoken and none replaces another.
pub fn announce(language: Language, message: &str) {
    let document = document();
    let (Some(log), Ok(entry)) =
        (document.get_element_by_id("announcements"), document.create_element("p"))
    else {
        return;
    };
    // Orca drops a message that equals the one before it, even in a new node.
    let previous = log.last_element_child().and_then(|previous| previous.text_content());
    let padding = if previous.as_deref() == Some(message) { "\u{a0}" } else { "" };
    entry.set_text_content(Some(&format!("{message}{padding}")));
    // The message keeps its language if the page's is changed.
    let _ = entry.set_attribute("lang", language.code());
    let _ = log.append_child(&entry);
    if let Some(oldest) = log.first_element_child().filter(|_| log.child_element_count() > KEPT) {
        oldest.remove();
    }
}
