//! What the page draws. Components read a snapshot of the app and send it actions.

mod board;
mod choice;
mod controls;
mod guide;
mod notices;
mod results;
mod set_aside;
mod settings;
mod status;
mod view;

use awale::text::Label;
use gloo::utils::{document, document_element};
use yew::prelude::*;

use crate::runtime::Runtime;
use board::Board;
use controls::Controls;
use guide::Guide;
use notices::Notices;
use results::Results;
use set_aside::SetAside;
use settings::{LanguageChoice, Settings};
use status::Status;
use view::View;

#[component]
pub fn Page() -> Html {
    let redraw = use_force_update();
    let runtime = use_memo((), |()| Runtime::new(Callback::from(move |()| redraw.force_update())));
    let view = View { app: runtime.app(), dispatch: runtime.dispatch() };
    let (text, language) = (view.text(), view.app.language());

    use_effect_with(language, move |language| {
        let _ = document_element().set_attribute("lang", language.code());
        document().set_title(text.label(Label::Title));
    });
    use_effect_with((), move |()| runtime.start());

    html! {
        <>
            <header>
                <h1>{ text.label(Label::Title) }</h1>
                <LanguageChoice ..view.clone() />
                <p class="invitation">{ text.label(Label::Invitation) }</p>
            </header>
            <main>
                <Notices ..view.clone() />
                <Board ..view.clone() />
                <Status ..view.clone() />
                <Controls ..view.clone() />
                <p class="how-to-move">{ text.label(Label::HowToMove) }</p>
                <Settings ..view.clone() />
                <div class="records">
                    <Results ..view.clone() />
                    <SetAside ..view.clone() />
                </div>
                <Guide {language} rules={view.rules()} />
            </main>
        </>
    }
}
