//! Writes a record in the layout of the Aualé program.

use std::fmt;

use super::lexer::tidy_result;
use super::tag_syntax::quote;
use super::tags::{FEN, ROSTER, VARIANT, variant_name};
use super::tree::{Annotation, NodeId, Record};
use crate::rules::{Setup, Side};

const LINE_WIDTH: usize = 79;
/// Braces are written as entities, because the format has no escape in comments and other programs
/// end one at its first brace.
const BRACES: [(&str, &str); 2] = [("{", "&#123;"), ("}", "&#125;")];
const AMPERSAND: &str = "&#38;";

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (rules, result) = (self.start().variant().rules(), self.result());
        let mut tag = |name: &str, value: &str| writeln!(f, "[{name} {}]", quote(value));
        tag(VARIANT, variant_name(rules))?;
        for name in ROSTER {
            match name {
                "Result" => tag(name, result.as_deref().unwrap_or("*"))?,
                _ => tag(name, self.tags.written(name).unwrap_or("?"))?,
            }
        }
        if *self.start() != Setup::opening(rules.into(), Side::South) {
            tag(FEN, &self.start().to_string())?;
        }
        self.tags.others().try_for_each(|(name, value)| tag(name, value))?;

        let mut writer =
            Writer { record: self, text: String::new(), width: 0, has_just_opened: false };
        writer.comment(self.comments(Record::START).next().unwrap_or_default());
        writer.line(self.children(Record::START).next(), true);
        writer.word(result.as_deref().and_then(tidy_result).as_deref().unwrap_or("*"));
        writeln!(f, "\n{}", writer.text)
    }
}

struct Writer<'a> {
    record: &'a Record,
    text: String,
    /// The width of the current line, in characters.
    width: usize,
    /// Whether a variation's `(` was just written, which no space follows.
    has_just_opened: bool,
}

impl Writer<'_> {
    /// Writes the line that starts at `next`. `has_alternatives` is true if this call must also
    /// write the variations on its first move.
    fn line(&mut self, mut next: Option<NodeId>, mut has_alternatives: bool) {
        let (record, mut is_interrupted) = (self.record, true);
        while let Some((node, (from, pit))) = next.and_then(|it| Some((it, record.origin(it)?))) {
            let Annotation { preface, marks, comment } =
                record.node(node).annotation.as_deref().cloned().unwrap_or_default();
            self.comment(&preface);
            // Plies are numbered in pairs, whoever plays them.
            let ply = record.ply(from);
            if ply.is_multiple_of(2) || is_interrupted {
                let dots = if ply.is_multiple_of(2) { "." } else { "..." };
                self.word(&format!("{}{dots}", ply / 2 + 1));
            }
            match record.node(node).gain {
                0 => self.word(&pit.to_string()),
                gain => self.word(&format!("{pit}+{gain}")),
            }
            marks.split_terminator(' ').for_each(|mark| self.word(mark));
            self.comment(&comment);
            is_interrupted = false;
            for other in record.children(from).skip(1).take_while(|_| has_alternatives) {
                self.word("(");
                self.has_just_opened = true;
                self.line(Some(other), false);
                self.text.push(')');
                self.width += 1;
                is_interrupted = true;
            }
            (next, has_alternatives) = (record.children(node).next(), true);
        }
    }

    fn comment(&mut self, text: &str) {
        if !text.is_empty() {
            let escaped = text.replace("&#", &format!("{AMPERSAND}#"));
            let escaped =
                BRACES.iter().fold(escaped, |text, (brace, code)| text.replace(brace, code));
            format!("{{{escaped}}}").split(' ').for_each(|word| self.word(word));
        }
    }

    fn word(&mut self, word: &str) {
        let width = word.chars().count();
        if self.width > 0 && self.width + 1 + width > LINE_WIDTH {
            self.text.push('\n');
            self.width = 0;
        } else if self.width > 0 && !self.has_just_opened {
            self.text.push(' ');
            self.width += 1;
        }
        self.text.push_str(word);
        self.width += width;
        self.has_just_opened = false;
    }
}

pub fn unescape(comment: &str) -> String {
    let text =
        BRACES.iter().fold(comment.to_string(), |text, (brace, code)| text.replace(code, brace));
    text.replace(AMPERSAND, "&")
}
