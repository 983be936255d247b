use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use awale::rules::RuleSet;

use crate::{check_refused, words};

fn start(flags: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_awale"));
    command.args(words(format!("uci {flags}").trim()));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Sends `awale uci` all its input at once, and returns its output lines and its errors.
fn run_session(flags: &str, input: impl AsRef<[u8]>) -> (Vec<String>, String) {
    let mut child = start(flags);
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    let lines = String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect();
    (lines, String::from_utf8(output.stderr).unwrap())
}

fn best_moves(flags: &str, input: &str) -> Vec<String> {
    let (lines, _) = run_session(flags, input);
    lines.iter().filter_map(|line| Some(words(line.strip_prefix("bestmove ")?)[0].into())).collect()
}

#[test]
fn it_greets_and_takes_options_in_silence() {
    let (lines, errors) = run_session(
        "--level 3",
        "uci\r\nsetoption name EngineTurn value north\n\nisready\nquit\nuci\n",
    );
    assert!(lines[0].starts_with("id name Awalé"), "{lines:?}");
    assert_eq!(
        (&lines[1..], errors.as_str()),
        (&["uciok".to_owned(), "readyok".to_owned()][..], "")
    );
}

#[test]
fn it_reports_each_depth_and_then_its_move() {
    let (lines, _) = run_session("", "position startpos moves Ff B e\ngo depth 7\n");
    let [.., info, best] = &lines[..] else { panic!("{lines:?}") };
    let info = words(info);
    assert_eq!(info[..5], ["info", "depth", "7", "score", "cp"]);
    let line = info.last().unwrap();
    assert_eq!(*best, format!("bestmove {} ponder {}", &line[..1], &line[1..2]));
    assert_eq!(run_session("", "position startpos moves FfBe\ngo depth 7\n").0.last(), Some(best));
}

#[test]
fn it_reads_positions_of_each_game_and_has_no_move_in_a_finished_one() {
    let win = "position fen 2-2-2-0-0-1-1-0-0-0-0-7-23-10-S";
    assert_eq!(
        best_moves("", &format!("{win}\ngo movetime 50\n{win} moves F\ngo\n")),
        ["F", "0000"]
    );
    let moves = best_moves(
        "--rules kalah --level 2",
        "position startpos moves c\ngo\nucinewgame\ngo wtime 900 btime 900\n",
    );
    assert!("abdef".contains(&moves[0]) && "ABCDEF".contains(&moves[1]), "{moves:?}");
}

#[test]
fn it_has_a_move_under_every_set_of_rules() {
    for code in RuleSet::ALL.map(RuleSet::code) {
        let moves = best_moves(&format!("--rules {code}"), "position startpos\ngo depth 3\n");
        assert!("ABCDEF".contains(&moves[0]), "{code}: {moves:?}");
    }
}

#[test]
fn stop_and_quit_end_a_search_even_if_they_come_before_it_starts() {
    for input in [
        "go infinite\nstop\n",
        "go movetime 4000000000\nquit\n",
        "go depth 25\ngo infinite\nisready\nstop\n",
    ] {
        let mut child = start("--rules mangala");
        // The engine's input stays open, so nothing else can end the search.
        child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
        let lines = BufReader::new(child.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let searches = input.matches("go").count();
        assert_eq!(
            lines.filter(|line| line.starts_with("bestmove")).take(searches).count(),
            searches
        );
        assert!(child.wait_with_output().unwrap().status.success());
    }
    assert_eq!(best_moves("", "go infinite\n").len(), 1);
}

#[test]
fn a_limit_counts_beside_a_word_it_does_not_know_and_low_levels_ignore_time() {
    let (lines, _) = run_session("", "go searchmoves A depth 3\n");
    assert!(lines[0].starts_with("info string error: go does not take “searchmoves”"));
    assert!(lines[lines.len() - 2].starts_with("info depth 3 "), "{lines:?}");
    let work = |go| run_session("--level 5", go).0.len();
    assert_eq!(work("go movetime 0\n"), work("go\n"));
}

#[test]
fn a_bad_line_is_named_and_the_next_is_heard() {
    let long = format!("position startpos moves {}\n", "A".repeat(100_000));
    let lines: [(&[u8], &str); 7] = [
        (b"dance\n", "unknown command “dance”"),
        (b"\xFF\xFE\n", "unknown command"),
        (b"position\n", "startpos"),
        (b"position fen 4-4\n", "not 2"),
        (b"position startpos moves AaA\n", "move 3, “A”, is illegal"),
        (b"go depth -1\n", "depth takes a whole number, not “-1”"),
        (long.as_bytes(), "shorter than"),
    ];
    for (line, cause) in lines {
        let (lines, errors) = run_session("--level 1", [line, b"isready\n"].concat());
        assert!(errors.contains(cause) && errors.lines().count() == 1, "{errors}");
        assert!(lines.contains(&"readyok".to_owned()));
    }
    assert_eq!(best_moves("--level 1", "position startpos moves AA\ngo\n"), ["0000"]);
    check_refused("uci --level 7", "a level from 1 to 6");
}
