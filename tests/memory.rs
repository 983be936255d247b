//! Checks the memory that the densest records take. The peak is the process's own, so this file holds
//! one test.
#![cfg(target_os = "linux")]

use awale::record::{Record, read};

const TEXT_BYTES: usize = 5_000_000;
const BUDGET_KILOBYTES: usize = 150_000_000 / 1024;
/// The hundredth ply without a capture ends this game, and no move after that is checked.
const AT_THE_LIMIT: &str = "[FEN \"4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-99\"] A ";

fn peak_kilobytes() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    peak.trim_end_matches("kB").trim().parse().unwrap()
}

fn only_record(text: &str) -> Record {
    read(text, None).next().unwrap().unwrap().record
}

#[test]
fn five_megabytes_are_read_written_and_read_again_within_the_budget() {
    for (start, unit) in [(AT_THE_LIMIT, "a"), ("[Variant \"Oware\"] A ", "(B)")] {
        let count = (TEXT_BYTES - start.len()) / unit.len();
        let record = only_record(&(start.to_string() + &unit.repeat(count)));
        assert_eq!(record.size(), count + 2);
        assert_eq!(only_record(&record.to_string()).size(), record.size());
        assert!(peak_kilobytes() < BUDGET_KILOBYTES, "{unit}: {} kB", peak_kilobytes());
    }
}
