//! Which font draws a character: the user's, else the built-in one, else one of the system's.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use super::face::FontData;
use super::system::SystemFonts;
use super::{Face, Weight};
use crate::print::PrintError;

/// The system's faces that were asked for; `None` if one could not be opened.
type Borrowed = FxHashMap<(fontdb::ID, Weight), Option<Rc<Face>>>;

/// The fonts of one document. The system's are not read until a character needs them.
pub(crate) struct Fonts {
    /// The user's faces and then the built-in ones.
    chosen: Vec<Rc<Face>>,
    borrowed: RefCell<Borrowed>,
    system: SystemFonts,
    next_id: Cell<usize>,
}

impl Fonts {
    /// The built-in font, backed by the system's.
    pub(crate) fn new() -> Result<Self, PrintError> {
        Self::with_files(Vec::new())
    }

    /// As [`Fonts::new`], with these font files, each a name and its bytes, coming first.
    pub(crate) fn with_files(files: Vec<(String, Vec<u8>)>) -> Result<Self, PrintError> {
        let mut fonts = Self {
            chosen: Vec::new(),
            borrowed: RefCell::default(),
            system: SystemFonts::default(),
            next_id: Cell::new(0),
        };
        for (name, bytes) in files {
            let data: FontData = Arc::new(bytes);
            fonts.choose(&name, Arc::clone(&data), data)?;
        }
        fonts.choose("Noto Sans", Arc::new(notosans::REGULAR_TTF), Arc::new(notosans::BOLD_TTF))?;
        Ok(fonts)
    }

    /// Tells the fonts what the document says, since Chinese, Japanese and Korean draw the
    /// characters that they share differently, and one word may not show which it is.
    pub(crate) fn learn_language<'a>(&self, texts: impl IntoIterator<Item = &'a str>) {
        self.system.learn_language(texts.into_iter().flat_map(str::chars));
    }

    fn choose(&mut self, name: &str, regular: FontData, bold: FontData) -> Result<(), PrintError> {
        for (data, weight) in [(regular, Weight::Regular), (bold, Weight::Bold)] {
            let face = self.open(name, data, 0, weight)?;
            self.chosen.push(face);
        }
        Ok(())
    }

    fn open(
        &self,
        name: &str,
        data: FontData,
        index: u32,
        weight: Weight,
    ) -> Result<Rc<Face>, PrintError> {
        let id = self.next_id.replace(self.next_id.get() + 1);
        Face::new(id, name, data, index, weight).map(Rc::new)
    }

    /// A face for all of `cluster`, which is one character as a reader counts them.
    pub(super) fn face_for(&self, cluster: &str, weight: Weight) -> Option<Rc<Face>> {
        let suits = |face: &&Rc<Face>| face.weight() == weight as u16 && covers(face, cluster);
        if let Some(face) = self.chosen.iter().find(suits) {
            return Some(Rc::clone(face));
        }
        let found =
            self.system.find(&visible(cluster).collect::<Vec<_>>(), is_emoji(cluster), weight)?;
        let mut borrowed = self.borrowed.borrow_mut();
        let face = borrowed.entry((found, weight)).or_insert_with(|| {
            let file = self.system.read(found)?;
            self.open(&file.name, file.data, file.index, weight).ok()
        });
        face.clone()
    }

    /// The character to blame when no face suits `cluster`.
    pub(super) fn missing_from(&self, cluster: &str, weight: Weight) -> char {
        let lacks = |character: &char| self.face_for(&character.to_string(), weight).is_none();
        let culprit = visible(cluster).find(lacks).or_else(|| cluster.chars().next_back());
        culprit.unwrap_or_default()
    }
}

pub(super) fn covers(face: &Face, cluster: &str) -> bool {
    // Emoji fonts list the digits too, but only to build keycaps from.
    !(face.has_pictures && cluster.is_ascii())
        && visible(cluster).all(|character| face.draws(character))
}

/// The characters that need a glyph. The rest only steer joining, direction or the choice of glyph.
fn visible(cluster: &str) -> impl Iterator<Item = char> {
    cluster.chars().filter(|character| {
        !matches!(character,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}' | '\u{e0000}'..='\u{e0fff}')
    })
}

pub(super) fn is_emoji(cluster: &str) -> bool {
    cluster.contains(|character: char| match character {
        '\u{fe0f}' | '\u{1f000}'..='\u{1faff}' => true,
        // Among the older symbols, Unicode marks as wide those that are pictures by default: ⚽, not ☀.
        '\u{231a}'..='\u{2b55}' => character.width() == Some(2),
        _ => false,
    })
}

pub(in crate::print) fn is_one_emoji(text: &str) -> bool {
    is_emoji(text) && text.graphemes(true).nth(1).is_none()
}
