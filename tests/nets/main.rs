//! The nets puzzle, `net fold` and `net list`.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod fold;
mod folding;
mod list;
mod paper;
mod reading;
mod solve;
