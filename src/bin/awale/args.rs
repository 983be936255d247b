//! Defines the command line. Doc comments here are the text of `--help`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use awale::engine::Level;
use awale::rules::{Game, GameError, RuleSet};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::failure::Failure;
use crate::limit::Limit;

/// Replay, solve and play games of Awalé (Oware abapa), Kalah and Turkish Mangala.
#[derive(clap::Parser)]
#[command(name = "awale", version, propagate_version = true, after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
}

const EXAMPLES: &str = "Examples:
  awale replay --rules oware --moves FfBe
  awale replay game.ogn
  awale perft --rules kalah --position 3-3-3-3-3-3-3-3-3-3-3-3-0-0-S --depth 8
  awale solve --rules kalah --moves CF --all
  awale uci --rules oware-tournament
  awale match --rules oware --games 20 --movetime 50 6 \"./other-engine --uci\"";

const UCI_COMMANDS: &str = "Commands:
  uci, ucinewgame
  isready                              at level 6, the first one builds the endgame table
  position startpos|fen P [moves M]
  go [movetime MS] [depth N] [nodes N] [wtime MS btime MS] [infinite]
                                       levels 1 to 5 keep their own limits, and ignore time
  stop, quit                           both cut a search short; the end of the input does not";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the position after each ply, one a line
    Replay(ReplayArgs),
    /// Print the number of move sequences of exactly N plies
    Perft {
        #[command(flatten)]
        game: GameArgs,
        /// The number of plies; the time grows about fivefold with each
        #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = depth)]
        depth: u32,
    },
    /// Print the best move and its proven value: the mover's final margin, or in Oware win, draw or
    /// loss
    ///
    /// It runs until it has the proof. That is out of reach for most Oware positions of more than
    /// about 16 seeds, and for close endgames of far fewer under oware-tournament.
    Solve {
        #[command(flatten)]
        game: GameArgs,
        /// Print a line for each legal move
        #[arg(long)]
        all: bool,
        /// The most memory to use, in megabytes
        #[arg(long, value_name = "MB", default_value_t = 1900, value_parser = clap::value_parser!(u32).range(16..))]
        memory: u32,
    },
    /// Print the app's puzzles, one a line: rules, position and solution
    Puzzles {
        /// Only those under these rules. Puzzles exist for oware, kalah and mangala
        #[arg(long, value_parser = rules_parser())]
        rules: Option<RuleSet>,
        /// Add each one's goal, then its grade from 1 to 5. The goal `gain5/2` is to score 5 more
        /// than the opponent in 2 turns; `win/3` and `draw/3` are to reach 25 and 24 in 3
        #[arg(long)]
        goals: bool,
    },
    /// Play by the UCI protocol, on standard input and output
    #[command(after_help = UCI_COMMANDS)]
    Uci(UciArgs),
    /// Play two players against each other, and print the first one's share of the points
    Match(MatchArgs),
    /// Search a fixed set of positions, and print the count of nodes and the speed
    Bench,
}

#[derive(clap::Args)]
pub struct ReplayArgs {
    /// An OGN record, or `-` for standard input. If it holds several games, an empty line follows
    /// each but the last
    #[arg(conflicts_with_all = ["position", "moves"])]
    pub file: Option<PathBuf>,
    /// Only this game of the file, counted from 1
    #[arg(long, value_name = "N", requires = "file")]
    pub game: Option<NonZeroUsize>,
    /// The rules played. With a file, those of the records that have no Variant tag
    #[arg(long, value_parser = rules_parser(), required_unless_present = "file")]
    pub rules: Option<RuleSet>,
    #[command(flatten)]
    pub moves: MovesArgs,
}

#[derive(clap::Args)]
pub struct UciArgs {
    /// The rules played
    #[arg(long, default_value = "oware", value_parser = rules_parser())]
    pub rules: RuleSet,
    /// From 1 to 6
    #[arg(long, default_value = "6", value_parser = level)]
    pub level: Level,
    /// Another seed gives other games
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
}

#[derive(clap::Args)]
pub struct MatchArgs {
    /// A level from 1 to 6, `beginner` (takes the most in sight), `baseline` (plain alpha-beta on
    /// the scores), or the command line of a UCI engine
    pub first: String,
    /// Its opponent, named in the same way
    pub second: String,
    #[command(flatten)]
    pub game: GameArgs,
    /// An even number: each opening is played from both sides
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = games)]
    pub games: u32,
    /// How many random plies make an opening
    #[arg(long, value_name = "N", default_value_t = 4)]
    pub random_plies: u8,
    /// Begin each opening from a random start of Kalah, as large as the position given
    #[arg(long, conflicts_with = "moves")]
    pub random_start: bool,
    /// Keep only the openings estimated within two seeds of level
    #[arg(long)]
    pub balanced: bool,
    #[command(flatten)]
    pub limit: Limit,
    /// Milliseconds a move for the second player, in place of the limit above
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u32).range(1..))]
    pub second_movetime: Option<u32>,
    /// Another seed gives other openings
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Also print each game: the first player's side, South's and North's scores, the moves, and
    /// a random start
    #[arg(long)]
    pub list: bool,
}

#[derive(clap::Args)]
pub struct GameArgs {
    /// The rules played
    #[arg(long, value_parser = rules_parser())]
    rules: RuleSet,
    #[command(flatten)]
    moves: MovesArgs,
}

#[derive(clap::Args)]
pub struct MovesArgs {
    /// The start: pits A–F, pits a–f, South's score, North's score and the side to move, as in
    /// 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S. In Oware a last field may count plies since the last capture,
    /// which oware-tournament ignores
    #[arg(long)]
    position: Option<String>,
    /// One letter a ply, A–F for South and a–f for North, as in FfBe. Without a position, the
    /// first letter says who starts. Under oware-tournament their positions count for a repetition
    #[arg(long)]
    moves: Option<String>,
}

impl MovesArgs {
    pub fn read(&self, rules: RuleSet) -> Result<Game, GameError> {
        let moves = self.moves.as_deref().unwrap_or_default();
        Game::from_notation(rules, self.position.as_deref(), moves)
    }
}

impl GameArgs {
    pub fn read(&self) -> Result<Game, GameError> {
        self.moves.read(self.rules)
    }

    pub fn read_unfinished(&self) -> Result<Game, Failure> {
        let game = self.read()?;
        match game.position().ending() {
            Some(_) => Err(Failure::Input(format!("the game is over: {}", game.position()))),
            None => Ok(game),
        }
    }
}

fn rules_parser() -> impl TypedValueParser<Value = RuleSet> {
    PossibleValuesParser::new(
        RuleSet::ALL.map(|it| PossibleValue::new(it.code()).help(summary(it))),
    )
    .try_map(|code| RuleSet::from_code(&code).ok_or("unknown rules"))
}

fn summary(rules: RuleSet) -> &'static str {
    match rules {
        RuleSet::Oware => "Awalé (Oware abapa), which 100 plies without a capture end",
        RuleSet::OwareTournament => "Awalé, which a repeated position ends instead",
        RuleSet::Kalah => "Kalah, where a capture needs seeds in the facing pit",
        RuleSet::KalahEmpty => "Kalah, where a capture needs no seed in the facing pit",
        RuleSet::Avalanche => {
            "Kalah with no capture, where a sowing goes on from a pit that was not empty"
        }
        RuleSet::Mangala => "Turkish Mangala",
    }
}

fn depth(text: &str) -> Result<u32, &'static str> {
    text.parse().map_err(|_| "expected a number of plies, such as 8")
}

fn level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("expected a level from 1 to 6")
}

fn games(text: &str) -> Result<u32, &'static str> {
    let games = text.parse().ok().filter(|&games: &u32| games > 0 && games.is_multiple_of(2));
    games.ok_or("expected an even number of games, such as 100")
}
