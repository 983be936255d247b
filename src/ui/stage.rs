//! The frame on show. Only the components that ask for it are drawn again at each seed.

use std::rc::Rc;

use crate::play::{App, Frame, Seeds};
use yew::prelude::*;

/// Whoever runs the board's app.
pub trait Cast {
    fn board(&self) -> Rc<App>;

    /// What to call, in place of a whole redraw, when only a sowing's frame changes.
    fn on_frame(&self, redraw: Callback<()>);
}

#[derive(Clone, PartialEq)]
pub enum Scene {
    Still(Rc<Seeds>),
    Sowing(Rc<Frame>),
}

impl Scene {
    pub fn frame(&self) -> Option<&Frame> {
        match self {
            Scene::Still(_) => None,
            Scene::Sowing(frame) => Some(frame),
        }
    }

    pub fn seeds(&self) -> &Seeds {
        match self {
            Scene::Still(seeds) => seeds,
            Scene::Sowing(frame) => &frame.seeds,
        }
    }
}

#[derive(Properties)]
pub struct StageProps {
    pub cast: Rc<dyn Cast>,
    pub children: Html,
}

/// Whenever the page is drawn, the scene may have changed.
impl PartialEq for StageProps {
    fn eq(&self, _: &StageProps) -> bool {
        false
    }
}

#[component]
pub fn Stage(StageProps { cast, children }: &StageProps) -> Html {
    let redraw = use_force_update();
    use_memo((), |()| cast.on_frame(Callback::from(move |()| redraw.force_update())));
    let app = cast.board();
    let context = match app.frame() {
        Some(frame) => Scene::Sowing(Rc::new(frame.clone())),
        None => Scene::Still(Rc::new(app.seeds().clone())),
    };
    html! { <ContextProvider<Scene> {context}>{ children.clone() }</ContextProvider<Scene>> }
}

#[hook]
pub fn use_scene() -> Scene {
    use_context().expect("the board is on a stage")
}
