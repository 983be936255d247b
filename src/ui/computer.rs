//! The page's end of the line to the computer's worker.
//!
//! It owns the `Worker` itself, because gloo's bridge neither hears load errors nor terminates one.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::protocol::{Question, Reply, Request};
use gloo::events::EventListener;
use gloo::timers::callback::{Interval, Timeout};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};
use yew::Callback;

use crate::ui::build;

const SCRIPT: &str = "worker.js";
/// Far longer than any level thinks: it includes fetching the worker over a slow line.
const PATIENCE_SECONDS: u32 = 15;

pub struct Computer {
    /// Told `None` when a question cannot be answered.
    tell: Callback<Option<Reply>>,
    /// How long a question waits before it is posted.
    head_start_millis: u32,
    silent_seconds: Cell<u32>,
    line: RefCell<Option<Line>>,
    waiting: RefCell<Option<Waiting>>,
}

struct Line {
    worker: Worker,
    ready: bool,
    _listeners: [EventListener; 3],
}

struct Waiting {
    question: Question,
    head_start: Option<Timeout>,
    _watchdog: Interval,
}

impl Computer {
    pub fn new(tell: Callback<Option<Reply>>, head_start_millis: u32) -> Rc<Computer> {
        let (silent_seconds, line, waiting) = Default::default();
        let computer = Rc::new(Computer { tell, head_start_millis, silent_seconds, line, waiting });
        let listener = Rc::clone(&computer);
        EventListener::new(&document(), "visibilitychange", move |_| listener.follow_visibility())
            .forget();
        computer
    }

    /// Starts the worker, unless it is running.
    pub fn wake(self: &Rc<Self>) {
        if self.line.borrow().is_none() {
            self.line.replace(self.connect());
        }
    }

    /// Ends the worker, to free its memory.
    pub fn sleep(&self) {
        if let Some(line) = self.line.take() {
            line.worker.terminate();
        }
    }

    /// A worker that has failed is started anew.
    pub fn ask(self: &Rc<Self>, question: Question) {
        let computer = Rc::clone(self);
        let head_start = Some(Timeout::new(self.head_start_millis, move || {
            computer.waiting.borrow_mut().iter_mut().for_each(|waiting| waiting.head_start = None);
            computer.post_question();
        }));
        self.waiting.replace(Some(Waiting { question, head_start, _watchdog: self.watchdog() }));
        self.wake();
    }

    pub fn stop(&self) {
        self.waiting.take();
        self.post(&Request::Stop);
    }

    /// Nothing computes while the page is hidden. The question is asked again on its return.
    fn follow_visibility(&self) {
        if document().hidden() { self.post(&Request::Stop) } else { self.post_question() }
    }

    fn connect(self: &Rc<Self>) -> Option<Line> {
        let worker = Worker::new(&build::address(SCRIPT)).ok()?;
        let listeners = ["message", "messageerror", "error"].map(|kind| {
            let computer = Rc::clone(self);
            EventListener::new(&worker, kind, move |event| {
                let message = event.dyn_ref::<MessageEvent>().map(MessageEvent::data);
                computer.hear(message.and_then(|it| serde_wasm_bindgen::from_value(it).ok()));
            })
        });
        Some(Line { worker, ready: false, _listeners: listeners })
    }

    /// It counts ticks: a single timer would go off as soon as a sleeping phone woke.
    fn watchdog(self: &Rc<Self>) -> Interval {
        let computer = Rc::clone(self);
        self.silent_seconds.set(0);
        Interval::new(1000, move || {
            let seconds = if document().hidden() { 0 } else { computer.silent_seconds.get() + 1 };
            computer.silent_seconds.set(seconds);
            if seconds >= PATIENCE_SECONDS {
                computer.fail();
            }
        })
    }

    fn hear(&self, reply: Option<Reply>) {
        match reply {
            Some(Reply::Ready) => {
                if let Some(line) = self.line.borrow_mut().as_mut() {
                    line.ready = true;
                }
                self.post_question();
            }
            Some(Reply::Refused | Reply::Bench { .. }) | None => self.fail(),
            Some(Reply::Answer { id, answer }) => {
                self.silent_seconds.set(0);
                self.waiting.borrow_mut().take_if(|it| it.question.id == id && answer.is_final());
                self.tell.emit(Some(Reply::Answer { id, answer }));
            }
        }
    }

    fn post_question(&self) {
        let question = match &*self.waiting.borrow() {
            Some(Waiting { question, head_start: None, .. }) if !document().hidden() => {
                question.clone()
            }
            _ => return,
        };
        self.post(&Request::Think(question));
    }

    fn post(&self, request: &Request) {
        let in_order = match &*self.line.borrow() {
            Some(Line { worker, ready: true, .. }) => serde_wasm_bindgen::to_value(request)
                .is_ok_and(|it| worker.post_message(&it).is_ok()),
            // The question is posted when the worker says it is ready.
            Some(Line { ready: false, .. }) => true,
            None => false,
        };
        if !in_order {
            self.fail();
        }
    }

    fn fail(&self) {
        self.sleep();
        if self.waiting.take().is_some() {
            self.tell.emit(None);
        }
    }
}
