//! Keeping the screen on, where the browser allows it.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::first_frame;

/// The click's own frame is drawn first.
const AFTER_CLICK_MILLIS: u32 = 200;

// web-sys has these only among its unstable bindings.
#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
    #[wasm_bindgen(method, getter)]
    fn released(this: &Sentinel) -> bool;
}

/// The screen stays on while the page is visible, until this is dropped.
pub struct WakeLock {
    _listeners: [EventListener; 2],
}

impl WakeLock {
    pub fn take() -> WakeLock {
        let slot = Slot::default();
        let first = Rc::clone(&slot);
        first_frame::after(move || fill(first));
        // A browser takes the lock back from a hidden page, and may grant it only after a click.
        let _listeners = ["visibilitychange", "click"].map(|kind| {
            let slot = Rc::clone(&slot);
            EventListener::new(&document(), kind, move |_| {
                let slot = Rc::clone(&slot);
                Timeout::new(AFTER_CLICK_MILLIS, move || fill(slot)).forget();
            })
        });
        WakeLock { _listeners }
    }
}

/// A lock that is granted too late goes into a slot that nothing else holds, and so is released at once.
type Slot = Rc<RefCell<Option<Granted>>>;

struct Granted(Sentinel);

impl Drop for Granted {
    fn drop(&mut self) {
        self.0.release();
    }
}

fn fill(slot: Slot) {
    let is_held = slot.borrow().as_ref().is_some_and(|it| !it.0.released());
    if !is_held
        && !document().hidden()
        && let Ok(promise) = request("screen")
    {
        spawn_local(async move {
            if let Ok(sentinel) = JsFuture::from(promise).await {
                slot.replace(Some(Granted(sentinel.unchecked_into())));
            }
        });
    }
}
