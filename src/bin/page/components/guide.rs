use std::cell::Cell;
use std::rc::Rc;

use awale::play::Language;
use awale::rules::Rules;
use awale::text::tr;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, history, window};
use yew::prelude::*;

use awale::ui::address::{scroll_to_anchor, scroll_to_top};
use awale::ui::board;
use awale::ui::build;
use awale::ui::dom::{element, focus};
use awale::ui::script::after_drawing;

const RULES_ID: &str = "game-rules";
const RULES_TITLE_ID: &str = "game-rules-title";

#[derive(PartialEq, Properties)]
pub struct GuideProps {
    pub language: Language,
    pub rules: Rules,
}

/// The chosen game's rules, then the help that is the same for all three.
#[component]
pub fn Guide(&GuideProps { language, rules }: &GuideProps) -> Html {
    let text = awale::ui::texts::current();
    let (prose, retry) = use_prose(language);
    use_effect_with((), |()| {
        let back = EventListener::new(&window(), "popstate", |_| {
            // The browser restores the scroll after this event.
            Timeout::new(0, follow_back_to_board).forget();
        });
        || drop(back)
    });
    use_effect_with(prose == Prose::Awaited, |_| scroll_to_anchor());
    html! {
        <aside class="guide" aria-label={tr!(text, "guide-heading")}>
            <section id={RULES_ID}>
                <h2 id={RULES_TITLE_ID} tabindex="-1">{ text.rules_title(rules) }</h2>
                <div>{ prose.part(rules.code()) }</div>
                if prose == Prose::Missing {
                    <p>
                        { tr!(text, "guide-missing") }{ " " }
                        <button type="button" onclick={retry}>{ tr!(text, "try-again") }</button>
                    </p>
                }
                <button type="button" onclick={|_| return_to_board()}>{ tr!(text, "back-to-board") }</button>
            </section>
            <div>{ prose.part("help") }</div>
        </aside>
    }
}

/// With an entry in the history, so that Back returns to the board. A link would make one too, but
/// would stay in the address, and a reload would then open on the rules.
pub fn read_rules() {
    // The button is drawn a moment before the guide is made.
    let Some(rules) = element(RULES_ID) else { return after_drawing(read_rules) };
    if !is_at_rules() {
        let _ = history().push_state(&RULES_ID.into(), "");
    }
    focus(RULES_TITLE_ID);
    rules.scroll_into_view();
}

/// Back scrolls away from the guide, and would leave the focus out of sight.
fn follow_back_to_board() {
    let is_in_guide = matches!(document().query_selector(".guide :focus"), Ok(Some(_)));
    let is_at_anchor = window().location().hash().is_ok_and(|hash| !hash.is_empty());
    if is_in_guide && !is_at_anchor && !is_at_rules() {
        return_to_board();
    }
}

fn is_at_rules() -> bool {
    history().state().is_ok_and(|state| state == RULES_ID)
}

fn return_to_board() {
    scroll_to_top();
    board::enter_board();
}

#[derive(Clone, PartialEq)]
enum Prose {
    Awaited,
    Missing,
    Loaded(Rc<str>),
}

impl Prose {
    /// A guide is one of the build's own files, in parts that each begin with a comment.
    fn part(&self, name: &str) -> Html {
        let Prose::Loaded(html) = self else { return Html::default() };
        let part = html.split("<!-- ").find_map(|it| it.strip_prefix(name)?.strip_prefix(" -->"));
        part.map_or_else(Html::default, |it| Html::from_html_unchecked(it.to_string().into()))
    }
}

/// The guide in that language, and a way to ask for it again. The last one stays until it comes.
#[hook]
fn use_prose(language: Language) -> (Prose, Callback<MouseEvent>) {
    let prose = use_state_eq(|| Prose::Awaited);
    let attempt = use_state(|| 0_u32);
    let setter = prose.setter();
    use_effect_with((language, *attempt), move |(language, _)| {
        let is_wanted = Rc::new(Cell::new(true));
        let wanted = Rc::clone(&is_wanted);
        build::fetch(&format!("locales/{}/guide.html", language.code()), move |html| {
            // A host may answer for a missing file with a page of its own.
            let html = html.filter(|html| html.starts_with("<!-- "));
            if wanted.get() {
                setter.set(html.map_or(Prose::Missing, |html| Prose::Loaded(html.into())));
            }
        });
        move || is_wanted.set(false)
    });
    ((*prose).clone(), Callback::from(move |_| attempt.set(*attempt + 1)))
}
