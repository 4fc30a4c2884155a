//! What a page needs once for each deck: its words, its colours, and the hashes of its pictures.
//! None of it travels with the calls.

use serde::Serialize;

use crate::app::evening::Evening;
use crate::bingo::{Colour, Kit, Language, Look, Palette, Picture};
use crate::words::{Phrases, Words};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct WordsView {
    /// A language tag.
    pub language: String,
    pub phrases: Phrases,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LookView {
    #[serde(flatten)]
    words: WordsView,
    /// Whether they are of the user's own catalogue, and so serve all the pages.
    is_own: bool,
    colours: Option<OwnColours>,
    logo: Option<String>,
    free_text: Option<String>,
    captions: bool,
    /// Each ball's name, and the hash of its picture.
    pictures: Vec<(String, String)>,
    /// The name of each ball such as `🐶 dog`, and its two parts.
    emoji: Vec<(String, [String; 2])>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OwnColours {
    band: Colour,
    on_band: Colour,
}

impl LookView {
    pub(crate) fn of(kit: &Kit, words: &Words) -> Self {
        let pictures = kit.pictures.iter().map(|(name, picture)| (name.clone(), hash_of(picture)));
        let emoji = kit.balls.emoji().into_iter();
        let emoji =
            emoji.map(|(ball, parts)| (kit.balls.name(ball).to_string(), parts.map(String::from)));
        Self {
            pictures: pictures.collect(),
            emoji: emoji.collect(),
            ..Self::without_cards(&kit.look, words)
        }
    }

    pub(crate) fn without_cards(look: &Look, words: &Words) -> Self {
        let own = |Palette { band, on_band, .. }| OwnColours { band, on_band };
        let is_own = matches!(look.language, Some(Language::Catalogue(_)));
        let phrases = if is_own { words.phrases_for_pages() } else { words.phrases_for_screens() };
        Self {
            words: WordsView { language: words.tag(), phrases: phrases.clone() },
            is_own,
            colours: look.colour.map(Palette::of).map(own),
            logo: look.logo.as_ref().map(hash_of),
            free_text: look.free_text.clone(),
            captions: look.captions,
            pictures: Vec::new(),
            emoji: Vec::new(),
        }
    }
}

/// It changes whenever the look may have.
pub(crate) fn look_name(game: &Evening) -> String {
    match &game.night {
        Some(night) => format!("{} {} {}", game.name, night.edition, night.number),
        None => game.name.clone(),
    }
}

/// In digits, since JavaScript's numbers cannot hold it.
pub(crate) fn hash_of(picture: &Picture) -> String {
    format!("{:016x}", picture.hash())
}
