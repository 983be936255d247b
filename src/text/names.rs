//! Puts a player's name in place of "South" or "North".
//!
//! The name becomes the value of `$player` or `$owner`, which a message prints in its default variant.

use std::rc::Rc;

/// A sentence or a plate has room for this much of a name.
const SHOWN_CHARACTERS: usize = 20;
/// A message would take a name that is one of these for the key.
const KEYS: [&str; 4] = ["you", "computer", "south", "north"];

#[derive(Clone, Default, PartialEq)]
pub struct Names(Option<Rc<[String; 2]>>);

impl Names {
    /// South's name comes first. A side whose name is blank keeps its usual one.
    pub fn new(names: Option<&[String; 2]>) -> Names {
        let names = names.filter(|names| names.iter().any(|it| !it.is_empty()));
        Names(names.map(|names| names.each_ref().map(|it| shown(it.trim())).into()))
    }

    /// Returns the value that a variable is to have.
    pub fn substitute<'a>(&'a self, variable: &str, value: &'a str) -> &'a str {
        let name = match (&self.0, variable, value) {
            (Some(names), "player" | "owner", "south") => &names[0],
            (Some(names), "player" | "owner", "north") => &names[1],
            _ => value,
        };
        if name.is_empty() { value } else { name }
    }
}

fn shown(name: &str) -> String {
    match name.char_indices().nth(SHOWN_CHARACTERS) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None if KEYS.contains(&name) => name[..1].to_ascii_uppercase() + &name[1..],
        None => name.into(),
    }
}
