//! What a page needs once for each deck: its words, its colours, and the hashes of its pictures.
//! None of it travels with the calls.

use serde::Serialize;

use crate::app::evening::Evening;
use crate::bingo::{Ball, Colour, Kit, Look, Palette, Picture};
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
    #[serde(flatten)]
    decor: Decor,
}

/// All of a look but its words.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Decor {
    colours: Option<OwnColours>,
    pub logo: Option<String>,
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
        Self { decor: Decor::of(kit, |_| true), ..Self::without_cards(&kit.look, words) }
    }

    pub(crate) fn without_cards(look: &Look, words: &Words) -> Self {
        let is_own = look.has_own_words();
        let phrases = if is_own { words.phrases_for_pages() } else { words.phrases_for_screens() };
        let words = WordsView { language: words.tag(), phrases: phrases.clone() };
        Self { words, is_own, decor: Decor::without_cards(look) }
    }
}

impl Decor {
    /// With the pictures of the balls that are `shown`.
    pub(crate) fn of(kit: &Kit, shown: impl Fn(Ball) -> bool) -> Self {
        let name = |ball| kit.balls.name(ball).to_string();
        let pictured = kit.balls.iter().filter(|&ball| shown(ball));
        let pictures = pictured.filter_map(|ball| Some((ball, kit.picture(ball)?)));
        let emoji = kit.balls.emoji().into_iter().filter(|&(ball, _)| shown(ball));
        Self {
            pictures: pictures.map(|(ball, picture)| (name(ball), hash_of(picture))).collect(),
            emoji: emoji.map(|(ball, parts)| (name(ball), parts.map(String::from))).collect(),
            ..Self::without_cards(&kit.look)
        }
    }

    fn without_cards(look: &Look) -> Self {
        let own = |Palette { band, on_band, .. }| OwnColours { band, on_band };
        Self {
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
