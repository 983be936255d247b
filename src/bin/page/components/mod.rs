//! What the page draws. Components read a snapshot of the app and send it actions.

mod data;
mod device;
mod game_panel;
mod guide;
mod header;
mod keys_panel;
mod moves_panel;
mod notices;
mod options_panel;
mod panel;
mod set_aside;
mod sheet;
mod start;
mod status;
mod studying;
mod toolbar;

use std::rc::Rc;

use awale::text::tr;
use gloo::utils::{document, document_element};
use yew::prelude::*;

use crate::runtime::Runtime;
use awale::ui::board::{self, Advice, Board};
use awale::ui::dom::{ignore_held_enter, use_focus_rescue};
use awale::ui::parts::Part;
use awale::ui::readings::readings;
use awale::ui::script::after_drawing;
use awale::ui::stage::{Cast, Stage};
use awale::ui::{RootProps, View};
use guide::Guide;
use header::header;
use notices::notices;
use panel::{Panel, use_panels};
use sheet::Sheet;
use start::BelowFold;
pub use start::start;
use status::status;
use studying::{learning, studying};
use toolbar::toolbar;

#[component]
fn Page(RootProps { runtime }: &RootProps<Runtime>) -> Html {
    let redraw = use_force_update();
    use_memo((), |()| runtime.on_change(Callback::from(move |()| redraw.force_update())));
    let view = View { app: runtime.app(), dispatch: runtime.dispatch() };
    let (text, language) = (view.text(), view.text().language());

    use_effect_with(language, move |language| {
        let _ = document_element().set_attribute("lang", language.code());
        document().set_title(&tr!(text, "app-title"));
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
                    <Stage cast={Rc::clone(runtime) as Rc<dyn Cast>}>
                        <Part>
                            <Board view={view.clone()} on_listing={panels.lister()} advised={view.app.hinted().map(Advice::Play)} may_stand=true />
                        </Part>
                    </Stage>
                    { status(&view) }
                    { toolbar(&view, &panels) }
                </div>
                <BelowFold>
                    { readings(&view, [Panel::Moves, Panel::Keys].map(|it| panels.button(it, text)).into_iter().collect()) }
                    { learning(&view, None) }
                    { studying(&view, None) }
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
