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
use super::pdf::pdf_bytes;
