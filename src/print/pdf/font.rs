//! The glyphs that a document uses, numbered as they first appear.

use std::io;
use std::rc::Rc;

use pdf_writer::types::{GlyphId, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Ref, Str};
use rustc_hash::FxHashMap;

use super::file::File;
use super::{outline_font, picture_font};
use crate::print::PrintError;
use crate::print::text::{Face, Glyph};

/// Codes stand for glyphs, in no known character set.
pub(super) const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Default)]
pub(super) struct FontSet {
    fonts: Vec<Subset>,
    /// By face and glyph.
    slots: FxHashMap<(usize, u16), Slot>,
}

/// Where a glyph is in the document.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub font: usize,
    code: u16,
    is_picture: bool,
    /// In ems.
    pub advance: f32,
}

impl Slot {
    pub(super) fn push_code(self, codes: &mut Vec<u8>) {
        codes.extend(&self.code.to_be_bytes()[usize::from(self.is_picture)..]);
    }
}

/// The part of a face that becomes one font of the PDF.
pub(super) struct Subset {
    pub face: Rc<Face>,
    /// By code: the face's glyph, and the text that it stands for.
    pub glyphs: Vec<(u16, String)>,
}

impl FontSet {
    pub(super) fn slot(&mut self, face: &Rc<Face>, glyph: u16) -> Slot {
        *self.slots.entry((face.id, glyph)).or_insert_with(|| {
            let is_picture = face.has_pictures;
            // The codes of a font of pictures have one byte.
            let has_room =
                |font: &Subset| font.face.id == face.id && (!is_picture || font.glyphs.len() < 256);
            let font = self.fonts.iter().position(has_room).unwrap_or_else(|| {
                self.fonts.push(Subset { face: Rc::clone(face), glyphs: vec![(0, String::new())] });
                self.fonts.len() - 1
            });
            let glyphs = &mut self.fonts[font].glyphs;
            let code = if glyph == 0 { 0 } else { glyphs.len() as u16 };
            glyphs.extend((glyph != 0).then(|| (glyph, String::new())));
            Slot { font, code, is_picture, advance: face.advance(glyph) }
        })
    }

    /// Notes that `cluster` shows `text`, and tells whether the fonts alone will say so.
    pub(super) fn learn(&mut self, face: &Rc<Face>, cluster: &[Glyph], text: &str) -> bool {
        let mut is_plain = false;
        for glyph in cluster {
            let slot = self.slot(face, glyph.id);
            let meaning = &mut self.fonts[slot.font].glyphs[usize::from(slot.code)].1;
            if meaning.is_empty() {
                *meaning = share_of(text, glyph, cluster, face);
            }
            is_plain = cluster.len() == 1 && meaning == text;
        }
        is_plain
    }

    /// Writes every font, and returns their objects in the order of their numbers.
    pub(super) fn write(&self, file: &mut File<'_>) -> Result<Vec<Ref>, PrintError> {
        let write = |font: &Subset| {
            if font.face.has_pictures {
                picture_font::write(font, file)
            } else {
                outline_font::write(font, file)
            }
        };
        self.fonts.iter().map(write).collect()
    }
}

/// The part of a cluster's `text` that `glyph` stands for, for readers that know only the fonts.
/// A character goes to its usual glyph, and what is left to the widest of the others.
fn share_of(text: &str, glyph: &Glyph, cluster: &[Glyph], face: &Face) -> String {
    let usual_for =
        |id: u16| text.chars().find(|&character| face.usual_glyph(character) == Some(id));
    if let Some(character) = usual_for(glyph.id).filter(|_| cluster.len() > 1) {
        return character.into();
    }
    let ids = || cluster.iter().map(|glyph| glyph.id);
    let others = ids().filter(|&id| cluster.len() == 1 || usual_for(id).is_none());
    if others.max_by(|&a, &b| face.advance(a).total_cmp(&face.advance(b))) != Some(glyph.id) {
        return String::new();
    }
    let is_left =
        |&character: &char| ids().all(|id| id == glyph.id || usual_for(id) != Some(character));
    text.chars().filter(is_left).collect()
}

impl Subset {
    /// Each glyph's advance in thousandths of an em.
    pub(super) fn widths(&self) -> impl Iterator<Item = f32> {
        self.glyphs.iter().map(|&(glyph, _)| self.face.advance(glyph) * 1000.0)
    }

    /// Writes the table by which readers turn `codes` back into text.
    pub(super) fn write_meanings<Code: GlyphId>(
        &self,
        codes: impl Iterator<Item = Code>,
        file: &mut File<'_>,
    ) -> io::Result<Ref> {
        let mut table = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (code, (_, text)) in codes.zip(&self.glyphs).filter(|(_, (_, text))| !text.is_empty()) {
            table.pair_with_multiple(code, text.chars());
        }
        file.stream(&table.finish(), |_| {})
    }
}
