//! The page's side of the service worker: the offline copy, and updates.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, window};
use js_sys::{Reflect, TypeError};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    MessageEvent, ServiceWorker, ServiceWorkerContainer, ServiceWorkerRegistration,
    ServiceWorkerState,
};
use yew::Callback;

use super::history::{self, EntryState};
use super::{assets, first_frame};
use crate::model::device::{Action, Offline};

/// The service worker may be of another build than the page, so its messages must keep their form.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    /// The page names its own build, and gets a [`Greeting`] back.
    Build(String),
    TakeOver(bool),
}

#[derive(Deserialize)]
struct Greeting {
    build: String,
    cached: bool,
}

pub struct OfflineCopy {
    report: Callback<Action>,
    registration: RefCell<Option<ServiceWorkerRegistration>>,
    /// These listeners follow the registration and each of its workers.
    listeners: RefCell<Vec<EventListener>>,
}

impl OfflineCopy {
    pub fn new(report: Callback<Action>) -> Rc<OfflineCopy> {
        Rc::new(OfflineCopy {
            report,
            registration: RefCell::default(),
            listeners: RefCell::default(),
        })
    }

    pub fn listen(self: &Rc<Self>) {
        if let state @ EntryState { is_updating: true, .. } = history::state() {
            history::replace_state(&EntryState { is_updating: false, ..state });
            self.report.emit(Action::Updated);
        }
        let Some(container) = container() else { return self.report_state(Offline::Uncacheable) };
        if container.controller().is_some_and(|it| is_ours(&it)) {
            self.report_state(Offline::Cached);
        }
        let copy = Rc::clone(self);
        EventListener::new(&container, "message", move |event| {
            copy.hear(event.unchecked_ref());
        })
        .forget();
        for (target, kind) in [(&**document(), "visibilitychange"), (&*window(), "online")] {
            let copy = Rc::clone(self);
            EventListener::new(target, kind, move |_| {
                if !document().hidden() {
                    spawn_local(Rc::clone(&copy).check());
                }
            })
            .forget();
        }
        let copy = Rc::clone(self);
        first_frame::after(move || spawn_local(copy.check()));
    }

    pub fn apply_update(&self) {
        let Some(waiting) = self.registration.borrow().as_ref().and_then(|it| it.waiting()) else {
            return reload();
        };
        post(&waiting, &Request::TakeOver(true));
        EventListener::new(&waiting.clone(), "statechange", move |_| {
            if waiting.state() != ServiceWorkerState::Activating {
                reload();
            }
        })
        .forget();
    }

    /// Registers the service worker, or looks for a newer one.
    async fn check(self: Rc<Self>) {
        let Some(container) = container() else { return };
        let registered = JsFuture::from(container.register(&script_url())).await;
        // An extension that blocks service workers may answer with nothing at all.
        let registration = match registered.and_then(JsCast::dyn_into::<ServiceWorkerRegistration>)
        {
            Ok(registration) => registration,
            // A failed download is a `TypeError`. The other errors are the browser's refusals.
            Err(error) if error.is_instance_of::<TypeError>() => {
                return self.report_state(Offline::Uncached);
            }
            Err(_) => return self.report_state(Offline::Uncacheable),
        };
        self.registration.replace(Some(registration.clone()));
        self.survey();
        if let Some(Ok(updating)) = registration.active().map(|_| registration.update()) {
            // With no network, the build in charge simply stays.
            let _ = JsFuture::from(updating).await;
        }
    }

    /// Reports what the registration's workers are doing, now and at each of their changes.
    fn survey(self: &Rc<Self>) {
        let Some(registration) = self.registration.borrow().clone() else { return };
        let workers = [registration.installing(), registration.waiting(), registration.active()];
        let follow = |target: &web_sys::EventTarget, kind| {
            let copy = Rc::clone(self);
            EventListener::new(target, kind, move |_| copy.survey())
        };
        let states = workers.iter().flatten().map(|worker| follow(worker, "statechange"));
        self.listeners.replace(states.chain([follow(&registration, "updatefound")]).collect());

        // A worker that has failed stays in its place for a moment.
        let [installing, waiting, active] =
            workers.map(|it| it.filter(|it| it.state() != ServiceWorkerState::Redundant));
        let Some(active) = active else {
            let is_coming = installing.or(waiting).is_some();
            return self.report_state(if is_coming { Offline::Caching } else { Offline::Uncached });
        };
        if waiting.is_some() {
            self.report.emit(Action::UpdateReady);
        }
        if active.state() == ServiceWorkerState::Activated {
            post(&active, &Request::Build(assets::build_name()));
        }
    }

    fn hear(&self, event: &MessageEvent) -> Option<()> {
        let source = event.source()?.dyn_into().ok().filter(is_ours)?;
        let Greeting { build, cached } = serde_wasm_bindgen::from_value(event.data()).ok()?;
        self.report_state(if cached { Offline::Cached } else { Offline::Uncached });
        // Another tab has let a new build take over.
        if build != assets::build_name() && container()?.controller() == Some(source) {
            self.report.emit(Action::UpdateReady);
        }
        Some(())
    }

    fn report_state(&self, offline: Offline) {
        self.report.emit(Action::SetOffline(offline));
    }
}

/// Insecure pages have no service worker, and with storage blocked even asking may throw.
fn container() -> Option<ServiceWorkerContainer> {
    Reflect::get(&window().navigator(), &"serviceWorker".into()).ok()?.dyn_into().ok()
}

fn script_url() -> String {
    history::folder_url() + "service-worker.js"
}

/// A worker may be that of another copy of the app, in the folder above.
fn is_ours(worker: &ServiceWorker) -> bool {
    worker.script_url() == script_url()
}

fn post(worker: &ServiceWorker, request: &Request) {
    if let Ok(message) = serde_wasm_bindgen::to_value(request) {
        let _ = worker.post_message(&message);
    }
}

/// The history's entry outlives the reload and needs no storage, so it carries the news of the update.
fn reload() {
    history::replace_state(&EntryState { is_updating: true, ..history::state() });
    let _ = window().location().reload();
}
