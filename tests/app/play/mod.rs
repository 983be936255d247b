//! These tests are of the game's own screen.

mod animation;
mod announcements;
mod computer;
mod confirming;
mod games;
mod hints;
mod links;
mod monkey;
mod offline;
mod other_rules;
mod presses;
mod previews;
mod read_outs;
mod seeds;
mod status;
mod tally;
mod updates;
mod words;
