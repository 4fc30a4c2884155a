//! Colours, and users' text made safe for a terminal. Nothing is told by colour alone.

use anstyle::{AnsiColor, Style};

use crate::prose::abridged;
pub(crate) use crate::prose::safe;

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const MARKED: Style = AnsiColor::Cyan.on_default();
pub(crate) const WARNING: Style = AnsiColor::Yellow.on_default().bold();

/// An error, a hint or a warning as it is shown, whatever it quotes.
pub(super) fn shown_message(message: &str) -> String {
    safe(&abridged(message)).into_owned()
}
