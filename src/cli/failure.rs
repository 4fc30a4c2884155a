//! Why a command could not give an answer: exit 1, and a message on standard error.

use std::fmt::Display;
use std::io::Write;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::style::{safe, shown_message};
use crate::app::Refusal;
use crate::formats::{Location, ReadError};

/// What went wrong, where, and what to do. Any error converts into one with `?`.
#[derive(Debug)]
pub(crate) struct Failure {
    message: String,
    place: Option<Box<(String, Location)>>,
    hints: Vec<String>,
}

impl Failure {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), place: None, hints: Vec::new() }
    }

    /// `cannot read cards.csv: …`.
    pub(crate) fn cannot(verb: &str, path: &Path, reason: impl Display) -> Self {
        Self::new(format!("cannot {verb} {}: {reason}", path.display()))
    }

    pub(crate) fn refused(refusal: Refusal) -> Self {
        Self::new(refusal.message.to_string())
    }

    /// Unless it has a place, `placed` gives its message one.
    pub(crate) fn or_at(self, placed: impl FnOnce(String) -> Self) -> Self {
        if self.place.is_some() { self } else { Self { hints: self.hints, ..placed(self.message) } }
    }

    /// A fault in the file called `name`.
    pub(crate) fn in_file(name: &str, error: &ReadError) -> Self {
        let place = error.location.clone().map(|location| Box::new((name.to_owned(), *location)));
        let message = match error.line() {
            Some(line) => format!("{name}, line {line}: {}", error.message()),
            None => format!("{name}: {}", error.message()),
        };
        Self { message, place, hints: error.hint().map(str::to_owned).into_iter().collect() }
    }

    /// A fault in the value of a flag.
    pub(crate) fn in_flag(flag: &str, error: &ReadError) -> Self {
        Self { message: format!("{flag}: {}", error.message()), ..Self::in_file(flag, error) }
    }

    /// Adds a line that says what to do.
    pub(crate) fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hints.push(hint.into());
        self
    }

    pub(super) fn report(&self) {
        let mut group = Group::with_title(Level::ERROR.primary_title(shown_message(&self.message)));
        if let Some((name, location)) = self.place.as_deref() {
            let Location { excerpt, span, .. } = location;
            let shown = |end| safe(&excerpt[..end]).len();
            let snippet = Snippet::source(safe(excerpt))
                .path(safe(name))
                .line_start(location.line)
                .annotation(AnnotationKind::Primary.span(shown(span.start)..shown(span.end)));
            group = group.element(snippet);
        }
        let hints = self.hints.iter().map(|hint| Level::HELP.message(shown_message(hint)));
        let report = Renderer::styled().render(&[group.elements(hints)]);
        // With standard error gone too, there is nobody left to tell.
        let _ = writeln!(anstream::stderr(), "{report}");
    }
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::new(error.to_string())
    }
}
