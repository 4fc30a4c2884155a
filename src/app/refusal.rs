//! A refused request, in words for the person at the page.

use std::error::Error;

use serde::Serialize;

use super::JournalError;
use super::common_errors::saying_for;
use super::plan::Offer;
use crate::formats::{Hint, ReadError};
use crate::words::{Saying, Words, saying};

/// Why a request was refused. Any of the library's errors converts into a bad request with `?`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refusal {
    /// Whose fault it is.
    pub kind: RefusalKind,
    /// What is wrong, and what to do.
    #[serde(rename = "error")]
    pub message: Saying,
    /// Plans near this one that would work.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    alternatives: Vec<Offer>,
    /// Another way to read a file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hint: Option<Box<Hint>>,
}

/// Whose fault a refusal is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum RefusalKind {
    /// The request itself is wrong.
    Bad,
    /// No ticket that we know has the numbers read back, which the caller may overrule.
    OddTicket,
    /// The card lacked the pattern when the prize was given, which the caller may overrule.
    FinishedLater,
    /// It comes from nobody who may ask it.
    Stranger,
    /// It names something that is not there.
    Missing,
    /// It is past a limit of size.
    TooLarge,
    /// It is sound, but not as the game stands.
    Conflict,
    /// The journal could not take it.
    Unsaved,
    /// The fault is the host's.
    Failed,
}

impl Refusal {
    /// A refusal with nothing to offer instead.
    pub fn new(kind: RefusalKind, message: impl Into<Saying>) -> Self {
        Self { kind, message: message.into(), alternatives: Vec::new(), hint: None }
    }

    pub(crate) fn bad(message: impl Into<Saying>) -> Self {
        Self::new(RefusalKind::Bad, message)
    }

    /// A fault in one line that somebody typed, where a line and column would only confuse.
    /// Other languages have the message `id`.
    pub(super) fn mistyped(id: &'static str, typed: &str) -> impl FnOnce(ReadError) -> Self {
        let typed = crate::prose::shortened(typed.trim(), 40);
        move |error| Self::bad(saying!(id, typed = typed).or_in_english(error.message()))
    }

    pub(super) fn of_error(error: Box<dyn Error>) -> Self {
        Self::bad(saying_for(&*error))
    }

    /// A fault in a file, for a page that has controls where a terminal has flags.
    pub(super) fn misread(error: ReadError) -> Self {
        let advice =
            error.remedy.advice.as_ref().map(|advice| format!("; {advice}")).unwrap_or_default();
        let fault = format!("{}{advice}", error.message());
        let message = match error.line() {
            Some(line) => saying!("refused-line", line = line, fault = fault),
            None => fault.into(),
        };
        Self { hint: error.remedy.settings.first().cloned().map(Box::new), ..Self::bad(message) }
    }

    pub(crate) fn conflict(message: impl Into<Saying>) -> Self {
        Self::new(RefusalKind::Conflict, message)
    }

    pub(super) fn no_deck() -> Self {
        Self::conflict("this game has no deck: the numbers on your own tickets are not known here")
    }

    pub(crate) fn failed(message: impl Into<Saying>) -> Self {
        Self::new(RefusalKind::Failed, message)
    }

    pub(super) fn unsaved(error: std::io::Error) -> Self {
        Self::new(RefusalKind::Unsaved, saying!("unsaved", reason = error.to_string()))
    }

    /// A fault of the journal is the host's, not the request's.
    pub fn of_journal(error: JournalError) -> Self {
        match error {
            JournalError::Missing => Self::new(RefusalKind::Missing, error.to_string()),
            JournalError::Damaged { line: 3.., .. } => Self::failed(format!(
                "{error}. Its Save to a file, under Saved games, gives all that comes before that line"
            )),
            _ => Self::failed(error.to_string()),
        }
    }

    pub(super) fn in_words(self, words: &Words) -> Self {
        Self { message: words.tell(&self.message).into(), ..self }
    }

    /// As the pages take it.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub(super) fn offering(self, alternatives: Vec<Offer>) -> Self {
        Self { alternatives, ..self }
    }
}

impl<E: Error + 'static> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::bad(saying_for(&error))
    }
}
