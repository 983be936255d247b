//! Parses the commands that `awale uci` receives.

use std::str::FromStr;

use awale::rules::{Game, RuleSet, Side, excerpt};

use crate::limit::Limit;
use crate::lines::MAX_LINE_BYTES;

pub enum UciCommand {
    Uci,
    IsReady,
    NewGame,
    /// Sets the position. `None` stands for a `position` command that could not be parsed.
    Position(Option<Game>),
    Go(Go),
    Stop,
    Quit,
    /// The line is empty, or is a UCI command that has no effect here.
    Ignored,
}

#[derive(Default)]
pub struct Go {
    pub limit: Limit,
    /// Whether `bestmove` waits for `stop`.
    pub infinite: bool,
    /// The error for the first argument that could not be parsed. The other arguments still apply.
    pub error: Option<String>,
    /// The milliseconds left to South and to North. `increments` is in the same order.
    clocks: [Option<u32>; 2],
    increments: [u32; 2],
}

impl UciCommand {
    pub fn parse(rules: RuleSet, line: &str) -> Result<UciCommand, String> {
        if line.len() >= MAX_LINE_BYTES {
            return Err(format!("a line must be shorter than {MAX_LINE_BYTES} bytes"));
        }
        let words: Vec<&str> = line.trim_start_matches('\u{FEFF}').split_whitespace().collect();
        Ok(match words.as_slice() {
            ["uci"] => UciCommand::Uci,
            ["isready"] => UciCommand::IsReady,
            ["ucinewgame"] => UciCommand::NewGame,
            ["position", rest @ ..] => UciCommand::Position(Some(position(rules, rest)?)),
            ["go", rest @ ..] => UciCommand::Go(Go::parse(rest)),
            ["stop" | "ponderhit"] => UciCommand::Stop,
            ["quit"] => UciCommand::Quit,
            [] | ["setoption" | "debug" | "register", ..] => UciCommand::Ignored,
            _ => return Err(format!("unknown command “{}”", excerpt(line.trim()))),
        })
    }
}

fn position(rules: RuleSet, words: &[&str]) -> Result<Game, String> {
    let (start, moves) = match words {
        ["startpos", rest @ ..] => (None, rest),
        ["fen", start, rest @ ..] => (Some(*start), rest),
        _ => return Err("position takes “startpos”, or “fen” and a position".into()),
    };
    let moves = match moves {
        [] => String::new(),
        ["moves", moves @ ..] => moves.concat(),
        [other, ..] => return Err(format!("expected “moves”, not “{}”", excerpt(other))),
    };
    Game::from_notation(rules, start, &moves).map_err(|error| error.to_string())
}

impl Go {
    fn parse(words: &[&str]) -> Go {
        let (mut go, mut words) = (Go::default(), words.iter().copied());
        while let Some(name) = words.next() {
            let error = go.set(name, &mut words).err();
            go.error = go.error.or(error);
        }
        go
    }

    fn set<'a>(
        &mut self,
        name: &str,
        words: &mut impl Iterator<Item = &'a str>,
    ) -> Result<(), String> {
        // A clock that has run out may be sent as a negative number.
        let mut millis =
            || number(name, words.next()).map(|it: i64| it.clamp(0, u32::MAX.into()) as u32);
        match name {
            "infinite" | "ponder" => self.infinite = true,
            "movetime" => self.limit.movetime = Some(millis()?),
            "wtime" => self.clocks[0] = Some(millis()?),
            "btime" => self.clocks[1] = Some(millis()?),
            "winc" => self.increments[0] = millis()?,
            "binc" => self.increments[1] = millis()?,
            "nodes" => self.limit.nodes = Some(number(name, words.next())?),
            "depth" => {
                let depth: u64 = number(name, words.next())?;
                self.limit.depth = Some(depth.try_into().unwrap_or(u8::MAX));
            }
            "movestogo" => _ = words.next(),
            _ => return Err(format!("go does not take “{}”", excerpt(name))),
        }
        Ok(())
    }

    /// Returns the search limits, with the side's clock turned into a time for this move.
    pub fn limit_for(&self, side: Side) -> Limit {
        let share = |left: u32| (left / 40 + self.increments[side as usize] / 2).min(left / 2);
        let movetime = self.limit.movetime.or(self.clocks[side as usize].map(share));
        Limit { movetime, ..self.limit }
    }
}

fn number<T: FromStr>(name: &str, word: Option<&str>) -> Result<T, String> {
    let word = word.unwrap_or_default();
    word.parse().map_err(|_| format!("{name} takes a whole number, not “{}”", excerpt(word)))
}
