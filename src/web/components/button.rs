use yew::prelude::*;

use crate::web::platform::clicks::on_leaving_click;

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub label: AttrValue,
    pub on_press: Callback<()>,
    /// This icon goes before the label. The button then needs the class `action` or `row-action`.
    #[prop_or_default]
    pub icon: Option<&'static str>,
    /// A button that disappears once it has acted sends the focus away with this first.
    #[prop_or_default]
    pub on_leave: Option<Callback<()>>,
    #[prop_or_default]
    pub id: Option<AttrValue>,
    #[prop_or_default]
    pub class: Classes,
    /// The element of this id says what the button acts on.
    #[prop_or_default]
    pub described_by: Option<AttrValue>,
}

/// A button with a label in words.
#[component]
pub fn Button(
    ButtonProps { label, on_press, icon, on_leave, id, class, described_by }: &ButtonProps,
) -> Html {
    let onclick = match on_leave {
        Some(on_leave) => on_leaving_click(on_leave.clone(), on_press.clone()),
        None => on_press.reform(drop),
    };
    html! {
        <button type="button" {id} class={class.clone()} aria-describedby={described_by} {onclick}>
            { icon.map(super::icon) }{ label }
        </button>
    }
}
