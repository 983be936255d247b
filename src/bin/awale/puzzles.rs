//! Implements `awale puzzles`.

use std::io::{self, Write};

use awale::rules::{RuleSet, Rules, letters};
use awale::school::puzzles;

use crate::failure::print_stderr;

pub fn list(only: Option<RuleSet>, with_goals: bool, out: &mut impl Write) -> io::Result<()> {
    if let Some(other) = only.filter(|it| !it.is_usual()) {
        let (code, usual) = (other.code(), other.rules().code());
        print_stderr(format_args!(
            "note: {code} has no puzzles; those of its game are under {usual}"
        ));
    }
    for rules in Rules::ALL.into_iter().filter(|&rules| only.is_none_or(|it| it == rules.into())) {
        for puzzle in puzzles(rules) {
            write!(out, "{} {} {}", rules.code(), puzzle.start, letters(&puzzle.solution))?;
            if with_goals {
                write!(out, " {} {}", puzzle.goal, puzzle.grade() as u8)?;
            }
            writeln!(out)?;
        }
    }
    Ok(())
}
