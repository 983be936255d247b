use yew::prelude::*;

use crate::model::Route;
use crate::web::context::use_dispatch;
use crate::web::platform::clicks::on_plain_click;

#[derive(PartialEq, Properties)]
pub struct LinkProps {
    pub to: Route,
    /// A click does this instead of going to the route. The address still serves a new tab.
    #[prop_or_default]
    pub on_follow: Option<Callback<()>>,
    #[prop_or_default]
    pub id: Option<AttrValue>,
    #[prop_or_default]
    pub class: Classes,
    /// This is the value of `aria-current`.
    #[prop_or_default]
    pub current: Option<&'static str>,
    /// The element of this id says what the link is about.
    #[prop_or_default]
    pub described_by: Option<AttrValue>,
    pub children: Html,
}

/// A real link to one of the app's screens.
#[component]
pub fn Link(
    LinkProps { to, on_follow, id, class, current, described_by, children }: &LinkProps,
) -> Html {
    let dispatch = use_dispatch();
    let follow = on_follow.clone().unwrap_or_else(|| dispatch.always(to.clone()));
    html! {
        <a href={to.href()} {id} class={class.clone()} aria-current={*current} aria-describedby={described_by} onclick={on_plain_click(follow)}>
            { children.clone() }
        </a>
    }
}
