//! Shares the runtime between the browser's listeners and the components.

use std::cell::{OnceCell, Ref, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use yew::Callback;

use super::platform::Browser;
use crate::runtime::{Event, Runtime};

#[derive(Default)]
pub struct EventLoop {
    runtime: OnceCell<RefCell<Runtime<Browser>>>,
    /// An event waits here if it comes before the runtime has started, or while another is being handled.
    queue: RefCell<VecDeque<Event>>,
    on_change: RefCell<Callback<()>>,
}

impl EventLoop {
    pub fn sender(self: &Rc<Self>) -> Callback<Event> {
        let event_loop = Rc::clone(self);
        Callback::from(move |event| {
            event_loop.queue.borrow_mut().push_back(event);
            event_loop.handle_queue();
        })
    }

    pub fn run(&self, runtime: Runtime<Browser>) {
        self.runtime.get_or_init(|| runtime.into());
        self.handle_queue();
    }

    pub fn runtime(&self) -> Ref<'_, Runtime<Browser>> {
        self.runtime.get().expect("the page is drawn after the runtime has started").borrow()
    }

    pub fn subscribe(&self, on_change: Callback<()>) {
        self.on_change.replace(on_change);
    }

    fn handle_queue(&self) {
        let Some(Ok(mut runtime)) = self.runtime.get().map(RefCell::try_borrow_mut) else { return };
        while let Some(event) = self.next_event() {
            runtime.handle(event);
        }
        drop(runtime);
        self.on_change.borrow().emit(());
    }

    fn next_event(&self) -> Option<Event> {
        self.queue.borrow_mut().pop_front()
    }
}

impl PartialEq for EventLoop {
    fn eq(&self, other: &EventLoop) -> bool {
        std::ptr::eq(self, other)
    }
}
