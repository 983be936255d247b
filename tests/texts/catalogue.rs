//! Reads a Fluent source into what the checks need to know about each message and term.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser;

/// In `Definition::wordings`, these stand for a variable and for another message or a term.
pub const VARIABLE: char = '\u{e000}';
pub const REFERENCE: char = '\u{e001}';

#[derive(Default)]
pub struct Catalogue {
    /// A term's id starts with a dash.
    pub definitions: BTreeMap<String, Definition>,
    /// Syntax errors, duplicate ids, and the parts of Fluent that the app does not support.
    pub faults: Vec<String>,
}

#[derive(Default)]
pub struct Definition {
    pub printed: BTreeSet<String>,
    pub selects: Vec<Select>,
    pub references: BTreeSet<String>,
    /// The arguments that it passes to terms: the term, the name and the value.
    pub term_arguments: Vec<(String, String, String)>,
    /// Its text for each combination of variants.
    pub wordings: Vec<String>,
    unsupported: bool,
}

pub struct Select {
    pub variable: String,
    pub keys: Vec<String>,
    pub default: String,
}

impl Catalogue {
    pub fn parse(source: &str) -> Catalogue {
        let mut catalogue = Catalogue::default();
        for entry in parser::parse(source).unwrap_or_else(|(resource, _)| resource).body {
            match entry {
                Entry::Message(it) => {
                    catalogue.define(it.id.name.into(), it.value, it.attributes.len())
                }
                Entry::Term(it) => catalogue.define(
                    format!("-{}", it.id.name),
                    Some(it.value),
                    it.attributes.len(),
                ),
                Entry::Junk { content } => {
                    catalogue.faults.push(format!("syntax error in {content}"))
                }
                Entry::Comment(_) | Entry::GroupComment(_) | Entry::ResourceComment(_) => {}
            }
        }
        catalogue
    }

    /// Returns a definition and all those that it refers to, however indirectly.
    pub fn reach(&self, id: &str) -> BTreeMap<&str, &Definition> {
        let (mut reached, mut pending) = (BTreeMap::new(), vec![id]);
        while let Some(id) = pending.pop() {
            if let Some((id, definition)) = self.definitions.get_key_value(id)
                && reached.insert(id.as_str(), definition).is_none()
            {
                pending.extend(definition.references.iter().map(String::as_str));
            }
        }
        reached
    }

    /// Returns the definitions that see a message's variables. A term has only its own arguments.
    pub fn scope(&self, id: &str) -> Vec<&Definition> {
        self.reach(id).into_iter().filter(|(id, _)| !id.starts_with('-')).map(|it| it.1).collect()
    }

    fn define(&mut self, id: String, value: Option<Pattern<&str>>, attributes: usize) {
        let mut definition = Definition::default();
        definition.wordings = value.map(|it| definition.read_pattern(&it)).unwrap_or_default();
        if attributes > 0 || definition.unsupported {
            self.faults.push(format!("{id} has an attribute or a function"));
        }
        if self.definitions.insert(id.clone(), definition).is_some() {
            self.faults.push(format!("{id} is defined twice"));
        }
    }
}

impl Definition {
    pub fn variables(&self) -> impl Iterator<Item = &String> {
        self.printed.iter().chain(self.selects.iter().map(|it| &it.variable))
    }

    fn read_pattern(&mut self, pattern: &Pattern<&str>) -> Vec<String> {
        pattern.elements.iter().fold(vec![String::new()], |starts, element| {
            let ends = match element {
                PatternElement::TextElement { value } => vec![value.to_string()],
                PatternElement::Placeable { expression } => self.read_expression(expression),
            };
            starts
                .iter()
                .flat_map(|start| ends.iter().map(move |end| format!("{start}{end}")))
                .collect()
        })
    }

    fn read_expression(&mut self, expression: &Expression<&str>) -> Vec<String> {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.read_inline(inline),
            Expression::Select { selector, variants } => (selector, variants),
        };
        let name = |key: &VariantKey<&str>| match key {
            VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name } => {
                name.to_string()
            }
        };
        match selector {
            InlineExpression::VariableReference { id } => self.selects.push(Select {
                variable: id.name.into(),
                keys: variants.iter().map(|it| name(&it.key)).collect(),
                default: name(&variants.iter().find(|it| it.default).unwrap().key),
            }),
            _ => self.unsupported = true,
        }
        variants.iter().flat_map(|it| self.read_pattern(&it.value)).collect()
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>) -> Vec<String> {
        match inline {
            InlineExpression::StringLiteral { value }
            | InlineExpression::NumberLiteral { value } => vec![value.to_string()],
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            InlineExpression::VariableReference { id } => {
                self.printed.insert(id.name.into());
                vec![VARIABLE.into()]
            }
            InlineExpression::MessageReference { id, attribute: None } => {
                self.references.insert(id.name.into());
                vec![REFERENCE.into()]
            }
            InlineExpression::TermReference { id, attribute: None, arguments } => {
                let term = format!("-{}", id.name);
                for argument in arguments.iter().flat_map(|it| &it.named) {
                    let value = self.read_inline(&argument.value).concat();
                    self.term_arguments.push((term.clone(), argument.name.name.into(), value));
                }
                self.references.insert(term);
                vec![REFERENCE.into()]
            }
            _ => {
                self.unsupported = true;
                vec![String::new()]
            }
        }
    }
}
