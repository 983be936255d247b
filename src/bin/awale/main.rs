//! The `awale` command.

mod args;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use awale::rules::{GameError, perft};
use clap::Parser;

use args::{Args, Command};

enum Failure {
    Game(GameError),
    Output(io::Error),
}

fn main() -> ExitCode {
    let (message, code) = match run(Args::parse().command) {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader has all it wants, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => (format!("cannot write the result: {error}"), 1),
        // The same code as for a bad flag.
        Err(Failure::Game(error)) => (error.to_string(), 2),
    };
    // `eprintln!` would panic if standard error is closed too.
    let _ = writeln!(io::stderr(), "error: {message}");
    ExitCode::from(code)
}

fn run(command: Command) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    match command {
        Command::Replay { game } => {
            for position in &game.read()?.positions()[1..] {
                writeln!(out, "{position}")?;
            }
        }
        Command::Perft { game, depth } => {
            writeln!(out, "{}", perft(game.read()?.position(), depth))?;
        }
    }
    Ok(out.flush()?)
}

impl From<GameError> for Failure {
    fn from(error: GameError) -> Failure {
        Failure::Game(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}
