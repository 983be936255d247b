//! The open panel, over the game.
//!
//! It is not a modal dialog, since that would silence the log of announcements too. The page makes
//! the rest inert instead.

use awale::text::Label;
use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::dom::on_single_click;
use super::game_panel::GamePanel;
use super::icon::icon;
use super::keys_panel::KeysPanel;
use super::moves_panel::MovesPanel;
use super::options_panel::OptionsPanel;
use super::panel::{CLOSE_ID, Panel, PanelProps};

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
    let (text, Some(panel)) = (view.text(), panels.current()) else { return html! { <div /> } };
    let close = Callback::from({
        let panels = panels.clone();
        move |()| panels.close()
    });
    let view = view.clone();
    let content = match panel {
        Panel::Game => html! { <GamePanel {view} panels={panels.clone()} /> },
        Panel::Options => html! { <OptionsPanel ..view /> },
        Panel::Moves => html! { <MovesPanel ..view /> },
        Panel::Keys => html! { <KeysPanel ..view /> },
    };
    html! {
        <div>
            <div class="veil" onclick={on_single_click(close.clone())} />
            // A `dialog` element would take the focus from Orca's caret, and be read out whole.
            <div class={classes!("panel", panel.id())} role="dialog" aria-labelledby="panel-title">
                <div class="panel-head">
                    <h2 id="panel-title">{ panel.title(text) }</h2>
                    <button type="button" id={CLOSE_ID} onclick={on_single_click(close)}>
                        { icon("close") }{ text.label(Label::Dismiss) }
                    </button>
                </div>
                <div class="panel-body">{ content }</div>
            </div>
        </div>
    }
}
