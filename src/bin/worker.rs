//! The computer's agent: it runs in a web worker, so the page never waits for it.

use std::cell::Cell;

use awale::engine::Thinker;
use awale::protocol::{Question, QuestionId, Reply, Request};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

/// After this long, it listens for a new request as soon as the slice under way ends.
const DEAF_MILLIS: f64 = 30.0;

thread_local! {
    /// The rest of the thinking under way. Dropping it cancels it.
    static THINKING: Cell<Option<Timeout>> = const { Cell::new(None) };
}

struct Job {
    id: QuestionId,
    thinker: Thinker,
    deadline: f64,
}

fn main() {
    EventListener::new(&scope(), "message", |event| {
        THINKING.set(None);
        let line = event.unchecked_ref::<MessageEvent>().data().as_string();
        match line.as_deref().and_then(Request::parse) {
            Some(Request::Stop) => {}
            Some(Request::Think(question)) => match Job::new(&question) {
                Some(job) => job.think(),
                None => reply(&Reply::Refused),
            },
            None => reply(&Reply::Refused),
        }
    })
    .forget();
    reply(&Reply::Ready);
}

impl Job {
    fn new(question: &Question) -> Option<Job> {
        let (position, level) = question.read()?;
        let deadline = now() + level.thinking_millis().map_or(f64::INFINITY, f64::from);
        let thinker = Thinker::new(position, level, question.seed.into())?;
        Some(Job { id: question.id, thinker, deadline })
    }

    fn think(mut self) {
        let listen_at = self.deadline.min(now() + DEAF_MILLIS);
        // One slice at the least, so that a move is searched even after the device has slept.
        self.thinker.think_a_slice();
        while !self.thinker.has_decided() && now() < listen_at {
            self.thinker.think_a_slice();
        }
        if self.thinker.has_decided() || now() >= self.deadline {
            reply(&Reply::Move { id: self.id, pit: self.thinker.best() });
        } else {
            THINKING.set(Some(Timeout::new(0, move || self.think())));
        }
    }
}

/// A throw reaches the page as the worker's `error` event.
fn reply(reply: &Reply) {
    scope().post_message(&reply.to_string().into()).unwrap_throw();
}

fn now() -> f64 {
    scope().performance().unwrap_throw().now()
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
