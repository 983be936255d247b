//! What the page draws. Components read a snapshot of the app and send it actions.
//!
//! A Yew component weighs about half a kilobyte gzipped before its first line. So a part is a plain
//! function, unless it has hooks or can skip a redraw.

mod board;
mod choice;
mod data;
mod device;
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
mod start;
mod status;
mod toolbar;
mod view;

use std::rc::Rc;

use awale::text::Label;
use gloo::utils::{document, document_element};
use yew::prelude::*;

use crate::runtime::Runtime;
use crate::script::after_drawing;
use board::Board;
use dom::{ignore_held_enter, use_focus_rescue};
use guide::Guide;
use header::header;
use notices::notices;
use panel::use_panels;
use readings::readings;
use sheet::Sheet;
use stage::Stage;
pub use start::start;
use start::{BelowFold, Part};
use status::status;
use toolbar::toolbar;
use view::View;

#[derive(Properties)]
struct PageProps {
    runtime: Rc<Runtime>,
}

impl PartialEq for PageProps {
    fn eq(&self, other: &PageProps) -> bool {
        Rc::ptr_eq(&self.runtime, &other.runtime)
    }
}

#[component]
fn Page(PageProps { runtime }: &PageProps) -> Html {
    let redraw = use_force_update();
    use_memo((), |()| runtime.on_change(Callback::from(move |()| redraw.force_update())));
    let view = View { app: runtime.app(), dispatch: runtime.dispatch() };
    let (text, language) = (view.text(), view.app.language());

    // As an effect it would come after the first frame, and have all the text laid out again.
    use_memo(language, move |language| {
        let _ = document_element().set_attribute("lang", language.code());
        document().set_title(text.label(Label::Title));
    });
    let starting = Rc::clone(runtime);
    use_effect_with((), |()| {
        ignore_held_enter();
        after_drawing(move || starting.wake_computer());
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
                    { header(&view, &panels) }
                    { notices(&view) }
                    <Stage runtime={Rc::clone(runtime)}>
                        <Part><Board view={view.clone()} panels={panels.clone()} /></Part>
                    </Stage>
                    { status(&view) }
                    { toolbar(&view, &panels) }
                </div>
                <BelowFold>
                    { readings(&view, &panels) }
                    <div class="device">{ device::device(&view) }</div>
                    <Guide {language} rules={view.rules()} />
                </BelowFold>
            </main>
            // Spoken on the first visit only. In `main`, it would be again whenever a panel closed.
            <p class="visually-hidden" role="status">{ device::offline_caption(&view) }</p>
            <Sheet {view} {panels} />
        </>
    }
}
