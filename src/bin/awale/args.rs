//! The command line. Doc comments here are the text of `--help`.

use awale::rules::{Game, GameError, Rules};
use clap::builder::{PossibleValuesParser, TypedValueParser};

/// Replay and count games of Awalé (Oware abapa), Kalah and Turkish Mangala.
#[derive(clap::Parser)]
#[command(name = "awale", version, propagate_version = true, after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
}

const EXAMPLES: &str = "Examples:
  awale replay --rules oware --moves FfBe
  awale perft --rules kalah --position 3-3-3-3-3-3-3-3-3-3-3-3-0-0-S --depth 8";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the position after each ply, one a line
    Replay {
        #[command(flatten)]
        game: GameArgs,
    },
    /// Print the number of move sequences of exactly N plies
    Perft {
        #[command(flatten)]
        game: GameArgs,
        /// The number of plies; the time grows about fivefold with each
        #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = depth)]
        depth: u32,
    },
}

#[derive(clap::Args)]
pub struct GameArgs {
    /// The game played
    #[arg(long, value_parser = rules_parser())]
    rules: Rules,
    /// The start: pits A–F, pits a–f, South's score, North's score and the side to move, as in
    /// 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S. In Oware a last field may count plies since the last capture
    #[arg(long)]
    position: Option<String>,
    /// One letter a ply, A–F for South and a–f for North, as in FfBe. Without a position, the
    /// first letter says who starts
    #[arg(long)]
    moves: Option<String>,
}

impl GameArgs {
    pub fn read(&self) -> Result<Game, GameError> {
        let moves = self.moves.as_deref().unwrap_or_default();
        Game::from_notation(self.rules, self.position.as_deref(), moves)
    }
}

fn rules_parser() -> impl TypedValueParser<Value = Rules> {
    PossibleValuesParser::new(Rules::ALL.map(Rules::code))
        .try_map(|code| Rules::from_code(&code).ok_or("unknown rules"))
}

fn depth(text: &str) -> Result<u32, &'static str> {
    text.parse().map_err(|_| "expected a number of plies, such as 8")
}
