//! Another engine, run as a command and spoken to in UCI.

use std::io::Write;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use awale::rules::{Game, Pit, Side, excerpt, letters};

use super::player::Player;
use crate::failure::Failure;
use crate::limit::Limit;
use crate::lines::lines;

/// Allowed for any answer, on top of a move's time. An engine may build tables as it starts.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Peer {
    name: String,
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
    limit: Limit,
    /// Aalina has this option, and must be told its side.
    has_engine_turn: bool,
    /// The ply from which it is told the game.
    told_from: usize,
}

impl Peer {
    pub fn start(command_line: &str, limit: Limit) -> Result<Peer, Failure> {
        let name = command_line.to_owned();
        let cannot_run = |cause: &dyn std::fmt::Display| {
            Failure::Input(format!(
                "“{name}” is not a level from 1 to 6, “beginner” or “baseline”, and cannot be run: {cause}"
            ))
        };
        let words =
            shlex::split(command_line).ok_or_else(|| cannot_run(&"a quote is not closed"))?;
        let (program, arguments) = words.split_first().ok_or_else(|| cannot_run(&"it is empty"))?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().map_err(|error| cannot_run(&error))?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (input, output) = pipes.ok_or_else(|| cannot_run(&"it has no pipes"))?;

        let output = lines(output);
        let mut peer =
            Peer { name, child, input, output, limit, has_engine_turn: false, told_from: 0 };
        let greeting = peer.ask("uci", "uciok", Some(PATIENCE))?;
        peer.has_engine_turn =
            greeting.iter().any(|line| line.starts_with("option name EngineTurn"));
        Ok(peer)
    }

    /// The lines it says, up to the one that starts with `answer`.
    fn ask(
        &mut self,
        order: &str,
        answer: &str,
        patience: Option<Duration>,
    ) -> Result<Vec<String>, Failure> {
        // If it has gone, the wait below says so.
        let _ = self.input.write_all(format!("{order}\n").as_bytes());
        let (start, mut heard) = (Instant::now(), Vec::new());
        loop {
            let left = patience.map_or(Duration::MAX, |it| it.saturating_sub(start.elapsed()));
            let line = match self.output.recv_timeout(left) {
                Ok(line) if !left.is_zero() => line,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(self.fault(&format!("ended before it said “{answer}”")));
                }
                _ => return Err(self.fault(&format!("did not say “{answer}” in time"))),
            };
            let first_word = line.split_whitespace().next().unwrap_or_default();
            let is_answer = first_word == answer;
            if is_answer || first_word == "option" {
                heard.push(line);
            }
            if is_answer {
                return Ok(heard);
            }
        }
    }

    fn best_move(&mut self, game: &Game) -> Result<String, Failure> {
        let start = match self.told_from {
            0 if game.start().is_opening()
                && game.start().variant() == game.position().rules().into() =>
            {
                "startpos".into()
            }
            0 => format!("fen {}", game.start()),
            ply => format!("fen {}", game.positions()[ply]),
        };
        let moves = match &game.moves()[self.told_from..] {
            [] => String::new(),
            moves => format!(" moves {}", letters(moves)),
        };
        let order = format!("position {start}{moves}\n{}", self.limit);
        let heard = self.ask(&order, "bestmove", self.limit.time().map(|time| time + PATIENCE))?;
        let word = heard.last().and_then(|line| line.split_whitespace().nth(1));
        Ok(word.unwrap_or_default().into())
    }

    fn fault(&self, what: &str) -> Failure {
        Failure::Peer(format!("“{}” {what}", self.name))
    }
}

impl Player for Peer {
    fn sit(&mut self, side: Side) -> Result<(), Failure> {
        self.told_from = 0;
        let option = match (self.has_engine_turn, side) {
            (false, _) => "",
            (true, Side::South) => "setoption name EngineTurn value south\n",
            (true, Side::North) => "setoption name EngineTurn value north\n",
        };
        self.ask(&format!("ucinewgame\n{option}isready"), "readyok", Some(PATIENCE)).map(drop)
    }

    fn choose(&mut self, game: &Game, _seed: u64) -> Result<Pit, Failure> {
        let mut word = self.best_move(game)?;
        // An engine for which a repetition ends the game is told it afresh from there.
        if word == "0000" && self.told_from < game.moves().len() {
            self.told_from = game.moves().len();
            word = self.best_move(game)?;
        }
        let pit = word.parse().ok().and_then(Pit::from_letter);
        pit.filter(|&pit| game.position().check(pit).is_ok()).ok_or_else(|| {
            let (word, position) = (excerpt(&word), game.position());
            self.fault(&format!("played “{word}”, which is not a legal move in {position}"))
        })
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        let _ = self.input.write_all(b"quit\n");
        // Its output closes when it has quit.
        let deadline = Instant::now() + Duration::from_secs(1);
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && self.output.recv_timeout(left).is_ok()
        {}
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
