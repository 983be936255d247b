//! The computer player, which runs in a web worker so that the page never waits for it.
//!
//! A busy worker receives no messages, so this one works in short stints and yields between them.

mod agent;

use std::cell::{Cell, RefCell};

use awale::protocol::Reply;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use agent::Agent;

/// A stint ends with the first slice of work that ends after this long.
const STINT_MILLIS: f64 = 25.0;

thread_local! {
    static AGENT: RefCell<Agent> = RefCell::default();
    /// The timer is kept here because dropping a `Timeout` cancels it.
    static NEXT_STINT: Cell<Option<Timeout>> = const { Cell::new(None) };
}

fn main() {
    EventListener::new(&scope(), "message", |event| {
        let message = event.unchecked_ref::<MessageEvent>().data();
        let request = serde_wasm_bindgen::from_value(message).ok();
        AGENT.with_borrow_mut(|agent| agent.handle(request, now())).inspect(reply);
        work_a_stint();
    })
    .forget();
    reply(&Reply::Ready);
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
