//! Makes the files of `src/engine/data/`. It is run by `make networks` and `make books`.

mod book;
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
    product: Product,
    #[arg(value_parser = |code: &str| Rules::from_code(code).ok_or("unknown rules"))]
    rules: Rules,
    /// Rounds of training, or positions in the book
    size: usize,
    file: PathBuf,
}

#[derive(Clone, clap::ValueEnum)]
enum Product {
    Network,
    Book,
}

fn main() -> io::Result<()> {
    let Args { product, rules, size, file } = Args::parse();
    match product {
        Product::Network => std::fs::write(file, *with_game!(rules, G => train::train::<G>(size))),
        Product::Book => std::fs::write(file, book::write(rules, size).as_flattened()),
    }
}
