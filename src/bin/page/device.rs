//! The offline copy, updates, installing, and files in and out.

use awale::play::save::FILE_LIMIT;
use awale::play::{Action, Archive, Install, Offline};
use awale::ui::archive::LocalArchive;
use wasm_bindgen::prelude::*;
use web_sys::EventTarget;
use yew::Callback;

use awale::ui::script::{callback, read_chosen_file};

#[wasm_bindgen(raw_module = "offline.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchOffline)]
    fn watch_offline(tell: JsValue);
    #[wasm_bindgen(js_name = applyUpdate)]
    pub fn apply_update();
}

#[wasm_bindgen(raw_module = "install.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchInstall)]
    fn watch_install(tell: JsValue);
    pub fn install();
    pub fn persist();
}

pub fn watch(dispatch: &Callback<Action>) {
    let hear = |read: fn(Option<&str>) -> Action| {
        let dispatch = dispatch.clone();
        callback(move |news| dispatch.emit(read(news.as_deref())))
    };
    watch_offline(hear(|news| match news {
        Some("update") => Action::UpdateReady,
        Some("updated") => Action::Updated,
        Some("caching") => Action::SetOffline(Offline::Caching),
        Some("cached") => Action::SetOffline(Offline::Cached),
        Some("uncached") => Action::SetOffline(Offline::Uncached),
        _ => Action::SetOffline(Offline::Uncacheable),
    }));
    watch_install(hear(|way| {
        Action::SetInstall(
            way.map(|it| if it == "prompt" { Install::Prompt } else { Install::ShareMenu }),
        )
    }));
}

pub fn open_chosen_file(input: Option<EventTarget>, dispatch: Callback<Action>) {
    // Enough to tell that a file is too large, without reading it all.
    read_chosen_file(
        input,
        FILE_LIMIT + 4,
        true,
        callback(move |text| {
            let has_archive = !LocalArchive::games().keys().is_empty();
            dispatch.emit(Action::OpenFile { text, has_archive })
        }),
    );
}
