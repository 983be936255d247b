//! Checks the command and the library against the folder of outside data that VECTORS names.

#[path = "support/command.rs"]
mod command;

use std::collections::BTreeMap;
use std::path::PathBuf;

use awale::record::ParsedRecord;
use awale::rules::{Ending, Game, RuleSet, letters};
use command::{awale, printed, printed_with_progress};
use serde::Deserialize;
use serde::de::DeserializeOwned;

#[derive(Deserialize)]
struct RecordedGame {
    moves: String,
    positions: Vec<String>,
    end: String,
}

#[derive(Deserialize)]
struct Example {
    rules: String,
    shows: String,
    position: String,
    r#move: String,
    after: String,
    end: Option<String>,
}

#[derive(Deserialize)]
struct Perft {
    rules: String,
    moves: String,
    perft: Vec<u64>,
}

#[derive(Deserialize)]
struct Endgame {
    rules: String,
    position: String,
    #[serde(alias = "outcomes")]
    margins: BTreeMap<String, serde_json::Value>,
}

#[derive(Deserialize)]
struct Typed {
    file: String,
    rules: String,
    moves: String,
    may_refuse: bool,
}

fn folder() -> PathBuf {
    std::env::var("VECTORS").expect("VECTORS must name the folder of vectors").into()
}

fn read<T: DeserializeOwned>(file: &str) -> Vec<T> {
    let path = folder().join(file);
    let text = std::fs::read_to_string(&path)
        .unwrap_or_else(|error| panic!("cannot read {}: {error}", path.display()));
    let lines: Vec<T> = serde_json::Deserializer::from_str(&text)
        .into_iter()
        .map(|line| line.unwrap_or_else(|error| panic!("{file}: {error}")))
        .collect();
    assert!(!lines.is_empty(), "{file} is empty");
    lines
}

/// Returns the vectors' name for how a game ended.
fn end(rules: &str, position: Option<&str>, moves: &str) -> &'static str {
    let game = Game::from_notation(RuleSet::from_code(rules).unwrap(), position, moves).unwrap();
    let mover = game.moves().last().unwrap().side();
    match game.position().ending() {
        None => "unfinished",
        Some(Ending::Majority(_)) => "25",
        Some(Ending::Starved(_)) => "no-feed",
        Some(Ending::NoCapture) => "100-plies",
        Some(Ending::Repetition) => "repetition",
        Some(Ending::EmptyRow { owner, .. }) if owner == mover => "mover-empty",
        Some(Ending::EmptyRow { .. }) => "opponent-empty",
        Some(Ending::EmptyBoard) => "both-empty",
        Some(Ending::Stopped(stop)) => stop.code(),
    }
}

fn check_games(rules: &str, file: &str) {
    let games = read::<RecordedGame>(file);
    for (line, game) in (1..).zip(&games) {
        let positions = printed(&["replay", "--rules", rules, "--moves", &game.moves]);
        assert_eq!(positions, game.positions, "{file}:{line}");
        assert_eq!(end(rules, None, &game.moves), game.end, "{file}:{line}");
    }
    let plies: usize = games.iter().map(|game| game.positions.len()).sum();
    println!("{file}: {} games agree, {plies} plies", games.len());
}

#[test]
fn oware_games() {
    for file in ["oware-games.jsonl", "records/aalina.jsonl", "records/playstrategy.jsonl"] {
        check_games("oware", file);
    }
}

#[test]
fn records() {
    let games = read::<RecordedGame>("records/aalina.jsonl");
    for (name, game, has_note) in
        [("finished", &games[0], false), ("played-past-25", &games[1], true)]
    {
        let path = folder().join(format!("records/{name}.ogn"));
        let args = ["replay", path.to_str().unwrap()];
        assert_eq!(printed_with_progress(&args), game.positions, "{name}");
        assert_eq!(awale(&args).stderr.starts_with(b"note: the record plays on past 25"), has_note);

        let text = std::fs::read_to_string(&path).unwrap();
        let written = awale::record::read(&text, None).next().unwrap().unwrap().record.to_string();
        assert_eq!(written, text, "{name}");
    }

    for (rules, file) in [
        (RuleSet::Oware, "records/aalina.jsonl"),
        (RuleSet::Oware, "records/playstrategy.jsonl"),
        (RuleSet::Oware, "oware-games.jsonl"),
        (RuleSet::Kalah, "kalah-games.jsonl"),
        (RuleSet::Mangala, "mangala-games.jsonl"),
        (RuleSet::OwareTournament, "other-rules/oware-tournament-games.jsonl"),
        (RuleSet::KalahEmpty, "other-rules/kalah-empty-games.jsonl"),
        (RuleSet::Avalanche, "other-rules/avalanche-games.jsonl"),
    ] {
        let games: Vec<_> = read::<RecordedGame>(file).into_iter().map(|it| it.moves).collect();
        let moves = |it: Result<ParsedRecord, _>| {
            it.map(|it| letters(it.record.game_to(it.record.end()).moves()))
        };
        let read: Result<Vec<_>, _> =
            awale::record::read(&games.join("\n"), Some(rules)).map(moves).collect();
        assert_eq!(read.as_ref(), Ok(&games), "{file}");
        println!("{file}: {} games open as bare moves, one to a line", games.len());
    }
}

#[test]
fn typed_records() {
    let (files, mut refused) = (read::<Typed>("typed/expected.jsonl"), 0);
    for Typed { file, rules, moves, may_refuse } in &files {
        let path = folder().join("typed").join(file);
        let args = ["replay", path.to_str().unwrap()];
        let output = awale(&args);
        if *may_refuse && output.status.code() == Some(2) {
            let message = String::from_utf8(output.stderr).unwrap();
            assert!(output.stdout.is_empty() && message.contains(": line "), "{message}");
            refused += 1;
        } else {
            let expected = printed(&["replay", "--rules", rules, "--moves", moves]);
            assert_eq!(printed_with_progress(&args), expected, "{file}");
        }
    }
    println!(
        "typed: {} files are read, {refused} are refused as they may be",
        files.len() - refused
    );
}

#[test]
fn kalah_games() {
    check_games("kalah", "kalah-games.jsonl");
}

#[test]
fn mangala_games() {
    check_games("mangala", "mangala-games.jsonl");
}

#[test]
fn games_by_other_rules() {
    for rules in RuleSet::ALL.into_iter().filter(|it| !it.is_usual()).map(RuleSet::code) {
        check_games(rules, &format!("other-rules/{rules}-games.jsonl"));
    }
}

#[test]
fn examples() {
    let examples = read::<Example>("examples.jsonl");
    for Example { rules, shows, position, r#move, after, end: expected_end } in &examples {
        let args = ["replay", "--rules", rules, "--position", position, "--moves", r#move];
        assert_eq!(printed(&args), [after.as_str()], "{rules}: {shows}");
        let expected_end = expected_end.as_deref().unwrap_or("unfinished");
        assert_eq!(end(rules, Some(position), r#move), expected_end, "{rules}: {shows}");
    }
    println!("examples.jsonl: {} examples agree", examples.len());
}

#[test]
fn perft() {
    let lines = read::<Perft>("perft.jsonl");
    for Perft { rules, moves, perft } in &lines {
        for (depth, count) in (1..).zip(perft) {
            let depth = format!("{depth}");
            let args = ["perft", "--rules", rules, "--moves", moves, "--depth", &depth];
            assert_eq!(printed(&args), [count.to_string()], "{args:?}");
        }
    }
    println!("perft.jsonl: {} lines agree", lines.len());
}

#[test]
fn endgames() {
    ["endgames.jsonl", "other-rules/endgames.jsonl"].into_iter().for_each(check_endgames);
}

fn check_endgames(file: &str) {
    let endgames = read::<Endgame>(file);
    for Endgame { rules, position, margins } in &endgames {
        let lines = margins.iter().map(|(pit, value)| match value.as_i64() {
            Some(0) => format!("{pit} 0"),
            Some(margin) => format!("{pit} {margin:+}"),
            None => format!("{pit} {}", value.as_str().unwrap()),
        });
        let lines: Vec<String> = lines.collect();
        let args = ["solve", "--rules", rules, "--position", position, "--all"];
        assert_eq!(printed_with_progress(&args), lines, "{rules}: {position}");

        let rank = |line: &String| match &line[2..] {
            "win" => 1,
            "draw" => 0,
            "loss" => -1,
            margin => margin.parse().unwrap(),
        };
        let [best] = &printed_with_progress(&args[..5])[..] else {
            panic!("{position}: not one line")
        };
        assert!(lines.contains(best), "{rules}: {position}: {best}");
        assert_eq!(Some(rank(best)), lines.iter().map(rank).max(), "{rules}: {position}");
    }
    let values: usize = endgames.iter().map(|endgame| endgame.margins.len()).sum();
    println!("{file}: {} positions agree, {values} values", endgames.len());
}
