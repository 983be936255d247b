//! Runs another engine as a child process and talks to it in UCI.

use std::io::Write;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use awale::rules::{Game, Pit, Setup, Side, excerpt, letters};

use super::player::Player;
use super::repetition::repeats;
use crate::failure::Failure;
use crate::limit::Limit;
use crate::lines::lines;

/// The timeout is long because an engine may build tables before it says that it is ready.
const READY_TIMEOUT: Duration = Duration::from_secs(60);
/// An engine may overrun its time for a move by this much.
const MOVE_TIME_GRACE: Duration = Duration::from_secs(10);

pub struct ExternalEngine {
    name: String,
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
    limit: Limit,
    /// Whether the engine has Aalina's `EngineTurn` option. Such an engine must be told its side,
    /// and treats a repetition as the end of the game.
    is_like_aalina: bool,
}

impl ExternalEngine {
    pub fn start(command_line: &str, limit: Limit) -> Result<ExternalEngine, Failure> {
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
        let mut external =
            ExternalEngine { name, child, input, output, limit, is_like_aalina: false };
        let greeting = external.request("uci", "uciok", Some(READY_TIMEOUT))?;
        external.is_like_aalina =
            greeting.iter().any(|line| line.starts_with("option name EngineTurn"));
        Ok(external)
    }

    /// Sends a command and waits for a line that starts with `answer`. Returns any `option` lines
    /// received, followed by that line.
    fn request(
        &mut self,
        command: &str,
        answer: &str,
        timeout: Option<Duration>,
    ) -> Result<Vec<String>, Failure> {
        // A failed write means that the engine has exited, which the loop below reports.
        let _ = self.input.write_all(format!("{command}\n").as_bytes());
        let (start, mut received) = (Instant::now(), Vec::new());
        loop {
            let left = timeout.map_or(Duration::MAX, |it| it.saturating_sub(start.elapsed()));
            let line = match self.output.recv_timeout(left) {
                Ok(line) if !left.is_zero() => line,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(self.failure(&format!("ended before it said “{answer}”")));
                }
                _ => return Err(self.failure(&format!("did not say “{answer}” in time"))),
            };
            let first_word = line.split_whitespace().next().unwrap_or_default();
            let is_answer = first_word == answer;
            if is_answer || first_word == "option" {
                received.push(line);
            }
            if is_answer {
                return Ok(received);
            }
        }
    }

    fn best_move(&mut self, game: &Game) -> Result<String, Failure> {
        let from = repeats(game).last().filter(|_| self.is_like_aalina).unwrap_or(0);
        let usual = Setup::opening(game.position().rule_set().into(), Side::South);
        let start = match from {
            0 if *game.start() == usual => "startpos".into(),
            0 => format!("fen {}", game.start()),
            ply => format!("fen {}", game.positions()[ply]),
        };
        let moves = match &game.moves()[from..] {
            [] => String::new(),
            moves => format!(" moves {}", letters(moves)),
        };
        let command = format!("position {start}{moves}\n{}", self.limit);
        let received = self.request(
            &command,
            "bestmove",
            self.limit.time().map(|time| time + MOVE_TIME_GRACE),
        )?;
        let word = received.last().and_then(|line| line.split_whitespace().nth(1));
        Ok(word.unwrap_or_default().into())
    }

    fn failure(&self, what: &str) -> Failure {
        Failure::ExternalEngine(format!("“{}” {what}", self.name))
    }
}

impl Player for ExternalEngine {
    fn start_game(&mut self, side: Side) -> Result<(), Failure> {
        let option = match (self.is_like_aalina, side) {
            (false, _) => "",
            (true, Side::South) => "setoption name EngineTurn value south\n",
            (true, Side::North) => "setoption name EngineTurn value north\n",
        };
        self.request(&format!("ucinewgame\n{option}isready"), "readyok", Some(READY_TIMEOUT))
            .map(drop)
    }

    fn choose(&mut self, game: &Game, _seed: u64) -> Result<Pit, Failure> {
        let word = self.best_move(game)?;
        let pit = word.parse().ok().and_then(Pit::from_letter);
        pit.filter(|&pit| game.position().check(pit).is_ok()).ok_or_else(|| {
            let (word, position) = (excerpt(&word), game.position());
            self.failure(&format!(
                "played “{word}”, which is not a legal move in {position} (does it play {}?)",
                position.rule_set().code()
            ))
        })
    }
}

impl Drop for ExternalEngine {
    fn drop(&mut self) {
        let _ = self.input.write_all(b"quit\n");
        // The engine gets a second to quit, which closes its output, before it is killed.
        let deadline = Instant::now() + Duration::from_secs(1);
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && self.output.recv_timeout(left).is_ok()
        {}
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
