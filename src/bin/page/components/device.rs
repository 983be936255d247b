use awale::play::{Action, Install, Offline, Remark};
use awale::text::Label;
use yew::prelude::*;

use crate::device::install;
use awale::ui::View;

/// Whether the app works offline, and how to install it. It waits to be looked for.
pub fn device(view: &View) -> Html {
    let (app, text) = (&view.app, view.text());
    let installing = app.install().map(|way| match way {
        Install::Prompt => html! {
            <button type="button" onclick={|_| install()}>{ text.label(Label::Install) }</button>
        },
        Install::ShareMenu => html! { <p>{ text.label(Label::InstallOnIos) }</p> },
    });
    html! {
        <>
            <p>{ text.offline(app.offline()) }</p>
            { installing }
        </>
    }
}

pub fn offline_caption(view: &View) -> Option<&'static str> {
    (view.app.offline() == Offline::Cached).then(|| view.text().label(Label::OfflineBriefly))
}

/// For someone who will not wait for the end of the game.
pub fn update(view: &View) -> Option<Html> {
    let text = view.text();
    view.app.can_update().then(|| html! {
        <>
            <p>{ text.remark(view.rules(), &Remark::UpdateReady) }</p>
            <button type="button" onclick={view.on_click(Action::Update)}>{ text.label(Label::Update) }</button>
        </>
    })
}
