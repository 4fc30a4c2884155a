//! Nets on paper: templates to cut out, quizzes with their keys, and posters.

mod drawn_cube;
mod faces;
mod figure;
mod poster;
mod question;
mod template;
mod worksheet;

pub(crate) use faces::Faces;
pub(crate) use poster::poster;
pub(crate) use template::{TemplateError, TemplateOptions, Templates};
pub(crate) use worksheet::{Reader, Worksheet};

use super::deck::{ACCENT, FAINT_INK, QUIET_INK, TINT};
use super::{Page, PrintError, write_pdf};

fn pdf(
    pages: impl Iterator<Item = Result<Page, PrintError>>,
    title: &str,
) -> Result<Vec<u8>, PrintError> {
    let mut bytes = Vec::new();
    write_pdf(pages, title, &mut bytes)?;
    Ok(bytes)
}
