use awale::rules::{Rules, Setup, Side, perft};

use crate::position;

#[test]
fn counts_from_the_start_agree_with_other_engines() {
    let lines = include_str!("perft.txt").lines().filter(|line| !line.starts_with('#'));
    let mut checked = Vec::new();
    for line in lines {
        let mut words = line.split(' ');
        let rules = Rules::from_code(words.next().unwrap()).unwrap();
        let start = Setup::opening(rules.into(), Side::South).into();
        for (depth, count) in (1..).zip(words) {
            assert_eq!(perft(&start, depth).to_string(), count, "{rules:?} at depth {depth}");
        }
        checked.push(rules);
    }
    assert_eq!(checked, Rules::ALL);
}

#[test]
fn a_game_that_ends_sooner_counts_for_none() {
    let one_ply_left = position(Rules::Kalah, "0 0 0 0 0 1 | 1 0 0 0 0 0 | 23 23 S");
    assert_eq!([0, 1, 2, 3].map(|depth| perft(&one_ply_left, depth)), [1, 1, 0, 0]);
}
