use std::rc::Rc;

use awale::play::{Action, App};
use awale::rules::Rules;
use awale::text::{Phrasebook, phrasebook};
use yew::prelude::*;

use super::board::focus_board;

/// The properties of every component that shows the app's state.
#[derive(Clone, Properties)]
pub struct View {
    pub app: Rc<App>,
    pub dispatch: Callback<Action>,
}

impl View {
    pub fn text(&self) -> &'static dyn Phrasebook {
        phrasebook(self.app.language())
    }

    pub fn rules(&self) -> Rules {
        self.app.round().rules()
    }

    pub fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        self.dispatch.reform(move |_| action.clone())
    }

    /// For a button that its own action removes, which would throw the focus away.
    pub fn on_last_click(&self, action: Action) -> Callback<MouseEvent> {
        let dispatch = self.dispatch.clone();
        Callback::from(move |_| {
            dispatch.emit(action.clone());
            focus_board();
        })
    }
}

impl PartialEq for View {
    fn eq(&self, other: &View) -> bool {
        Rc::ptr_eq(&self.app, &other.app)
    }
}
