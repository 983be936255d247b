//! Finds the messages that the code and the HTML ask for.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

/// One call of `tr!`, or one placeholder of the HTML.
pub struct Use {
    pub id: String,
    pub arguments: BTreeSet<String>,
    /// The string literals in the arguments, each with its argument's name.
    pub literals: Vec<(String, String)>,
}

pub fn in_folder(folder: impl AsRef<Path>) -> Vec<Use> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| match path.extension() {
            _ if path.is_dir() => in_folder(path),
            Some(extension) if extension == "rs" => in_rust(&fs::read_to_string(path).unwrap()),
            _ => Vec::new(),
        })
        .collect()
}

/// Reads tokens rather than a syntax tree, so that it also sees inside `html!`.
pub fn in_rust(source: &str) -> Vec<Use> {
    let mut uses = Vec::new();
    scan(source.parse().unwrap(), &mut uses);
    uses
}

/// Finds the placeholders that `scripts/build/startup.js` fills.
pub fn in_html(html: &str) -> Vec<Use> {
    let ids = html.split('{').skip(1).filter_map(|it| Some(it.split_once('}')?.0));
    let plain = |id: &str| Use { id: id.into(), arguments: BTreeSet::new(), literals: Vec::new() };
    ids.filter(|&id| id != "lang").map(plain).collect()
}

fn scan(stream: TokenStream, uses: &mut Vec<Use>) {
    let tokens: Vec<_> = stream.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if matches!(&tokens[..index], [.., TokenTree::Ident(name), bang] if name == "tr" && is(bang, '!'))
        {
            uses.push(call(group.stream()));
        }
        scan(group.stream(), uses);
    }
}

fn call(stream: TokenStream) -> Use {
    let tokens: Vec<_> = stream.into_iter().collect();
    let mut parts = tokens.split(|it| is(it, ',')).skip(1);
    let id = strings(parts.next().unwrap()).remove(0);
    let mut found = Use { id, arguments: BTreeSet::new(), literals: Vec::new() };
    for part in parts {
        if let [TokenTree::Ident(name), equals, value @ ..] = part
            && is(equals, '=')
        {
            found.arguments.insert(name.to_string());
            found.literals.extend(strings(value).into_iter().map(|it| (name.to_string(), it)));
        }
    }
    found
}

fn strings(tokens: &[TokenTree]) -> Vec<String> {
    let inside = |token: &TokenTree| match token {
        TokenTree::Group(group) => strings(&Vec::from_iter(group.stream())),
        _ => Vec::from_iter(
            token.to_string().strip_prefix('"').map(|it| it.trim_end_matches('"').into()),
        ),
    };
    tokens.iter().flat_map(inside).collect()
}

fn is(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(it) if it.as_char() == character)
}
