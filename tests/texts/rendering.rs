//! Formats every announcement, notice and error in each language.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use awale::model::store::Language;
use awale::text::{Formatted, Text, tr};
use fluent_bundle::FluentValue;

use crate::checks::{Value, Values};
use crate::{samples, texts, uses};

/// What was seen while the samples were formatted.
#[derive(Default)]
pub struct Rendering {
    pub values: Values,
    ids: BTreeSet<String>,
    faults: BTreeSet<String>,
}

pub fn render(language: Language) -> Rendering {
    watch(&texts::text(language), samples::format_all)
}

fn watch(text: &Text, format: impl Fn(&Text)) -> Rendering {
    let rendering = Rc::new(RefCell::new(Rendering::default()));
    let shared = Rc::clone(&rendering);
    format(&text.observed(move |formatted| shared.borrow_mut().note(formatted)));
    rendering.take()
}

impl Rendering {
    fn note(&mut self, Formatted { id, arguments, output, errors }: Formatted) {
        self.ids.insert(id.into());
        for (name, value) in arguments {
            let value = match value {
                FluentValue::String(it) => Value::String(it.to_string()),
                _ => Value::Number,
            };
            self.values.entry((id.into(), name.to_string())).or_default().insert(value);
        }
        // Fluent leaves a pair of braces around what it cannot resolve. One error quotes a lone “{”.
        let is_garbled = output.contains(['}', '$', '\n']) || output.contains("  ");
        if !errors.is_empty() || is_garbled || output.is_empty() {
            self.faults.insert(format!("{id}: {output:?} {errors:?}"));
        }
    }
}

#[test]
fn every_sample_is_formatted_cleanly_in_every_language() {
    for language in Language::ALL {
        assert_eq!(render(language).faults, BTreeSet::new(), "{}", language.code());
    }
}

/// A new variant needs an arm in `src/text/`, and that arm's message then needs a sample.
#[test]
fn the_samples_reach_every_message_that_the_text_module_uses() {
    let ids = render(Language::DEFAULT).ids;
    let uses = uses::in_folder("src/text").into_iter().map(|it| it.id);
    let missed: Vec<_> = uses.filter(|id| !ids.contains(id)).collect();
    assert!(missed.is_empty(), "tests/texts/samples/ never formats {missed:?}");
}

#[test]
fn a_message_that_cannot_be_formatted_is_noticed() {
    let text = Text::parse(Language::DEFAULT, "took = { $seeds } taken".into()).unwrap();
    assert_eq!(watch(&text, |text| drop(tr!(text, "took", seeds = 1))).faults.len(), 0);
    assert_eq!(watch(&text, |text| drop(tr!(text, "took", seed = 1))).faults.len(), 1);
}

#[test]
fn a_page_served_in_place_of_the_messages_is_refused() {
    for source in ["<!doctype html>\n<html lang=\"fr\"></html>", "Not found", "", "a = 1\na = 2"] {
        assert!(Text::parse(Language::DEFAULT, source.into()).is_err(), "{source}");
    }
}

#[test]
fn a_message_after_the_mark_is_found_and_may_use_one_before_it() {
    let source = "first = 1\n### Later\nlater = { first } and 2";
    let text = Text::parse(Language::DEFAULT, source.into()).unwrap();
    assert_eq!([tr!(text, "first"), tr!(text, "later"), tr!(text, "none")], ["1", "1 and 2", "…"]);
}

#[test]
fn only_clones_of_a_text_are_equal() {
    let parse = || Text::parse(Language::DEFAULT, "a = 1".into()).unwrap();
    let text = parse();
    assert!(text == text.clone() && text != parse());
}

/// Voice control finds a button by what it shows.
#[test]
fn a_buttons_whole_name_contains_its_label() {
    for text in Language::ALL.map(texts::text) {
        for (label, whole) in [
            (tr!(text, "undo"), tr!(text, "undo-in-full")),
            (tr!(text, "redo"), tr!(text, "redo-in-full")),
            (tr!(text, "resume"), tr!(text, "resume-in-full")),
        ] {
            assert!(whole.to_lowercase().contains(&label.to_lowercase()), "{whole}, {label}");
        }
    }
}
