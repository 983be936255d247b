//! What the page draws. Components read a snapshot of the app and send it actions.

mod board;
mod choice;
mod dom;
mod game_panel;
mod guide;
mod header;
mod icon;
mod keys_panel;
mod moves_panel;
mod notices;
mod options_panel;
mod panel;
mod readings;
mod results;
mod set_aside;
mod sheet;
mod stage;
mod status;
mod toolbar;
mod view;

use std::rc::Rc;

use awale::text::Label;
use gloo::utils::{document, document_element};
use yew::prelude::*;

use crate::address;
use crate::runtime::Runtime;
use board::Board;
use dom::{ignore_held_enter, use_focus_rescue};
use guide::Guide;
use header::Header;
use notices::Notices;
use panel::use_panels;
use readings::Readings;
use sheet::Sheet;
use stage::Stage;
use status::Status;
use toolbar::Toolbar;
use view::View;

#[component]
pub fn Page() -> Html {
    let redraw = use_force_update();
    let runtime =
        use_memo((), |()| Runtime::start(Callback::from(move |()| redraw.force_update())));
    let view = View { app: runtime.app(), dispatch: runtime.dispatch() };
    let (text, language) = (view.text(), view.app.language());

    use_effect_with(language, move |language| {
        let _ = document_element().set_attribute("lang", language.code());
        document().set_title(text.label(Label::Title));
    });
    use_effect_with((), |()| {
        address::scroll_to_anchor();
        ignore_held_enter();
    });
    let panels = use_panels();
    use_focus_rescue(if panels.current().is_some() {
        panel::enter_panel
    } else {
        board::enter_board
    });

    html! {
        <>
            <main id={panel::BEHIND_ID}>
                <div class="table">
                    <Header view={view.clone()} panels={panels.clone()} />
                    <Notices ..view.clone() />
                    <Stage runtime={Rc::clone(&*runtime)}>
                        <Board view={view.clone()} panels={panels.clone()} />
                    </Stage>
                    <Status ..view.clone() />
                    <Toolbar view={view.clone()} panels={panels.clone()} />
                </div>
                <Readings view={view.clone()} panels={panels.clone()} />
                <Guide {language} rules={view.rules()} />
            </main>
            <Sheet {view} {panels} />
        </>
    }
}
