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
use super::options_panel::OptionsPanel;
use super::panel::{Panel, PanelProps, TITLE_ID};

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
    html! {
        <div>
            <div class="veil" onclick={on_single_click(close.clone())} />
            <dialog class={classes!("panel", panel.id())} open=true aria-labelledby={TITLE_ID}>
                <div class="panel-head">
                    <h2 id={TITLE_ID} tabindex="-1">{ panel.title(text) }</h2>
                    <button type="button" onclick={on_single_click(close.clone())}>
                        { icon("close") }{ text.label(Label::Dismiss) }
                    </button>
                </div>
                <div class="panel-body">
                    if panel == Panel::Game {
                        <GamePanel view={view.clone()} {close} />
                    } else {
                        <OptionsPanel ..view.clone() />
                    }
                </div>
            </dialog>
        </div>
    }
}
