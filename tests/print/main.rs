//! Printed cards, read back by parsers that share no code with the writers.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod books;
mod call_list;
mod caller;
mod cards;
mod files;
mod lists;
mod look;
mod measure;
mod other_fonts;
mod pdf;
mod pictures;
mod scripts;
mod svg;
mod words;

use serde_json::{Value, json};

use support::Folder;

/// Deals `order` straight to paper, and returns the saved deck and the pages.
#[track_caller]
fn dealt(order: &str) -> (Value, Vec<pdf::Page>) {
    dealt_in(&Folder::new(), order)
}

#[track_caller]
fn dealt_in(folder: &Folder, order: &str) -> (Value, Vec<pdf::Page>) {
    folder.run(&format!("deal {order} --seed 1 --force -o cards.pdf")).text();
    let deck = serde_json::from_slice(&folder.read("cards.json")).unwrap();
    (deck, pdf::pages(&folder.read("cards.pdf")))
}

/// A folder whose `deck.json` is one card of `entries` in rows of `columns`.
fn word_card(entries: &[&str], columns: usize) -> Folder {
    let rows = entries.len() / columns;
    let deck = json!({
        "format": "cubingo-deck",
        "version": 1,
        "game": format!("{rows}x{columns}"),
        "cards": [{"id": "1", "cells": entries}],
    });
    let folder = Folder::new();
    folder.write("deck.json", deck.to_string());
    folder
}

/// Prints the folder's `deck.json` with `flags`.
#[track_caller]
fn printed(folder: &Folder, flags: &str) -> Vec<pdf::Page> {
    folder.run(&format!("print deck.json --force -o cards.pdf {flags}")).text();
    pdf::pages(&folder.read("cards.pdf"))
}
