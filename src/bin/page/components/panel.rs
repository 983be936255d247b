//! Which panel is open. Each has an entry in the browser's history, so that Back closes it.

use std::cell::RefCell;
use std::rc::Rc;

use awale::text::{Text, tr};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use awale::ui::View;
use awale::ui::board::{Listing, bookmark};
use awale::ui::dom::{LINGER_MILLIS, element, focus, on_single_click};

/// The focus starts there. On the title, the panel's name would be spoken twice.
pub const CLOSE_ID: &str = "close-panel";
/// What a panel makes inert.
pub const BEHIND_ID: &str = "page";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Game,
    Options,
    Moves,
    Keys,
}

impl Panel {
    /// The id of the button that opens it, and the state of its entry in the browser's history.
    pub fn id(self) -> &'static str {
        match self {
            Panel::Game => "open-game",
            Panel::Options => "open-options",
            Panel::Moves => "open-moves",
            Panel::Keys => "open-keys",
        }
    }

    pub fn title(self, text: &Text) -> String {
        match self {
            Panel::Game => tr!(text, "game-and-opponent"),
            Panel::Options => tr!(text, "options"),
            Panel::Moves => tr!(text, "move-list"),
            Panel::Keys => tr!(text, "keyboard-shortcuts"),
        }
    }

    fn in_history() -> Option<Panel> {
        let state = history().state().ok()?.as_string()?;
        [Panel::Game, Panel::Options, Panel::Moves, Panel::Keys]
            .into_iter()
            .find(|panel| panel.id() == state)
    }
}

/// Which panel is open, if any.
#[derive(Clone, PartialEq)]
pub struct Panels {
    state: UseStateHandle<Option<Panel>>,
    on_closing: Rc<RefCell<OnClosing>>,
}

#[derive(Default, PartialEq)]
struct OnClosing {
    /// Without it, the focus goes to the panel's button.
    restore_focus: Option<Callback<()>>,
    then: Callback<()>,
}

impl Panels {
    pub fn current(&self) -> Option<Panel> {
        *self.state
    }

    pub fn opener(&self, panel: Panel) -> Callback<MouseEvent> {
        let panels = self.clone();
        on_single_click(Callback::from(move |()| panels.open(panel)))
    }

    /// For the board's keys. The focus then comes back to the board.
    pub fn lister(&self) -> Callback<Listing> {
        let panels = self.clone();
        Callback::from(move |listing| {
            panels.on_closing.borrow_mut().restore_focus = Some(bookmark());
            panels.open(if listing == Listing::Moves { Panel::Moves } else { Panel::Keys });
        })
    }

    /// The button that opens a panel from under the board.
    pub fn button(&self, panel: Panel, text: &Text) -> Html {
        html! {
            <button type="button" id={panel.id()} aria-haspopup="dialog" onclick={self.opener(panel)}>
                { panel.title(text) }
            </button>
        }
    }

    /// The panel stays until the browser has gone back, since Chromium may tell screen readers nothing
    /// meanwhile: they would miss the focus's return.
    pub fn close(&self) {
        if !leave_history_entry() {
            self.state.set(None);
        }
    }

    /// For something that is announced.
    pub fn close_then(&self, then: Callback<()>) {
        self.on_closing.borrow_mut().then = then;
        self.close();
    }

    fn open(&self, panel: Panel) {
        // If the browser refuses, the panel still opens.
        let _ = history().push_state(&panel.id().into(), "");
        self.state.set(Some(panel));
    }
}

#[hook]
pub fn use_panels() -> Panels {
    let state = use_state_eq(|| None);
    use_effect_with(state.setter(), |setter| {
        // A reload starts at the board.
        leave_history_entry();
        let setter = setter.clone();
        let back =
            EventListener::new(&window(), "popstate", move |_| setter.set(Panel::in_history()));
        || drop(back)
    });
    let panels = Panels { state, on_closing: use_mut_ref(OnClosing::default) };
    let on_closing = Rc::clone(&panels.on_closing);
    use_effect_with(panels.current(), move |&panel: &Option<Panel>| {
        let opened = panel.map(|panel| {
            enter_panel();
            (panel, Timeout::new(LINGER_MILLIS, || set_inert(true)))
        });
        move || {
            let Some((panel, _)) = opened else { return };
            set_inert(false);
            let OnClosing { restore_focus, then } = on_closing.take();
            match restore_focus {
                Some(restore) => restore.emit(()),
                None => focus(panel.id()),
            }
            then.emit(());
        }
    });
    panels
}

pub fn enter_panel() {
    focus(CLOSE_ID);
}

fn set_inert(inert: bool) {
    if let Some(page) = element(BEHIND_ID) {
        let _ = page.toggle_attribute_with_force("inert", inert);
    }
}

/// Going back takes a moment. The state is cleared at once, or a second call would leave the app.
fn leave_history_entry() -> bool {
    Panel::in_history().is_some()
        && history().replace_state(&JsValue::NULL, "").is_ok()
        && history().back().is_ok()
}

#[derive(PartialEq, Properties)]
pub struct PanelProps {
    pub view: View,
    pub panels: Panels,
}
