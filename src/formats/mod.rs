//! Text and files to checked values and back, with errors that carry a place.

mod calls;
pub(crate) mod cutouts;
mod deck;
mod drawings;
mod entry;
mod error;
mod json_list;
pub(crate) mod judge_input;
mod lexicon;
mod list;
mod number_list;
mod sheet;
pub(crate) mod text;

pub use calls::read_calls;
pub use deck::{CellKind, DeckFile, DeckOptions, read_deck, write_deck_csv, write_deck_json};
pub use error::ReadError;
pub use list::{ListOptions, WordList, read_clues, read_words};
pub use text::TextEncoding;

pub(crate) use calls::{read_back, read_balls, read_call};
pub(crate) use deck::csv_keeps;
pub(crate) use drawings::read_drawings;
pub(crate) use error::Location;
