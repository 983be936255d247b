//! Runs the app in a browser: feeds it actions, and carries out its effects.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use awale::play::{Action, App, Effect, Language, Motion, StorageFault};
use awale::text::phrasebook;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use yew::Callback;

use crate::address;
use crate::announcer::announce;
use crate::computer::Computer;
use crate::storage::Storage;

pub struct Runtime {
    /// Components hold snapshots of it.
    app: RefCell<Rc<App>>,
    dispatch: Callback<Action>,
    redraw: Callback<()>,
    storage: Storage,
    loading_fault: Option<StorageFault>,
    computer: Rc<Computer>,
    alarm: Cell<Option<Timeout>>,
}

impl Runtime {
    pub fn new(redraw: Callback<()>) -> Rc<Runtime> {
        let (storage, profile, loading_fault) = Storage::open();
        let seed = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
        Rc::new_cyclic(|runtime: &Weak<Runtime>| {
            let runtime = runtime.clone();
            let dispatch = Callback::from(move |action| {
                if let Some(runtime) = runtime.upgrade() {
                    runtime.update(action);
                }
            });
            Runtime {
                app: RefCell::new(Rc::new(App::new(profile, browser_language(), seed))),
                computer: Computer::start(dispatch.clone()),
                dispatch,
                redraw,
                storage,
                loading_fault,
                alarm: None.into(),
            }
        })
    }

    /// Call it once, when the page is drawn. Its listeners last as long as the page.
    pub fn start(&self) {
        if let Ok(Some(query)) = window().match_media("(prefers-reduced-motion: reduce)") {
            let target = query.clone();
            self.follow(&target, "change", move || {
                Some(Action::SetMotion(if query.matches() {
                    Motion::Reduced
                } else {
                    Motion::Full
                }))
            });
        }
        if let Some(fault) = self.loading_fault {
            self.update(Action::Stored(Err(fault)));
        }
        self.follow(&window(), "hashchange", || {
            let link = address::take_link()?;
            scroll_to_top();
            Some(Action::OpenLink(link))
        });
        self.update(Action::Resume);
        address::scroll_to_anchor();
    }

    pub fn app(&self) -> Rc<App> {
        Rc::clone(&self.app.borrow())
    }

    pub fn dispatch(&self) -> Callback<Action> {
        self.dispatch.clone()
    }

    /// Acts on what `read` finds, now and after each such event.
    fn follow(
        &self,
        target: &web_sys::EventTarget,
        event: &'static str,
        read: impl Fn() -> Option<Action> + 'static,
    ) {
        let dispatch = self.dispatch();
        let act = move || read().into_iter().for_each(|action| dispatch.emit(action));
        act();
        EventListener::new(target, event, move |_| act()).forget();
    }

    fn update(&self, action: Action) {
        let effects = Rc::make_mut(&mut self.app.borrow_mut()).update(action);
        for effect in effects {
            self.perform(effect);
        }
        self.redraw.emit(());
    }

    fn perform(&self, effect: Effect) {
        let text = phrasebook(self.app().language());
        match effect {
            Effect::Save => {
                // A snapshot held across `update` would make it copy the whole app again.
                let result = self.storage.save(self.app().profile());
                self.update(Action::Stored(result));
            }
            Effect::Ask(question) => self.computer.ask(question),
            Effect::StopThinking => self.computer.stop(),
            Effect::WakeIn { millis } => {
                let dispatch = self.dispatch();
                self.alarm.set(Some(Timeout::new(millis, move || dispatch.emit(Action::Wake))));
            }
            Effect::Announce(rules, remarks) => announce(&text.remarks(rules, &remarks)),
            Effect::AnnounceNotice(notice) => {
                announce(&text.notice(&notice));
                scroll_to_top();
            }
        }
    }
}

/// Where the notices and the board are.
fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

fn browser_language() -> Language {
    Language::preferred(window().navigator().languages().iter().filter_map(|tag| tag.as_string()))
}
