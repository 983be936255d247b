//! Messages for screen readers.

use gloo::utils::document;

/// Older messages have long been spoken.
const KEPT: u32 = 100;

/// Each message is a new node, so that two alike are both spoken and none replaces another.
pub fn announce(message: &str) {
    let document = document();
    let (Some(log), Ok(entry)) =
        (document.get_element_by_id("announcements"), document.create_element("p"))
    else {
        return;
    };
    entry.set_text_content(Some(message));
    let _ = log.append_child(&entry);
    if let Some(oldest) = log.first_element_child().filter(|_| log.child_element_count() > KEPT) {
        oldest.remove();
    }
}
