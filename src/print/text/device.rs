//! What the host's fonts are asked, when the built-in one lacks a character.

use std::rc::Rc;

use skrifa::FontRef;
use unicode_script::{Script, UnicodeScript};

use super::Weight;
use super::face::{FontData, draws};

/// The fonts of the device that prints. They are not asked until a character needs them.
pub trait DeviceFonts {
    /// The most fitting font that meets `need`. One font is always the same `Rc`.
    fn file(&self, _need: &FontNeed) -> Option<Rc<FontFile>> {
        None
    }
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
