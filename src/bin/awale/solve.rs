//! `awale solve`.

use std::io::Write;

use awale::engine::solver::{Headway, solver};
use awale::rules::Position;

use crate::failure::{Failure, tell};
use crate::pace::Pace;

pub fn solve(
    position: &Position,
    all: bool,
    megabytes: u32,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut solver = solver(position.rules(), u64::from(megabytes) << 20);
    let mut pace = Pace::start();
    let mut show = |subject: &str, headway: &Headway| {
        let Some(seconds) = pace.due() else { return };
        let Headway { bounds, nodes, table_seeds } = headway;
        tell(format_args!(
            "{seconds} s: {subject} lies from {} to {} ({} million nodes, endgames to {table_seeds} seeds)",
            bounds.start(),
            bounds.end(),
            nodes / 1_000_000
        ));
    };

    if all {
        for pit in position.legal_moves() {
            let subject = format!("the value of {pit}");
            let verdict = solver.value_of(position, pit, &mut |it| show(&subject, it));
            verdict.map_or(Ok(()), |verdict| writeln!(out, "{pit} {verdict}"))?;
            out.flush()?;
        }
    } else if let Some((pit, verdict)) = solver.best_move(position, &mut |it| show("the value", it))
    {
        writeln!(out, "{pit} {verdict}")?;
    }
    Ok(())
}
