//! What the host's fonts are asked, when the built-in one lacks a character.

use std::rc::Rc;

use skrifa::FontRef;
use unicode_script::{Script, UnicodeScript};

use super::face::{FontData, draws};
use super::{PixelFrame, Weight};

/// The fonts of the device that prints. They are not asked until a character needs them.
///
/// A device answers with a font file if it can, and else, as a browser must, by drawing the text.
pub trait DeviceFonts {
    /// The most fitting font that meets `need`. One font is always the same `Rc`.
    fn file(&self, _need: &FontNeed) -> Option<Rc<FontFile>> {
        None
    }

    /// Whether [`draw`](Self::draw) shows `character` itself, and not a box or nothing.
    fn can_draw(&self, _character: char) -> bool {
        false
    }

    fn measure(&self, _lettering: &Lettering) -> Option<Extent> {
        None
    }

    /// `lettering` in black on a clear ground, as red, green, blue and opacity, row by row.
    fn draw(&self, _lettering: &Lettering, _frame: PixelFrame) -> Vec<u8> {
        Vec::new()
    }
}

/// Text of one script and direction, or one emoji, for the device to shape and draw.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lettering {
    pub text: String,
    pub weight: Weight,
    pub han: HanForms,
    pub is_right_to_left: bool,
    pub is_emoji: bool,
}

/// The size of a [`Lettering`], in ems from the left end of its baseline.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    /// How far the pen moves.
    pub advance: f32,
    /// Where the ink starts and ends, and how far it reaches above and below.
    pub left: f32,
    pub right: f32,
    pub ascent: f32,
    pub descent: f32,
}

/// One character, as a reader counts them, that needs a font.
pub struct FontNeed {
    pub(super) characters: Vec<char>,
    pub kind: FontKind,
}

impl FontNeed {
    /// Whether font number `index` of this file can print the character.
    pub fn is_met_by(&self, file: &[u8], index: u32) -> bool {
        FontRef::from_index(file, index)
            .is_ok_and(|font| self.characters.iter().all(|&character| draws(&font, character)))
    }
}

/// All that makes one font more fitting than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FontKind {
    /// `None` for emoji.
    pub script: Option<Script>,
    pub weight: Weight,
    pub han: HanForms,
}

/// Chinese, Japanese and Korean draw the characters that they share differently.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum HanForms {
    #[default]
    Simplified,
    Traditional,
    Japanese,
    Korean,
}

impl HanForms {
    /// The forms that go with `character`, if only one of the languages uses it.
    pub(super) fn shown_by(character: char) -> Option<Self> {
        match character.script() {
            Script::Hiragana | Script::Katakana => Some(Self::Japanese),
            Script::Hangul => Some(Self::Korean),
            Script::Bopomofo => Some(Self::Traditional),
            _ => None,
        }
    }
}

pub struct FontFile {
    /// What messages call the font.
    pub name: String,
    pub data: FontData,
    /// Which font of a collection is meant.
    pub index: u32,
}
