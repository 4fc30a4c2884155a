//! Text and files to checked values and back, with errors that carry a place.

mod calls;
#[cfg(feature = "app")]
mod catalogue;
pub(crate) mod csv;
#[cfg(feature = "app")]
pub(crate) mod cutouts;
mod deck;
#[cfg(feature = "cli")]
mod drawings;
mod entry;
mod error;
mod hint;
mod json_object;
#[cfg(feature = "app")]
pub(crate) mod judge_input;
mod label;
mod lexicon;
mod list;
#[cfg(feature = "app")]
mod number_list;
mod picture;
pub(crate) mod safe_json;
mod sheet;
mod tally;
pub(crate) mod text;

pub use calls::read_calls;
pub use deck::{CellKind, DeckFile, DeckOptions, read_deck, write_deck_csv, write_deck_json};
pub use error::ReadError;
pub use list::{ListOptions, WordList, read_clues, read_words};
pub use text::TextEncoding;

pub(crate) use hint::{Hint, Setting, Warning};

#[cfg(feature = "cli")]
pub(crate) use calls::{read_back, read_calls_and_warnings};
#[cfg(feature = "app")]
pub(crate) use calls::{read_balls, read_call};
#[cfg(feature = "app")]
pub(crate) use catalogue::read_catalogue;
#[cfg(feature = "app")]
pub(crate) use deck::StoredLook;
#[cfg(feature = "cli")]
pub(crate) use deck::csv_keeps;
#[cfg(feature = "cli")]
pub(crate) use drawings::read_drawings;
#[cfg(feature = "app")]
pub(crate) use error::Location;
#[cfg(feature = "app")]
pub(crate) use picture::{NamedPicture, PictureFile, picture_stock, read_logo, read_picture};
#[cfg(feature = "cli")]
pub(crate) use picture::{PictureError, is_litter};
