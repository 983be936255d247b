//! Finds what a source file names. It reads tokens rather than a syntax tree, so that it sees into macros.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

#[derive(Default)]
pub struct Names {
    /// These paths lead into this package, and are resolved from the crate's root.
    pub own_paths: Vec<String>,
    /// These are all the other identifiers, among which are the names of other crates.
    pub words: Vec<String>,
}

/// The `module` is the file's own path, such as `model::game`.
pub fn read(module: &str, source: &str) -> Names {
    let mut names = Names::default();
    let module: Vec<_> = module.split("::").map(String::from).collect();
    scan(source.parse().unwrap(), &module, &mut names);
    names
}

fn scan(stream: TokenStream, module: &[String], names: &mut Names) {
    use TokenTree::{Group, Ident};
    let tokens = Vec::from_iter(stream);
    let mut rest = &tokens[..];
    while !rest.is_empty() {
        rest = match rest {
            [Ident(word), Group(scope), after @ ..]
                if word == "pub" && scope.delimiter() == Delimiter::Parenthesis =>
            {
                after
            }
            [Ident(word), Ident(name), Group(body), after @ ..] if word == "mod" => {
                scan(body.stream(), &[module, &[name.to_string()]].concat(), names);
                after
            }
            [Ident(word), after @ ..]
                if word == "crate"
                    || word == "super"
                    || (word == "awale" || word == "self") && after_colons(after).is_some() =>
            {
                follow(rest, module.to_vec(), &mut names.own_paths)
            }
            [Ident(word), after @ ..] => {
                names.words.push(word.to_string());
                after
            }
            [Group(group), after @ ..] => {
                scan(group.stream(), module, names);
                after
            }
            _ => &rest[1..],
        };
    }
}

/// Follows a path through each of its branches, and returns the tokens that come after it.
fn follow<'a>(
    tokens: &'a [TokenTree],
    mut path: Vec<String>,
    paths: &mut Vec<String>,
) -> &'a [TokenTree] {
    let [first, rest @ ..] = tokens else { return tokens };
    if let TokenTree::Group(group) = first {
        for branch in Vec::from_iter(group.stream()).split(|it| is(it, ',')) {
            follow(branch, path.clone(), paths);
        }
        return rest;
    }
    match first.to_string().as_str() {
        "crate" | "awale" => path.clear(),
        "super" => _ = path.pop(),
        "self" => {}
        name => path.push(name.into()),
    }
    if let Some(rest) = after_colons(rest) {
        return follow(rest, path, paths);
    }
    paths.push(path.join("::"));
    rest
}

fn after_colons(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    let [first, second, rest @ ..] = tokens else { return None };
    (is(first, ':') && is(second, ':')).then_some(rest)
}

fn is(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(it) if it.as_char() == character)
}
