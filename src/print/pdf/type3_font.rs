//! Glyphs whose font PDF cannot hold: emoji, the weights of a variable font, and what the device
//! draws. Each becomes a small drawing in a Type 3 font, which keeps it searchable and stores it once.

use std::io;

use pdf_writer::{Content, Dict, Name, Ref};
use zune_png::PngDecoder;
use zune_png::zune_core::bytestream::ZCursor;
use zune_png::zune_core::options::DecoderOptions;

use super::content::trace;
use super::file::PdfFile;
use super::font::{Subset, UsedGlyph};
use super::resource_name;
use crate::print::path::Path;
use crate::print::text::{Art, DrawnRun, FontFace, Typeface};
use crate::print::{PrintError, Rect};

/// How a glyph is painted. Outlines and stencils take the text's colour.
enum Ink {
    Outline(Path),
    Stencil(Ref, Rect),
    Picture(Ref, Rect),
}

pub(super) fn write(subset: &Subset, file: &mut PdfFile<'_>) -> Result<Ref, PrintError> {
    let names: Vec<String> =
        (0..subset.glyphs.len()).map(|code| resource_name('G', code)).collect();
    let names = || names.iter().map(|name| Name(name.as_bytes()));
    let (mut drawings, mut images) = (Vec::new(), Vec::new());
    let mut reach = [0.0_f32; 4];
    for ((glyph, width), name) in subset.glyphs.iter().zip(subset.widths()).zip(names()) {
        let ink = write_ink(glyph, file)?;
        let at = match ink {
            Ink::Outline(ref path) => path.bounds(),
            Ink::Stencil(_, at) | Ink::Picture(_, at) => at,
        };
        // In a font, y rises.
        let [left, bottom, right, top] = [at.x, -at.bottom(), at.right(), -at.y];
        reach = [reach[0].min(left), reach[1].min(bottom), reach[2].max(right), reach[3].max(top)];
        let mut content = Content::new();
        match ink {
            Ink::Picture(..) => content.start_color_glyph(width),
            _ => content.start_shape_glyph(width, left, bottom, right, top),
        };
        match ink {
            Ink::Outline(path) if path.0.is_empty() => {}
            Ink::Outline(path) => {
                trace(content.transform([1.0, 0.0, 0.0, -1.0, 0.0, 0.0]), &path);
                content.fill_nonzero();
            }
            Ink::Stencil(image, _) | Ink::Picture(image, _) => {
                images.push((name, image));
                content.transform([at.width, 0.0, 0.0, at.height, left, bottom]).x_object(name);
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
        font.resources().x_objects().pairs(images);
    })?;
    Ok(id)
}

fn write_ink(glyph: &UsedGlyph, file: &mut PdfFile<'_>) -> Result<Ink, PrintError> {
    Ok(match &glyph.face {
        Typeface::Font(face) => match face.art(glyph.id) {
            Art::Outline(path) => Ink::Outline(path),
            Art::Png(png, at) => Ink::Picture(write_png(face, png, file)?, at),
        },
        Typeface::Drawn(run) if glyph.id == DrawnRun::GLYPH => {
            let drawing = run.draw(glyph.size)?;
            let at = drawing.bounds(Art::EM);
            let size = [drawing.frame.width, drawing.frame.height].map(|side| side as usize);
            match drawing.stencil() {
                Some(bits) => Ink::Stencil(write_stencil(&bits, size, file)?, at),
                None => Ink::Picture(write_picture(&drawing.pixels, size, file)?, at),
            }
        }
        Typeface::Drawn(_) => Ink::Outline(Path::default()),
    })
}

fn describe_image(image: &mut Dict<'_>, [width, height]: [usize; 2], bits: i32) {
    image.pair(Name(b"Type"), Name(b"XObject")).pair(Name(b"Subtype"), Name(b"Image"));
    image.pair(Name(b"Width"), width as i32).pair(Name(b"Height"), height as i32);
    image.pair(Name(b"BitsPerComponent"), bits);
}

fn write_stencil(bits: &[u8], size: [usize; 2], file: &mut PdfFile<'_>) -> io::Result<Ref> {
    file.stream(bits, |image| {
        describe_image(image.pair(Name(b"ImageMask"), true), size, 1);
        image.insert(Name(b"Decode")).array().items([1, 0]);
    })
}

fn write_png(face: &FontFace, png: &[u8], file: &mut PdfFile<'_>) -> Result<Ref, PrintError> {
    let options =
        DecoderOptions::default().png_set_add_alpha_channel(true).png_set_strip_to_8bit(true);
    let mut decoder = PngDecoder::new_with_options(
        ZCursor::new(png),
        options.set_max_width(2048).set_max_height(2048),
    );
    let (samples, (width, height)) = (decoder.decode_raw().ok().zip(decoder.dimensions()))
        .filter(|(samples, (width, height))| {
            [2, 4].map(|channels| channels * width * height).contains(&samples.len())
        })
        .ok_or_else(|| face.fault("one of its pictures is damaged"))?;
    Ok(write_picture(&samples, [width, height], file)?)
}

/// Each pixel is a grey or three colours, and then its opacity.
fn write_picture(samples: &[u8], size: [usize; 2], file: &mut PdfFile<'_>) -> io::Result<Ref> {
    let colours = samples.len() / (size[0] * size[1]).max(1) - 1;
    let pixels = || samples.chunks_exact(colours + 1);
    let describe = |image: &mut Dict<'_>, colours: usize| {
        describe_image(image, size, 8);
        image.pair(
            Name(b"ColorSpace"),
            Name(if colours == 1 { b"DeviceGray" } else { b"DeviceRGB" }),
        );
    };
    let opacity: Vec<u8> = pixels().map(|pixel| pixel[colours]).collect();
    let mask = file.stream(&opacity, |image| describe(image, 1))?;
    let colour: Vec<u8> = pixels().flat_map(|pixel| &pixel[..colours]).copied().collect();
    file.stream(&colour, |image| describe(image.pair(Name(b"SMask"), mask), colours))
}
