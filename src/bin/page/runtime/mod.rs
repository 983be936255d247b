//! Runs the app in a browser: feeds it actions, and carries out its effects.

mod listening;
mod studying;
mod tabs;

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use awale::play::save::{Newer, Restored};
use awale::play::{Action, App, Effect, Language, Profile, Restocking, StorageFault, Timer};
use gloo::timers::callback::Timeout;
use yew::Callback;

use crate::device;
use crate::storage::Storage;
use awale::protocol::{Answer, Reply};
use awale::ui::announcer::announce;
use awale::ui::computer::Computer;
use awale::ui::presenter::Presenter;
use awale::ui::script::download;
use awale::ui::stage::Cast;
use awale::ui::{address, system, texts};

/// On two cores, a search that starts with a tap holds up the tap's first frame.
const HEAD_START_MILLIS: u32 = 120;

pub struct Runtime {
    /// Components hold snapshots of it.
    app: RefCell<Rc<App>>,
    dispatch: Callback<Action>,
    redraw: RefCell<Callback<()>>,
    redraw_frame: RefCell<Callback<()>>,
    storage: Storage,
    computer: Rc<Computer>,
    presenter: Rc<Presenter>,
    other_tab_alarm: Cell<Option<Timeout>>,
}

impl Runtime {
    /// Call it once, before the page is drawn, so that a link's game is the first that is seen.
    pub fn start() -> Rc<Runtime> {
        let storage = Storage::open();
        let (profile, trouble) = load(&storage);
        let seed = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
        let runtime = Rc::new_cyclic(|runtime: &Weak<Runtime>| {
            let runtime = runtime.clone();
            let dispatch = Callback::from(move |action| {
                if let Some(runtime) = runtime.upgrade() {
                    runtime.update(action);
                }
            });
            Runtime {
                app: RefCell::new(Rc::new(App::new(profile, system::language(), seed))),
                computer: Computer::new(dispatch.reform(heard), HEAD_START_MILLIS),
                presenter: Presenter::new(dispatch.clone()),
                dispatch,
                redraw: RefCell::default(),
                redraw_frame: RefCell::default(),
                storage,
                other_tab_alarm: None.into(),
            }
        });
        if let Some(trouble) = trouble {
            runtime.apply(trouble);
        }
        runtime.listen();
        runtime.update(Action::Resume);
        runtime
    }

    /// Gets the worker ready for the first move.
    pub fn wake_computer(&self) {
        self.computer.wake();
    }

    pub fn app(&self) -> Rc<App> {
        Rc::clone(&self.app.borrow())
    }

    pub fn dispatch(&self) -> Callback<Action> {
        self.dispatch.clone()
    }

    /// What to call after each action.
    pub fn on_change(&self, redraw: Callback<()>) {
        self.redraw.replace(redraw);
    }

    /// Any action may save, so each starts from the latest save of any tab.
    fn update(&self, action: Action) {
        if !(self.catch_up() && action.is_aimed_at_game()) {
            self.apply(action);
        }
    }

    fn apply(&self, action: Action) {
        let status = matches!(action, Action::Wake(Timer::Frame)).then(|| self.app().status());
        let language = self.app().language();
        let effects = {
            let mut app = self.app.borrow_mut();
            let app = Rc::make_mut(&mut app);
            app.set_clock(system::now());
            app.update(action)
        };
        if self.app().language() != language {
            let redraw = self.redraw.borrow().clone();
            texts::switch_to(self.app().language(), move || redraw.emit(()));
        }
        for effect in effects {
            self.perform(effect);
        }
        if status.is_some_and(|before| before == self.app().status()) {
            self.redraw_frame.borrow().emit(());
        } else {
            self.redraw.borrow().emit(());
        }
    }

    fn perform(&self, effect: Effect) {
        let language = self.app().language();
        let text = texts::current();
        match effect {
            Effect::Save => self.save(),
            Effect::Unfile(key) if self.app().storage_fault().is_none() => {
                self.storage.archive().inspect(|archive| archive.unfile(&key));
            }
            Effect::Restock(profile) => {
                let outcome = self.storage.archive().map(|it| it.restock(profile.unfiled()));
                self.apply(Action::Restocked(profile, outcome.unwrap_or(Restocking::NoArchive)));
            }
            Effect::Study(errand) => studying::open(errand),
            Effect::Persist => device::persist(),
            Effect::Export => download(&self.storage.export(self.app().profile()), "json"),
            Effect::Erase => self.storage.erase(),
            Effect::Update => device::apply_update(),
            Effect::Ask(question) => self.computer.ask(question),
            Effect::StopThinking => self.computer.stop(),
            Effect::AnnounceNotice(notice) => {
                announce(language, &text.notice(&notice));
                address::scroll_to_top();
            }
            Effect::AnnounceTransfer(outcome) => announce(language, &text.backup_status(&outcome)),
            sensed => self.presenter.perform(language, sensed),
        }
    }

    /// A game leaves the save only once the archive has it.
    fn save(&self) {
        // A snapshot held across `apply` would make it copy the whole app again.
        let filed = self.storage.archive().map_or(0, |it| it.file(self.app().profile().unfiled()));
        if filed > 0 {
            self.apply(Action::Filed(filed));
        }
        let result = self.storage.save(self.app().profile());
        self.apply(Action::Stored(result));
    }
}

impl Cast for Runtime {
    fn board(&self) -> Rc<App> {
        self.app()
    }

    fn on_frame(&self, redraw: Callback<()>) {
        self.redraw_frame.replace(redraw);
    }
}

pub fn first_language() -> Language {
    App::new(load(&Storage::open()).0, system::language(), 0).language()
}

fn heard(reply: Option<Reply>) -> Action {
    match reply {
        Some(Reply::Answer { id, answer: Answer::Move(pit) }) => Action::ComputerMoved { id, pit },
        Some(Reply::Answer { id, answer: Answer::Hint { pit, is_proven_win: wins } }) => {
            Action::ComputerHinted { id, pit, wins }
        }
        _ => Action::ComputerFailed,
    }
}

/// What is saved, or else a first visit's profile, and what the person must be told about it.
fn load(storage: &Storage) -> (Profile, Option<Action>) {
    let fault = match storage.news() {
        Some(Ok(Restored { profile, damage })) => {
            return (profile, damage.map(Action::FoundDamage));
        }
        Some(Err(Newer)) => Some(StorageFault::Newer),
        None => storage.is_denied().then_some(StorageFault::CannotSave),
    };
    (Profile::default(), fault.map(|fault| Action::Stored(Err(fault))))
}
