//! Defines the ways in which a command can fail.

use std::io::{self, Write};

use awale::rules::GameError;

pub enum Failure {
    /// An argument, or the file that it names, is not valid.
    Input(String),
    /// An external engine misbehaved during a match.
    ExternalEngine(String),
    Output(io::Error),
}

/// Writes a line to standard error. `eprintln!` would panic if that is closed.
pub fn print_stderr(line: std::fmt::Arguments) {
    let _ = writeln!(io::stderr(), "{line}");
}

impl From<GameError> for Failure {
    fn from(error: GameError) -> Failure {
        Failure::Input(error.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}
