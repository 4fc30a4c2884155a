//! Text and files to checked values and back, with errors that carry a place.

mod calls;
mod card_names;
pub(crate) mod csv;
pub(crate) mod cutouts;
mod deck;
mod drawings;
mod entry;
mod error;
mod hint;
mod json_object;
pub(crate) mod judge_input;
mod label;
mod lexicon;
mod list;
mod nicknames;
mod number_list;
mod other_formats;
mod picture;
pub(crate) mod safe_json;
mod script;
mod sheet;
mod tally;
pub(crate) mod text;

pub use calls::{CallsFile, read_calls};
pub use deck::{CellKind, DeckFile, DeckOptions, read_deck, write_deck_csv, write_deck_json};
pub use error::ReadError;
pub use hint::Warning;
pub use list::{ListOptions, WordList, read_clues, read_words};
pub use text::TextEncoding;

pub(crate) use calls::{read_back, read_balls, read_call};
pub(crate) use card_names::read_cards;
pub(crate) use deck::{StoredLook, csv_keeps};
pub(crate) use drawings::read_drawings;
pub(crate) use error::Location;
pub(crate) use hint::{Hint, Setting};
pub(crate) use list::{ListTable, read_entries};
pub(crate) use nicknames::{TRADITIONAL, read_nicknames, traditional_nicknames};
pub(crate) use picture::{
    NamedPicture, PictureError, PictureFile, is_litter, is_named_as_picture, picture_names,
    picture_stock, read_logo, read_picture,
};

// What nearly every reader uses.
use entry::quoted;
use error::{Result, fault};
use json_object::JsonObject;
use label::{Label, card_id};
use lexicon::{Lexicon, Token};
use script::Script;
use sheet::{Delimiter, Origin, Sheet, SheetPlace, SheetRow, Workbook, is_workbook};
use tally::{are_distinct, commonest, mostly, narrow};
use text::span_of;
