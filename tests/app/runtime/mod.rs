//! These tests are of what the update loop decides for itself.

mod exports;
mod languages;
mod speech;
