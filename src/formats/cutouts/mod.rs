//! Cutouts in their two spellings: arrays of quoted rows, or drawings parted by blank lines.

mod arrays;
mod drawings;
#[cfg(feature = "cli")]
mod puzzle;
mod sketch;

#[cfg(feature = "cli")]
pub(crate) use puzzle::{read_puzzle, write_puzzle};

use super::{ReadError, text};
use crate::net::Cutout;
use sketch::DrawnCutout;

const SPELLINGS: &str = r#"draw each cutout in letters and dots, with a blank line between them, or write each as an array such as {" A", "BCDE", " F"}"#;

/// Reads one cutout or more, with any labels.
pub(crate) fn read_cutouts(bytes: &[u8]) -> Result<Vec<Cutout>, ReadError> {
    let text = text::decode(bytes, None)?;
    Ok(sketches(&text)?.into_iter().map(DrawnCutout::into_cutout).collect())
}

fn sketches(text: &str) -> Result<Vec<DrawnCutout>, ReadError> {
    let sketches =
        if arrays::are_in(text) { arrays::read(text)? } else { drawings::read(text, 1)? };
    if sketches.is_empty() {
        return Err(
            ReadError::new("expected a cutout, but the input is empty").with_hint(SPELLINGS)
        );
    }
    Ok(sketches)
}
