//! The open panel, over the game.
//!
//! It is not a modal dialog, since that would silence the log of announcements too. The page makes
//! the rest inert instead.

use awale::text::tr;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::game_panel::game_panel;
use super::keys_panel::keys_panel;
use super::moves_panel::moves_panel;
use super::options_panel::options_panel;
use super::panel::{CLOSE_ID, Panel, PanelProps};
use awale::ui::dom::{LINGER_MILLIS, on_single_click};
use awale::ui::icon::icon;

#[component]
pub fn Sheet(PanelProps { view, panels }: &PanelProps) -> Html {
    use_effect_with(panels.clone(), |panels| {
        let panels = panels.clone();
        let escape = EventListener::new(&window(), "keydown", move |event| {
            if event.dyn_ref::<KeyboardEvent>().is_some_and(|event| event.key() == "Escape") {
                panels.close();
            }
        });
        || drop(escape)
    });
    let shown = use_lingering(panels.current());
    let (text, Some(panel)) = (view.text(), shown) else { return html! { <div /> } };
    let close = Callback::from({
        let panels = panels.clone();
        move |()| panels.close()
    });
    let content = match panel {
        Panel::Game => game_panel(view, panels),
        Panel::Options => options_panel(view),
        Panel::Moves => moves_panel(view),
        Panel::Keys => keys_panel(view),
    };
    html! {
        <div class={panels.current().is_none().then_some("closing")}>
            <div class="veil" onclick={on_single_click(close.clone())} />
            // A `dialog` element would take the focus from Orca's caret, and be read out whole.
            <div class={classes!("panel", panel.id())} role="dialog" aria-labelledby="panel-title">
                <div key="head" class="panel-head">
                    <h2 id="panel-title">{ panel.title(text) }</h2>
                    <button type="button" id={CLOSE_ID} onclick={on_single_click(close)}>
                        { icon("close") }{ tr!(text, "close") }
                    </button>
                </div>
                <div key={panel.id()} class="panel-body">{ content }</div>
            </div>
        </div>
    }
}

/// The open panel, or else the one that has just been closed.
#[hook]
fn use_lingering(open: Option<Panel>) -> Option<Panel> {
    let last = use_state_eq(|| None);
    use_effect_with((open, last.setter()), |(open, last)| {
        let last = last.clone();
        let forget = match open {
            Some(_) => {
                last.set(*open);
                None
            }
            None => Some(Timeout::new(LINGER_MILLIS, move || last.set(None))),
        };
        || drop(forget)
    });
    open.or(*last)
}
