//! The computer player and the reader of imports, which run in a web worker so that the page never
//! waits for them.
//!
//! A busy worker receives no messages, so the player works in short stints and yields between them.

mod agent;
mod import;

use std::cell::{Cell, RefCell};

use awale::protocol::{Reply, Request};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{DedicatedWorkerGlobalScope, Event, MessageEvent};

use agent::Agent;

/// A stint ends with the first slice of work that ends after this long.
const STINT_MILLIS: f64 = 25.0;

thread_local! {
    static AGENT: RefCell<Agent> = RefCell::default();
    /// The timer is kept here because dropping a `Timeout` cancels it.
    static NEXT_STINT: Cell<Option<Timeout>> = const { Cell::new(None) };
}

fn main() {
    let on_message = |event: &Event| handle(event.unchecked_ref::<MessageEvent>().data());
    EventListener::new(&scope(), "message", on_message).forget();
    reply(&Reply::Ready);
}

/// A message is a request, or the pair of a request and its attachment.
fn handle(message: JsValue) {
    let (request, attachment) = match message.dyn_ref::<Array>() {
        Some(pair) => (pair.get(0), pair.get(1)),
        None => (message, JsValue::UNDEFINED),
    };
    match serde_wasm_bindgen::from_value(request).ok() {
        Some(Request::Import(rules)) => import::import(&attachment, rules),
        request => {
            AGENT.with_borrow_mut(|agent| agent.handle(request, now())).inspect(reply);
            work_a_stint();
        }
    }
}

fn work_a_stint() {
    let end = now() + STINT_MILLIS;
    let is_busy = AGENT.with_borrow_mut(|agent| {
        while agent.is_busy() && now() < end {
            agent.work_a_slice(now).inspect(reply);
        }
        agent.is_busy()
    });
    NEXT_STINT.set(is_busy.then(|| Timeout::new(0, work_a_stint)));
}

/// Posts a reply to the page. If that throws, the page gets the worker's `error` event.
fn reply(reply: &Reply) {
    scope().post_message(&serde_wasm_bindgen::to_value(reply).unwrap_throw()).unwrap_throw();
}

fn now() -> f64 {
    scope().performance().unwrap_throw().now()
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
