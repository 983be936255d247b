//! A running instance of the worker, and the watchdog that notices when one has gone silent.
//!
//! The page owns the `Worker` itself, because gloo's bridge neither hears load errors nor terminates one.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use gloo::utils::document;
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker};
use yew::Callback;

use super::assets;
use crate::protocol::{Reply, Request};

/// This is far longer than any level thinks, since it includes fetching the worker over a slow line.
pub const PATIENCE_SECONDS: u32 = 15;

thread_local! {
    /// Chromium makes a request wait for an earlier one to the same address, even one that hangs. So
    /// once a worker has not loaded, the next are fetched with a new query, which the service worker
    /// ignores and worker-boot.js passes on to the wasm.
    static QUERY: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Dropping this terminates the worker, which gives its memory back.
pub struct Connection {
    worker: Worker,
    is_ready: Rc<Cell<bool>>,
    _listeners: [EventListener; 3],
}

impl Connection {
    /// `on_reply` gets `None` if the worker fails to load, crashes, or says what cannot be read.
    pub fn open(on_reply: Callback<Option<Reply>>) -> Option<Connection> {
        let script = QUERY.with_borrow(|query| assets::url("worker.js") + query);
        let (worker, is_ready) = (Worker::new(&script).ok()?, Rc::new(Cell::new(false)));
        let listeners = ["message", "messageerror", "error"].map(|kind| {
            let (on_reply, is_ready) = (on_reply.clone(), Rc::clone(&is_ready));
            EventListener::new(&worker, kind, move |event| {
                let message = event.dyn_ref::<MessageEvent>().map(MessageEvent::data);
                let reply = message.and_then(|it| serde_wasm_bindgen::from_value(it).ok());
                if let Some(Reply::Ready) = reply {
                    is_ready.set(true);
                }
                on_reply.emit(reply);
            })
        });
        Some(Connection { worker, is_ready, _listeners: listeners })
    }

    /// A request that is posted before the worker is ready would be lost.
    pub fn is_ready(&self) -> bool {
        self.is_ready.get()
    }

    /// Returns whether the request was posted. One that has an attachment travels as the pair of both.
    pub fn post(&self, request: &Request, attachment: Option<&JsValue>) -> bool {
        let Ok(mut message) = serde_wasm_bindgen::to_value(request) else { return false };
        if let Some(attachment) = attachment {
            message = Array::of2(&message, attachment).into();
        }
        self.worker.post_message(&message).is_ok()
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
        if !self.is_ready() {
            // A count would repeat the query of another tab, whose request may be hanging too.
            QUERY.set(format!("?retry={}", js_sys::Date::now() as u64));
        }
    }
}

/// Dropping this stops it.
pub struct Watchdog {
    silent_seconds: Rc<Cell<u32>>,
    _ticks: Interval,
}

impl Watchdog {
    /// Calls `on_silence` once the page has been visible for so many seconds with no reset. It counts
    /// ticks, because a single timer would go off as soon as a sleeping phone woke.
    pub fn start(seconds: u32, on_silence: Callback<()>) -> Watchdog {
        let silent_seconds = Rc::new(Cell::new(0));
        let silent = Rc::clone(&silent_seconds);
        let ticks = Interval::new(1000, move || {
            silent.set(if document().hidden() { 0 } else { silent.get() + 1 });
            if silent.get() >= seconds {
                on_silence.emit(());
            }
        });
        Watchdog { silent_seconds, _ticks: ticks }
    }

    pub fn reset(&self) {
        self.silent_seconds.set(0);
    }
}
