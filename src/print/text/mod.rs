//! From strings to placed glyphs: choosing fonts, shaping, and fitting into boxes.

mod art;
mod device;
mod drawn;
mod face;
mod fit;
mod fonts;
mod han;
mod layers;
mod shape;
mod syllables;
mod typeface;

use std::rc::Rc;

pub(super) use art::Art;
pub use device::{DeviceFonts, Extent, FontFile, FontKind, FontNeed, Lettering, PixelFrame};
pub(super) use drawn::DrawnRun;
pub(super) use face::FontFace;
pub use fonts::Fonts;
pub(super) use fonts::is_one_emoji;
pub use han::HanForms;
pub(super) use layers::Layer;
pub(super) use shape::{ASCENT, DESCENT, Glyph, TextLine};
pub(crate) use syllables::hyphenated;
pub(super) use typeface::Typeface;

use super::{Colour, Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular = 400,
    Bold = 700,
}

/// How text is to look. It is black and centred unless told otherwise.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    size: f32,
    weight: Weight,
    colour: Colour,
    /// The share of a line's spare width that lies to its left.
    align: f32,
}

impl Style {
    pub const fn regular(size: f32) -> Self {
        Self { size, weight: Weight::Regular, colour: Colour::BLACK, align: 0.5 }
    }

    pub const fn bold(size: f32) -> Self {
        Self { weight: Weight::Bold, ..Self::regular(size) }
    }

    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub const fn left(self) -> Self {
        Self { align: 0.0, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }
}

/// Shaped lines at a settled size. A clone is cheap.
#[derive(Clone)]
pub struct Text {
    lines: Rc<[TextLine]>,
    style: Style,
}

impl Text {
    /// The font size.
    pub fn size(&self) -> f32 {
        self.style.size
    }

    pub fn width(&self) -> f32 {
        self.size() * self.lines.iter().map(|line| line.width).fold(0.0, f32::max)
    }

    pub fn height(&self) -> f32 {
        self.size() * self.lines.iter().map(TextLine::height).sum::<f32>()
    }

    /// The same lines, no larger than `size`.
    pub fn at_most(mut self, size: f32) -> Self {
        self.style.size = self.size().min(size);
        self
    }

    /// The same lines, small enough for a box.
    fn within(self, width: f32, height: f32) -> Self {
        let scale = (width / self.width()).min(height / self.height());
        let size = self.size() * scale;
        self.at_most(size.max(0.0))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.lines.iter().all(|line| line.text.is_empty())
    }

    pub(super) fn colour(&self) -> Colour {
        self.style.colour
    }

    /// Each line, with the left end of its baseline.
    pub(super) fn lines_in(&self, bounds: Rect) -> impl Iterator<Item = (&TextLine, Point)> {
        let Style { size, align, .. } = self.style;
        let mut top = bounds.centre().y - self.height() / 2.0;
        self.lines.iter().map(move |line| {
            let left = bounds.x + align * (bounds.width - size * line.width);
            let baseline = top + size * line.ascent;
            top += size * line.height();
            (line, Point::new(left, baseline))
        })
    }
}

/// The characters that need a glyph. The rest only steer joining, direction or the choice of glyph.
fn visible(cluster: &str) -> impl Iterator<Item = char> {
    cluster.chars().filter(|character| {
        !matches!(character,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}'
            | '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{feff}' | '\u{e0000}'..='\u{e0fff}')
    })
}
