//! Implements `awale match`.

mod external_engine;
mod openings;
mod player;
mod repetition;
mod score;
mod times;

use std::io::Write;
use std::time::Instant;

use awale::rules::{RuleSet, Side, letters};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::args::MatchArgs;
use crate::failure::{Failure, print_stderr};
use crate::limit::Limit;
use crate::throttle::ProgressThrottle;
use openings::openings;
use player::player;
use score::Score;
use times::MoveTimes;

pub fn play(args: &MatchArgs, out: &mut impl Write) -> Result<(), Failure> {
    let start = args.game.read_unfinished()?;
    let (rules, limit) = (start.position().rule_set(), args.limit.or_default_time());
    let second_limit =
        args.second_movetime.map_or(limit, |it| Limit { movetime: Some(it), ..Limit::default() });
    let mut players =
        [player(&args.first, rules, limit)?, player(&args.second, rules, second_limit)?];
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(args.seed);
    let pairs = args.games as usize / 2;
    let openings = openings(&start, args, pairs, &mut rng)?;

    let (mut score, mut to_repetition) = (Score::default(), Score::default());
    let mut times = [MoveTimes::default(), MoveTimes::default()];
    let mut throttle = ProgressThrottle::start();
    let games =
        openings.iter().cycle().take(pairs).flat_map(|it| Side::BOTH.map(|side| (it, side)));
    for (opening, side) in games {
        players[0].start_game(side)?;
        players[1].start_game(side.other())?;
        let mut game = opening.clone();
        while game.position().ending().is_none() {
            let (mover, asked) = (usize::from(game.position().turn() != side), Instant::now());
            let pit = players[mover].choose(&game, rng.random())?;
            times[mover].add(asked.elapsed());
            game.play(pit)
                .map_err(|why| Failure::ExternalEngine(format!("move {pit} is illegal: {why}")))?;
        }

        let board = game.position().board();
        let result = board.score(side).cmp(&board.score(side.other()));
        score.0.push(result);
        to_repetition.0.push(repetition::result(&game, side).unwrap_or(result));
        if args.list {
            let (south, north) = (board.score(Side::South), board.score(Side::North));
            let from = if args.random_start { format!(" {}", game.start()) } else { String::new() };
            writeln!(out, "{} {south}-{north} {}{from}", side.code(), letters(game.moves()))?;
            out.flush()?;
        }
        if let Some(seconds) = throttle.due() {
            print_stderr(format_args!(
                "{seconds} s: {} of {} games, {score}",
                score.0.len(),
                args.games
            ));
        }
    }

    writeln!(out, "{score}")?;
    if rules == RuleSet::Oware {
        writeln!(out, "{to_repetition}, had the first repetition ended each game")?;
    }
    writeln!(out, "Time a move: {}, against {}", times[0], times[1])?;
    Ok(())
}
