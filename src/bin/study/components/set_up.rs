use awale::play::Opponent;
use awale::rules::{Pit, Rules, Side};
use awale::study::{Action, DraftError, Field};
use awale::text::tr;
use awale::ui::choice::{Alternative, radios};
use awale::ui::dom::on_single_click;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::messages::bring_into_view;
use super::{Desk, title};

const FLAWS_ID: &str = "flaws";

pub fn set_up(desk: &Desk) -> Html {
    let (text, draft, flaws) = (desk.text(), desk.study.draft(), desk.study.flaws());
    let choose_rules = |rules: Option<Rules>| Action::DraftRules(rules.unwrap_or(Rules::Oware));
    let turns = Side::BOTH.map(|side| Alternative {
        value: side.code().into(),
        name: text.side_name(side),
        lang: None,
        action: Action::DraftField(Field::Turn, side.code().into()),
    });
    let play =
        |opponent| desk.button(text.play_against(opponent), Action::UseDraft(Some(opponent)));
    html! {
        <div class="sheet">
            { title(tr!(text, "set-up-position")) }
            <p>{ tr!(text, "editor-purpose") }</p>
            { desk.rules_radios(tr!(text, "choose-rules"), None, Some(draft.rules()), choose_rules) }
            <div class="draft">
                { row(desk, Side::North, &flaws) }
                { row(desk, Side::South, &flaws) }
            </div>
            <p id="total" class="total">{ text.total(draft.rules(), draft.total()) }</p>
            <div class="buttons">
                { desk.button(tr!(text, "starting-position"), Action::DraftOpening) }
                { desk.button(tr!(text, "empty-all"), Action::DraftEmpty) }
            </div>
            { radios(&desk.runtime.dispatch, "turn", tr!(text, "side-to-move"), &turns, draft.field(Field::Turn)) }
            <div hidden={draft.rules() != Rules::Oware}>{ labelled(desk, Field::QuietPlies, &flaws) }</div>
            <div class="field">
                <label for="notation">{ tr!(text, "position-notation") }</label>
                <input
                    type="text"
                    id="notation"
                    aria-describedby="notation-purpose"
                    spellcheck="false"
                    autocomplete="off"
                    value={draft.text().to_string()}
                    oninput={desk.on_input(Action::DraftText)}
                />
                <small id="notation-purpose">{ tr!(text, "position-notation-purpose") }</small>
            </div>
            <div class="buttons">
                <button type="button" class="primary" onclick={on_single_click(desk.sender(Action::UseDraft(None)))}>
                    { tr!(text, "analyse") }
                </button>
                { play(desk.study.computer()) }
                { play(Opponent::Friend) }
            </div>
            if !flaws.is_empty() {
                <Refusal ..desk.clone() />
            }
        </div>
    }
}

#[component]
fn Refusal(desk: &Desk) -> Html {
    use_effect_with((), |()| bring_into_view(FLAWS_ID));
    let text = desk.text();
    html! {
        <div id={FLAWS_ID} class="transfer warning">
            <p><strong>{ tr!(text, "position-impossible") }</strong></p>
            <ul>{ for desk.study.flaws().iter().map(|flaw| html! { <li>{ text.draft_error(flaw) }</li> }) }</ul>
        </div>
    }
}

/// As on a board, North's runs from right to left.
fn row(desk: &Desk, side: Side, flaws: &[DraftError]) -> Html {
    let (text, rules) = (desk.text(), desk.study.draft().rules());
    let pit = |pit: Pit| {
        html! {
            <label>
                <span aria-hidden="true">{ pit.number().to_string() }</span>
                <span class="visually-hidden">{ text.field_name(rules, Field::Pit(pit)) }</span>
                { count(desk, Field::Pit(pit), flaws) }
            </label>
        }
    };
    html! {
        <div class={if side == Side::North { "far" } else { "near" }}>
            <div class="row">{ for side.pits().map(pit) }</div>
            { labelled(desk, Field::Score(side), flaws) }
        </div>
    }
}

fn labelled(desk: &Desk, field: Field, flaws: &[DraftError]) -> Html {
    let name = desk.text().field_name(desk.study.draft().rules(), field);
    html! { <label class="inline">{ name }{ count(desk, field, flaws) }</label> }
}

/// A number field would hide what was typed, if it is not a number.
fn count(desk: &Desk, field: Field, flaws: &[DraftError]) -> Html {
    let is_flawed = |flaw: &DraftError| matches!(flaw, DraftError::NotACount(at, _) | DraftError::TooMany(at) if *at == field);
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <input
            type="text"
            inputmode="numeric"
            autocomplete="off"
            aria-invalid={flaws.iter().any(is_flawed).then_some("true")}
            value={desk.study.draft().field(field).to_string()}
            oninput={desk.on_input(move |text| Action::DraftField(field, text))}
            onfocus={select}
        />
    }
}
