//! Implements `awale uci`, which serves the engine on standard input and output.

mod command;

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::Instant;

use awale::engine::{Engine, Level, Progress, engine};
use awale::rules::{Game, RuleSet, Setup, Side, letters};

use crate::args::UciArgs;
use crate::failure::print_stderr;
use crate::limit::Limit;
use crate::lines::lines;
use command::{Go, UciCommand};

struct Session<W> {
    out: W,
    lines: Receiver<String>,
    /// The commands that arrived during a search and wait for its end.
    deferred: VecDeque<UciCommand>,
    engine: Box<dyn Engine>,
    level: Level,
    /// The current game, or `None` after a bad `position` command, since a move for the previous
    /// position would mislead.
    game: Option<Game>,
    seed: u64,
}

pub fn serve(args: &UciArgs, out: impl Write) -> io::Result<()> {
    let &UciArgs { rules, level, seed } = args;
    let mut session = Session {
        out,
        lines: lines(io::stdin()),
        deferred: VecDeque::new(),
        engine: engine(rules),
        level,
        game: Some(opening(rules)),
        seed,
    };
    while let Some(command) = session.deferred.pop_front().or_else(|| session.wait_for_command()) {
        match command {
            UciCommand::Uci => {
                let name = concat!("Awalé et mancala ", env!("CARGO_PKG_VERSION"));
                session.send(format_args!("id name {name}\nuciok"))?;
            }
            UciCommand::IsReady => {
                while session.build_endgames_slice() {}
                session.send(format_args!("readyok"))?;
            }
            UciCommand::NewGame => {
                session.engine.clear_table();
                session.game = Some(opening(rules));
            }
            UciCommand::Position(game) => session.game = game,
            UciCommand::Go(go) => session.go(&go)?,
            UciCommand::Stop | UciCommand::Ignored => {}
            UciCommand::Quit => break,
        }
    }
    Ok(())
}

fn opening(rules: RuleSet) -> Game {
    Game::new(Setup::opening(rules.into(), Side::South))
}

impl<W: Write> Session<W> {
    fn wait_for_command(&mut self) -> Option<UciCommand> {
        self.lines.recv().ok().map(|line| self.parse_line(&line))
    }

    fn parse_line(&mut self, line: &str) -> UciCommand {
        UciCommand::parse(self.engine.rule_set(), line).unwrap_or_else(|cause| {
            self.report_error(&cause);
            let is_position = line.split_whitespace().next() == Some("position");
            if is_position { UciCommand::Position(None) } else { UciCommand::Ignored }
        })
    }

    /// Reports an error on both outputs, since a program that drives an engine seldom reads
    /// standard error.
    fn report_error(&mut self, cause: &str) {
        print_stderr(format_args!("error: {cause}"));
        // If standard output has closed, the next reply fails and ends the session.
        let _ = self.send(format_args!("info string error: {cause}"));
    }

    fn build_endgames_slice(&mut self) -> bool {
        self.level == Level::Six && self.engine.build_endgames_slice()
    }

    fn go(&mut self, go: &Go) -> io::Result<()> {
        go.error.iter().for_each(|cause| self.report_error(cause));
        let Some(game) = self.game.as_ref().filter(|it| it.position().ending().is_none()) else {
            return self.send(format_args!("bestmove 0000"));
        };
        let start = Instant::now();
        let limit = go.limit_for(game.position().turn());
        let limit = match self.level.thinking_millis() {
            None => Limit { movetime: None, ..limit },
            Some(_) if go.infinite => limit,
            Some(_) => limit.or_default_time(),
        };
        self.seed = self.seed.wrapping_add(1);
        let config = limit.restrict(self.level.search_config(game, self.seed));
        self.engine.start_search(game, config, self.seed);

        let mut last_sent = None;
        loop {
            let is_searching = self.engine.search_slice();
            let is_last = self.is_stopped(go.infinite, is_searching)?
                || limit.time().is_some_and(|time| start.elapsed() >= time);
            let progress = self.engine.progress();
            // An `info` line is sent for each new depth, each new best move, and the final state.
            let has_changed = |it: &Progress| {
                last_sent.is_none_or(|last_sent: Progress| {
                    (last_sent.depth, last_sent.best) != (it.depth, it.best)
                        || is_last && last_sent != *it
                })
            };
            if let Some(progress) = progress.filter(has_changed) {
                self.send_info(&progress, start)?;
                last_sent = Some(progress);
            }
            if is_last {
                break;
            }
        }
        match self.engine.principal_variation().as_slice() {
            [] => self.send(format_args!("bestmove 0000")),
            [best] => self.send(format_args!("bestmove {best}")),
            [best, next, ..] => self.send(format_args!("bestmove {best} ponder {next}")),
        }
    }

    /// Reads the commands that arrived meanwhile, and returns whether the search should end. An
    /// infinite search with nothing left to do blocks here.
    fn is_stopped(&mut self, infinite: bool, is_searching: bool) -> io::Result<bool> {
        loop {
            // A command queued behind another `go` is meant for that search, unless the current one
            // is infinite.
            let urgent = (self.deferred.iter())
                .take_while(|command| infinite || !matches!(command, UciCommand::Go(_)))
                .position(|command| {
                    matches!(command, UciCommand::IsReady | UciCommand::Stop | UciCommand::Quit)
                });
            match urgent.map(|place| (place, &self.deferred[place])) {
                Some((place, UciCommand::IsReady)) => {
                    self.deferred.remove(place);
                    self.send(format_args!("readyok"))?;
                    continue;
                }
                Some((_, UciCommand::Quit)) => return Ok(true),
                Some((place, _)) => return Ok(self.deferred.remove(place).is_some()),
                None => {}
            }
            let line = match infinite && !is_searching {
                true => self.lines.recv().map_err(TryRecvError::from),
                false => self.lines.try_recv(),
            };
            match line {
                Ok(line) => {
                    let command = self.parse_line(&line);
                    self.deferred.push_back(command);
                }
                Err(TryRecvError::Empty) => return Ok(!is_searching),
                Err(TryRecvError::Disconnected) => return Ok(infinite || !is_searching),
            }
        }
    }

    fn send_info(&mut self, progress: &Progress, start: Instant) -> io::Result<()> {
        let Progress { depth, nodes, .. } = progress;
        let score = self.engine.score().unwrap_or_default().hundredths();
        let line = letters(&self.engine.principal_variation());
        let time = start.elapsed().as_millis();
        self.send(format_args!(
            "info depth {depth} score cp {score} nodes {nodes} time {time} pv {line}"
        ))
    }

    fn send(&mut self, line: std::fmt::Arguments) -> io::Result<()> {
        writeln!(self.out, "{line}")?;
        self.out.flush()
    }
}
