//! What surrounds every page but the game's: the way back, the notices, and where the focus starts.

use yew::prelude::*;

use crate::model::{Action, ExportReport, InitialFocus, Notice, Route};
use crate::text::tr;
use crate::web::components::board::enter_board;
use crate::web::components::{Link, Notices, icon, use_focus_rescue};
use crate::web::context::{use_action, use_dispatch, use_text};
use crate::web::platform::dom::{bring_into_view, element, find, focus, move_focus, scroll_to_top};

pub const TITLE_ID: &str = "study-title";
pub const REVIEW_ID: &str = "review";

#[derive(Clone, PartialEq)]
struct WayBack(Option<Route>);

#[derive(PartialEq, Properties)]
pub struct StudyLayoutProps {
    pub way_back: Option<Route>,
    /// The focus starts afresh whenever this changes.
    pub visit: u32,
    pub focus: InitialFocus,
    /// A list starts at its link to this route, if it has one.
    pub just_left: Option<Route>,
    pub notices: Vec<Notice>,
    pub export: Option<ExportReport>,
    pub children: Html,
}

#[component]
pub fn StudyLayout(props: &StudyLayoutProps) -> Html {
    let is_for_review = props.focus == InitialFocus::Review;
    let just_left = props.just_left.clone();
    use_effect_with(props.visit, move |_| {
        if let Some(link) = just_left.and_then(|it| find(&format!("main a[href='{}']", it.href())))
        {
            if let Ok(Some(group)) = link.closest("details") {
                let _ = group.set_attribute("open", "");
            }
            scroll_to_top();
            return move_focus(&link, true);
        }
        // Whoever goes from one exercise to the next by key goes on playing by key.
        if find(".exercise .board :focus-visible").is_none() {
            focus_title();
        }
        scroll_to_top();
        if is_for_review {
            bring_into_view(REVIEW_ID);
        }
    });
    use_focus_rescue(|| if element("board").is_some() { enter_board() } else { focus_title() });
    let on_close = use_action(Action::CloseNotice);
    html! {
        <div class="study">
            <main>
                <Notices notices={props.notices.clone()} export={props.export} {on_close} on_leave={|()| focus_title()} />
                <ContextProvider<WayBack> context={WayBack(props.way_back.clone())}>
                    { props.children.clone() }
                </ContextProvider<WayBack>>
            </main>
        </div>
    }
}

pub fn focus_title() {
    focus(TITLE_ID);
}

pub fn page_title(words: &str) -> Html {
    html! { <PageTitle words={words.to_string()} /> }
}

#[derive(PartialEq, Properties)]
struct PageTitleProps {
    words: AttrValue,
}

/// A side screen's title has the way back beside it.
#[component]
fn PageTitle(PageTitleProps { words }: &PageTitleProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch());
    let link = use_context::<WayBack>().and_then(|it| it.0).map(|to| {
        let screen = text.screen_name(&to).unwrap_or_else(|| tr!(text, "section-play"));
        html! {
            <Link id="back" class="action quiet" {to} on_follow={dispatch.always(Action::GoBack)}>
                { icon("back") }<span class="visually-hidden">{ tr!(text, "back-to", screen = screen) }</span>
            </Link>
        }
    });
    html! {
        <div class="page-title">
            <>{ link }</>
            // New words get a new element, or Orca would read out those that it remembers.
            <><h1 key={words.as_str()} id={TITLE_ID} tabindex="-1">{ words }</h1></>
        </div>
    }
}
