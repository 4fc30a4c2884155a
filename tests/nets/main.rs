//! The nets puzzle, `net fold` and `net list`.

#[path = "../support/mod.rs"]
mod support;

mod fold;
mod folding;
mod list;
mod paper;
mod reading;
mod solve;
