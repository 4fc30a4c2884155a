//! Paper sizes.

use std::fmt;

use super::{Canvas, MM, Page, Rect};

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
    /// Half an inch, the widest edge that home printers leave blank. It also keeps everything on
    /// the sheet when one size is printed, centred, on the other.
    pub const MARGIN: f32 = 36.0;

    /// The whole upright sheet.
    pub fn sheet(self) -> Rect {
        match self {
            Self::A4 => Rect::new(0.0, 0.0, 210.0 * MM, 297.0 * MM),
            Self::Letter => Rect::new(0.0, 0.0, 612.0, 792.0),
        }
    }

    /// The part of the sheet inside the margins.
    pub fn printable(self) -> Rect {
        self.sheet().inset(Self::MARGIN)
    }

    pub fn page(self, canvas: Canvas) -> Page {
        let Rect { width, height, .. } = self.sheet();
        Page { width, height, canvas }
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::A4 => "A4",
            Self::Letter => "Letter",
        })
    }
}
