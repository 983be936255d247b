//! The page's side of the engine's worker.
//!
//! It owns the `Worker` itself, because gloo's bridge neither hears load errors nor terminates one.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::{Interval, Timeout};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};
use yew::Callback;

use super::assets;
use crate::model::Action;
use crate::protocol::{Question, Reply, Request, Topic};

/// This is far longer than any level thinks, since it includes fetching the worker over a slow line.
const PATIENCE_SECONDS: u32 = 15;
/// On two cores, a search that starts with a tap holds up the tap's first frame.
const MOVE_DELAY_MILLIS: u32 = 120;

pub struct EngineClient {
    dispatch: Callback<Action>,
    silent_seconds: Cell<u32>,
    connection: RefCell<Option<Connection>>,
    pending: RefCell<Option<PendingQuestion>>,
}

struct Connection {
    worker: Worker,
    is_ready: bool,
    _listeners: [EventListener; 3],
}

struct PendingQuestion {
    question: Question,
    /// The question is not posted while its delay runs.
    delay: Option<Timeout>,
    _watchdog: Interval,
}

impl EngineClient {
    pub fn new(dispatch: Callback<Action>) -> Rc<EngineClient> {
        let (silent_seconds, connection, pending) = Default::default();
        let client = Rc::new(EngineClient { dispatch, silent_seconds, connection, pending });
        let listener = Rc::clone(&client);
        EventListener::new(&document(), "visibilitychange", move |_| listener.follow_visibility())
            .forget();
        client
    }

    /// Starts the worker, unless it is running.
    pub fn start_worker(self: &Rc<Self>) {
        if self.connection.borrow().is_none() {
            self.connection.replace(self.connect());
        }
    }

    /// A worker that has failed is started anew.
    pub fn ask(self: &Rc<Self>, question: Question) {
        let millis = match question.topic {
            Topic::Move(_) | Topic::Hint => MOVE_DELAY_MILLIS,
            Topic::Analysis { .. } => 0,
        };
        let client = Rc::clone(self);
        let delay = Some(Timeout::new(millis, move || {
            client.pending.borrow_mut().iter_mut().for_each(|pending| pending.delay = None);
            client.post_question();
        }));
        self.pending.replace(Some(PendingQuestion { question, delay, _watchdog: self.watchdog() }));
        self.start_worker();
    }

    pub fn stop(&self) {
        self.pending.take();
        self.post(&Request::Stop);
    }

    /// Nothing computes while the page is hidden. The question is asked again on its return.
    fn follow_visibility(&self) {
        if document().hidden() { self.post(&Request::Stop) } else { self.post_question() }
    }

    fn connect(self: &Rc<Self>) -> Option<Connection> {
        let worker = Worker::new(&assets::url("worker.js")).ok()?;
        let listeners = ["message", "messageerror", "error"].map(|kind| {
            let client = Rc::clone(self);
            EventListener::new(&worker, kind, move |event| {
                let message = event.dyn_ref::<MessageEvent>().map(MessageEvent::data);
                client.hear(message.and_then(|it| serde_wasm_bindgen::from_value(it).ok()));
            })
        });
        Some(Connection { worker, is_ready: false, _listeners: listeners })
    }

    /// The watchdog counts ticks, because a single timer would go off as soon as a sleeping phone woke.
    fn watchdog(self: &Rc<Self>) -> Interval {
        let client = Rc::clone(self);
        self.silent_seconds.set(0);
        Interval::new(1000, move || {
            let seconds = if document().hidden() { 0 } else { client.silent_seconds.get() + 1 };
            client.silent_seconds.set(seconds);
            if seconds >= PATIENCE_SECONDS {
                client.fail();
            }
        })
    }

    fn hear(&self, reply: Option<Reply>) {
        match reply {
            Some(Reply::Ready) => {
                self.connection.borrow_mut().iter_mut().for_each(|it| it.is_ready = true);
                self.post_question();
            }
            Some(Reply::Answer { id, answer }) => {
                self.silent_seconds.set(0);
                self.pending.borrow_mut().take_if(|it| it.question.id == id && answer.is_final());
                self.dispatch.emit(Action::EngineAnswered(id, answer));
            }
            Some(Reply::Refused | Reply::Bench { .. }) | None => self.fail(),
        }
    }

    fn post_question(&self) {
        let question = match &*self.pending.borrow() {
            Some(PendingQuestion { question, delay: None, .. }) if !document().hidden() => {
                question.clone()
            }
            _ => return,
        };
        self.post(&Request::Think(question));
    }

    fn post(&self, request: &Request) {
        let is_posted_or_waiting = match &*self.connection.borrow() {
            Some(Connection { worker, is_ready: true, .. }) => {
                serde_wasm_bindgen::to_value(request)
                    .is_ok_and(|it| worker.post_message(&it).is_ok())
            }
            // The question is posted when the worker says it is ready.
            Some(Connection { is_ready: false, .. }) => true,
            None => false,
        };
        if !is_posted_or_waiting {
            self.fail();
        }
    }

    fn fail(&self) {
        if let Some(connection) = self.connection.take() {
            connection.worker.terminate();
        }
        if self.pending.take().is_some() {
            self.dispatch.emit(Action::EngineFailed);
        }
    }
}
