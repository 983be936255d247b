//! The address of each screen, such as `#/puzzles/oware/0badf00d`.
//!
//! A route lives in the fragment. So it needs no help from the host, and the host never sees it, though
//! it may name a kept game or hold a game's moves.

use std::fmt;

use super::game::GameId;
use crate::rules::{Game, RuleSet, Rules, letters};
use crate::school::{OwnPuzzle, Task};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Play,
    Analysis(GameSource),
    Games,
    Editor,
    Import,
    Lessons(Rules),
    Puzzles(Rules),
    Exercise(Task),
    /// This route leads to the first lesson that is not done, or else to their list.
    NextLesson(Rules),
    /// This route leads to the puzzle of whichever day it is opened. With no rules, it takes those of the
    /// game on the board.
    DailyPuzzle(Option<Rules>),
}

/// Where the analysis finds its game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameSource {
    /// This leads to the game on the board, whose address is one of the two below.
    Current,
    Kept(GameId),
    /// The game is kept nowhere, so its address spells it out.
    Moves(Game),
}

impl Route {
    /// Reads a fragment, without its `#`. One that does not start with a slash is an anchor in the game's
    /// screen. Returns `None` if the fragment names nothing that this version has.
    pub fn parse(fragment: &str) -> Option<Route> {
        let Some(path) = fragment.strip_prefix('/') else { return Some(Route::Play) };
        let path = path.trim_end_matches('/');
        let id = path.split_once('/').unwrap_or_default().1;
        Some(match path.split('/').collect::<Vec<_>>()[..] {
            [""] => Route::Play,
            ["analysis"] => Route::Analysis(GameSource::Current),
            ["analysis", rules, start, ref moves @ ..] => {
                let game =
                    Game::from_notation(RuleSet::from_code(rules)?, Some(start), &moves.join("/"));
                Route::Analysis(GameSource::Moves(game.ok()?))
            }
            ["games"] => Route::Games,
            ["games", id] => Route::Analysis(GameSource::Kept(GameId::parse(id)?)),
            ["puzzles", "daily"] => Route::DailyPuzzle(None),
            ["position"] => Route::Editor,
            ["import"] => Route::Import,
            [list, rules, ref name @ ..] => match (list, RuleSet::from_code(rules)?, name) {
                ("lessons", rules, []) => Route::Lessons(rules.rules()),
                ("lessons", rules, ["next"]) => Route::NextLesson(rules.rules()),
                ("lessons", _, [_]) => Route::Exercise(Task::lesson(id)?),
                ("puzzles", rules, []) => Route::Puzzles(rules.rules()),
                ("puzzles", rules, ["daily"]) => Route::DailyPuzzle(Some(rules.rules())),
                ("puzzles", rules, [_]) => Route::Exercise(
                    Task::puzzles(rules.rules()).into_iter().find(|it| it.id() == id)?,
                ),
                ("puzzles", _, [_, _]) => Route::Exercise(Task::Own(OwnPuzzle::parse(id)?)),
                _ => return None,
            },
            _ => return None,
        })
    }

    pub fn href(&self) -> String {
        if *self == Route::Play { "#/".into() } else { format!("#{self}") }
    }
}

/// A route displays as its fragment, without the `#`. The game's is empty.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Route::Play => Ok(()),
            Route::Analysis(GameSource::Current) => f.write_str("/analysis"),
            Route::Analysis(GameSource::Kept(id)) => write!(f, "/games/{id}"),
            Route::Analysis(GameSource::Moves(game)) => {
                write!(f, "/analysis/{}/{}", game.position().rule_set().code(), game.start())?;
                if game.moves().is_empty() {
                    Ok(())
                } else {
                    write!(f, "/{}", letters(game.moves()))
                }
            }
            Route::Games => f.write_str("/games"),
            Route::Editor => f.write_str("/position"),
            Route::Import => f.write_str("/import"),
            Route::Lessons(rules) => write!(f, "/lessons/{}", rules.code()),
            Route::Puzzles(rules) => write!(f, "/puzzles/{}", rules.code()),
            Route::Exercise(task @ Task::Lesson(_)) => write!(f, "/lessons/{}", task.id()),
            Route::Exercise(task) => write!(f, "/puzzles/{}", task.id()),
            Route::NextLesson(rules) => write!(f, "/lessons/{}/next", rules.code()),
            Route::DailyPuzzle(Some(rules)) => write!(f, "/puzzles/{}/daily", rules.code()),
            Route::DailyPuzzle(None) => f.write_str("/puzzles/daily"),
        }
    }
}
