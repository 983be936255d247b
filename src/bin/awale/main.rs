//! Runs the `awale` command.

mod args;
mod failure;
mod limit;
mod lines;
mod matches;
mod perft;
mod puzzles;
mod replay;
mod solve;
mod throttle;
mod uci;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;
use std::time::Instant;

use awale::engine::bench;
use clap::Parser;

use args::{Args, Command};
use failure::{Failure, print_stderr};

fn main() -> ExitCode {
    let (message, code) = match run(Args::parse().command) {
        Ok(()) => return ExitCode::SUCCESS,
        // A closed pipe means that the reader has all it wants, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => (format!("cannot write the result: {error}"), 1),
        Err(Failure::ExternalEngine(message)) => (message, 1),
        // Bad input exits with the code that clap uses for a bad flag.
        Err(Failure::Input(message)) => (message, 2),
    };
    print_stderr(format_args!("error: {message}"));
    ExitCode::from(code)
}

fn run(command: Command) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    match command {
        Command::Replay(args) => replay::replay(&args, &mut out)?,
        Command::Perft { game, depth } => {
            writeln!(out, "{}", perft::perft(game.read()?, depth))?;
        }
        Command::Solve { game, all, memory } => {
            solve::solve(&game.read_unfinished()?, all, memory, &mut out)?;
        }
        Command::Puzzles { rules, goals } => puzzles::list(rules, goals, &mut out)?,
        Command::Uci(args) => uci::serve(&args, &mut out)?,
        Command::Match(args) => matches::play(&args, &mut out)?,
        Command::Bench => {
            let start = Instant::now();
            let nodes = bench::run();
            let speed = nodes as f64 / start.elapsed().as_secs_f64();
            writeln!(out, "{nodes} nodes\n{speed:.0} nodes a second")?;
        }
    }
    Ok(out.flush()?)
}
