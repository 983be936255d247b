//! `awale match`.

mod openings;
mod peer;
mod player;
mod score;

use std::cmp::Ordering;
use std::collections::HashSet;
use std::io::Write;

use awale::rules::{Board, Game, Rules, Side, letters};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::args::MatchArgs;
use crate::failure::{Failure, tell};
use crate::pace::Pace;
use openings::openings;
use player::player;
use score::Score;

pub fn play(args: &MatchArgs, out: &mut impl Write) -> Result<(), Failure> {
    let start = args.game.read()?;
    let (rules, limit) = (start.position().rules(), args.limit.or_usual());
    let mut players = [player(&args.first, rules, limit)?, player(&args.second, rules, limit)?];
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(args.seed);
    let pairs = args.games as usize / 2;
    let openings = openings(&start, args.random_plies, args.balanced, pairs, &mut rng)?;

    let (mut score, mut to_repetition) = (Score::default(), Score::default());
    let mut pace = Pace::start();
    let games =
        openings.iter().cycle().take(pairs).flat_map(|it| Side::BOTH.map(|side| (it, side)));
    for (opening, side) in games {
        players[0].sit(side)?;
        players[1].sit(side.other())?;
        let mut game = opening.clone();
        while game.position().ending().is_none() {
            let mover = &mut players[usize::from(game.position().turn() != side)];
            let pit = mover.choose(&game, rng.random())?;
            game.play(pit).map_err(|why| Failure::Peer(format!("move {pit} is illegal: {why}")))?;
        }

        let board = game.position().board();
        let result = board.score(side).cmp(&board.score(side.other()));
        score.0.push(result);
        to_repetition.0.push(first_repetition(&game).map_or(result, |it| with_rows(it, side)));
        if args.list {
            let (south, north) = (board.score(Side::South), board.score(Side::North));
            writeln!(out, "{} {south}-{north} {}", side.code(), letters(game.moves()))?;
            out.flush()?;
        }
        if let Some(seconds) = pace.due() {
            tell(format_args!("{seconds} s: {} of {} games, {score}", score.0.len(), args.games));
        }
    }

    writeln!(out, "{score}")?;
    if rules == Rules::Oware {
        writeln!(out, "{to_repetition}, had the first repetition ended each game")?;
    }
    Ok(())
}

fn first_repetition(game: &Game) -> Option<&Board> {
    let mut seen = HashSet::new();
    game.positions().iter().find(|position| !seen.insert(position.to_string())).map(|it| it.board())
}

/// The result for `side` if each side takes its own row.
fn with_rows(board: &Board, side: Side) -> Ordering {
    let total = |side| board.score(side) + board.row_total(side);
    total(side).cmp(&total(side.other()))
}
