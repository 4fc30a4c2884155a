//! Pictures and words: on their way in from Set up, and out to every screen.

use serde::{Deserialize, Serialize};

use super::{Download, Nothing, Visit};
use crate::app::plan::SentPicture;
use crate::app::upload::{LARGEST_CATALOGUE, LARGEST_PICTURE, Upload};
use crate::app::view::{LookView, WordsView, hash_of, look_name};
use crate::app::{Refusal, RefusalKind, read_catalogue};
use crate::formats::{PictureFile, is_named_as_picture, picture_names, read_logo, read_picture};
use crate::words::{BUILT_IN, Words};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GameLook {
    /// As the game has it, if one is open.
    name: Option<String>,
    look: LookView,
}

pub(super) fn of_game(app: &Visit<'_>, _: Nothing) -> Result<GameLook, Refusal> {
    let (now, usual) = (app.now(), app.usual_look());
    let look = match &now.game {
        Some(game) => LookView::of(game.round.kit(), &game.all.words),
        None => LookView::without_cards(&usual, &Words::of(&usual)?),
    };
    Ok(GameLook { name: now.game.as_ref().map(look_name), look })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PictureOf {
    hash: String,
}

/// One of the open game's pictures, or its logo.
pub(super) fn picture(app: &Visit<'_>, asked: PictureOf) -> Result<Download, Refusal> {
    let now = app.now();
    let kit = now.game()?.round.kit();
    let mut all = kit.look.logo.iter().chain(kit.pictures.values());
    let picture = all.find(|picture| hash_of(picture) == asked.hash);
    let picture = picture
        .ok_or_else(|| Refusal::new(RefusalKind::Missing, "this game has no such picture"))?;
    Ok(Download::of(picture.media_type(), picture.bytes().into()))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct WordsIn {
    language: String,
}

/// All that the pages say, in a built-in language.
pub(super) fn for_pages(_: &Visit<'_>, asked: WordsIn) -> Result<WordsView, Refusal> {
    let words = Words::named(&asked.language).unwrap_or(Words::english());
    Ok(WordsView { language: words.tag(), phrases: words.phrases_for_pages().clone() })
}

pub(super) fn english_catalogue(_: &Visit<'_>, _: Nothing) -> Result<Download, Refusal> {
    Ok(Download::of("text/plain", BUILT_IN[0].text.into()))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct NamedFile {
    name: String,
    file: Upload,
}

impl NamedFile {
    fn bytes(&self, largest: usize) -> Result<Vec<u8>, Refusal> {
        self.file.bytes(largest).map_err(|refusal| self.named_in(refusal))
    }

    fn named_in(&self, refusal: Refusal) -> Refusal {
        Refusal::new(refusal.kind, format!("{:.200}: {}", self.name, refusal.message))
    }
}

/// A logo or a catalogue, as a plan's look takes it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ForLook {
    value: String,
    warnings: Vec<String>,
}

pub(super) fn take_logo(_: &Visit<'_>, sent: NamedFile) -> Result<ForLook, Refusal> {
    let logo = read_logo(&sent.name, &sent.bytes(LARGEST_PICTURE)?)?;
    Ok(ForLook { value: logo.data_url(), warnings: Vec::new() })
}

pub(super) fn take_catalogue(_: &Visit<'_>, sent: NamedFile) -> Result<ForLook, Refusal> {
    let read = read_catalogue(&sent.bytes(LARGEST_CATALOGUE)?);
    let (value, warnings) = read.map_err(|error| sent.named_in(Refusal::misread(error)))?;
    Ok(ForLook { value, warnings })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PictureRead {
    picture: Option<SentPicture>,
    /// Whether a file that is no picture needs no mention, as `.DS_Store` does not.
    is_litter: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PictureAmong {
    #[serde(flatten)]
    sent: NamedFile,
    /// The names of the game's other files, on which its best name depends.
    #[serde(default)]
    others: Vec<String>,
}

pub(super) fn take_picture(_: &Visit<'_>, asked: PictureAmong) -> Result<PictureRead, Refusal> {
    let PictureAmong { sent, others } = asked;
    Ok(match read_picture(&sent.name, &sent.bytes(LARGEST_PICTURE)?)? {
        PictureFile::Picture(mut picture) => {
            let others =
                others.iter().filter(|&other| *other != sent.name && is_named_as_picture(other));
            let files = Vec::from_iter([&sent.name].into_iter().chain(others).map(String::as_str));
            picture.name = picture_names(&files).swap_remove(0);
            PictureRead { picture: Some(picture.into()), is_litter: false }
        }
        other => PictureRead { picture: None, is_litter: matches!(other, PictureFile::Litter) },
    })
}
