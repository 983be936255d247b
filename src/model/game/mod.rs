//! A game as people play it, keep it and talk about it. Every screen builds on these types.

mod analysed_game;
mod announcement;
mod commentary;
mod hint;
mod kept_game;
pub mod link;
mod pasted;
mod round;
mod seating;
mod tally;
mod timestamp;

pub use analysed_game::{AnalysedGame, Summary};
pub use announcement::{Announcement, CapturedPits, Landing, Refusal};
pub use commentary::Commentary;
pub use hint::{Hint, HintReason};
pub use kept_game::KeptGame;
pub use link::LinkError;
pub(super) use pasted::{pasted_link, pasted_position};
pub use round::Round;
pub use seating::{Opponent, Player, Seating};
pub use tally::{Tally, TallyRow, Wins};
pub use timestamp::{Timestamp, format_date_tag, parse_date_tag};
