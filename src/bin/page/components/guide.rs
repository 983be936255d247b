use awale::play::Language;
use awale::rules::Rules;
use awale::text::{Entry, Label, phrasebook};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, history, window};
use yew::prelude::*;

use super::board;
use super::dom::{element, focus};
use crate::address::scroll_to_top;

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
    let text = phrasebook(language);
    let guide = text.guide();
    use_effect_with((), |()| {
        let back = EventListener::new(&window(), "popstate", |_| {
            // The browser restores the scroll after this event.
            Timeout::new(0, follow_back_to_board).forget();
        });
        || drop(back)
    });
    html! {
        <aside class="guide" aria-label={text.label(Label::GuideHeading)}>
            { section(RULES_ID, guide.game(rules).title, html! {
                <>
                    { list(guide.game(rules).rules) }
                    <button type="button" onclick={|_| return_to_board()}>{ text.label(Label::BackToBoard) }</button>
                </>
            }) }
            { section("how-to-play", guide.how_to_play_title, list(&guide.how_to_play)) }
            { section("tips", guide.tips_title, Rules::ALL.into_iter().map(|rules| {
                topic(text.rules_name(rules), list(&guide.game(rules).tips))
            }).collect()) }
            { section("questions", guide.questions_title, guide.questions.iter().map(|Entry(question, answer)| {
                topic(question, paragraph(answer))
            }).collect()) }
            { section("privacy", guide.privacy.0, paragraph(guide.privacy.1)) }
        </aside>
    }
}

/// With an entry in the history, so that Back returns to the board. A link would make one too, but
/// would stay in the address, and a reload would then open on the rules.
pub fn read_rules() {
    if !is_at_rules() {
        let _ = history().push_state(&RULES_ID.into(), "");
    }
    focus(RULES_TITLE_ID);
    if let Some(rules) = element(RULES_ID) {
        rules.scroll_into_view();
    }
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

fn section(id: &'static str, title: &'static str, content: Html) -> Html {
    let title_id = (id == RULES_ID).then_some(RULES_TITLE_ID);
    html! { <section {id}><h2 id={title_id} tabindex={title_id.and(Some("-1"))}>{ title }</h2>{ content }</section> }
}

fn topic(title: &'static str, content: Html) -> Html {
    html! { <div key={title}><h3>{ title }</h3>{ content }</div> }
}

fn paragraph(text: &'static str) -> Html {
    html! { <p>{ text }</p> }
}

fn list(entries: &'static [Entry]) -> Html {
    html! {
        <ul>
            for &Entry(lead, text) in entries {
                <li key={lead}><strong>{ lead }</strong>{ " " }{ text }</li>
            }
        </ul>
    }
}
