//! What makes a deck's cards one's own. None of it changes the game, or the deck's code.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::{Colour, Palette, Picture, Shape};
use crate::prose::counted;

/// A phrase to say with each ball, by its name.
pub(crate) type Nicknames = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub logo: Option<Picture>,
    pub colour: Option<Colour>,
    pub theme: Theme,
    /// What a free cell says, in place of the language's own word. It may be empty.
    pub free_text: Option<String>,
    /// A letter or a word for each column, in place of the game's own. It may be empty.
    pub heading: Option<String>,
    /// Whether a picture has its name beneath it.
    pub captions: bool,
    /// `None` is English.
    pub language: Option<Language>,
    pub nicknames: Nicknames,
}

/// How the cells are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    /// A ruled grid
    #[default]
    Classic,
    /// Tiles in many colours
    Bright,
    /// White tiles on a solid colour
    Bold,
    /// Black lines and nothing filled, to save ink
    Thrifty,
}

/// The language of all that the players read or hear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    /// One that is built in, such as `es`.
    Code(String),
    /// The text of a user's own Fluent catalogue.
    Catalogue(String),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LookError {
    #[error(
        "the heading has {}, but the cards have {}: give a letter or a word for each",
        counted(*.letters, "letter"), counted(*.columns, "column")
    )]
    HeadingLength { letters: usize, columns: usize },
    #[error("a cube's layers have no room for a heading")]
    HeadingOnCube,
    #[error("the {what} is too long: the limit is {most} characters")]
    TooLong { what: &'static str, most: usize },
}

impl Default for Look {
    fn default() -> Self {
        Self {
            logo: None,
            colour: None,
            theme: Theme::Classic,
            free_text: None,
            heading: None,
            captions: true,
            language: None,
            nicknames: Nicknames::new(),
        }
    }
}

impl Look {
    /// The most characters in a free cell's text, a heading or a nickname.
    pub(crate) const LONGEST_TEXT: usize = 200;

    /// Whether its words are of the user's own catalogue.
    pub(crate) fn has_own_words(&self) -> bool {
        matches!(self.language, Some(Language::Catalogue(_)))
    }

    /// The look, if it suits cards of this shape.
    pub(crate) fn checked(self, shape: Shape) -> Result<Self, LookError> {
        let texts = [("free cell's text", &self.free_text), ("heading", &self.heading)];
        let texts = texts.into_iter().filter_map(|(what, text)| Some((what, text.as_ref()?)));
        for (what, text) in texts.chain(self.nicknames.values().map(|text| ("nickname", text))) {
            if text.chars().count() > Self::LONGEST_TEXT {
                return Err(LookError::TooLong { what, most: Self::LONGEST_TEXT });
            }
        }
        match (self.headings(shape).map_or(0, |labels| labels.len()), shape.columns()) {
            (0, _) => Ok(self),
            _ if shape.is_cube() => Err(LookError::HeadingOnCube),
            (letters, columns) if letters == columns => Ok(self),
            (letters, columns) => Err(LookError::HeadingLength { letters, columns }),
        }
    }

    /// The heading's words if there is one for each column, and else its letters.
    pub(crate) fn headings(&self, shape: Shape) -> Option<Vec<&str>> {
        let words: Vec<&str> = self.heading.as_ref()?.split_whitespace().collect();
        if words.len() == shape.columns() {
            return Some(words);
        }
        Some(words.iter().flat_map(|word| word.graphemes(true)).collect())
    }

    pub(crate) fn palette(&self) -> Palette {
        match self.theme {
            Theme::Thrifty => Palette::THRIFTY,
            _ => self.colour.map_or(Palette::USUAL, Palette::of),
        }
    }
}
