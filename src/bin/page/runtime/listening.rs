//! What the runtime hears from the browser, outside any component.

use std::rc::Rc;

use awale::play::Action;
use awale::ui::address;
use gloo::events::EventListener;
use gloo::utils::window;

use super::Runtime;
use crate::device;

impl Runtime {
    /// Its listeners last as long as the page.
    pub(super) fn listen(self: &Rc<Self>) {
        self.presenter.listen();
        self.follow_other_tabs();
        self.follow_links();
        self.serve_study();
        device::watch(&self.dispatch);
    }

    /// Now, and whenever the address changes.
    fn follow_links(&self) {
        let dispatch = self.dispatch();
        let open = move || {
            if let Some(link) = address::take_link() {
                address::scroll_to_top();
                dispatch.emit(Action::OpenLink(link));
            }
        };
        open();
        EventListener::new(&window(), "hashchange", move |_| open()).forget();
    }
}
