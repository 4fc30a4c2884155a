//! The cube and ties puzzles, their readers, `gen` and `test`.

#[path = "../support/mod.rs"]
mod support;

#[cfg(feature = "cli")]
mod cases;
mod cube;
mod embedding;
#[cfg(feature = "cli")]
mod generate;
#[cfg(feature = "cli")]
mod reading;
#[cfg(feature = "cli")]
mod testing;
mod ties;
