//! What a glyph looks like: an outline, coloured layers, or a picture.

use skrifa::bitmap::{BitmapData, Origin};
use skrifa::instance::{Location, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::layers::{self, Layer};
use crate::print::path::{Path, Segment};
use crate::print::{Point, Rect, png};

/// A glyph at a size of [`Art::EM`], with its origin on the baseline.
pub(in crate::print) enum Art<'a> {
    Outline(Path),
    /// From the back to the front.
    Layers(Vec<Layer>),
    Png {
        png: &'a [u8],
        place: Rect,
        is_mirrored: bool,
    },
}

impl<'a> Art<'a> {
    pub(in crate::print) const EM: f32 = 1000.0;

    pub(super) fn new(font: &FontRef<'a>, location: &Location, glyph: GlyphId) -> Self {
        picture(font, glyph)
            .or_else(|| layers::of(font, location, glyph).map(Self::Layers))
            .unwrap_or_else(|| Self::Outline(outline(font, location, glyph)))
    }

    pub(super) fn has_ink(&self) -> bool {
        match self {
            Self::Outline(path) => !path.0.is_empty(),
            Self::Layers(_) => true,
            Self::Png { png, .. } => png::decode(png).is_some(),
        }
    }
}

/// Whether some glyphs are more than plain outlines.
pub(super) fn has_colours(font: &FontRef<'_>) -> bool {
    font.cbdt().is_ok() || font.sbix().is_ok() || font.colr().is_ok()
}

pub(super) fn outline(font: &FontRef<'_>, location: &Location, glyph: GlyphId) -> Path {
    let mut pen = Pen { path: Path::default(), at: Point::new(0.0, 0.0) };
    let settings = DrawSettings::unhinted(Size::new(Art::EM), location);
    let drawn = font.outline_glyphs().get(glyph).map(|glyph| glyph.draw(settings, &mut pen));
    if matches!(drawn, Some(Ok(_))) { pen.path } else { Path::default() }
}

/// The glyph's largest picture.
fn picture<'a>(font: &FontRef<'a>, glyph: GlyphId) -> Option<Art<'a>> {
    let strikes = font.bitmap_strikes();
    let bitmaps = (0..strikes.len()).filter_map(|strike| {
        let (owner, is_mirrored) = owner_of_picture(font, strike, glyph)?;
        Some((strikes.get(strike)?.get(owner)?, is_mirrored))
    });
    let (bitmap, is_mirrored) = bitmaps.max_by(|a, b| a.0.ppem_y.total_cmp(&b.0.ppem_y))?;
    let BitmapData::Png(png) = bitmap.data else { return None };
    let pixel = Art::EM / bitmap.ppem_y.max(1.0);
    let (width, height) = (bitmap.width as f32 * pixel, bitmap.height as f32 * pixel);
    let top = match bitmap.placement_origin {
        Origin::TopLeft => -bitmap.inner_bearing_y * pixel,
        Origin::BottomLeft => -bitmap.inner_bearing_y * pixel - height,
    };
    let place = Rect::new(bitmap.inner_bearing_x * pixel, top, width, height);
    Some(Art::Png { png, place, is_mirrored })
}

/// In Apple's fonts a glyph may borrow another's picture, as it is or mirrored.
fn owner_of_picture(font: &FontRef<'_>, strike: usize, glyph: GlyphId) -> Option<(GlyphId, bool)> {
    /// Ends a ring of glyphs that borrow from each other.
    const MOST_STEPS: usize = 8;
    let Ok(table) = font.sbix() else { return Some((glyph, false)) };
    let (strike, mut owner, mut is_mirrored) = (table.strikes().get(strike).ok()?, glyph, false);
    for _ in 0..MOST_STEPS {
        let entry = strike.glyph_data(owner).ok()??;
        match &entry.graphic_type().to_be_bytes() {
            b"dupe" => {}
            b"flip" => is_mirrored = !is_mirrored,
            _ => return Some((owner, is_mirrored)),
        }
        owner = u16::from_be_bytes(*entry.data().first_chunk()?).into();
    }
    None
}

/// Collects an outline, turning the font's rising y into the page's falling one.
struct Pen {
    path: Path,
    at: Point,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.at = Point::new(x, -y);
        self.path.0.push(Segment::Move(self.at));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.at = Point::new(x, -y);
        self.path.0.push(Segment::Line(self.at));
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        let near = |x: f32, y: f32| ((x + 2.0 * control_x) / 3.0, (y + 2.0 * control_y) / 3.0);
        let ((x0, y0), (x1, y1)) = (near(self.at.x, -self.at.y), near(x, y));
        self.curve_to(x0, y0, x1, y1, x, y);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        self.at = Point::new(x, -y);
        self.path.0.push(Segment::Curve([Point::new(x0, -y0), Point::new(x1, -y1), self.at]));
    }

    fn close(&mut self) {
        self.path.0.push(Segment::Close);
    }
}
