//! These tests are of what the update loop decides for itself.

mod languages;
mod speech;
