//! The nets puzzle, `net fold` and `net list`.

#[path = "../support/mod.rs"]
mod support;

#[cfg(feature = "cli")]
mod fold;
mod folding;
mod list;
mod paper;
#[cfg(feature = "cli")]
mod reading;
#[cfg(feature = "cli")]
mod solve;
