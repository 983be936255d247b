//! What is global to the page: its texts, the person's settings, and the way to send an action.

use yew::prelude::*;

use crate::model::Action;
use crate::model::store::Settings;
use crate::text::Text;

#[derive(Clone, PartialEq)]
pub struct Dispatch(pub Callback<Action>);

impl Dispatch {
    pub fn send(&self, action: impl Into<Action>) {
        self.0.emit(action.into());
    }

    /// Returns a callback that sends this action, whatever it is called with.
    pub fn always<In: 'static>(&self, action: impl Into<Action>) -> Callback<In> {
        let action = action.into();
        self.0.reform(move |_| action.clone())
    }

    /// Returns a callback that makes an action of its argument.
    pub fn with<In: 'static, A: Into<Action>>(
        &self,
        action: impl Fn(In) -> A + 'static,
    ) -> Callback<In> {
        self.0.reform(move |input| action(input).into())
    }
}

#[hook]
pub fn use_dispatch() -> Dispatch {
    use_context().expect("the root provides the dispatcher")
}

#[hook]
pub fn use_text() -> Text {
    use_context().expect("the root provides the texts")
}

#[hook]
pub fn use_settings() -> Settings {
    use_context().expect("the root provides the settings")
}

/// Returns a callback that is the same at every render, so that a child which takes it is not drawn again.
#[hook]
pub fn use_action<In: 'static, A: Into<Action> + 'static>(action: fn(In) -> A) -> Callback<In> {
    let dispatch = use_dispatch();
    use_callback(dispatch, move |input, dispatch| dispatch.send(action(input)))
}
