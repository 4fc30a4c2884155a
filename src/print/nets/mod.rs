//! Nets on paper: templates to cut out, quizzes with their keys, and posters.

#[cfg(feature = "app")]
mod drawn_cube;
mod faces;
mod marks;
mod placed_cutout;
mod poster;
#[cfg(feature = "app")]
mod question;
mod template;
#[cfg(feature = "app")]
mod worksheet;

pub use faces::Faces;
pub use poster::{Exhibit, poster};
#[cfg(feature = "cli")]
pub(crate) use template::{BoxError, BoxSize};
pub use template::{TemplateError, TemplateOptions, Templates};
#[cfg(feature = "app")]
pub use worksheet::{Audience, Worksheet};

#[cfg(feature = "app")]
use super::deck::FAINT_INK;
use super::deck::{ACCENT, QUIET_INK, TINT};
use super::document::{pdf_bytes, too_small};
