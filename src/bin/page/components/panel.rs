//! Which panel is open. Each has an entry in the browser's history, so that Back closes it.

use awale::text::{Label, Phrasebook};
use gloo::events::EventListener;
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::dom::{focus, on_single_click};
use super::view::View;

pub const TITLE_ID: &str = "panel-title";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Game,
    Options,
}

impl Panel {
    /// The id of the button that opens it, and the state of its entry in the browser's history.
    pub fn id(self) -> &'static str {
        match self {
            Panel::Game => "open-game",
            Panel::Options => "open-options",
        }
    }

    pub fn title(self, text: &dyn Phrasebook) -> &'static str {
        text.label(match self {
            Panel::Game => Label::GamePanel,
            Panel::Options => Label::OptionsPanel,
        })
    }

    fn in_history() -> Option<Panel> {
        let state = history().state().ok()?.as_string()?;
        [Panel::Game, Panel::Options].into_iter().find(|panel| panel.id() == state)
    }
}

/// Which panel is open, if any.
#[derive(Clone, PartialEq)]
pub struct Panels(UseStateHandle<Option<Panel>>);

impl Panels {
    pub fn current(&self) -> Option<Panel> {
        *self.0
    }

    pub fn opener(&self, panel: Panel) -> Callback<MouseEvent> {
        let state = self.0.clone();
        on_single_click(Callback::from(move |()| {
            // If the browser refuses, the panel still opens.
            let _ = history().push_state(&panel.id().into(), "");
            state.set(Some(panel));
        }))
    }

    pub fn close(&self) {
        leave_history_entry();
        self.0.set(None);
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
    use_effect_with(*state, |&panel: &Option<Panel>| {
        if panel.is_some() {
            focus(TITLE_ID);
        }
        move || panel.into_iter().for_each(|panel| focus(panel.id()))
    });
    Panels(state)
}

/// Going back takes a moment. The state is cleared at once, or a second call would leave the app.
fn leave_history_entry() {
    if Panel::in_history().is_some() && history().replace_state(&JsValue::NULL, "").is_ok() {
        let _ = history().back();
    }
}

#[derive(PartialEq, Properties)]
pub struct PanelProps {
    pub view: View,
    pub panels: Panels,
}
