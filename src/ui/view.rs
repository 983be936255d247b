use std::rc::Rc;

use crate::play::{Action, App};
use crate::rules::Rules;
use crate::text::Text;
use yew::prelude::*;

use super::dom::on_single_click;

/// The properties of every component that shows the app's state.
#[derive(Clone, Properties)]
pub struct View {
    pub app: Rc<App>,
    pub dispatch: Callback<Action>,
}

impl View {
    pub fn text(&self) -> &'static Text {
        super::texts::current()
    }

    pub fn rules(&self) -> Rules {
        self.app.round().rules()
    }

    pub fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        self.sender(action).reform(drop)
    }

    pub fn on_single_click(&self, action: Action) -> Callback<MouseEvent> {
        on_single_click(self.sender(action))
    }

    pub fn sender(&self, action: Action) -> Callback<()> {
        self.dispatch.reform(move |()| action.clone())
    }
}

impl PartialEq for View {
    fn eq(&self, other: &View) -> bool {
        Rc::ptr_eq(&self.app, &other.app)
    }
}
