//! Embedding emoji. PDF cannot hold their fonts, so each becomes a small drawing in a Type 3 font,
//! which keeps it searchable.

use pdf_writer::{Content, Dict, Name, Rect, Ref};
use zune_png::PngDecoder;
use zune_png::zune_core::bytestream::ZCursor;
use zune_png::zune_core::options::DecoderOptions;

use super::content::trace;
use super::file::File;
use super::font::Subset;
use super::resource_name;
use crate::print::PrintError;
use crate::print::text::{Art, Face};

pub(super) fn write(subset: &Subset, file: &mut File<'_>) -> Result<Ref, PrintError> {
    let names: Vec<String> =
        (0..subset.glyphs.len()).map(|code| resource_name('G', code)).collect();
    let names = || names.iter().map(|name| Name(name.as_bytes()));
    let (mut drawings, mut images) = (Vec::new(), Vec::new());
    for ((&(glyph, _), width), name) in subset.glyphs.iter().zip(subset.widths()).zip(names()) {
        let mut content = Content::new();
        content.start_color_glyph(width).transform([1.0, 0.0, 0.0, -1.0, 0.0, 0.0]);
        match subset.face.art(glyph) {
            Art::Outline(path) if path.0.is_empty() => {}
            Art::Outline(path) => {
                trace(&mut content, &path);
                content.fill_nonzero();
            }
            Art::Png(png, at) => {
                images.push((name, write_image(&subset.face, png, file)?));
                content
                    .transform([at.width, 0.0, 0.0, -at.height, at.x, at.bottom()])
                    .x_object(name);
            }
        }
        drawings.push((name, file.stream(&content.finish(), |_| {})?));
    }
    let meanings = subset.write_meanings(0..=u8::MAX, file)?;
    let id = file.new_id();
    file.object(id, |chunk| {
        let mut font = chunk.type3_font(id);
        font.bbox(Rect::new(0.0, 0.0, 0.0, 0.0)).matrix([0.001, 0.0, 0.0, 0.001, 0.0, 0.0]);
        font.first_char(0).last_char((drawings.len() - 1) as u8).widths(subset.widths());
        font.to_unicode(meanings).encoding_custom().differences().consecutive(0, names());
        font.char_procs().pairs(drawings);
        font.resources().x_objects().pairs(images);
    })?;
    Ok(id)
}

fn write_image(face: &Face, png: &[u8], file: &mut File<'_>) -> Result<Ref, PrintError> {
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
    // Each pixel is a grey or three colours, and then its opacity.
    let colours = samples.len() / (width * height).max(1) - 1;
    let pixels = || samples.chunks_exact(colours + 1);
    let describe = |image: &mut Dict<'_>, colours: usize| {
        image.pair(Name(b"Type"), Name(b"XObject")).pair(Name(b"Subtype"), Name(b"Image"));
        image.pair(Name(b"Width"), width as i32).pair(Name(b"Height"), height as i32);
        image.pair(
            Name(b"ColorSpace"),
            Name(if colours == 1 { b"DeviceGray" } else { b"DeviceRGB" }),
        );
        image.pair(Name(b"BitsPerComponent"), 8);
    };
    let opacity: Vec<u8> = pixels().map(|pixel| pixel[colours]).collect();
    let mask = file.stream(&opacity, |image| describe(image, 1))?;
    let colour: Vec<u8> = pixels().flat_map(|pixel| &pixel[..colours]).copied().collect();
    Ok(file.stream(&colour, |image| describe(image.pair(Name(b"SMask"), mask), colours))?)
}
