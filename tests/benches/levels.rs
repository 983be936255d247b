//! Plays each level against the one below, and prints a Markdown table: `make bench-levels`.

#[path = "../support/players.rs"]
mod players;

use awale::engine::Level;
use awale::rules::Rules;
use players::{Player, score};

fn main() {
    println!("| Match | Games | Awalé | Kalah | Mangala |\n|---|---|---|---|---|");
    row("Beginner against level 1", Player::Beginner, Player::Computer(Level::One), 400);
    for pair in Level::ALL.windows(2) {
        let name = format!("Level {} against level {}", pair[1].number(), pair[0].number());
        let games = if pair[1].thinking_millis().is_some() { 20 } else { 400 };
        row(&name, Player::Computer(pair[1]), Player::Computer(pair[0]), games);
    }
}

fn row(name: &str, player: Player, opponent: Player, games: u64) {
    let scores = Rules::ALL.map(|rules| format!("{}%", score(rules, player, opponent, games)));
    println!("| {name} | {games} | {} |", scores.join(" | "));
}
