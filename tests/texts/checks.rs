//! The rules that the languages' messages and the code must keep to.

use std::collections::{BTreeMap, BTreeSet};

use crate::catalogue::{Catalogue, Select};
use crate::uses::Use;

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Number,
    String(String),
}

/// What the code passes, by message id and argument name.
pub type Values = BTreeMap<(String, String), BTreeSet<Value>>;

/// Returns a line for each fault. Each catalogue comes with its language's code.
pub fn faults(languages: &[(&str, Catalogue)], uses: &[Use], values: &Values) -> BTreeSet<String> {
    let mut faults = BTreeSet::new();
    for (code, catalogue) in languages {
        let mut own = catalogue.faults.clone();
        own.extend(definition_faults(catalogue, uses));
        own.extend(term_faults(catalogue));
        for used in uses {
            own.extend(use_faults(catalogue, used, values));
            own.extend(dropped_arguments(catalogue, used, languages));
        }
        faults.extend(own.iter().map(|fault| format!("{code}: {fault}")));
    }
    for Use { id, arguments, .. } in uses {
        let scopes = languages.iter().flat_map(|(_, catalogue)| catalogue.scope(id));
        let read: BTreeSet<_> = scopes.flat_map(|it| it.variables()).collect();
        let unread = arguments.iter().filter(|it| !read.contains(it));
        faults.extend(unread.map(|name| format!("{id} is passed ${name}, which no language uses")));
    }
    faults
}

fn definition_faults(catalogue: &Catalogue, uses: &[Use]) -> Vec<String> {
    let used: BTreeSet<_> =
        uses.iter().flat_map(|it| catalogue.reach(&it.id).into_keys()).collect();
    let mut faults = Vec::new();
    for (id, definition) in &catalogue.definitions {
        if !used.contains(id.as_str()) {
            faults.push(format!("{id} is unused"));
        }
        for reference in &definition.references {
            if !catalogue.definitions.contains_key(reference) {
                faults.push(format!("{id} refers to {reference}, which is missing"));
            } else if catalogue.reach(reference).contains_key(id.as_str()) {
                faults.push(format!("{id} refers to itself"));
            }
        }
    }
    faults
}

/// Fluent silently takes a term's default variant when its argument is misspelt.
fn term_faults(catalogue: &Catalogue) -> Vec<String> {
    let mut faults = Vec::new();
    for (term, name, value) in catalogue.definitions.values().flat_map(|it| &it.term_arguments) {
        let Some(definition) = catalogue.definitions.get(term) else { continue };
        let selects =
            definition.selects.iter().any(|it| it.variable == *name && it.keys.contains(value));
        if !selects && !definition.printed.contains(name) {
            faults.push(format!("{term} has no use for {name}: {value}"));
        }
    }
    faults
}

fn use_faults(catalogue: &Catalogue, used: &Use, values: &Values) -> Vec<String> {
    let id = &used.id;
    if !catalogue.definitions.contains_key(id) {
        return vec![format!("{id} is missing")];
    }
    let mut faults = Vec::new();
    for definition in catalogue.scope(id) {
        let unknown = definition.variables().filter(|it| !used.arguments.contains(*it));
        faults.extend(unknown.map(|name| format!("{id} is not passed ${name}")));
        for select in &definition.selects {
            let wrong =
                select.keys.iter().filter(|key| !is_reachable(catalogue, select, key, values));
            faults.extend(wrong.map(|key| format!("{id}: ${} is never {key}", select.variable)));
        }
    }
    faults
}

/// A shared helper may have a key that only some of the messages that use it can reach.
fn is_reachable(catalogue: &Catalogue, select: &Select, key: &str, values: &Values) -> bool {
    let fits = |passed: &BTreeSet<Value>| {
        let is_numeric = PLURAL_CATEGORIES.contains(&key) || key.parse::<f64>().is_ok();
        passed.contains(&Value::String(key.into())) || is_numeric && passed.contains(&Value::Number)
    };
    let uses_select = |id: &str| {
        catalogue.scope(id).iter().flat_map(|it| &it.selects).any(|it| std::ptr::eq(it, select))
    };
    key == "other" && select.default == key
        || values
            .iter()
            .any(|((id, name), passed)| *name == select.variable && fits(passed) && uses_select(id))
}

/// What one language prints, all must print. Only a pure selector may be ignored: Turkish has one
/// word for seeds and stones, so it has no use for `$rules`.
fn dropped_arguments(
    catalogue: &Catalogue,
    used: &Use,
    languages: &[(&str, Catalogue)],
) -> Vec<String> {
    let prints = |catalogue: &Catalogue, name: &String| {
        catalogue.scope(&used.id).iter().any(|it| it.printed.contains(name))
    };
    // A player is printed only where they have a name, and a sentence may say "their" instead.
    let is_dropped = |name: &&String| {
        !["player", "owner"].contains(&name.as_str())
            && !prints(catalogue, name)
            && languages.iter().any(|it| prints(&it.1, name))
    };
    used.arguments
        .iter()
        .filter(is_dropped)
        .map(|name| format!("{} does not print ${name}", used.id))
        .collect()
}
