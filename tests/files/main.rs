//! Reading decks, word lists, clue tables and calls as people save and type them.

#![cfg(feature = "formats")]

#[path = "../support/mod.rs"]
mod support;

mod any_bytes;
mod calls;
mod cards;
mod damage;
mod encodings;
mod frozen;
mod grids;
mod json;
mod lists;
mod round_trips;
mod tables;
mod workbook;
