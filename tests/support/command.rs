use std::process::{Command, Output};

pub fn awale(args: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_awale")).args(args).output().unwrap()
}

/// The lines printed by a run that must succeed in silence.
#[track_caller]
pub fn printed(args: &[&str]) -> Vec<String> {
    let output = awale(args);
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "awale {args:?}");
    lines(&output, args)
}

/// The same for a run that may be long enough to show progress.
#[track_caller]
pub fn printed_with_progress(args: &[&str]) -> Vec<String> {
    lines(&awale(args), args)
}

#[track_caller]
fn lines(output: &Output, args: &[&str]) -> Vec<String> {
    assert!(output.status.success(), "awale {args:?}: {}", String::from_utf8_lossy(&output.stderr));
    str::from_utf8(&output.stdout).unwrap().lines().map(String::from).collect()
}
