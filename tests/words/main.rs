//! `--lang`, and users' own catalogues.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod ids;
mod own_catalogue;
mod paper;
mod worksheets;

use std::collections::BTreeSet;

const TRANSLATED: [&str; 5] = ["es", "fr", "de", "pt", "it"];

/// The texts of a page that have a word in them.
fn texts(svg: &[u8]) -> BTreeSet<String> {
    let svg = roxmltree::Document::parse(str::from_utf8(svg).unwrap()).unwrap();
    let labels = svg.descendants().filter(|node| node.has_tag_name("text"));
    let labels = labels.filter_map(|node| node.text());
    let has_word = |text: &&str| text.chars().filter(|c| c.is_alphabetic()).count() > 2;
    labels.filter(has_word).map(str::to_owned).collect()
}
