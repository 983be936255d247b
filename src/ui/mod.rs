//! What the game's page and the study both need of the browser: the board, and its services.
//!
//! A Yew component weighs about half a kilobyte gzipped before its first line. So a part is a plain
//! function, unless it has hooks or can skip a redraw.

pub mod address;
pub mod announcer;
pub mod archive;
pub mod board;
pub mod build;
pub mod choice;
pub mod computer;
pub mod dom;
pub mod icon;
pub mod parts;
pub mod presenter;
pub mod readings;
pub mod results;
mod root;
pub mod script;
mod speaker;
pub mod stage;
pub mod system;
pub mod texts;
pub mod vibration;
mod view;

pub use root::RootProps;
pub use view::View;
