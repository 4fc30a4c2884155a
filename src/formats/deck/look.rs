//! A deck's pictures and look as its JSON holds them. A deck without them has none of these fields.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use crate::bingo::{Colour, Deck, Language, Look, Nicknames, Picture, Shape, Theme};
use crate::formats::{Result, quoted};

#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, expecting = "a look, such as {\"colour\": \"green\"}")]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub(crate) struct StoredLook {
    #[serde(alias = "color", skip_serializing_if = "Option::is_none")]
    colour: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theme: Option<Theme>,
    #[serde(skip_serializing_if = "Option::is_none")]
    free_text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    heading: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub captions: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    catalogue: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    logo: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nicknames: Option<Nicknames>,
}

impl StoredLook {
    #[rustfmt::skip]
    pub(super) const FIELDS: [&str; 10] = [
        "colour", "color", "theme", "free_text", "heading", "captions", "language", "catalogue",
        "logo", "nicknames",
    ];

    pub(crate) fn new(look: &Look) -> Self {
        let (language, catalogue) = match look.language.clone() {
            Some(Language::Code(code)) => (Some(code), None),
            Some(Language::Catalogue(text)) => (None, Some(text)),
            None => (None, None),
        };
        Self {
            colour: look.colour.map(|colour| colour.to_string()),
            theme: Some(look.theme).filter(|&theme| theme != Theme::default()),
            free_text: look.free_text.clone(),
            heading: look.heading.clone(),
            captions: (!look.captions).then_some(false),
            language,
            catalogue,
            logo: look.logo.as_ref().map(Picture::data_url),
            nicknames: Some(look.nicknames.clone()).filter(|all| !all.is_empty()),
        }
    }

    /// These choices, and those of `kept` where none is made.
    pub(crate) fn over(self, kept: &Look) -> Self {
        let kept = Self::new(kept);
        Self {
            colour: self.colour.or(kept.colour),
            theme: self.theme.or(kept.theme),
            free_text: self.free_text.or(kept.free_text),
            heading: self.heading.or(kept.heading),
            captions: self.captions.or(kept.captions),
            catalogue: self.catalogue.or(kept.catalogue.filter(|_| self.language.is_none())),
            language: self.language.or(kept.language),
            logo: self.logo.or(kept.logo),
            nicknames: self.nicknames.or(kept.nicknames),
        }
    }

    pub(crate) fn language(&self) -> Option<Language> {
        let (own, code) = (self.catalogue.clone(), self.language.clone());
        own.map(Language::Catalogue).or(code.map(Language::Code))
    }

    pub(crate) fn logo(&self) -> Option<Picture> {
        Picture::from_data_url(self.logo.as_ref()?).ok()
    }

    pub(crate) fn read(self, shape: Shape) -> Result<Look, Box<dyn Error>> {
        let logo = self.logo.as_deref().map(Picture::from_data_url).transpose();
        let colour = self.colour.as_deref().map(str::parse::<Colour>).transpose();
        let look = Look {
            language: self.language(),
            logo: logo.map_err(|fault| format!("the logo {fault}"))?,
            colour: colour?,
            theme: self.theme.unwrap_or_default(),
            nicknames: self.nicknames.unwrap_or_default(),
            free_text: self.free_text,
            heading: self.heading,
            captions: self.captions.unwrap_or(true),
        };
        Ok(look.checked(shape)?)
    }
}

/// The pictures that `urls` hold, each by the name of its ball.
pub(super) fn read_pictures(
    urls: BTreeMap<String, String>,
) -> Result<BTreeMap<String, Picture>, String> {
    Picture::check_count(urls.len()).map_err(|error| error.to_string())?;
    let read = |(name, url): (String, String)| match Picture::from_data_url(&url) {
        Ok(picture) => Ok((name, picture)),
        Err(fault) => Err(format!("the picture of {} {fault}", quoted(&name))),
    };
    urls.into_iter().map(read).collect()
}

/// Writes the fields `look`, `nicknames` and `pictures`, each after a comma, if the deck has them.
pub(super) fn write(deck: &Deck, out: &mut impl Write) -> io::Result<()> {
    let look = StoredLook { nicknames: None, ..StoredLook::new(deck.look()) };
    if look != StoredLook::default() {
        write_object("look", &look, out)?;
    }
    let nicknamed = |ball| Some((deck.balls().name(ball), deck.kit().nickname(ball)?));
    let nicknames = BTreeMap::from_iter(deck.balls().iter().filter_map(nicknamed));
    if !nicknames.is_empty() {
        write_object("nicknames", &nicknames, out)?;
    }
    if deck.has_pictures() {
        let named = |ball| Some((deck.balls().name(ball), deck.picture(ball)?.data_url()));
        write_object("pictures", &BTreeMap::from_iter(deck.balls().iter().filter_map(named)), out)?;
    }
    Ok(())
}

fn write_object(name: &str, object: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    let indented = serde_json::to_string_pretty(object)?.replace('\n', "\n  ");
    write!(out, ",\n  \"{name}\": {indented}")
}
