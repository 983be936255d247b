//! These tests are of the screens other than the game.

mod analysis;
mod annotating;
mod editor;
mod exercises;
mod identity;
mod import;
mod library;
mod naming;
mod reading;
mod review;
mod turkish;
