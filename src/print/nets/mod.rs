//! Nets on paper: templates to cut out, quizzes with their keys, and posters.

mod drawn_cube;
mod faces;
mod figure;
mod lengths;
mod marks;
mod poster;
mod question;
mod solid_question;
mod template;
mod worksheet;

pub(crate) use faces::Faces;
pub(crate) use poster::{Exhibit, poster};
pub(crate) use question::Audience;
pub(crate) use template::{SolidError, TemplateError, TemplateOptions, Templates};
pub(crate) use worksheet::Worksheet;

use super::deck::{ACCENT, FAINT_INK, QUIET_INK, TINT};
use super::document::{pdf_bytes, too_small};
