//! A whole document: its progress, its warnings, and its bytes as a PDF.

use super::{Page, PrintError, excerpt, write_pdf};
use crate::Progress;

/// Type below this size, in points, does not survive a photocopier.
const LEGIBLE: f32 = 5.0;

/// A finished file, and what its user should know before printing it.
#[derive(Clone, Debug)]
pub struct Pdf {
    pub bytes: Vec<u8>,
    pub warnings: Vec<String>,
}

/// [`write_pdf`], into memory.
pub(super) fn pdf_bytes(
    pages: impl Iterator<Item = Result<Page, PrintError>>,
    title: &str,
) -> Result<Vec<u8>, PrintError> {
    let mut bytes = Vec::new();
    write_pdf(pages, title, &mut bytes)?;
    Ok(bytes)
}

/// The same pages, each reported to `progress`, which may cancel the rest. The iterator's size
/// hint gives the total.
pub fn watched(
    pages: impl Iterator<Item = Result<Page, PrintError>>,
    progress: Progress<'_>,
) -> impl Iterator<Item = Result<Page, PrintError>> {
    let total = pages.size_hint().0 as u64;
    pages.zip(0..).map(move |(page, done)| {
        progress.report(done, total.max(done))?;
        page
    })
}

/// The warning for `text` that was set at `size`, if that is too small to read.
pub(super) fn too_small(text: &str, size: f32, remedy: &str) -> Option<String> {
    (size < LEGIBLE).then(|| {
        let text = excerpt(text);
        format!("\"{text}\" had to shrink to {size:.1} points, which is hard to read: {remedy}")
    })
}
