//! Awalé, Kalah and Turkish Mangala.
//!
//! [`rules`] is the library's whole public interface. The hidden modules are `pub` only so that
//! this package's own programs can reach them, and may change in any release.

pub mod rules;

#[doc(hidden)]
pub mod coach;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod importer;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod protocol;
#[doc(hidden)]
pub mod record;
#[doc(hidden)]
pub mod runtime;
#[doc(hidden)]
pub mod school;
#[doc(hidden)]
pub mod text;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod web;
