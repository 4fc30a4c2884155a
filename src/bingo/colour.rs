//! A deck's colour, and the shades of it that stay clear in black and white.

use std::fmt;
use std::str::FromStr;

const NAMES: [(&str, u32); 13] = [
    ("red", 0xc62828),
    ("orange", 0xef6c00),
    ("yellow", 0xfdd835),
    ("gold", 0xd4a017),
    ("green", 0x2e7d32),
    ("teal", 0x00796b),
    ("blue", 0x1565c0),
    ("navy", 0x1d3c6e),
    ("purple", 0x6a1b9a),
    ("pink", 0xd81b60),
    ("brown", 0x6d4c41),
    ("grey", 0x555555),
    ("black", 0x000000),
];

/// Red, green and blue. It parses from a name, `#RRGGBB` or `#RGB`, and shows as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub(crate) struct Colour(pub [u8; 3]);

#[derive(Debug, thiserror::Error)]
#[error("a colour is #RRGGBB, or one of {}", Colour::names().join(", "))]
pub(crate) struct NoColour;

impl Colour {
    pub(crate) const BLACK: Self = Self::grey(0);
    pub(crate) const WHITE: Self = Self::grey(255);

    pub(crate) const fn grey(level: u8) -> Self {
        Self([level; 3])
    }

    pub(crate) const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    pub(crate) fn names() -> [&'static str; NAMES.len()] {
        NAMES.map(|(name, _)| name)
    }

    pub(crate) fn name(self) -> Option<&'static str> {
        NAMES.iter().find(|&&(_, rgb)| Self::hex(rgb) == self).map(|&(name, _)| name)
    }
}

impl FromStr for Colour {
    type Err = NoColour;

    fn from_str(text: &str) -> Result<Self, NoColour> {
        let text = text.trim().to_ascii_lowercase().replace("gray", "grey");
        let named = NAMES.iter().find(|(name, _)| *name == text).map(|&(_, rgb)| rgb);
        // A shell takes `#` for the start of a comment, so it may be left off.
        let digits = text.strip_prefix('#').unwrap_or(&text);
        let step = match digits.len() {
            3 => |rgb, digit| rgb << 8 | (digit * 0x11),
            6 => |rgb, digit| rgb << 4 | digit,
            _ => return named.map(Self::hex).ok_or(NoColour),
        };
        let written = digits.chars().try_fold(0, |rgb, c| Some(step(rgb, c.to_digit(16)?)));
        named.or(written).map(Self::hex).ok_or(NoColour)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl serde::Serialize for Colour {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The shades of one colour. Whatever is drawn in one on another is dark on pale, or pale on dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Palette {
    /// The colour as it was chosen, behind the headings, and their letters on it.
    pub band: Colour,
    pub on_band: Colour,
    /// For text and lines, on white or on the tint.
    pub ink: Colour,
    /// Behind a free or blank cell.
    pub tint: Colour,
}

impl Palette {
    const NAVY: Colour = Colour::hex(0x1d3c6e);
    pub(crate) const USUAL: Self = Self {
        band: Self::NAVY,
        on_band: Colour::WHITE,
        ink: Self::NAVY,
        tint: Colour::hex(0xe6edf7),
    };

    pub(crate) const THRIFTY: Self = Self {
        band: Colour::WHITE,
        on_band: Colour::BLACK,
        ink: Colour::BLACK,
        tint: Colour::WHITE,
    };

    pub(crate) fn of(colour: Colour) -> Self {
        /// The lightest grey that reads well against white.
        const DARK: f32 = 110.0;
        let [red, green, blue] = colour.0.map(f32::from);
        // As a photocopier sees it.
        let grey = 0.3 * red + 0.59 * green + 0.11 * blue;
        let shade = |change: &dyn Fn(f32) -> f32| {
            Colour([red, green, blue].map(|level| change(level) as u8))
        };
        Self {
            band: colour,
            on_band: if grey < 128.0 { Colour::WHITE } else { Colour::BLACK },
            ink: shade(&|level| level * (DARK / grey).min(1.0)),
            tint: shade(&|level| 255.0 - (255.0 - level) * (20.0 / (255.0 - grey)).min(0.3)),
        }
    }
}
