//! `awale uci`: the worker's engine, on standard input and output.

mod order;

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::Instant;

use awale::engine::{Level, Progress, Thinker, thinker};
use awale::rules::{Game, Rules, Setup, Side, letters};

use crate::args::UciArgs;
use crate::failure::tell;
use crate::limit::Limit;
use crate::lines::lines;
use order::{Go, Order};

struct Session<W> {
    out: W,
    lines: Receiver<String>,
    /// Those that came during a search, and wait for its end.
    deferred: VecDeque<Order>,
    thinker: Box<dyn Thinker>,
    level: Level,
    /// `None` after one that could not be read: a move in the one before would mislead.
    game: Option<Game>,
    seed: u64,
}

pub fn serve(args: &UciArgs, out: impl Write) -> io::Result<()> {
    let &UciArgs { rules, level, seed } = args;
    let mut session = Session {
        out,
        lines: lines(io::stdin()),
        deferred: VecDeque::new(),
        thinker: thinker(rules),
        level,
        game: Some(opening(rules)),
        seed,
    };
    while let Some(order) = session.deferred.pop_front().or_else(|| session.wait_for_order()) {
        match order {
            Order::Uci => {
                let name = concat!("Awalé et mancala ", env!("CARGO_PKG_VERSION"));
                session.say(format_args!("id name {name}\nuciok"))?;
            }
            Order::IsReady => {
                while session.prepare_a_slice() {}
                session.say(format_args!("readyok"))?;
            }
            Order::NewGame => {
                session.thinker.forget();
                session.game = Some(opening(rules));
            }
            Order::Position(game) => session.game = game,
            Order::Go(go) => session.go(&go)?,
            Order::Stop | Order::Nothing => {}
            Order::Quit => break,
        }
    }
    Ok(())
}

fn opening(rules: Rules) -> Game {
    Game::new(Setup::opening(rules.into(), Side::South))
}

impl<W: Write> Session<W> {
    fn wait_for_order(&mut self) -> Option<Order> {
        self.lines.recv().ok().map(|line| self.read(&line))
    }

    fn read(&mut self, line: &str) -> Order {
        Order::parse(self.thinker.rules(), line).unwrap_or_else(|cause| {
            self.complain(&cause);
            let is_position = line.split_whitespace().next() == Some("position");
            if is_position { Order::Position(None) } else { Order::Nothing }
        })
    }

    /// On both outputs, since a program that drives an engine seldom reads its errors.
    fn complain(&mut self, cause: &str) {
        tell(format_args!("error: {cause}"));
        // If that output has closed, the next answer finds it out.
        let _ = self.say(format_args!("info string error: {cause}"));
    }

    fn prepare_a_slice(&mut self) -> bool {
        self.level == Level::Six && self.thinker.prepare_a_slice()
    }

    fn go(&mut self, go: &Go) -> io::Result<()> {
        go.fault.iter().for_each(|cause| self.complain(cause));
        let Some(game) = self.game.as_ref().filter(|it| it.position().ending().is_none()) else {
            return self.say(format_args!("bestmove 0000"));
        };
        let start = Instant::now();
        let limit = go.limit_for(game.position().turn());
        let limit = match self.level.thinking_millis() {
            None => Limit { movetime: None, ..limit },
            Some(_) if go.infinite => limit,
            Some(_) => limit.or_usual(),
        };
        self.seed = self.seed.wrapping_add(1);
        let sight = limit.narrow(self.level.sight(game, self.seed));
        self.thinker.consider(game.position(), sight, self.seed);

        let mut told = None;
        loop {
            let thinks = self.thinker.think_a_slice();
            let is_last = self.is_stopped(go.infinite, thinks)?
                || limit.time().is_some_and(|time| start.elapsed() >= time);
            let progress = self.thinker.progress();
            // A line for each depth, each new best move, and the last word.
            let is_news = |it: &Progress| {
                told.is_none_or(|told: Progress| {
                    (told.depth, told.best) != (it.depth, it.best) || is_last && told != *it
                })
            };
            if let Some(progress) = progress.filter(is_news) {
                self.inform(&progress, start)?;
                told = Some(progress);
            }
            if is_last {
                break;
            }
        }
        match self.thinker.line().as_slice() {
            [] => self.say(format_args!("bestmove 0000")),
            [best] => self.say(format_args!("bestmove {best}")),
            [best, next, ..] => self.say(format_args!("bestmove {best} ponder {next}")),
        }
    }

    /// Hears what has come meanwhile. An infinite search with nothing left to do waits here.
    fn is_stopped(&mut self, infinite: bool, thinks: bool) -> io::Result<bool> {
        loop {
            // Behind a deferred `go`, an order is meant for that one, unless this one has no end.
            let urgent = (self.deferred.iter())
                .take_while(|order| infinite || !matches!(order, Order::Go(_)))
                .position(|order| matches!(order, Order::IsReady | Order::Stop | Order::Quit));
            match urgent.map(|place| (place, &self.deferred[place])) {
                Some((place, Order::IsReady)) => {
                    self.deferred.remove(place);
                    self.say(format_args!("readyok"))?;
                    continue;
                }
                Some((_, Order::Quit)) => return Ok(true),
                Some((place, _)) => return Ok(self.deferred.remove(place).is_some()),
                None => {}
            }
            let line = match infinite && !thinks {
                true => self.lines.recv().map_err(TryRecvError::from),
                false => self.lines.try_recv(),
            };
            match line {
                Ok(line) => {
                    let order = self.read(&line);
                    self.deferred.push_back(order);
                }
                Err(TryRecvError::Empty) => return Ok(!thinks),
                Err(TryRecvError::Disconnected) => return Ok(infinite || !thinks),
            }
        }
    }

    fn inform(&mut self, progress: &Progress, start: Instant) -> io::Result<()> {
        let Progress { depth, value, nodes, .. } = progress;
        let (score, line) = (value.hundredths(), letters(&self.thinker.line()));
        let time = start.elapsed().as_millis();
        self.say(format_args!(
            "info depth {depth} score cp {score} nodes {nodes} time {time} pv {line}"
        ))
    }

    fn say(&mut self, line: std::fmt::Arguments) -> io::Result<()> {
        writeln!(self.out, "{line}")?;
        self.out.flush()
    }
}
