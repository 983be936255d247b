//! The chosen game's rules, then the help that is the same for all three.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::model::store::Language;
use crate::rules::Rules;
use crate::text::tr;
use crate::web::components::board::enter_board;
use crate::web::context::use_text;
use crate::web::platform::dom::{element, find, focus, scroll_to_top};
use crate::web::platform::{assets, first_frame, history};

const RULES_ID: &str = "game-rules";
const RULES_TITLE_ID: &str = "game-rules-title";
/// A guide is in parts, each of which begins with a comment that names it.
const PART_START: &str = "<!-- ";

thread_local! {
    /// The guide is kept while other screens are on show, so that the page has its height on its return.
    static LAST_FETCHED: RefCell<Option<(Language, Rc<str>)>> = const { RefCell::new(None) };
}

#[derive(PartialEq, Properties)]
pub struct GuideProps {
    pub rules: Rules,
}

#[component]
pub fn Guide(&GuideProps { rules }: &GuideProps) -> Html {
    let text = use_text();
    let (guide, retry) = use_guide(text.language());
    use_effect_with((), |()| {
        let back = EventListener::new(&window(), "popstate", |_| {
            // The browser restores the scroll after this event.
            Timeout::new(0, follow_back_to_board).forget();
        });
        || drop(back)
    });
    use_effect_with(guide == Download::Awaited, |_| scroll_to_anchor());
    html! {
        <aside class="guide" aria-label={tr!(text, "guide-heading")}>
            <section id={RULES_ID}>
                <h2 id={RULES_TITLE_ID} tabindex="-1">{ text.rules_title(rules) }</h2>
                <div>{ guide.part(rules.code()) }</div>
                if guide == Download::Failed {
                    <p>
                        { tr!(text, "guide-missing") }{ " " }
                        <button type="button" onclick={retry}>{ tr!(text, "try-again") }</button>
                    </p>
                }
                <button type="button" onclick={|_| return_to_board()}>{ tr!(text, "back-to-board") }</button>
            </section>
            <div>{ guide.part("help") }</div>
        </aside>
    }
}

/// Scrolls to the rules, with an entry in the history so that Back returns to the board. A link would make
/// one too, but would stay in the address, and a reload would then open on the rules.
pub fn read_rules() {
    // The button is drawn a moment before the guide is made.
    let Some(rules) = element(RULES_ID) else { return first_frame::after(read_rules) };
    if !is_at_rules() {
        history::push_overlay(RULES_ID);
    }
    focus(RULES_TITLE_ID);
    rules.scroll_into_view();
}

/// The browser looked for the anchor before the guide was drawn.
fn scroll_to_anchor() {
    element(&history::fragment()).inspect(|anchor| anchor.scroll_into_view());
}

/// Back scrolls away from the guide, and would leave the focus out of sight.
fn follow_back_to_board() {
    if find(".guide :focus").is_some() && history::fragment().is_empty() && !is_at_rules() {
        return_to_board();
    }
}

fn is_at_rules() -> bool {
    history::state().overlay.as_deref() == Some(RULES_ID)
}

fn return_to_board() {
    scroll_to_top();
    enter_board();
}

#[derive(Clone, PartialEq)]
enum Download {
    Awaited,
    Failed,
    Loaded(Rc<str>),
}

impl Download {
    /// The HTML can be trusted, since it is one of the build's own files.
    fn part(&self, name: &str) -> Html {
        let Download::Loaded(html) = self else { return Html::default() };
        let part =
            html.split(PART_START).find_map(|it| it.strip_prefix(name)?.strip_prefix(" -->"));
        part.map_or_else(Html::default, |it| Html::from_html_unchecked(it.to_string().into()))
    }
}

/// Returns the guide in that language, and a way to ask for it again. The last one stays until it comes.
#[hook]
fn use_guide(language: Language) -> (Download, Callback<MouseEvent>) {
    let guide = use_state_eq(|| last_fetched(language).map_or(Download::Awaited, Download::Loaded));
    let attempt = use_state(|| 0_u32);
    let set_guide = guide.setter();
    use_effect_with((language, *attempt), move |&(language, _)| {
        let is_wanted = Rc::new(Cell::new(true));
        let wanted = Rc::clone(&is_wanted);
        spawn_local(async move {
            let html = fetch(language).await;
            if wanted.get() {
                set_guide.set(html.map_or(Download::Failed, Download::Loaded));
            }
        });
        move || is_wanted.set(false)
    });
    ((*guide).clone(), Callback::from(move |_| attempt.set(*attempt + 1)))
}

fn last_fetched(language: Language) -> Option<Rc<str>> {
    LAST_FETCHED.with_borrow(Clone::clone).filter(|it| it.0 == language).map(|it| it.1)
}

async fn fetch(language: Language) -> Option<Rc<str>> {
    if let Some(html) = last_fetched(language) {
        return Some(html);
    }
    // A host may answer for a missing file with a page of its own.
    let html: Rc<str> =
        assets::fetch_guide(language).await.filter(|it| it.starts_with(PART_START))?.into();
    LAST_FETCHED.set(Some((language, Rc::clone(&html))));
    Some(html)
}
