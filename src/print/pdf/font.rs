//! The glyphs that a document uses, numbered as they first appear.

use std::io;

use pdf_writer::types::{GlyphId, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Ref, Str};
use rustc_hash::FxHashMap;

use super::file::PdfFile;
use super::{outline_font, type3_font};
use crate::print::PrintError;
use crate::print::text::{FontFace, Glyph, Typeface};

/// Codes stand for glyphs, in no known character set.
pub(super) const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// In characters, since PDF allows a glyph to stand for 512 bytes.
const LONGEST_MEANING: usize = 128;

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
    is_type3: bool,
    /// In ems.
    pub advance: f32,
}

impl Slot {
    pub(super) fn push_code(self, codes: &mut Vec<u8>) {
        codes.extend(&self.code.to_be_bytes()[usize::from(self.is_type3)..]);
    }
}

/// One font of the PDF: part of a face that can be embedded, or glyphs from any that cannot.
pub(super) struct Subset {
    /// By code. The first is no glyph at all.
    pub glyphs: Vec<UsedGlyph>,
}

pub(super) struct UsedGlyph {
    pub face: Typeface,
    pub id: u16,
    /// The text that it stands for.
    meaning: String,
    /// The largest size at which it is set.
    pub size: f32,
}

impl FontSet {
    pub(super) fn slot(&mut self, face: &Typeface, glyph: u16) -> Slot {
        *self.slots.entry((face.id(), glyph)).or_insert_with(|| {
            let used = |id| UsedGlyph { face: face.clone(), id, meaning: String::new(), size: 0.0 };
            let is_type3 = face.embeddable().is_none();
            let has_room = |font: &Subset| match font.embedded() {
                Some(embedded) => embedded.id == face.id(),
                // The codes of a Type 3 font have one byte.
                None => is_type3 && font.glyphs.len() < 256,
            };
            let font = self.fonts.iter().position(has_room).unwrap_or_else(|| {
                self.fonts.push(Subset { glyphs: vec![used(0)] });
                self.fonts.len() - 1
            });
            let glyphs = &mut self.fonts[font].glyphs;
            let code = if glyph == 0 && !is_type3 { 0 } else { glyphs.len() as u16 };
            glyphs.extend((code != 0).then(|| used(glyph)));
            Slot { font, code, is_type3, advance: face.advance(glyph) }
        })
    }

    /// Notes that `cluster` shows `text` at `size`, and tells whether the fonts alone will say so.
    pub(super) fn learn(
        &mut self,
        face: &Typeface,
        cluster: &[Glyph],
        text: &str,
        size: f32,
    ) -> bool {
        let mut is_plain = false;
        for glyph in cluster {
            let slot = self.slot(face, glyph.id);
            let used = &mut self.fonts[slot.font].glyphs[usize::from(slot.code)];
            used.size = used.size.max(size);
            if used.meaning.is_empty() {
                used.meaning = match face {
                    Typeface::Font(face) => share_of(text, glyph, cluster, face),
                    Typeface::Drawn(run) => run.as_seen().chars().take(LONGEST_MEANING).collect(),
                };
            }
            is_plain =
                matches!(face, Typeface::Drawn(_)) || (cluster.len() == 1 && used.meaning == text);
        }
        is_plain
    }

    /// Writes every font, and returns their objects in the order of their numbers.
    pub(super) fn write(&self, file: &mut PdfFile<'_>) -> Result<Vec<Ref>, PrintError> {
        let write = |font: &Subset| match font.embedded() {
            Some(face) => outline_font::write(face, font, file),
            None => type3_font::write(font, file),
        };
        self.fonts.iter().map(write).collect()
    }
}

/// The part of a cluster's `text` that `glyph` stands for, for readers that know only the fonts.
/// A character goes to its usual glyph, and what is left to the widest of the others.
fn share_of(text: &str, glyph: &Glyph, cluster: &[Glyph], face: &FontFace) -> String {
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
    fn embedded(&self) -> Option<&FontFace> {
        self.glyphs[0].face.embeddable()
    }

    /// Each glyph's advance in thousandths of an em.
    pub(super) fn widths(&self) -> impl Iterator<Item = f32> {
        self.glyphs.iter().map(|glyph| glyph.face.advance(glyph.id) * 1000.0)
    }

    /// Writes the table by which readers turn `codes` back into text.
    pub(super) fn write_meanings<Code: GlyphId>(
        &self,
        codes: impl Iterator<Item = Code>,
        file: &mut PdfFile<'_>,
    ) -> io::Result<Ref> {
        let mut table = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (code, glyph) in codes.zip(&self.glyphs).filter(|(_, glyph)| !glyph.meaning.is_empty())
        {
            table.pair_with_multiple(code, glyph.meaning.chars());
        }
        file.stream(&table.finish(), |_| {})
    }
}
