//! The cube and ties puzzles, their readers, and `gen`.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod cases;
mod cube;
mod generate;
mod reading;
mod ties;
