//! The frame on show. Only the components that ask for it are drawn again at each seed.

use std::rc::Rc;

use awale::play::{Frame, Seeds};
use yew::prelude::*;

use crate::runtime::Runtime;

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
    pub runtime: Rc<Runtime>,
    pub children: Html,
}

/// Whenever the page is drawn, the scene may have changed.
impl PartialEq for StageProps {
    fn eq(&self, _: &StageProps) -> bool {
        false
    }
}

#[component]
pub fn Stage(StageProps { runtime, children }: &StageProps) -> Html {
    let redraw = use_force_update();
    use_memo((), |()| runtime.on_frame(Callback::from(move |()| redraw.force_update())));
    let app = runtime.app();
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
