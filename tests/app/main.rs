//! Drives the real update loop over a fake platform, and checks the app's state and its words.

mod board;
mod harness;
mod people;
mod play;
#[path = "../rules/random.rs"]
mod random;
mod routes;
mod runtime;
mod storage;
mod study;
#[path = "../support/texts.rs"]
mod texts;
mod training;
