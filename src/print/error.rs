//! Why pages could not be made.

use std::io;

use crate::Cancelled;
use crate::bingo::{PatternError, Shape};
use crate::prose::{grouped, shortened};
use crate::words::CatalogueError;

#[derive(Debug, thiserror::Error)]
pub enum PrintError {
    #[error("no font has the character {character} (U+{:04X}) in \"{}\"", u32::from(*.character), excerpt(.text))]
    MissingGlyph { character: char, text: String },
    #[error("cannot use the font {name}: {reason}")]
    Font { name: String, reason: String },
    #[error("a page takes 1, 2, 4 or 6 cards, not {0}")]
    PerPage(usize),
    #[error(
        "{shape} cards are too large to print {per_page} to a page: their cells could not be read"
    )]
    CellsTooSmall { shape: Shape, per_page: usize },
    #[error("{} balls are too many for the caller's pages: the limit is {}", grouped(.balls), grouped(.most))]
    TooManyBalls { balls: usize, most: usize },
    #[error("these links are too long for a QR code: copy them, or send the page of cards")]
    LinkTooLong,
    #[error(transparent)]
    Pattern(#[from] PatternError),
    #[error("the deck's language cannot be used: {0}")]
    Language(#[from] CatalogueError),
    #[error(transparent)]
    Write(#[from] io::Error),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// As much of `text` as a message needs to identify it.
pub(super) fn excerpt(text: &str) -> String {
    shortened(text, 80)
}
