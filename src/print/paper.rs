//! Paper sizes.

use std::fmt;

use super::{Canvas, MM, Page, Rect};

/// Half an inch, which also keeps everything on the sheet when one size is printed, centred, on the
/// other.
const MARGIN: f32 = 36.0;
/// Some home printers cannot ink the last 17 mm of a sheet. The rest is for the width of a line.
const TRAILING_MARGIN: f32 = 17.2 * MM;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// The whole upright sheet.
    pub fn sheet(self) -> Rect {
        match self {
            Self::A4 => Rect::new(0.0, 0.0, 210.0 * MM, 297.0 * MM),
            Self::Letter => Rect::new(0.0, 0.0, 612.0, 792.0),
        }
    }

    /// The part of the sheet inside the margins.
    pub fn printable(self) -> Rect {
        within_margins(self.sheet())
    }

    pub fn page(self, canvas: Canvas) -> Page {
        let Rect { width, height, .. } = self.sheet();
        Page { width, height, canvas }
    }
}

/// The part of a sheet, upright or on its side, that every printer can ink.
pub(super) fn within_margins(sheet: Rect) -> Rect {
    // A printer may turn a page that lies on its side either way.
    let side = if sheet.width > sheet.height { TRAILING_MARGIN } else { MARGIN };
    Rect::new(side, MARGIN, sheet.width - 2.0 * side, sheet.height - MARGIN - TRAILING_MARGIN)
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::A4 => "A4",
            Self::Letter => "Letter",
        })
    }
}
