//! Builds a record by playing a game's tokens under the rules.

use super::characters::{ends_line, tidy_position};
use super::error::{Cause, MoveAt, Note, RecordError};
use super::lexer::{Token, tidy_result};
use super::split::RawGame;
use super::tags::{self, FEN, Tags, VARIANT};
use super::tree::{Annotation, NodeId, Record};
use super::write::unescape;
use super::{ParsedRecord, notes, prose};
use crate::rules::{Ending, Event, Pit, Rules, Setup, Side, excerpt};

/// Other rules are inferred only from this many plies. Fewer might be an Oware game with a typo
/// that happens to fit them.
const PLIES_TO_INFER: usize = 16;

pub fn replay(mut raw: RawGame, rules: Option<Rules>) -> Result<ParsedRecord, RecordError> {
    let mut take = |name: &str| {
        let (line, _, value) = raw.tags.remove(&name.to_ascii_lowercase())?;
        Some((line, value.trim().to_string())).filter(|(_, value)| !matches!(&**value, "" | "?"))
    };
    let (variant, fen) = (take(VARIANT), take(FEN));
    let named = variant.map(|(line, name)| {
        tags::variant_named(&name).ok_or(Cause::UnknownVariant(excerpt(&name)).at(line))
    });
    let attempt = |rules, is_assumed| Replay::run(&raw, start(&raw, &fen, rules)?, is_assumed);
    let (mut record, inferred) = match named.transpose()?.or(rules) {
        Some(rules) => (attempt(rules, false)?, None),
        None => infer(&raw, |rules| attempt(rules, true))?,
    };

    for (_, name, value) in raw.tags.values() {
        record.tags.set(name, value);
    }
    for (side, french) in Side::BOTH.into_iter().zip(["Sud", "Nord"]) {
        let name = record.tags.player(side).or(record.tags.get(french)).map(String::from);
        name.inspect(|name| record.tags.set(Tags::name_of(side), name));
    }
    let tagged = record.tags.get("Result").map(|it| tidy_result(it).unwrap_or(it.into()));
    if let Some(result) = tagged.or(raw.result.and_then(tidy_result)) {
        record.tags.set("Result", &result);
    }
    let says_unfinished = raw.result == Some("*");
    let notes = [inferred, notes::ending_note(&record, says_unfinished), raw.prose];
    Ok(ParsedRecord { record, notes: notes.into_iter().flatten().collect() })
}

/// Replays a game that names no rules. It is taken for Oware, unless the moves are plainly those of
/// another game.
fn infer(
    raw: &RawGame,
    attempt: impl Fn(Rules) -> Result<Record, RecordError>,
) -> Result<(Record, Option<Note>), RecordError> {
    let error = match attempt(Rules::Oware) {
        Ok(record) => return Ok((record, None)),
        Err(error) => error,
    };
    let is_long_enough = |record: &Record| record.ply(record.end()) >= PLIES_TO_INFER;
    let others = [Rules::Kalah, Rules::Mangala].map(attempt);
    let reach = |error: &RecordError| match error {
        RecordError::At {
            cause: Cause::Illegal { at, .. } | Cause::WrongGain { at, .. }, ..
        } => at.ply as usize,
        _ => 0,
    };
    match others {
        [Ok(kalah), Ok(_)] if is_long_enough(&kalah) => {
            Err(Cause::AmbiguousRules.at(raw.tokens.first().map_or(1, |it| it.0)))
        }
        [Ok(record), _] | [_, Ok(record)] if is_long_enough(&record) => {
            let rules = record.start().variant().rules();
            Ok((record, Some(Note::Inferred(rules))))
        }
        // The error reported is that of the rules that got furthest.
        _ => Err(others.into_iter().filter_map(Result::err).fold(error, |best, other| {
            if reach(&other) > reach(&best).max(PLIES_TO_INFER) { other } else { best }
        })),
    }
}

fn start(raw: &RawGame, fen: &Option<(u32, String)>, rules: Rules) -> Result<Setup, RecordError> {
    let Some((line, text)) = fen else {
        let first = prose::letters(&raw.tokens).next().map_or(Side::South, Pit::side);
        return Ok(Setup::opening(rules.into(), first));
    };
    Setup::parse(rules, &tidy_position(text)).map_err(|error| Cause::Position(error).at(*line))
}

struct Replay {
    record: Record,
    assumed: Option<Rules>,
    cursor: Cursor,
    /// The cursors of the lines that the open variations branch from.
    outer: Vec<Cursor>,
}

/// The point that the replay has reached in the main line or in a variation.
#[derive(Default)]
struct Cursor {
    /// The current node, or `None` in a variation that has no move to replace.
    node: Option<NodeId>,
    has_moved: bool,
    /// The last move number, and the ply that it came before.
    numbered: Option<(u32, usize)>,
    preface: String,
}

impl Replay {
    fn run(raw: &RawGame, start: Setup, is_assumed: bool) -> Result<Record, RecordError> {
        let mut replay = Replay {
            record: Record::new(start),
            assumed: is_assumed.then_some(start.variant().rules()),
            cursor: Cursor { node: Some(Record::START), ..Cursor::default() },
            outer: Vec::new(),
        };
        for &(line, token) in &raw.tokens {
            replay.apply_token(token).map_err(|cause| cause.at(line))?;
        }
        Ok(replay.record)
    }

    fn apply_token(&mut self, token: Token) -> Result<(), Cause> {
        match token {
            Token::Moves(letters) => {
                letters.chars().filter_map(Pit::from_letter).try_for_each(|pit| self.play(pit))?
            }
            Token::Number { number, .. } => self.check_move_number(number)?,
            Token::Gain(gain) => self.check_gain(gain)?,
            Token::Mark(mark) => {
                let node = self.last_move().ok_or_else(|| Cause::NoMoveBefore(excerpt(mark)))?;
                append(&mut self.annotation(node).marks, mark);
            }
            Token::Comment(text) => self.comment(&on_one_line(&unescape(text))),
            Token::Open => {
                let node = match self.last_move() {
                    Some(last) => self.record.origin(last).map(|(before, _)| before),
                    None => self.cursor.node.filter(|_| !self.outer.is_empty()),
                };
                let numbered = self.cursor.numbered;
                let variation = Cursor { node, numbered, ..Cursor::default() };
                self.outer.push(std::mem::replace(&mut self.cursor, variation));
            }
            Token::Close => {
                let closed =
                    std::mem::replace(&mut self.cursor, self.outer.pop().unwrap_or_default());
                // A variation that holds only a comment passes that comment to the outer line.
                self.comment(&closed.preface);
            }
            Token::Tag { .. } | Token::Result(_) | Token::Word(_) => {}
        }
        Ok(())
    }

    fn play(&mut self, pit: Pit) -> Result<(), Cause> {
        let from = self.cursor.node.ok_or_else(|| Cause::NoMoveBefore("(".into()))?;
        let before = self.record.position(from);
        let after = match before.ending() {
            // The board has been swept, so what another program played next cannot be checked.
            Some(Ending::NoCapture) => Ok(*before),
            _ => before.past_majority().play(pit),
        };
        let (at, assumed) = (self.locate(pit, self.record.ply(from) + 1), self.assumed);
        let after = after.map_err(|why| Cause::Illegal { at, why, assumed })?;
        let node = self.record.add(from, pit, after);
        (self.cursor.node, self.cursor.has_moved) = (Some(node), true);
        if !self.cursor.preface.is_empty() {
            self.annotation(node).preface = std::mem::take(&mut self.cursor.preface);
        }
        Ok(())
    }

    /// Checks that a move number skips no moves. Programs number each ply, each pair or each turn,
    /// and one that skips numbers counts pairs.
    fn check_move_number(&mut self, number: u32) -> Result<(), Cause> {
        let ply = self.cursor.node.map_or(0, |node| self.record.ply(node));
        let from_the_start = self.record.start().is_opening().then_some((1, 0));
        if let Some((last, since)) = self.cursor.numbered.or(from_the_start)
            && self.outer.is_empty()
            && number.saturating_sub(last) as usize > (ply - since).div_ceil(2)
        {
            return Err(Cause::MissingMoves(number));
        }
        self.cursor.numbered = Some((number, ply));
        Ok(())
    }

    /// Checks a written `+n`. Programs differ on whether it counts the seed sown in the store, and
    /// the final sweep.
    fn check_gain(&mut self, written: u32) -> Result<(), Cause> {
        let found = self.last_move().and_then(|node| Some((node, self.record.origin(node)?)));
        let (node, (from, pit)) = found.ok_or(Cause::NoMoveBefore(format!("+{written}")))?;
        let (before, after) = (self.record.position(from), self.record.position(node));
        let (mut captured, mut swept) = (0, 0);
        let played = before.past_majority().play_with_events(pit, |event| match event {
            Event::Capture { seeds, .. } => captured += seeds,
            Event::Sweep { seeds, to, .. } if to == pit.side() => swept += seeds,
            _ => {}
        });
        let gain = after.board().score(pit.side()) - before.board().score(pit.side());
        // Where other programs end the game, each side also takes its own row.
        let with_row = gain + after.board().row_total(pit.side());
        let fits = |gain: u8| written == u32::from(gain);
        let is_right = [gain, captured, gain - swept].into_iter().any(fits)
            || fits(with_row) && (after.ending().is_some() || notes::repeats(&self.record, node));
        // Moves played after the final sweep cannot be checked, so neither can their gains.
        if !is_right && played.is_ok() {
            let (at, assumed) = (self.locate(pit, self.record.ply(node)), self.assumed);
            return Err(Cause::WrongGain { at, written, gain, assumed });
        }
        self.record.node_mut(node).gain = match written.try_into() {
            Ok(written) if written > gain => written,
            _ => gain,
        };
        Ok(())
    }

    fn comment(&mut self, text: &str) {
        let at_start = self.outer.is_empty().then_some(Record::START);
        match self.last_move().or(at_start) {
            _ if text.is_empty() => {}
            Some(node) => append(&mut self.annotation(node).comment, text),
            None => append(&mut self.cursor.preface, text),
        }
    }

    fn last_move(&self) -> Option<NodeId> {
        self.cursor.node.filter(|_| self.cursor.has_moved)
    }

    fn annotation(&mut self, node: NodeId) -> &mut Annotation {
        self.record.node_mut(node).annotation.get_or_insert_default()
    }

    fn locate(&self, pit: Pit, ply: usize) -> MoveAt {
        MoveAt { pit, ply: ply as u32, number: self.cursor.numbered.map(|(number, _)| number) }
    }
}

/// Joins a comment's lines. Programs wrap comments, so the line breaks mean nothing.
fn on_one_line(text: &str) -> String {
    let is_gap = |it: char| it.is_ascii_whitespace() || ends_line(it);
    let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    if text.trim().is_empty() { String::new() } else { words.join(" ") }
}

fn append(text: &mut String, more: &str) {
    text.extend((!text.is_empty()).then_some(' '));
    text.push_str(more);
}
