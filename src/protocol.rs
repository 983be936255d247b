//! The messages between the page and the computer's worker. Each travels as a line of words.

use std::fmt;

use crate::engine::{Analysis, Assessment, Level, Proof};
use crate::rules::{Game, Pit, Rules, letters};

/// Ties a reply to its question, so that a reply to an old one can be dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct QuestionId(u32);

impl QuestionId {
    #[must_use]
    pub fn next(self) -> QuestionId {
        QuestionId(self.0.wrapping_add(1))
    }
}

/// From the page. Any of them ends the work under way.
#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Think(Question),
    Stop,
    /// Only tests and benchmarks send it: see [`crate::engine::bench`].
    Bench,
}

/// From the worker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Sent once. A request posted before it would be lost.
    Ready,
    Move {
        id: QuestionId,
        pit: Pit,
    },
    /// `wins` if that is proven.
    Hint {
        id: QuestionId,
        pit: Pit,
        wins: bool,
    },
    /// Sent again and again as it deepens, until the one that `is_final`.
    Analysis {
        id: QuestionId,
        analysis: Analysis,
        is_final: bool,
    },
    Bench {
        nodes: u64,
    },
    /// The request could not be read, or its game is over.
    Refused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Move(Level),
    Hint,
    Analysis { millis: u32 },
}

/// About the last position of a game. It travels in notation, so the worker checks it by the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub id: QuestionId,
    pub seed: u32,
    pub topic: Topic,
    rules: String,
    start: String,
    moves: String,
}

impl Question {
    pub fn new(id: QuestionId, game: &Game, topic: Topic, seed: u32) -> Question {
        Question {
            id,
            seed,
            topic,
            rules: game.position().rules().code().into(),
            start: game.start().to_string(),
            moves: letters(game.moves()),
        }
    }

    pub fn read(&self) -> Option<Game> {
        let rules = Rules::from_code(&self.rules)?;
        Game::from_notation(rules, Some(&self.start), &self.moves).ok()
    }
}

impl Topic {
    fn parse(word: &str) -> Option<Topic> {
        Some(match word.strip_prefix("analysis:") {
            Some(millis) => Topic::Analysis { millis: millis.parse().ok()? },
            None if word == "hint" => Topic::Hint,
            None => Topic::Move(Level::new(word.parse().ok()?)?),
        })
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Topic::Move(level) => level.number().fmt(f),
            Topic::Hint => f.write_str("hint"),
            Topic::Analysis { millis } => write!(f, "analysis:{millis}"),
        }
    }
}

impl Request {
    pub fn parse(line: &str) -> Option<Request> {
        match *line.split(' ').collect::<Vec<_>>() {
            ["stop"] => Some(Request::Stop),
            ["bench"] => Some(Request::Bench),
            ["think", id, seed, topic, rules, start, moves] => Some(Request::Think(Question {
                id: QuestionId(id.parse().ok()?),
                seed: seed.parse().ok()?,
                topic: Topic::parse(topic)?,
                rules: rules.into(),
                start: start.into(),
                moves: moves.into(),
            })),
            _ => None,
        }
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Request::Think(Question { id: QuestionId(id), seed, topic, rules, start, moves }) => {
                write!(f, "think {id} {seed} {topic} {rules} {start} {moves}")
            }
            Request::Stop => f.write_str("stop"),
            Request::Bench => f.write_str("bench"),
        }
    }
}

impl Reply {
    /// The question that it answers for good.
    pub fn closes(&self) -> Option<QuestionId> {
        match *self {
            Reply::Move { id, .. }
            | Reply::Hint { id, .. }
            | Reply::Analysis { id, is_final: true, .. } => Some(id),
            _ => None,
        }
    }

    pub fn parse(line: &str) -> Option<Reply> {
        match *line.split(' ').collect::<Vec<_>>() {
            ["ready"] => Some(Reply::Ready),
            ["move", id, letter] => Some(Reply::Move {
                id: QuestionId(id.parse().ok()?),
                pit: Pit::from_letter(letter.parse().ok()?)?,
            }),
            ["hint", id, letter, wins] => Some(Reply::Hint {
                id: QuestionId(id.parse().ok()?),
                pit: Pit::from_letter(letter.parse().ok()?)?,
                wins: wins.parse().ok()?,
            }),
            ["analysis", id, is_final, depth, ref moves @ ..] => Some(Reply::Analysis {
                id: QuestionId(id.parse().ok()?),
                is_final: is_final.parse().ok()?,
                analysis: Analysis {
                    depth: depth.parse().ok()?,
                    moves: moves.iter().map(|word| assessment(word)).collect::<Option<_>>()?,
                },
            }),
            ["bench", nodes] => Some(Reply::Bench { nodes: nodes.parse().ok()? }),
            ["refused"] => Some(Reply::Refused),
            _ => None,
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Reply::Ready => f.write_str("ready"),
            Reply::Move { id: QuestionId(id), pit } => write!(f, "move {id} {pit}"),
            Reply::Hint { id: QuestionId(id), pit, wins } => write!(f, "hint {id} {pit} {wins}"),
            Reply::Analysis { id: QuestionId(id), analysis, is_final } => {
                write!(f, "analysis {id} {is_final} {}", analysis.depth)?;
                analysis.moves.iter().try_for_each(|Assessment { pit, tenths, proof, line }| {
                    write!(f, " {pit}{}:{tenths}:{}", letters(line), *proof as u8)
                })
            }
            Reply::Bench { nodes } => write!(f, "bench {nodes}"),
            Reply::Refused => f.write_str("refused"),
        }
    }
}

/// The move with its line, its value and its proof: `CFe:-15:0`.
fn assessment(word: &str) -> Option<Assessment> {
    let [moves, tenths, proof] = *word.split(':').collect::<Vec<_>>() else { return None };
    let mut moves = moves.chars().map(Pit::from_letter);
    Some(Assessment {
        pit: moves.next()??,
        tenths: tenths.parse().ok()?,
        proof: *[Proof::None, Proof::Outcome, Proof::Margin].get(proof.parse::<usize>().ok()?)?,
        line: moves.collect::<Option<_>>()?,
    })
}
