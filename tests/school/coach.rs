//! Every sentence of the coach is true of its position, and a review is the same whenever it is made.

use std::collections::BTreeSet;

use awale::coach::{Reason, Review, ReviewedMove, judge};
use awale::engine::{Analysis, Assessment, Engine, Proof, SearchConfig, engine};
use awale::model::game::{Player, Seating};
use awale::rules::{Ending, Event, Game, Pit, RuleSet, Setup, Side};
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::texts;

fn play_on(mut game: Game, plies: usize, rng: &mut Rng) -> Game {
    for _ in 0..plies {
        let Some(pit) = game.position().legal_moves().choose(rng) else { break };
        game.play(pit).unwrap();
    }
    game
}

fn random_game(rules: RuleSet, plies: usize, rng: &mut Rng) -> Game {
    play_on(Game::new(Setup::opening(rules.into(), Side::South)), plies, rng)
}

/// Judges each move of a game by these values, and checks what is said of each mistake.
fn review(game: &Game, mut analyse: impl FnMut(&Game) -> Analysis) -> Review {
    let (mut review, mut before) = (Review::new(game, ""), Game::new(*game.start()));
    for &pit in game.moves() {
        let reviewed = judge(&before, pit, &analyse(&before)).unwrap();
        assert_eq!(reviewed.costs.of(reviewed.best), Some(0));
        if reviewed.is_mistake() {
            check_sentence(&before, &reviewed);
        }
        review.add(reviewed);
        before.play(pit).unwrap();
    }
    assert_eq!(Review::new(game, &review.to_string()), review);
    review
}

fn by_engine(engine: &mut dyn Engine, game: &Game) -> Analysis {
    engine.start_review(game);
    std::iter::repeat_with(|| engine.review_slice()).flatten().next().unwrap()
}

/// The coach must tell the truth whatever the engine believes, so these values and lines are random.
fn by_chance(game: &Game, rng: &mut Rng) -> Analysis {
    let assess = |pit| {
        let mut after = game.clone();
        after.play(pit).unwrap();
        let line =
            play_on(after, rng.random_range(1..=10), rng).moves()[game.moves().len() + 1..].into();
        Assessment { pit, tenths: rng.random_range(-60..60), proof: Proof::None, line }
    };
    Analysis { depth: 1, moves: game.position().legal_moves().map(assess).collect() }
}

/// Plays moves, and returns the game with the events of the last.
fn played(game: &Game, line: &[Pit]) -> (Game, Vec<Event>) {
    let (mut game, mut events) = (game.clone(), Vec::new());
    for &pit in line {
        events.clear();
        game.play_with_events(pit, |event| events.push(event)).unwrap();
    }
    (game, events)
}

fn captures(events: &[Event]) -> Vec<(Pit, u8)> {
    let capture = |it: &Event| {
        if let Event::Capture { pit, seeds, .. } = *it { Some((pit, seeds)) } else { None }
    };
    events.iter().filter_map(capture).collect()
}

fn captured(events: &[Event]) -> u8 {
    captures(events).iter().map(|it| it.1).sum()
}

fn figures(text: &str) -> Vec<usize> {
    text.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse::<usize>).collect()
}

/// Reads back what is said of the game as a whole, and holds it against its moves and their costs.
fn check_summary(game: &Game, review: &Review) {
    let (text, rules) = (texts::text(texts::language("en")), game.position().rules());
    let (moves, advantage) = (review.reviewed(), review.advantage());
    for side in Side::BOTH {
        if let Some(best) = review.best_move(side) {
            assert_eq!((game.moves()[best.ply], best.played.side()), (best.best, side));
            assert!(best.costs.worst() >= 2);
        }
        for chance in review.chances(side) {
            let words = text.chance(rules, &chance);
            let [number, seeds] = figures(&words)[..] else { panic!("{words}") };
            let gift = usize::from(moves[number - 1].cost());
            let reply =
                moves[number..].chunk_by(|one, next| one.played.side() == next.played.side());
            let reply = reply.into_iter().find(|turn| turn[0].played.side() == side).unwrap();
            let lost: usize =
                reply.iter().filter(|it| it.cost() >= 2).map(|it| usize::from(it.cost())).sum();
            assert_eq!(game.moves()[number - 1].side(), side.other());
            let is_true = match words.contains("taken") {
                true => seeds == gift - lost && seeds > lost,
                false => seeds == lost.min(gift) && 2 * seeds >= gift,
            };
            assert!(is_true, "{words}: {review}");
        }
    }
    if let Some(turn) = review.turning_point() {
        let [number, pit] = figures(&text.turning_point(Player::You, turn))[..] else { panic!() };
        assert_eq!(usize::from(game.moves()[number - 1].number()), pit);
        assert_ne!((advantage[number - 1] / 10).signum(), (advantage[number] / 10).signum());
    }
    for phase in review.phases() {
        let words = text.phase(rules, Seating::studying(Some(Side::South)), phase);
        let sign = if words.contains("you lead") { 1 } else { -1 };
        let leads = advantage[phase.first..=phase.last].iter().map(|it| it * sign);
        let (least, most) = (leads.clone().min().unwrap(), leads.max().unwrap());
        let is_true = match words.contains("level") {
            true => least > -20 && most < 20,
            false => least >= 10 && figures(&words).pop() == Some((most as usize + 5) / 10),
        };
        assert!(is_true, "{words}: {advantage:?}");
    }
}

/// Reads the English words back, and holds them against the moves that the board shows.
fn check_sentence(game: &Game, mistake: &ReviewedMove) {
    let words =
        texts::text(texts::language("en")).mistake(game.position().rules(), Player::You, mistake);
    let (name, why) = words.split_once(". ").unwrap();
    let (mover, line) = (mistake.played.side(), &mistake.explanation.line);
    let cost = usize::from(mistake.cost());
    assert_eq!(figures(name), [game.moves().len() + 1, mistake.played.number().into(), cost]);
    assert_eq!(name.contains("blunder"), cost >= 6);

    let ((end, last), (_, own)) = (played(game, line), played(game, &[mistake.played]));
    let is_true = match figures(why)[..] {
        [pit, seeds] if why.starts_with("It leaves pit") => {
            let is_named =
                |it: &(Pit, u8)| it.0.side() == mover && usize::from(it.0.number()) == pit;
            line[0] == mistake.played
                && line[1..].iter().all(|it| it.side() != mover)
                && captures(&last).iter().any(is_named)
                && usize::from(captured(&last)) == seeds
        }
        [seeds] if why.starts_with("A capture of") => {
            *line == [mistake.best]
                && usize::from(captured(&last)) == seeds
                && captured(&last) > captured(&own)
        }
        [] if why.starts_with("An extra turn") => {
            *line == [mistake.best]
                && last.contains(&Event::ExtraTurn)
                && !own.contains(&Event::ExtraTurn)
        }
        [seeds] if why.starts_with("In the expected play") => {
            let swept = |it: &Event| match *it {
                Event::Sweep { seeds, to, .. } if to != mover => usize::from(seeds),
                _ => 0,
            };
            let empty = if why.contains("empties their row") { mover.other() } else { mover };
            line[0] == mistake.played
                && last.iter().map(swept).sum::<usize>() == seeds
                && matches!(end.position().ending(), Some(Ending::Starved(side) | Ending::EmptyRow { owner: side, .. }) if side == empty)
        }
        [] => why.contains("too deep") && line[0] == mistake.played,
        _ => false,
    };
    assert!(is_true, "{}: {mistake}: {words}", game.position());
}

#[test]
fn every_sentence_is_true_in_two_hundred_games_under_each_set_of_rules() {
    for rules in RuleSet::ALL {
        let (mut rng, mut reasons) = (Rng::seed_from_u64(22), BTreeSet::new());
        for _ in 0..200 {
            let game = random_game(rules, usize::MAX, &mut rng);
            let review = review(&game, |game| by_chance(game, &mut rng));
            let mistakes = review.reviewed().iter().filter(|it| it.is_mistake());
            reasons.extend(mistakes.map(|it| it.explanation.reason.code()));
            check_graph(&review);
            check_summary(&game, &review);
        }
        let is_possible = |reason: &Reason| match reason {
            Reason::LeftPit | Reason::MissedCapture => rules.has_captures(),
            Reason::MissedExtraTurn => rules.rules().has_stores(),
            Reason::RanOut | Reason::Deep => true,
        };
        let possible = Reason::ALL.into_iter().filter(is_possible).map(Reason::code);
        assert_eq!(reasons, possible.collect(), "{rules:?}");
    }
}

/// Where nobody erred, the graph moves by two seeds at most. A mistake moves it against its player.
fn check_graph(review: &Review) {
    for (reviewed, pair) in review.reviewed().iter().zip(review.advantage().windows(2)) {
        let loss = (pair[0] - pair[1]) * if reviewed.played.side() == Side::South { 1 } else { -1 };
        assert!(if reviewed.is_mistake() { loss > 0 } else { loss.abs() <= 20 }, "{reviewed}");
    }
}

#[test]
fn the_engine_reviews_a_game_alike_whatever_it_has_done_before() {
    for rules in RuleSet::ALL {
        let game = random_game(rules, 24, &mut Rng::seed_from_u64(5));
        let (mut fresh, mut used) = (engine(rules), engine(rules));
        let first = review(&game, |game| by_engine(&mut *fresh, game));
        let second = review(&game, |game| {
            used.build_endgames_slice();
            used.start_search(game, SearchConfig::FULL_STRENGTH, 1);
            used.search_slice();
            by_engine(&mut *used, game)
        });
        assert_eq!(first, second);
        assert!(first.reviewed().iter().any(ReviewedMove::is_mistake), "{rules:?}");
        check_graph(&first);
    }
}

/// The browser's tests hold the worker to the same file.
#[test]
fn the_engine_gives_the_review_of_the_fixture() {
    let kept: serde_json::Value =
        serde_json::from_str(include_str!("../fixtures/kept-v4-reviewed.json")).unwrap();
    let game = Game::from_notation(RuleSet::Kalah, None, kept["moves"].as_str().unwrap()).unwrap();
    let mut engine = engine(RuleSet::Kalah);
    assert_eq!(review(&game, |game| by_engine(&mut *engine, game)).to_string(), kept["review"]);
}
