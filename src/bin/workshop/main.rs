//! Trains a network of `src/engine/data/`. It is run by `make networks`.

mod learner;
mod self_play;
mod train;

use std::io;
use std::path::PathBuf;

use awale::rules::Rules;
use awale::with_game;
use clap::Parser;

#[derive(Parser)]
struct Args {
    #[arg(value_parser = |code: &str| Rules::from_code(code).ok_or("unknown rules"))]
    rules: Rules,
    rounds: usize,
    file: PathBuf,
}

fn main() -> io::Result<()> {
    let Args { rules, rounds, file } = Args::parse();
    std::fs::write(file, *with_game!(rules, G => train::train::<G>(rounds)))
}
