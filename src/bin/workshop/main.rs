//! Generates the committed data files. `make networks`, `make books` and `make puzzles` run it.

mod puzzles;
mod self_play;
mod train;
mod trainer;

use std::io;
use std::path::PathBuf;

use awale::engine::solver::write_book;
use awale::rules::{RuleSet, Rules};
use awale::with_game;
use clap::Parser;

const SOLVER_BYTES: u64 = 4 << 30;

#[derive(Parser)]
enum Job {
    /// Train a network of src/engine/data/
    Network {
        #[arg(value_parser = rule_set)]
        rules: RuleSet,
        rounds: usize,
        file: PathBuf,
    },
    /// Work out a book of src/engine/data/
    Book {
        #[arg(value_parser = solved_rules)]
        rules: Rules,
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
        Job::Book { rules, file } => {
            std::fs::write(file, with_game!(rules, G => write_book::<G>(SOLVER_BYTES)))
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

fn rule_set(code: &str) -> Result<RuleSet, &'static str> {
    RuleSet::from_code(code).ok_or("unknown rules")
}

fn solved_rules(code: &str) -> Result<Rules, &'static str> {
    Rules::from_code(code).filter(|it| it.has_stores()).ok_or("only kalah and mangala have a book")
}
