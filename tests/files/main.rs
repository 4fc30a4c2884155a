//! Reading decks, word lists, clue tables and calls as people save and type them.

#[path = "../support/mod.rs"]
mod support;

mod cards;
mod damage;
mod grids;
mod tables;
mod workbook;
