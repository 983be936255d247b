//! Implements the three games and their notation. This layer knows nothing of search or of the web.
//!
//! ```
//! use awale::rules::{Game, Rules};
//!
//! let game = Game::from_notation(Rules::Kalah, None, "CF")?;
//! assert_eq!(game.position().to_string(), "4-4-0-5-5-0-5-5-5-5-4-4-2-0-N");
//! # Ok::<(), awale::rules::GameError>(())
//! ```

mod board;
mod ending;
mod event;
mod excerpt;
mod fingerprint;
mod game;
mod kalah;
mod mangala;
mod oware;
mod perft;
mod pit;
mod position;
mod preview;
mod rule_set;
mod serialize;
mod setup;
mod setup_error;
mod side;
mod stores;
mod variant;

pub use board::Board;
pub use ending::{Ending, Outcome, Stop};
pub use event::{Event, Place};
#[doc(hidden)]
pub use excerpt::excerpt;
pub(crate) use fingerprint::fingerprint;
pub use game::{Game, GameError, MoveError};
pub(crate) use oware::{QUIET_LIMIT, WINNING_SCORE};
pub use perft::{perft, perft_after};
pub use pit::{Pit, letters};
pub use position::{IllegalMove, Position};
#[doc(hidden)]
pub use preview::Preview;
pub use rule_set::{RuleSet, Rules};
pub use setup::Setup;
pub use setup_error::{SetupError, SetupFault};
pub use side::Side;
pub use variant::{KalahSeeds, Variant};
