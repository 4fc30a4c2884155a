//! Where the glyphs of a run come from.

use std::rc::Rc;

use super::{DrawnRun, FontFace};

#[derive(Clone)]
pub(in crate::print) enum Typeface {
    Font(Rc<FontFace>),
    Drawn(Rc<DrawnRun>),
}

impl Typeface {
    /// Tells apart the typefaces of one [`Fonts`](super::Fonts).
    pub(in crate::print) fn id(&self) -> usize {
        match self {
            Self::Font(face) => face.id,
            Self::Drawn(run) => run.id,
        }
    }

    /// How far the pen moves after `glyph` unless shaping says otherwise, in ems.
    pub(in crate::print) fn advance(&self, glyph: u16) -> f32 {
        match self {
            Self::Font(face) => face.advance(glyph),
            Self::Drawn(run) if glyph == DrawnRun::GLYPH => run.extent.advance,
            Self::Drawn(_) => 0.0,
        }
    }

    /// The font, if a PDF can hold it as it is.
    pub(in crate::print) fn embeddable(&self) -> Option<&FontFace> {
        match self {
            Self::Font(face) if face.is_embeddable => Some(face),
            _ => None,
        }
    }
}
