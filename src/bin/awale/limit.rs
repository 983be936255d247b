//! Defines the limits on a search that apply on top of a level's own.

use std::fmt;
use std::time::Duration;

use awale::engine::SearchConfig;

/// Doc comments here are the text of `--help`.
#[derive(clap::Args, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[group(multiple = false)]
pub struct Limit {
    /// Milliseconds a move, for the players that go by the clock [default: 1000]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u32).range(1..))]
    pub movetime: Option<u32>,
    /// Turns to look ahead, in place of the clock
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    pub depth: Option<u8>,
    /// Nodes a move, in place of the clock
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub nodes: Option<u64>,
}

impl Limit {
    /// Returns these limits, or level 6's time per move if none is set.
    pub fn or_default_time(self) -> Limit {
        let usual = awale::engine::Level::Six.thinking_millis();
        if self == Limit::default() { Limit { movetime: usual, ..self } } else { self }
    }

    pub fn time(&self) -> Option<Duration> {
        self.movetime.map(|millis| Duration::from_millis(millis.into()))
    }

    pub fn restrict(&self, config: SearchConfig) -> SearchConfig {
        SearchConfig {
            depth: self.depth.map_or(config.depth, |depth| depth.min(config.depth)),
            nodes: self.nodes.map_or(config.nodes, |nodes| nodes.min(config.nodes)),
            ..config
        }
    }
}

/// Formats the limits as a UCI `go` command.
impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("go")?;
        let limits = [
            ("movetime", self.movetime.map(u64::from)),
            ("depth", self.depth.map(u64::from)),
            ("nodes", self.nodes),
        ];
        limits.iter().try_for_each(|(name, it)| it.map_or(Ok(()), |it| write!(f, " {name} {it}")))
    }
}
