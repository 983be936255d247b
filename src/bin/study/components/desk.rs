use std::rc::Rc;

use awale::rules::Rules;
use awale::study::{Action, Message, Study};
use awale::text::Text;
use awale::ui::View;
use awale::ui::choice::{Alternative, radios};
use awale::ui::dom::on_single_click;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::runtime::Runtime;

/// What every part of the study is drawn from.
#[derive(Clone, Properties)]
pub struct Desk {
    pub study: Rc<Study>,
    pub runtime: Rc<Runtime>,
}

impl Desk {
    pub fn text(&self) -> &'static Text {
        awale::ui::texts::current()
    }

    pub fn rules(&self) -> Rules {
        self.study.board().round().rules()
    }

    pub fn words(&self, message: &Message) -> String {
        self.text().message(self.rules(), message)
    }

    /// For the parts that the game's page has too.
    pub fn board(&self) -> View {
        let dispatch = self.runtime.dispatch.reform(Action::Board);
        View { app: Rc::clone(self.study.board()), dispatch }
    }

    pub fn sender(&self, action: Action) -> Callback<()> {
        self.runtime.dispatch.reform(move |()| action.clone())
    }

    pub fn button(&self, name: String, action: Action) -> Html {
        html! { <button type="button" onclick={on_single_click(self.sender(action))}>{ name }</button> }
    }

    pub fn on_input(&self, action: impl Fn(String) -> Action + 'static) -> Callback<InputEvent> {
        let typed = |event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value();
        self.runtime.dispatch.reform(move |event| action(typed(event)))
    }

    /// The three games, after the choice of none if that has a name.
    pub fn rules_radios(
        &self,
        legend: String,
        none: Option<String>,
        chosen: Option<Rules>,
        action: fn(Option<Rules>) -> Action,
    ) -> Html {
        let code = |rules: Option<Rules>| rules.map_or("any", Rules::code);
        let games = Rules::ALL.map(|rules| (Some(rules), self.text().rules_name(rules)));
        let alternative = |(rules, name): (_, String)| Alternative {
            value: code(rules).into(),
            name,
            lang: None,
            action: action(rules),
        };
        let all: Vec<_> =
            none.map(|name| (None, name)).into_iter().chain(games).map(alternative).collect();
        radios(&self.runtime.dispatch, "rules", legend, &all, code(chosen))
    }
}

impl PartialEq for Desk {
    fn eq(&self, other: &Desk) -> bool {
        Rc::ptr_eq(&self.study, &other.study)
    }
}
