//! The cube and ties puzzles, their readers, and `gen`.

#[path = "../support/mod.rs"]
mod support;

#[cfg(feature = "cli")]
mod cases;
mod cube;
#[cfg(feature = "cli")]
mod generate;
#[cfg(feature = "cli")]
mod reading;
mod ties;
