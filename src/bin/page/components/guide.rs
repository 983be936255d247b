use awale::play::Language;
use awale::rules::Rules;
use awale::text::{Entry, phrasebook};
use yew::prelude::*;

pub const RULES_ID: &str = "game-rules";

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
    html! {
        <div class="guide">
            { section(RULES_ID, guide.game(rules).title, list(guide.game(rules).rules)) }
            { section("how-to-play", guide.how_to_play_title, list(&guide.how_to_play)) }
            { section("tips", guide.tips_title, Rules::ALL.into_iter().map(|rules| {
                topic(text.rules_name(rules), list(&guide.game(rules).tips))
            }).collect()) }
            { section("questions", guide.questions_title, guide.questions.iter().map(|Entry(question, answer)| {
                topic(question, paragraph(answer))
            }).collect()) }
            { section("privacy", guide.privacy.0, paragraph(guide.privacy.1)) }
        </div>
    }
}

fn section(id: &'static str, title: &'static str, content: Html) -> Html {
    html! { <section {id} tabindex="-1"><h2>{ title }</h2>{ content }</section> }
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
