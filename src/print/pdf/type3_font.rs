//! Glyphs whose font PDF cannot hold: emoji, the weights of a variable font, and what the device
//! draws. Each becomes a small drawing in a Type 3 font, which keeps it searchable and stores it once.

use std::collections::BTreeSet;

use pdf_writer::{Content, Name, Ref};

use super::content::{shares, trace};
use super::file::PdfFile;
use super::font::{Subset, UsedGlyph};
use super::image::{write_pixels, write_png, write_stencil};
use super::resource_name;
use crate::print::path::Path;
use crate::print::text::{Art, DrawnRun, Layer, Typeface};
use crate::print::{PrintError, Rect};

/// In a font, y rises.
const UPRIGHT: [f32; 6] = [1.0, 0.0, 0.0, -1.0, 0.0, 0.0];

/// How a glyph is painted. Outlines and stencils take the text's colour.
enum Ink {
    Outline(Path),
    Stencil(Ref, Rect),
    Layers(Vec<Layer>),
    /// And whether it is mirrored.
    Picture(Ref, Rect, bool),
}

pub(super) fn write(subset: &Subset, file: &mut PdfFile<'_>) -> Result<Ref, PrintError> {
    let names: Vec<String> =
        (0..subset.glyphs.len()).map(|code| resource_name('G', code)).collect();
    let names = || names.iter().map(|name| Name(name.as_bytes()));
    let (mut drawings, mut images) = (Vec::new(), Vec::new());
    let mut opacities = BTreeSet::new();
    let mut reach = [0.0_f32; 4];
    for ((glyph, width), name) in subset.glyphs.iter().zip(subset.widths()).zip(names()) {
        let ink = write_ink(glyph, file)?;
        let at = match ink {
            Ink::Outline(ref path) => path.bounds(),
            Ink::Layers(ref layers) => {
                Path(layers.iter().flat_map(|layer| layer.path.0.clone()).collect()).bounds()
            }
            Ink::Stencil(_, at) | Ink::Picture(_, at, _) => at,
        };
        let [left, bottom, right, top] = [at.x, -at.bottom(), at.right(), -at.y];
        reach = [reach[0].min(left), reach[1].min(bottom), reach[2].max(right), reach[3].max(top)];
        let mut content = Content::new();
        match ink {
            Ink::Layers(_) | Ink::Picture(..) => content.start_color_glyph(width),
            _ => content.start_shape_glyph(width, left, bottom, right, top),
        };
        match ink {
            Ink::Outline(path) if path.0.is_empty() => {}
            Ink::Outline(path) => {
                trace(content.transform(UPRIGHT), &path);
                content.fill_nonzero();
            }
            Ink::Layers(layers) => {
                content.transform(UPRIGHT);
                layers.iter().for_each(|layer| paint(&mut content, layer, &mut opacities));
            }
            Ink::Stencil(image, _) | Ink::Picture(image, ..) => {
                images.push((name, image));
                let is_mirrored = matches!(ink, Ink::Picture(.., true));
                let (across, from) =
                    if is_mirrored { (-at.width, right) } else { (at.width, left) };
                content.transform([across, 0.0, 0.0, at.height, from, bottom]).x_object(name);
            }
        }
        drawings.push((name, file.stream(&content.finish(), |_| {})?));
    }
    let meanings = subset.write_meanings(0..=u8::MAX, file)?;
    let id = file.new_id();
    file.object(id, |chunk| {
        let mut font = chunk.type3_font(id);
        let [left, bottom, right, top] = reach;
        font.bbox(pdf_writer::Rect::new(left, bottom, right, top))
            .matrix([0.001, 0.0, 0.0, 0.001, 0.0, 0.0]);
        font.first_char(0).last_char((drawings.len() - 1) as u8).widths(subset.widths());
        font.to_unicode(meanings).encoding_custom().differences().consecutive(0, names());
        font.char_procs().pairs(drawings);
        let mut resources = font.resources();
        resources.x_objects().pairs(images);
        let mut states = resources.ext_g_states();
        for opacity in opacities {
            let name = resource_name('O', opacity);
            states.insert(Name(name.as_bytes())).dict().pair(Name(b"ca"), opacity as f32 / 100.0);
        }
    })?;
    Ok(id)
}

/// Paints `layer`, and notes its opacity if it needs one.
fn paint(content: &mut Content, layer: &Layer, opacities: &mut BTreeSet<usize>) {
    content.save_state();
    if let Some([red, green, blue]) = layer.colour.map(shares) {
        content.set_fill_rgb(red, green, blue);
    }
    if layer.opacity < 100 {
        opacities.insert(layer.opacity.into());
        content.set_parameters(Name(resource_name('O', layer.opacity.into()).as_bytes()));
    }
    trace(content, &layer.path);
    content.fill_nonzero().restore_state();
}

fn write_ink(glyph: &UsedGlyph, file: &mut PdfFile<'_>) -> Result<Ink, PrintError> {
    Ok(match &glyph.face {
        Typeface::Font(face) => match face.art(glyph.id) {
            Art::Outline(path) => Ink::Outline(path),
            Art::Layers(layers) => Ink::Layers(layers),
            Art::Png { png, place, is_mirrored } => {
                let damaged = || face.fault("one of its pictures is damaged");
                Ink::Picture(write_png(png, file).ok_or_else(damaged)??, place, is_mirrored)
            }
        },
        Typeface::Drawn(run) if glyph.id == DrawnRun::GLYPH => {
            let drawing = run.draw(glyph.size)?;
            let at = drawing.bounds(Art::EM);
            let size = [drawing.frame.width, drawing.frame.height];
            match drawing.stencil() {
                Some(bits) => Ink::Stencil(write_stencil(&bits, size, file)?, at),
                None => Ink::Picture(write_pixels(&drawing.pixels, size, file)?, at, false),
            }
        }
        Typeface::Drawn(_) => Ink::Outline(Path::default()),
    })
}
