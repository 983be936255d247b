//! The bar of links to the main screens, which is always in sight.

use yew::prelude::*;

use super::components::{Link, icon};
use super::context::use_text;
use super::pages::leave_rules;
use super::platform::dom::scroll_to_top;
use crate::model::{Route, Section};
use crate::rules::Rules;
use crate::text::tr;

#[derive(PartialEq, Properties)]
pub struct NavigationProps {
    pub section: Section,
    /// A side screen of that section is on show, and not its main one.
    pub is_on_side_screen: bool,
    /// The lessons and the puzzles are those of the game that the person is looking at.
    pub rules: Rules,
}

#[component]
pub fn Navigation(
    &NavigationProps { section: current, is_on_side_screen, rules }: &NavigationProps,
) -> Html {
    let text = use_text();
    let link = |section, to: Route, drawing, name: String| {
        let is_here = section == current && !is_on_side_screen;
        let current = (section == current).then_some(if is_here { "page" } else { "true" });
        let go_to_top: fn() = if section == Section::Play { leave_rules } else { scroll_to_top };
        let on_follow = is_here.then(|| Callback::from(move |()| go_to_top()));
        html! { <Link {to} {current} {on_follow}>{ icon(drawing) }{ name }</Link> }
    };
    html! {
        <nav aria-label={tr!(text, "navigation")}>
            { link(Section::Play, Route::Play, "play", tr!(text, "section-play")) }
            { link(Section::Learn, Route::Lessons(rules), "learn", tr!(text, "section-learn")) }
            { link(Section::Puzzles, Route::Puzzles(rules), "puzzle", tr!(text, "puzzles")) }
            { link(Section::Games, Route::Games, "games", tr!(text, "section-games")) }
        </nav>
    }
}
