//! Errors that point at a card's id or cell.

use crate::formats::lexicon::Token;
use crate::formats::{Hint, ReadError};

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
    /// Adds what to do: follow `advice`, or else `hint`.
    pub(super) fn with_remedy(self, advice: &str, hint: Hint) -> Self {
        Self { error: self.error.with_hint(advice).with_setting(hint), ..self }
    }
}
