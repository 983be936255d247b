//! Files, out and in. They never pass through a server.

use gloo::file::futures::read_as_text;
use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlAnchorElement, HtmlInputElement};

use crate::model::game::Timestamp;
use crate::runtime::FileType;

/// Safari reads a download only once the person has agreed to it.
const KEEP_MILLIS: u32 = 600_000;

pub fn download(text: &str, file_type: FileType, now: Timestamp) {
    let (extension, mime_type) = match file_type {
        FileType::Backup => ("json", "application/json"),
        // Android would add `.txt` to the name of a plain text.
        FileType::Record => ("ogn", "application/octet-stream"),
    };
    let Ok(link) = document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>)
    else {
        return;
    };
    let url = ObjectUrl::from(Blob::new_with_options(text, Some(mime_type)));
    link.set_download(&format!("awale-{}.{extension}", now.date().unwrap_or_default()));
    link.set_href(&url);
    link.click();
    Timeout::new(KEEP_MILLIS, move || drop(url)).forget();
}

/// A file that the person has picked. It is cut short, at enough bytes to tell that it is too large.
pub struct ChosenFile {
    input: HtmlInputElement,
    content: Blob,
}

impl ChosenFile {
    pub fn of(input: HtmlInputElement, most_bytes: usize) -> Option<ChosenFile> {
        let content = Blob::from(input.files()?.get(0)?).slice(0, most_bytes as u64);
        Some(ChosenFile { input, content })
    }

    /// The browser follows a byte-order mark.
    pub async fn text(self) -> Option<String> {
        read_as_text(&self.content).await.ok()
    }
}

impl Drop for ChosenFile {
    /// Choosing the same file again would otherwise raise no event.
    fn drop(&mut self) {
        self.input.set_value("");
    }
}
