//! Errors that point at a card's id or cell.

use crate::formats::ReadError;
use crate::formats::lexicon::Token;

/// An error, with what the reader of a table needs to point at its cell.
pub(super) struct DraftError {
    pub error: ReadError,
    pub spot: Option<DraftPlace>,
}

/// A place among a draft's cards. Values move as cards are arranged, so a cell is known by content.
#[derive(Clone, Copy)]
pub(super) enum DraftPlace {
    Id {
        card: usize,
    },
    /// The cell with `token` that follows `earlier` others with it.
    Value {
        card: usize,
        token: Token,
        earlier: usize,
    },
}

impl From<ReadError> for DraftError {
    fn from(error: ReadError) -> Self {
        Self { error, spot: None }
    }
}

impl DraftError {
    pub(super) fn with_hint(self, hint: impl Into<String>) -> Self {
        Self { error: self.error.with_hint(hint), ..self }
    }
}
