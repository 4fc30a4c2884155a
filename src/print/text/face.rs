//! One font at one weight.

use std::cell::RefCell;
use std::sync::Arc;

use harfrust::{Buffer, ShapeOptions, ShapePlan, ShaperFont};
use rustc_hash::FxHashMap;
use skrifa::bitmap::{BitmapData, Origin};
use skrifa::instance::{Location, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::Weight;
use super::fonts::visible;
use crate::print::path::{Path, Segment};
use crate::print::{Point, PrintError, Rect};

/// The bytes of a font file.
pub(super) type FontData = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// All that a shaping plan depends on.
type Writing = (harfrust::Direction, Option<harfrust::Script>);

/// What a glyph looks like at a size of [`Art::EM`], with its origin on the baseline.
pub(in crate::print) enum Art<'a> {
    Outline(Path),
    /// Emoji fonts hold pictures.
    Png(&'a [u8], Rect),
}

impl Art<'_> {
    pub(in crate::print) const EM: f32 = 1000.0;
}

pub(in crate::print) struct FontFace {
    /// Tells apart the faces of one [`Fonts`](super::Fonts).
    pub id: usize,
    /// What messages call the font.
    name: String,
    data: FontData,
    /// Which font of a collection this is.
    pub index: u32,
    pub weight: Weight,
    /// Whether it is an emoji font, whose glyphs are not plain outlines.
    has_pictures: bool,
    /// Whether the file's own outlines, in a format that PDF knows, are those of this weight.
    pub is_embeddable: bool,
    /// Where the weight lies among the designs of a variable font.
    location: Location,
    shaper: harfrust::Font,
    /// A plan costs more to make than a short text does to shape.
    plans: RefCell<Vec<(Writing, ShapePlan)>>,
    coverage: RefCell<FxHashMap<char, bool>>,
}

impl FontFace {
    pub(super) fn new(
        id: usize,
        name: &str,
        data: FontData,
        index: u32,
        weight: Weight,
    ) -> Result<Self, PrintError> {
        let unreadable = || PrintError::Font {
            name: name.to_owned(),
            reason: "it is damaged, or is not a .ttf, .otf or .ttc file".into(),
        };
        let font = FontRef::from_index((*data).as_ref(), index).map_err(|_| unreadable())?;
        if !is_whole(&font) {
            return Err(unreadable());
        }
        let setting = [("wght", f32::from(weight as u16))];
        let location = font.axes().location(setting);
        let is_default_design = location.coords().iter().all(|along| along.to_bits() == 0);
        let shaper = harfrust::Font::new(Arc::clone(&data), index).ok_or_else(unreadable)?;
        Ok(Self {
            id,
            name: name.to_owned(),
            has_pictures: has_pictures(&font),
            is_embeddable: is_default_design && font.cff2().is_err() && !has_pictures(&font),
            shaper: shaper.instance_builder().variations(setting).build(),
            data,
            index,
            weight,
            location,
            plans: RefCell::default(),
            coverage: RefCell::default(),
        })
    }

    pub(in crate::print) fn bytes(&self) -> &[u8] {
        (*self.data).as_ref()
    }

    pub(in crate::print) fn tables(&self) -> FontRef<'_> {
        FontRef::from_index(self.bytes(), self.index).expect("`new` read these same bytes")
    }

    pub(in crate::print) fn fault(&self, reason: impl ToString) -> PrintError {
        PrintError::Font { name: self.name.clone(), reason: reason.to_string() }
    }

    pub(super) fn covers(&self, cluster: &str) -> bool {
        let mut coverage = self.coverage.borrow_mut();
        let is_drawn = |character| {
            *coverage.entry(character).or_insert_with(|| draws(&self.tables(), character))
        };
        // Emoji fonts list the digits too, but only to build keycaps from.
        !(self.has_pictures && cluster.is_ascii()) && visible(cluster).all(is_drawn)
    }

    pub(in crate::print) fn art(&self, glyph: u16) -> Art<'_> {
        art(&self.tables(), &self.location, glyph.into())
    }

    /// The glyph for `character` before shaping.
    pub(in crate::print) fn usual_glyph(&self, character: char) -> Option<u16> {
        self.shaper().nominal_glyph(character.into()).map(|glyph| glyph.to_u32() as u16)
    }

    /// How far the pen moves after `glyph` unless shaping says otherwise, in ems.
    pub(in crate::print) fn advance(&self, glyph: u16) -> f32 {
        self.ems(self.shaper().glyph_h_advance(glyph.into()))
    }

    pub(super) fn ems(&self, font_units: i32) -> f32 {
        font_units as f32 / f32::from(self.shaper.units_per_em())
    }

    pub(super) fn shaper(&self) -> ShaperFont<'_, '_> {
        ShaperFont::new(&self.shaper)
    }

    /// Replaces the characters in `buffer`, whose direction and script are set, with glyphs.
    pub(super) fn shape(&self, buffer: &mut Buffer) -> Result<(), PrintError> {
        let key @ (direction, script) = (buffer.direction(), buffer.script());
        let mut plans = self.plans.borrow_mut();
        let at = plans.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            plans.push((key, ShapePlan::new(&self.shaper, direction, script, None, &[])));
            plans.len() - 1
        });
        let options = ShapeOptions::new().plan(Some(&plans[at].1));
        harfrust::shape(&self.shaper(), buffer, options).map_err(|error| self.fault(error))
    }
}

/// Whether the file holds every table that it lists, and those without which nothing can be set.
fn is_whole(font: &FontRef<'_>) -> bool {
    let records = font.table_directory.table_records();
    records.iter().all(|table| table.length() == 0 || font.table_data(table.tag()).is_some())
        && font.head().is_ok_and(|head| head.units_per_em() > 0)
        && font.cmap().is_ok()
        && font.hmtx().is_ok()
        && (font.outline_glyphs().format().is_some() || has_pictures(font))
}

/// Whether the font would put ink on the page for `character`. Some list characters that they
/// draw only in ways which the writers lack.
pub(super) fn draws(font: &FontRef<'_>, character: char) -> bool {
    let glyph = font.charmap().map(character).filter(|&glyph| glyph != GlyphId::NOTDEF);
    glyph.is_some_and(|glyph| match art(font, &Location::default(), glyph) {
        Art::Png(..) => true,
        Art::Outline(path) if !path.0.is_empty() => true,
        // A blank glyph may be a space, or a stand-in that shaping replaces.
        Art::Outline(_) if has_pictures(font) => !character.is_whitespace(),
        Art::Outline(_) => {
            font.outline_glyphs().get(glyph).is_some() && font.color_glyphs().get(glyph).is_none()
        }
    })
}

fn has_pictures(font: &FontRef<'_>) -> bool {
    font.cbdt().is_ok() || font.sbix().is_ok()
}

fn art<'a>(font: &FontRef<'a>, location: &Location, glyph: GlyphId) -> Art<'a> {
    picture(font, glyph).unwrap_or_else(|| {
        let mut pen = Pen { path: Path::default(), at: Point::new(0.0, 0.0) };
        let settings = DrawSettings::unhinted(Size::new(Art::EM), location);
        let drawn = font.outline_glyphs().get(glyph).map(|glyph| glyph.draw(settings, &mut pen));
        Art::Outline(if matches!(drawn, Some(Ok(_))) { pen.path } else { Path::default() })
    })
}

fn picture<'a>(font: &FontRef<'a>, glyph: GlyphId) -> Option<Art<'a>> {
    let bitmap = font.bitmap_strikes().glyph_for_size(Size::unscaled(), glyph)?;
    let BitmapData::Png(png) = bitmap.data else { return None };
    let pixel = Art::EM / bitmap.ppem_y;
    let (width, height) = (bitmap.width as f32 * pixel, bitmap.height as f32 * pixel);
    let top = match bitmap.placement_origin {
        Origin::TopLeft => -bitmap.inner_bearing_y * pixel,
        Origin::BottomLeft => -bitmap.inner_bearing_y * pixel - height,
    };
    Some(Art::Png(png, Rect::new(bitmap.inner_bearing_x * pixel, top, width, height)))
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
