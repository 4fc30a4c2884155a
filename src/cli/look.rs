//! The flags that make a deck's cards one's own.

use std::path::{Path, PathBuf};

use super::deck_args::{warn_of, yes_or_no};
use super::input::Source;
use super::language::LanguageArg;
use super::{Failure, output};
use crate::bingo::{Colour, Deck, Kit, Look, Nicknames, Shape, Theme};
use crate::formats::{StoredLook, TRADITIONAL, read_logo, read_nicknames, traditional_nicknames};

const LOOK: &str = "The cards' look, which `deal` keeps with the deck";

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct LookArgs {
    /// A PNG, JPEG, WebP or GIF picture for the top of every card
    #[arg(long, value_name = "FILE", help_heading = LOOK)]
    logo: Option<PathBuf>,
    /// How the cells are drawn [default: classic]
    #[arg(long, value_enum, help_heading = LOOK)]
    theme: Option<Theme>,
    /// One colour for the headings and frames, such as green or '#c62828'
    #[arg(long, alias = "color", value_name = "NAME|#RRGGBB", help_heading = LOOK)]
    colour: Option<Colour>,
    /// What the free cell says [default: FREE, in the players' language]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = LOOK)]
    free_text: Option<String>,
    /// A letter or a word over each column, such as LOTTO, or '' for none
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = LOOK)]
    heading: Option<String>,
    /// Whether each picture has its name beneath it [default: yes]
    #[arg(long, value_name = "yes|no", value_parser = yes_or_no(), hide_possible_values = true, help_heading = LOOK)]
    captions: Option<bool>,
    #[command(flatten)]
    language: LanguageArg,
}

impl LookArgs {
    /// `kept`, with what these flags change.
    pub(super) fn over(&self, kept: &Look, shape: Shape) -> Result<Look, Failure> {
        let logo = self.logo.as_deref().map(Source::read).transpose()?;
        let mut chosen = StoredLook::new(&Look {
            logo: logo.map(|source| read_logo(&source.name, &source.bytes)).transpose()?,
            colour: self.colour,
            free_text: self.free_text.clone(),
            heading: self.heading.clone(),
            language: self.language.read()?,
            ..Look::default()
        });
        (chosen.captions, chosen.theme) = (self.captions, self.theme);
        chosen.over(kept).read(shape).map_err(|error| Failure::new(error.to_string()))
    }

    pub(super) fn is_given(&self) -> bool {
        *self != Self::default()
    }

    /// Warns of flags that change nothing on these cards.
    pub(super) fn warn_if_idle(&self, deck: &Deck) {
        let has_free_cell = || !deck.game().has_gaps() && deck.cells().contains(&None);
        if self.free_text.is_some() && !has_free_cell() {
            output::warn("--free-text does nothing, since these cards have no free cell");
        }
        if self.colour.is_some() && deck.look().theme == Theme::Thrifty {
            output::warn("--colour does nothing on thrifty cards, which are black");
        }
        if self.captions.is_some() && !deck.shows_pictures() {
            output::warn("--captions does nothing, since these cards have no pictures");
        }
    }
}

/// `traditional`, or the table in a file whose name starts from `folder`.
pub(super) fn nicknames_named(name: &Path, folder: &Path, kit: &Kit) -> Result<Nicknames, Failure> {
    if name.as_os_str().eq_ignore_ascii_case(TRADITIONAL) {
        return match kit.balls.are_words() {
            true => Err(Failure::new("the traditional nicknames are for numbers, not for words")),
            false => Ok(traditional_nicknames()),
        };
    }
    let source = Source::read(&folder.join(name))?;
    let (nicknames, warnings) = source.parse(|bytes| read_nicknames(bytes, kit))?;
    warn_of(&source, &warnings);
    Ok(nicknames)
}
