//! A glyph of a COLR font as flat layers. A gradient becomes its mean colour, and shading that needs
//! a blend mode is left out.

use skrifa::color::{self, Brush, Color, ColorGlyphFormat, ColorPainter, ColorStop, CompositeMode};
use skrifa::instance::Location;
use skrifa::raw::TableProvider;
use skrifa::raw::types::BoundingBox;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::art::{Art, outline};
use crate::print::path::Path;
use crate::print::{Colour, Transform};

/// The number in a palette that stands for the text's own colour.
const TEXT_COLOUR: u16 = 0xffff;

pub(in crate::print) struct Layer {
    pub path: Path,
    /// `None` for the text's own.
    pub colour: Option<Colour>,
    /// In hundredths.
    pub opacity: u8,
}

/// The glyph's layers, if it has any.
pub(super) fn of(font: &FontRef<'_>, location: &Location, glyph: GlyphId) -> Option<Vec<Layer>> {
    let glyphs = font.color_glyphs();
    // Where a font has both kinds, the older is its designer's own flat version.
    let glyph = glyphs.get_with_format(glyph, ColorGlyphFormat::ColrV0).or(glyphs.get(glyph))?;
    let palettes = font.color_palettes();
    let palette = palettes.get(0);
    let mut flattener = Flattener {
        font,
        location,
        palette: palette.as_ref().map_or(&[], |palette| palette.colors()),
        unit: Art::EM / f32::from(font.head().ok()?.units_per_em()),
        transforms: Vec::new(),
        clips: Vec::new(),
        opacities: Vec::new(),
        wash: 0.0,
        layers: Vec::new(),
    };
    glyph.paint(location, &mut flattener).ok()?;
    Some(flattener.layers).filter(|layers| !layers.is_empty())
}

struct Flattener<'a> {
    font: &'a FontRef<'a>,
    location: &'a Location,
    palette: &'a [Color],
    /// The length of one of the font's units.
    unit: f32,
    /// From the outermost to the innermost.
    transforms: Vec<Transform>,
    /// `None` for a box, which only bounds what is drawn.
    clips: Vec<Option<Path>>,
    opacities: Vec<f32>,
    /// The opacity of a fill with no shape, by which fonts fade the group that follows.
    wash: f32,
    layers: Vec<Layer>,
}

impl Flattener<'_> {
    /// The mean colour and opacity of `stops`.
    fn mean(&self, stops: &[ColorStop]) -> (Option<Colour>, f32) {
        let (mut sums, mut weight) = ([0.0; 3], 0.0);
        for stop in stops {
            let Some(colour) = self.palette.get(usize::from(stop.palette_index)) else {
                weight += stop.alpha;
                continue;
            };
            let opacity = stop.alpha * f32::from(colour.alpha) / 255.0;
            for (sum, level) in sums.iter_mut().zip([colour.red, colour.green, colour.blue]) {
                *sum += opacity * f32::from(level);
            }
            weight += opacity;
        }
        let is_own = stops.iter().any(|stop| stop.palette_index != TEXT_COLOUR);
        let colour = Colour(sums.map(|sum| (sum / weight).round() as u8));
        (is_own.then_some(colour), weight / stops.len() as f32)
    }
}

impl ColorPainter for Flattener<'_> {
    fn push_transform(&mut self, color::Transform { xx, yx, xy, yy, dx, dy }: color::Transform) {
        // The font's y rises, and the page's falls.
        self.transforms.push(Transform([xx, -yx, -xy, yy, dx * self.unit, -dy * self.unit]));
    }

    fn pop_transform(&mut self) {
        self.transforms.pop();
    }

    fn push_clip_glyph(&mut self, glyph: GlyphId) {
        let path = outline(self.font, self.location, glyph);
        self.clips.push(Some(self.transforms.iter().rfold(path, |path, &map| path.under(map))));
    }

    fn push_clip_box(&mut self, _: BoundingBox<f32>) {
        self.clips.push(None);
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
    }

    fn fill(&mut self, brush: Brush<'_>) {
        let (colour, opacity) = match brush {
            Brush::Solid { palette_index, alpha } => {
                self.mean(&[ColorStop { offset: 0.0, palette_index, alpha }])
            }
            Brush::LinearGradient { color_stops, .. }
            | Brush::RadialGradient { color_stops, .. }
            | Brush::SweepGradient { color_stops, .. } => self.mean(color_stops),
        };
        let Some(path) = self.clips.iter().flatten().next_back() else {
            self.wash = opacity;
            return;
        };
        let opacity = opacity * self.opacities.iter().product::<f32>();
        let opacity = (100.0 * opacity).round().min(100.0) as u8;
        if opacity > 0 && !path.0.is_empty() {
            self.layers.push(Layer { path: path.clone(), colour, opacity });
        }
    }

    fn push_layer(&mut self, mode: CompositeMode) {
        let wash = std::mem::take(&mut self.wash);
        self.opacities.push(match mode {
            CompositeMode::SrcOver | CompositeMode::Src | CompositeMode::DestOver => 1.0,
            CompositeMode::SrcIn => wash,
            _ => 0.0,
        });
    }

    fn pop_layer(&mut self) {
        self.opacities.pop();
    }
}
