use yew::prelude::*;

use super::icon;
use crate::text::tr;
use crate::web::context::use_text;

/// The focus starts on the close button. On the title, the sheet's name would be spoken twice.
pub const CLOSE_ID: &str = "close-panel";

#[derive(PartialEq, Properties)]
pub struct SheetProps {
    /// The name is the sheet's class, and tells one sheet's content from another's.
    pub name: &'static str,
    pub title: AttrValue,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// Shows a panel over the page. It is not a modal dialog, since that would silence the log of
/// announcements too: whoever opens it makes the rest of the page inert.
#[component]
pub fn Sheet(&SheetProps { name, ref title, ref on_close, ref children }: &SheetProps) -> Html {
    let text = use_text();
    html! {
        <>
            <div key="backdrop" class="backdrop" onclick={on_close.reform(drop)} />
            // A `dialog` element would take the focus from Orca's caret, and be read out whole.
            // Each sheet is a new element, so that its name is spoken when it follows another.
            <div key={name} class={classes!("panel", name)} role="dialog" aria-labelledby="panel-title">
                <div class="panel-head">
                    <h2 id="panel-title">{ title }</h2>
                    <button
                        type="button"
                        id={CLOSE_ID}
                        class="action quiet"
                        aria-label={tr!(text, "close")}
                        onclick={on_close.reform(drop)}
                    >
                        { icon("close") }
                    </button>
                </div>
                <div class="panel-body">{ children }</div>
            </div>
        </>
    }
}
