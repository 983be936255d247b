//! Implements `awale solve`.

use std::io::Write;

use awale::engine::solver::{SolverProgress, solver};
use awale::rules::Game;

use crate::failure::{Failure, print_stderr};
use crate::throttle::ProgressThrottle;

pub fn solve(game: &Game, all: bool, megabytes: u32, out: &mut impl Write) -> Result<(), Failure> {
    let mut solver = solver(game.position().rule_set(), u64::from(megabytes) << 20);
    let mut throttle = ProgressThrottle::start();
    let mut show = |subject: &str, progress: &SolverProgress| {
        let Some(seconds) = throttle.due() else { return };
        let SolverProgress { bounds, nodes, table_seeds } = progress;
        let table =
            table_seeds.map(|seeds| format!(", endgames to {seeds} seeds")).unwrap_or_default();
        print_stderr(format_args!(
            "{seconds} s: {subject} lies from {} to {} ({} million nodes{table})",
            bounds.start(),
            bounds.end(),
            nodes / 1_000_000
        ));
    };

    if all {
        for pit in game.position().legal_moves() {
            let subject = format!("the value of {pit}");
            let verdict = solver.value_of(game, pit, &mut |it| show(&subject, it));
            verdict.map_or(Ok(()), |verdict| writeln!(out, "{pit} {verdict}"))?;
            out.flush()?;
        }
    } else if let Some((pit, verdict)) = solver.best_move(game, &mut |it| show("the value", it)) {
        writeln!(out, "{pit} {verdict}")?;
    }
    Ok(())
}
