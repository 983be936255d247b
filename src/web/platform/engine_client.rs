//! The page's side of the engine's worker.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use yew::Callback;

use super::worker::{Connection, PATIENCE_SECONDS, Watchdog};
use crate::model::Action;
use crate::protocol::{Question, Reply, Request, Topic};

/// On two cores, a search that starts with a tap holds up the tap's first frame.
const MOVE_DELAY_MILLIS: u32 = 120;

pub struct EngineClient {
    dispatch: Callback<Action>,
    connection: RefCell<Option<Connection>>,
    pending: RefCell<Option<PendingQuestion>>,
}

struct PendingQuestion {
    question: Question,
    /// The question is not posted while its delay runs.
    delay: Option<Timeout>,
    watchdog: Watchdog,
}

impl EngineClient {
    pub fn new(dispatch: Callback<Action>) -> Rc<EngineClient> {
        let (connection, pending) = Default::default();
        let client = Rc::new(EngineClient { dispatch, connection, pending });
        let listener = Rc::clone(&client);
        EventListener::new(&document(), "visibilitychange", move |_| listener.follow_visibility())
            .forget();
        client
    }

    /// Starts the worker, unless it is running.
    pub fn start_worker(self: &Rc<Self>) {
        if self.connection.borrow().is_none() {
            self.connection.replace(Connection::open(self.on_reply()));
        }
    }

    /// A worker that has failed is started anew.
    pub fn ask(self: &Rc<Self>, question: Question) {
        let millis = match question.topic {
            Topic::Move(_) | Topic::Hint => MOVE_DELAY_MILLIS,
            Topic::Analysis { .. } | Topic::Review => 0,
        };
        let client = Rc::clone(self);
        let delay = Some(Timeout::new(millis, move || {
            client.pending.borrow_mut().iter_mut().for_each(|pending| pending.delay = None);
            client.post_question();
        }));
        let watchdog = Watchdog::start(PATIENCE_SECONDS, self.on_reply().reform(|()| None));
        self.pending.replace(Some(PendingQuestion { question, delay, watchdog }));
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

    fn on_reply(self: &Rc<Self>) -> Callback<Option<Reply>> {
        let client = Rc::clone(self);
        Callback::from(move |reply| client.hear(reply))
    }

    fn hear(&self, reply: Option<Reply>) {
        match reply {
            Some(Reply::Ready) => self.post_question(),
            Some(Reply::Answer { id, answer }) => {
                self.pending.borrow().iter().for_each(|it| it.watchdog.reset());
                self.pending.borrow_mut().take_if(|it| it.question.id == id && answer.is_final());
                self.dispatch.emit(Action::EngineAnswered(id, answer));
            }
            Some(Reply::Refused | Reply::Bench { .. } | Reply::Import(_)) | None => self.fail(),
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
            // The question is posted when the worker says it is ready.
            Some(connection) => !connection.is_ready() || connection.post(request, None),
            None => false,
        };
        if !is_posted_or_waiting {
            self.fail();
        }
    }

    fn fail(&self) {
        self.connection.take();
        if self.pending.take().is_some() {
            self.dispatch.emit(Action::EngineFailed);
        }
    }
}
