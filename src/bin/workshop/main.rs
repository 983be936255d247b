//! Generates the committed data files. `make networks` and `make puzzles` run it.

mod puzzles;
mod self_play;
mod train;
mod trainer;

use std::io;
use std::path::PathBuf;

use awale::rules::Rules;
use awale::with_game;
use clap::Parser;

#[derive(Parser)]
enum Job {
    /// Train a network of src/engine/data/
    Network {
        #[arg(value_parser = rules)]
        rules: Rules,
        rounds: usize,
        file: PathBuf,
    },
    /// Mine a file of src/school/data/
    Puzzles {
        #[arg(value_parser = rules)]
        rules: Rules,
        file: PathBuf,
    },
}

fn main() -> io::Result<()> {
    match Job::parse() {
        Job::Network { rules, rounds, file } => {
            std::fs::write(file, *with_game!(rules, G => train::train::<G>(rounds)))
        }
        Job::Puzzles { rules, file } => {
            let lines = puzzles::mine(rules).into_iter().map(|puzzle| format!("{puzzle}\n"));
            std::fs::write(file, lines.collect::<String>())
        }
    }
}

fn rules(code: &str) -> Result<Rules, &'static str> {
    Rules::from_code(code).ok_or("unknown rules")
}
