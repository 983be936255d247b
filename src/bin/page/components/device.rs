use awale::play::{Action, Announcement, Install, Offline};
use awale::text::tr;
use yew::prelude::*;

use crate::device::install;
use awale::ui::View;

/// Whether the app works offline, and how to install it. It waits to be looked for.
pub fn device(view: &View) -> Html {
    let (app, text) = (&view.app, view.text());
    let installing = app.install().map(|way| match way {
        Install::Prompt => html! {
            <button type="button" onclick={|_| install()}>{ tr!(text, "install") }</button>
        },
        Install::ShareMenu => html! { <p>{ tr!(text, "install-on-ios") }</p> },
    });
    html! {
        <>
            <p>{ text.offline(app.offline()) }</p>
            { installing }
        </>
    }
}

pub fn offline_caption(view: &View) -> Option<String> {
    (view.app.offline() == Offline::Cached).then(|| tr!(view.text(), "ready-offline"))
}

/// For someone who will not wait for the end of the game.
pub fn update(view: &View) -> Option<Html> {
    let text = view.text();
    view.app.can_update().then(|| html! {
        <>
            <p>{ text.announcement(view.rules(), &Announcement::UpdateReady) }</p>
            <button type="button" onclick={view.on_click(Action::Update)}>{ tr!(text, "update") }</button>
        </>
    })
}
