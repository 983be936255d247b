//! Builds a record by playing a game's tokens under the rules.

use super::annotation::{Annotation, append};
use super::characters::{ends_line, tidy_position};
use super::error::{Cause, MoveAt, Note, RecordError};
use super::lexer::{Token, tidy_result};
use super::nodes::MAX_GAIN;
use super::split::RawGame;
use super::tags::{self, FEN, Tags, VARIANT};
use super::tree::{Record, gain_of, play_as_recorded};
use super::write::unescape;
use super::{NodeId, notes, prose};
use crate::rules::{Event, Pit, Position, Rules, Setup, Side, excerpt};

/// Other rules are inferred only from this many plies. Fewer might be an Oware game with a typo
/// that happens to fit them.
const PLIES_TO_INFER: usize = 16;

pub fn replay(mut raw: RawGame, rules: Option<Rules>) -> Result<(Record, Vec<Note>), RecordError> {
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
    Ok((record, notes.into_iter().flatten().collect()))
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
struct Cursor {
    node: NodeId,
    position: Position,
    ply: usize,
    /// The position before this line's last move, once it has one.
    before: Option<Position>,
    /// The last move number, and the ply that it came before.
    numbered: Option<(u32, usize)>,
    /// What has been said of the last move, which is stored when the line goes on or ends.
    annotation: Annotation<String>,
}

impl Cursor {
    fn new(node: NodeId, position: Position, ply: usize, numbered: Option<(u32, usize)>) -> Cursor {
        Cursor { node, position, ply, before: None, numbered, annotation: Annotation::default() }
    }
}

impl Replay {
    fn run(raw: &RawGame, start: Setup, is_assumed: bool) -> Result<Record, RecordError> {
        let mut replay = Replay {
            record: Record::new(start),
            assumed: is_assumed.then_some(start.variant().rules()),
            cursor: Cursor::new(Record::START, start.into(), 0, None),
            outer: Vec::new(),
        };
        for &(line, token) in &raw.tokens {
            replay.apply_token(token).map_err(|cause| cause.at(line))?;
        }
        replay.store_annotation();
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
                self.cursor.before.ok_or_else(|| Cause::NoMoveBefore(excerpt(mark)))?;
                append(&mut self.cursor.annotation.marks, mark);
            }
            Token::Comment(text) => self.comment(&on_one_line(&unescape(text))),
            Token::Open => {
                let Cursor { node, position, ply, before, numbered, .. } = self.cursor;
                let variation = match before.zip(self.record.origin(node)) {
                    Some((before, (from, _))) => Cursor::new(from, before, ply - 1, numbered),
                    None => Cursor::new(node, position, ply, numbered),
                };
                self.outer.push(std::mem::replace(&mut self.cursor, variation));
            }
            Token::Close => {
                let preface = self.store_annotation();
                self.cursor = self.outer.pop().ok_or(Cause::StrayBracket)?;
                // A variation that holds only a comment passes that comment to the outer line.
                self.comment(&preface);
            }
            Token::Tag { .. } | Token::Result(_) | Token::Word(_) => {}
        }
        Ok(())
    }

    fn play(&mut self, pit: Pit) -> Result<(), Cause> {
        let Cursor { node, position, ply, numbered, .. } = self.cursor;
        if self.outer.is_empty() && node == Record::START {
            if self.record.size() > 1 {
                return Err(Cause::NoMoveBefore("(".into()));
            }
            self.record.has_main_line = true;
        }
        let (at, assumed) = (self.locate(pit, ply + 1), self.assumed);
        let after =
            play_as_recorded(&position, pit).map_err(|why| Cause::Illegal { at, why, assumed })?;
        let preface = self.store_annotation();
        let node = self.record.nodes.add(node, pit, gain_of(&position, pit, &after));
        self.cursor = Cursor::new(node, after, ply + 1, numbered);
        (self.cursor.before, self.cursor.annotation.preface) = (Some(position), preface);
        Ok(())
    }

    /// Stores what has been said of the last move. Before a variation's first move there is none, so
    /// its comment is returned instead.
    fn store_annotation(&mut self) -> String {
        let annotation = std::mem::take(&mut self.cursor.annotation);
        if self.cursor.before.is_none() && !self.outer.is_empty() {
            return annotation.comment;
        }
        self.record.nodes.annotate(self.cursor.node, &annotation);
        String::new()
    }

    /// Checks that a move number skips no moves. Programs number each ply, each pair or each turn,
    /// and one that skips numbers counts pairs.
    fn check_move_number(&mut self, number: u32) -> Result<(), Cause> {
        let ply = self.cursor.ply;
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
        let Cursor { node, position: after, ply, before, .. } = self.cursor;
        let before = before.ok_or_else(|| Cause::NoMoveBefore(format!("+{written}")))?;
        let pit = self.record.nodes.pit(node);
        let (mut captured, mut swept) = (0, 0);
        let played = before.past_majority().play_with_events(pit, |event| match event {
            Event::Capture { seeds, .. } => captured += seeds,
            Event::Sweep { seeds, to, .. } if to == pit.side() => swept += seeds,
            _ => {}
        });
        let gain = gain_of(&before, pit, &after);
        // Where other programs end the game, each side also takes its own row.
        let with_row = gain + after.board().row_total(pit.side());
        let fits = |gain: u8| written == u32::from(gain);
        let is_right = [gain, captured, gain - swept].into_iter().any(fits)
            || fits(with_row) && (after.ending().is_some() || notes::repeats(&self.record, node));
        // Moves played after the final sweep cannot be checked, so neither can their gains.
        if !is_right && played.is_ok() {
            let (at, assumed) = (self.locate(pit, ply), self.assumed);
            return Err(Cause::WrongGain { at, written, gain, assumed });
        }
        let written = u8::try_from(written).ok().filter(|&it| it <= MAX_GAIN);
        self.record.nodes.set_gain(node, gain.max(written.unwrap_or_default()));
        Ok(())
    }

    fn comment(&mut self, text: &str) {
        append(&mut self.cursor.annotation.comment, text);
    }

    fn locate(&self, pit: Pit, ply: usize) -> MoveAt {
        MoveAt { pit, ply: ply as u32, number: self.cursor.numbered.map(|(number, _)| number) }
    }
}

/// Joins a comment's lines. Programs wrap comments, so the line breaks mean nothing.
fn on_one_line(text: &str) -> String {
    let mut line = String::new();
    if !text.trim().is_empty() {
        let words = text.split(|it: char| it.is_ascii_whitespace() || ends_line(it));
        words.for_each(|word| append(&mut line, word));
    }
    line
}
