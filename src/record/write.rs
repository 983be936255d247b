//! Writes a record in the layout of the Aualé program.

use std::fmt::{self, Write};

use super::lexer::tidy_result;
use super::tag_syntax::quote;
use super::tags::{FEN, ROSTER, VARIANT, variant_name};
use super::{NodeId, Record};
use crate::rules::{Setup, Side};

const LINE_WIDTH: usize = 79;
/// Braces are written as entities, because the format has no escape in comments and other programs
/// end one at its first brace.
const ENTITIES: [(char, &str); 3] = [('{', "&#123;"), ('}', "&#125;"), ('&', "&#38;")];

/// A record of more positions than this is packed when it is stored.
const UNPACKED_POSITIONS: usize = 5000;

impl Record {
    /// Returns the text to keep on the device. In a large record, move numbers, gains and spaces would
    /// make it five times as long, in each copy on its way to storage, so they are left out.
    pub fn to_stored(&self) -> String {
        if self.size() > UNPACKED_POSITIONS { format!("{self:#}") } else { self.to_string() }
    }
}

/// The alternate form, `{:#}`, is packed.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (rules, result) = (self.start().variant().rule_set(), self.result());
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
        writeln!(f)?;

        let is_packed = f.alternate();
        let mut writer = Writer { record: self, out: f, is_packed, width: 0, is_joined: false };
        writer.comment(self.nodes.annotation(Record::START).comment)?;
        writer.lines()?;
        writer.word(result.as_deref().and_then(tidy_result).as_deref().unwrap_or("*"))?;
        writeln!(f)
    }
}

struct Writer<'a> {
    record: &'a Record,
    out: &'a mut dyn Write,
    /// The width of the current line, in characters.
    width: usize,
    is_packed: bool,
    /// Whether no space comes before the next word, as after a variation's `(`.
    is_joined: bool,
}

/// Something that is still to be written. `ply` counts the plies before the node's move.
enum Task {
    Line {
        node: NodeId,
        ply: usize,
        is_interrupted: bool,
    },
    /// The variation that begins at this node, and those that begin at its later siblings.
    Variations {
        node: NodeId,
        ply: usize,
    },
    Close,
}

impl Writer<'_> {
    fn lines(&mut self) -> fmt::Result {
        let (record, nodes) = (self.record, &self.record.nodes);
        let first = nodes.first_child(Record::START).map(|node| match record.has_main_line {
            true => Task::Line { node, ply: 0, is_interrupted: true },
            false => Task::Variations { node, ply: 0 },
        });
        let mut tasks = Vec::from_iter(first);
        while let Some(task) = tasks.pop() {
            match task {
                Task::Line { node, ply, is_interrupted } => {
                    self.ply(node, ply, is_interrupted)?;
                    let other = nodes.next_sibling(node).filter(|_| !record.begins_variation(node));
                    let next =
                        |node| Task::Line { node, ply: ply + 1, is_interrupted: other.is_some() };
                    tasks.extend(nodes.first_child(node).map(next));
                    tasks.extend(other.map(|node| Task::Variations { node, ply }));
                }
                Task::Variations { node, ply } => {
                    self.is_joined = self.is_packed;
                    self.word("(")?;
                    self.is_joined = true;
                    tasks.extend(
                        nodes.next_sibling(node).map(|node| Task::Variations { node, ply }),
                    );
                    tasks.extend([Task::Close, Task::Line { node, ply, is_interrupted: true }]);
                }
                Task::Close => {
                    self.out.write_char(')')?;
                    self.width += 1;
                }
            }
        }
        Ok(())
    }

    fn ply(&mut self, node: NodeId, ply: usize, is_interrupted: bool) -> fmt::Result {
        let nodes = &self.record.nodes;
        let (pit, annotation) = (nodes.pit(node), nodes.annotation(node));
        self.comment(annotation.preface)?;
        // Plies are numbered in pairs, whoever plays them.
        if self.is_packed {
            self.is_joined = true;
        } else if ply.is_multiple_of(2) || is_interrupted {
            let dots = if ply.is_multiple_of(2) { "." } else { "..." };
            self.word(&format!("{}{dots}", ply / 2 + 1))?;
        }
        let writes_gain = !self.is_packed || self.record.has_own_gains;
        match if writes_gain { nodes.gain(node) } else { 0 } {
            0 => self.word(pit.letter().encode_utf8(&mut [0; 4]))?,
            gain => self.word(&format!("{pit}+{gain}"))?,
        }
        annotation.marks.split_terminator(' ').try_for_each(|mark| self.word(mark))?;
        self.comment(annotation.comment)
    }

    fn comment(&mut self, text: &str) -> fmt::Result {
        if text.is_empty() {
            return Ok(());
        }
        let mut words = text.split(' ').enumerate().peekable();
        while let Some((rank, word)) = words.next() {
            let open = if rank == 0 { "{" } else { "" };
            let close = if words.peek().is_none() { "}" } else { "" };
            self.pieces([open].into_iter().chain(escape(word)).chain([close]))?;
        }
        Ok(())
    }

    fn word(&mut self, word: &str) -> fmt::Result {
        self.pieces([word].into_iter())
    }

    /// Writes the pieces of one word, on a new line if they do not fit.
    fn pieces<'a>(&mut self, mut pieces: impl Iterator<Item = &'a str> + Clone) -> fmt::Result {
        let width: usize = pieces.clone().map(|it| it.chars().count()).sum();
        if self.width > 0 && self.width + 1 + width > LINE_WIDTH {
            self.out.write_char('\n')?;
            self.width = 0;
        } else if self.width > 0 && !self.is_joined {
            self.out.write_char(' ')?;
            self.width += 1;
        }
        self.width += width;
        self.is_joined = false;
        pieces.try_for_each(|it| self.out.write_str(it))
    }
}

/// Returns a comment's characters as they are written.
fn escape(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.char_indices().map(|(at, character)| {
        let is_harmless = character == '&' && !text[at..].starts_with("&#");
        let entity = ENTITIES.iter().find(|it| it.0 == character && !is_harmless);
        entity.map_or(&text[at..at + character.len_utf8()], |it| it.1)
    })
}

pub fn unescape(mut comment: &str) -> String {
    let mut text = String::new();
    while let Some(first) = comment.chars().next() {
        let entity = ENTITIES.iter().find(|it| first == '&' && comment.starts_with(it.1));
        text.push(entity.map_or(first, |it| it.0));
        comment = &comment[entity.map_or(first.len_utf8(), |it| it.1.len())..];
    }
    text
}
