//! Implements `awale replay`, which prints the positions of a game or of a file's games.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use awale::record::{self, ParsedRecord, SIZE_LIMIT};
use awale::rules::{Game, RuleSet};

use crate::args::ReplayArgs;
use crate::failure::{Failure, print_stderr};

pub fn replay(args: &ReplayArgs, out: &mut impl Write) -> Result<(), Failure> {
    let Some(path) = &args.file else {
        return Ok(print(&args.moves.read(args.rules.unwrap_or(RuleSet::Oware))?, out)?);
    };
    let refuse = |cause: &dyn Display| Failure::Input(format!("{}: {cause}", path.display()));
    let bytes = read(path).map_err(|error| refuse(&error))?;
    let text = record::decode(&bytes).map_err(|error| refuse(&error))?;
    let wanted = args.game.map(usize::from);
    let games = || record::read(&text, args.rules).take(wanted.unwrap_or(usize::MAX));

    // The text is parsed twice, so that an error prints no partial result and only one game is in
    // memory at a time.
    let count = games().try_fold(0, |count, game| game.map(|_| count + 1));
    let count = count.map_err(|error| refuse(&error))?;
    if wanted > Some(count) {
        return Err(refuse(&format!("its last game is number {count}")));
    }
    let first = wanted.unwrap_or(1);
    for (number, ParsedRecord { record, notes, .. }) in (1..).zip(games().flatten()).skip(first - 1)
    {
        let game = if count > 1 { format!("game {number}: ") } else { String::new() };
        notes.iter().for_each(|note| print_stderr(format_args!("note: {game}{note}")));
        if number > first {
            writeln!(out)?;
        }
        print(&record.game_to(record.end()), out)?;
    }
    Ok(())
}

/// Reads a file up to one byte past the size limit, which is enough to tell that it is too large.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn print(game: &Game, out: &mut impl Write) -> io::Result<()> {
    game.positions()[1..].iter().try_for_each(|position| writeln!(out, "{position}"))
}
