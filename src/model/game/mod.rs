//! A game as people play it, keep it and talk about it. Every screen builds on these types.

mod analysed_game;
mod announcement;
mod choice;
mod commentary;
mod counts;
mod game_id;
mod game_result;
mod hint;
pub mod link;
mod pasted;
mod round;
mod search_text;
mod seating;
mod standing;
mod summary;
mod tally;
mod timestamp;
mod versions;

pub use analysed_game::AnalysedGame;
pub use announcement::{Announcement, CapturedPits, Landing, Refusal};
pub use choice::{GameChoice, Starter, prefers_random_start};
pub use commentary::Commentary;
pub(super) use counts::{CountRow, Counts};
pub use game_id::GameId;
pub(super) use game_result::{GameResult, ResultKind};
pub use hint::{Hint, HintReason};
pub use link::LinkError;
pub(super) use pasted::{pasted_link, pasted_position};
pub use round::Round;
pub(super) use search_text::fold_words;
pub use seating::{Opponent, Player, Seating};
pub use standing::Standing;
pub use summary::{Fact, GameState, Summary};
pub use tally::{Tally, TallyRow};
pub use timestamp::{Timestamp, format_date_tag, parse_date_tag};
pub(super) use versions::{are_stages_of_one_game, merge_versions};
