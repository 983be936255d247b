//! Awalé, Kalah and Turkish Mangala.
//!
//! [`rules`] is the library's whole public interface.

pub mod rules;
