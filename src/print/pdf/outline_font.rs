//! Embedding the used glyphs of an ordinary font.

use std::io;

use pdf_writer::types::{CidFontType, FontFlags};
use pdf_writer::{Name, Rect, Ref};
use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use subsetter::GlyphRemapper;

use super::file::PdfFile;
use super::font::{IDENTITY, Subset};
use crate::print::PrintError;
use crate::print::text::{ASCENT, DESCENT, FontFace};
use crate::random::scramble;

pub(super) fn write(
    face: &FontFace,
    subset: &Subset,
    file: &mut PdfFile<'_>,
) -> Result<Ref, PrintError> {
    let name = name(face, subset);
    let name = Name(name.as_bytes());
    let (program, is_cff) = write_program(face, subset, file)?;
    let descriptor = write_descriptor(face, name, program, is_cff, file)?;
    let glyphs = file.new_id();
    file.object(glyphs, |chunk| {
        let mut font = chunk.cid_font(glyphs);
        font.subtype(if is_cff { CidFontType::Type0 } else { CidFontType::Type2 });
        font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        font.widths().consecutive(0, subset.widths());
        if !is_cff {
            font.cid_to_gid_map_predefined(Name(b"Identity"));
        }
    })?;
    let meanings = subset.write_meanings(0..=u16::MAX, file)?;
    let id = file.new_id();
    file.object(id, |chunk| {
        let mut font = chunk.type0_font(id);
        font.base_font(name).encoding_predefined(Name(b"Identity-H"));
        font.descendant_font(glyphs).to_unicode(meanings);
    })?;
    Ok(id)
}

/// The font's own name after six capitals, which mark it as a subset and differ between subsets.
fn name(face: &FontFace, subset: &Subset) -> String {
    let seed = face.id as u64;
    let hash = subset.glyphs.iter().fold(seed, |hash, glyph| scramble(hash ^ u64::from(glyph.id)));
    let tag = hash.to_le_bytes().into_iter().take(6).map(|byte| char::from(b'A' + byte % 26));
    let own = face.tables().localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
    let own = own.map_or("Unnamed".into(), |name| name.to_string());
    tag.chain(['+']).chain(own.chars().filter(char::is_ascii_graphic).take(100)).collect()
}

/// Writes the glyphs themselves, and tells whether they are in the CFF format, not TrueType.
fn write_program(
    face: &FontFace,
    Subset { glyphs }: &Subset,
    file: &mut PdfFile<'_>,
) -> Result<(Ref, bool), PrintError> {
    let used: Vec<u16> = glyphs.iter().map(|glyph| glyph.id).collect();
    let remapper = GlyphRemapper::new_from_glyphs(&used);
    let program = subsetter::subset(face.bytes(), face.index, &remapper)
        .map_err(|error| face.fault(error))?;
    let tables = skrifa::FontRef::new(&program).map_err(|error| face.fault(error))?;
    Ok(match tables.data_for_tag(skrifa::Tag::new(b"CFF ")) {
        Some(cff) => {
            let id = file.stream(cff.as_bytes(), |stream| {
                stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
            })?;
            (id, true)
        }
        None => {
            let id = file.stream(&program, |stream| {
                stream.pair(Name(b"Length1"), program.len() as i32);
            })?;
            (id, false)
        }
    })
}

fn write_descriptor(
    face: &FontFace,
    name: Name<'_>,
    program: Ref,
    is_cff: bool,
    file: &mut PdfFile<'_>,
) -> io::Result<Ref> {
    let metrics = face.tables().metrics(Size::new(1000.0), LocationRef::default());
    let bounds = metrics.bounds.unwrap_or_default();
    let id = file.new_id();
    file.object(id, |chunk| {
        let mut descriptor = chunk.font_descriptor(id);
        descriptor
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max))
            .italic_angle(metrics.italic_angle)
            // Readers box a selection by these. A font's own are roomy enough to reach the next line.
            .ascent(metrics.ascent.min(ASCENT * 1000.0))
            .descent(metrics.descent.max(DESCENT * -1000.0))
            .cap_height(metrics.cap_height.unwrap_or(metrics.ascent))
            // Required, but of use only to stand in for a font that is not embedded.
            .stem_v(80.0);
        if is_cff {
            descriptor.font_file3(program)
        } else {
            descriptor.font_file2(program)
        };
    })?;
    Ok(id)
}
