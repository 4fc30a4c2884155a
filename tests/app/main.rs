//! The app's rules, on a journal in memory.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod calling;
mod claims;
mod corrections;
mod draws;
mod hall;
mod handout;
mod languages;
mod lasting;
mod logs;
mod model;
mod night;
mod phones;
mod plans;
mod prizes;
mod record;
mod setup;
