//! The page's side of the service worker: the offline copy, and updates.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Reflect, TypeError};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    MessageEvent, ServiceWorkerContainer, ServiceWorkerRegistration, ServiceWorkerState,
};
use yew::Callback;

use super::history::{self, EntryState};
use super::service_worker::{
    Report, Request, is_ours, post, probe_script, script_fault, script_url,
};
use super::{assets, first_frame};
use crate::model::device::Action;
use crate::model::offline::{CacheFault, FaultCause, Offline};

/// A connection can come back with no `online` event. So a download that it has failed is tried again
/// after this long, and then after twice as long each time.
const FIRST_RETRY_MILLIS: u32 = 15_000;
const LONGEST_RETRY_MILLIS: u32 = 600_000;

pub struct OfflineCopy {
    report: Callback<Action>,
    registration: RefCell<Option<ServiceWorkerRegistration>>,
    /// These listeners follow the registration and each of its workers.
    listeners: RefCell<Vec<EventListener>>,
    /// The latest check has failed, and its cause has been reported.
    has_failed: Cell<bool>,
    next_retry: Cell<Option<Timeout>>,
    retry_millis: Cell<u32>,
}

impl OfflineCopy {
    pub fn new(report: Callback<Action>) -> Rc<OfflineCopy> {
        Rc::new(OfflineCopy {
            report,
            registration: RefCell::default(),
            listeners: RefCell::default(),
            has_failed: Cell::default(),
            next_retry: Cell::default(),
            retry_millis: FIRST_RETRY_MILLIS.into(),
        })
    }

    pub fn listen(self: &Rc<Self>) {
        if let state @ EntryState { is_updating: true, .. } = history::state() {
            history::replace_state(&EntryState { is_updating: false, ..state });
            self.report.emit(Action::Updated);
        }
        let Some(container) = container() else { return self.report_state(Offline::Uncacheable) };
        if is_controlled() {
            self.report_state(Offline::Cached);
        } else {
            let keep_code = |_: &_| spawn_local(assets::keep_compiled_code_with_cached_copy());
            EventListener::once(&container, "controllerchange", keep_code).forget();
        }
        let copy = Rc::clone(self);
        EventListener::new(&container, "message", move |event| {
            copy.hear(event.unchecked_ref());
        })
        .forget();
        for (target, kind) in [(&**document(), "visibilitychange"), (&*window(), "online")] {
            let copy = Rc::clone(self);
            EventListener::new(target, kind, move |_| copy.check_if_seen()).forget();
        }
        let copy = Rc::clone(self);
        first_frame::after(move || spawn_local(copy.check(false)));
    }

    pub fn retry(self: &Rc<Self>) {
        spawn_local(Rc::clone(self).check(true));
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

    fn check_if_seen(self: &Rc<Self>) {
        if !document().hidden() {
            spawn_local(Rc::clone(self).check(false));
        }
    }

    /// Registers the service worker, or looks for a newer one. Once there is a worker, a host that
    /// cannot be reached is no fault, unless the person has asked for the check.
    async fn check(self: Rc<Self>, is_asked_for: bool) {
        let Some(container) = container() else { return };
        if (is_asked_for || !self.has_worker())
            && let Err(cause) = probe_script().await
        {
            return self.fail(script_fault(cause));
        }
        self.has_failed.set(false);
        let registered = JsFuture::from(container.register(&script_url())).await;
        // An extension that blocks service workers may answer with nothing at all.
        let registration = match registered.and_then(JsCast::dyn_into::<ServiceWorkerRegistration>)
        {
            Ok(registration) => registration,
            // A script that does not load or run gives a `TypeError`. With the other errors, the
            // browser refuses any service worker.
            Err(error) if error.is_instance_of::<TypeError>() => {
                return self.fail(script_fault(FaultCause::Refused));
            }
            Err(_) => return self.report_state(Offline::Uncacheable),
        };
        self.registration.replace(Some(registration.clone()));
        self.survey();
        let Some(Ok(updating)) = registration.active().map(|_| registration.update()) else {
            return;
        };
        match JsFuture::from(updating).await {
            Ok(_) if registration.installing().is_none() => self.report.emit(Action::UpToDate),
            Err(_) if is_asked_for => self.fail(script_fault(FaultCause::Refused)),
            Ok(_) | Err(_) => {}
        }
    }

    fn has_worker(&self) -> bool {
        let registration = self.registration.borrow();
        is_controlled() || registration.iter().any(|it| it.active().or(it.installing()).is_some())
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
            // Firefox may still show a worker as installing after it has reported its failure.
            let is_coming = installing.or(waiting).is_some() && !self.has_failed.get();
            return self.report_state(if is_coming {
                Offline::Caching
            } else {
                Offline::Uncached(None)
            });
        };
        if waiting.is_some() {
            self.report.emit(Action::UpdateReady);
        }
        if active.state() == ServiceWorkerState::Activated {
            post(&active, &Request::Build(assets::build_name()));
        }
    }

    fn hear(self: &Rc<Self>, event: &MessageEvent) -> Option<()> {
        let source = event.source()?.dyn_into().ok().filter(is_ours)?;
        let report: Report = serde_wasm_bindgen::from_value(event.data()).ok()?;
        let fault = report.fault();
        let Some(build) = report.build else { return fault.map(|fault| self.fail(fault)) };
        fault.iter().for_each(|fault| self.plan_retry(fault));
        self.report_state(if report.cached { Offline::Cached } else { Offline::Uncached(fault) });
        // Another tab has let a new build take over.
        if build != assets::build_name() && container()?.controller() == Some(source) {
            self.report.emit(Action::UpdateReady);
        }
        Some(())
    }

    fn fail(self: &Rc<Self>, fault: CacheFault) {
        self.has_failed.set(true);
        self.plan_retry(&fault);
        self.report.emit(Action::DownloadFailed(fault));
    }

    fn plan_retry(self: &Rc<Self>, fault: &CacheFault) {
        if matches!(fault.cause, FaultCause::Network | FaultCause::Stalled) {
            let (copy, millis) = (Rc::clone(self), self.retry_millis.get());
            self.retry_millis.set(LONGEST_RETRY_MILLIS.min(millis * 2));
            self.next_retry.set(Some(Timeout::new(millis, move || copy.check_if_seen())));
        }
    }

    fn report_state(&self, offline: Offline) {
        self.report.emit(Action::SetOffline(offline));
    }
}

/// Insecure pages have no service worker, and with storage blocked even asking may throw.
fn container() -> Option<ServiceWorkerContainer> {
    Reflect::get(&window().navigator(), &"serviceWorker".into()).ok()?.dyn_into().ok()
}

pub fn is_controlled() -> bool {
    container().and_then(|it| it.controller()).is_some_and(|it| is_ours(&it))
}

/// The history's entry outlives the reload and needs no storage, so it carries the news of the update.
fn reload() {
    history::replace_state(&EntryState { is_updating: true, ..history::state() });
    let _ = window().location().reload();
}
