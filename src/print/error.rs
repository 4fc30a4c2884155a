//! Why pages could not be made.

use std::io;

use crate::Cancelled;

#[derive(Debug, thiserror::Error)]
pub(crate) enum PrintError {
    #[error("no font has the character {character} (U+{:04X}) in \"{text}\"", u32::from(*.character))]
    MissingGlyph { character: char, text: String },
    #[error("cannot use the font {name}: {reason}")]
    Font { name: String, reason: String },
    #[error(transparent)]
    Write(#[from] io::Error),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}
