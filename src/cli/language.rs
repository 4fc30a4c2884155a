//! `--lang`, and `cubingo language`, which gives a catalogue to start one's own from.

use std::path::Path;

use super::input::Source;
use super::{Failure, output};
use crate::app::read_catalogue;
use crate::bingo::{Deck, Language, Look};
use crate::formats::StoredLook;
use crate::words::{BUILT_IN, CatalogueError, Words};

/// List the players' languages, or write one's catalogue to start your own from
///
/// All but English are model-translated, and not checked by a native speaker.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  cubingo language\n  cubingo language en > dutch.ftl")]
pub(super) struct Args {
    /// The language whose catalogue to write
    #[arg(value_name = "CODE")]
    code: Option<String>,
}

#[derive(serde::Serialize)]
struct Listed {
    code: &'static str,
    name: String,
    english_name: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    catalogue: Option<&'static str>,
}

pub(super) fn run(args: Args, json: bool) -> Result<(), Failure> {
    let asked = args.code.map(|code| Words::named(&code).ok_or_else(|| unknown(&code)));
    let asked = asked.transpose()?.map(Words::tag);
    let languages = BUILT_IN.iter().zip(Words::all()).map(|(language, words)| Listed {
        code: language.code,
        name: words.name(),
        english_name: language.english_name,
        catalogue: asked.is_some().then_some(language.text),
    });
    let languages: Vec<_> =
        languages.filter(|one| asked.as_ref().is_none_or(|code| code == one.code)).collect();
    output::report(json, &serde_json::json!({ "languages": languages }), |out| {
        if let Some(catalogue) = languages[0].catalogue {
            return write!(out, "{catalogue}");
        }
        for Listed { code, name, english_name, .. } in &languages {
            writeln!(out, "{code}  {english_name:12}{name}")?;
        }
        writeln!(out, "All but English are model-translated, and not checked by a native speaker.")
    })
}

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct LanguageArg {
    /// The players' language: en, es, fr, de, pt, it, or a catalogue of your own
    #[arg(long = "lang", value_name = "CODE|FILE")]
    language: Option<String>,
}

impl LanguageArg {
    /// English, if none was given.
    pub(super) fn words(&self) -> Result<Words, Failure> {
        Ok(Words::of(&Look { language: self.read()?, ..Look::default() })?)
    }

    /// As a deck keeps it.
    pub(super) fn read(&self) -> Result<Option<Language>, Failure> {
        self.language.as_ref().map(|name| language_named(name, Path::new(""))).transpose()
    }
}

/// One that is built in, or a catalogue's file whose name starts from `folder`.
pub(super) fn language_named(name: &str, folder: &Path) -> Result<Language, Failure> {
    if let Some(words) = Words::named(name) {
        return Ok(Language::Code(words.tag()));
    }
    let path = folder.join(name);
    if path.extension().is_none() && name != "-" && !path.exists() {
        return Err(unknown(name));
    }
    let source = Source::read(&path)?;
    let (text, warnings) = source.parse(read_catalogue)?;
    warnings.iter().for_each(|warning| output::warn(format_args!("{}: {warning}", source.name)));
    Ok(Language::Catalogue(text))
}

pub(super) fn in_language(deck: Deck, language: Option<Language>) -> Result<Deck, Failure> {
    let chosen = StoredLook::new(&Look { language, ..Look::default() });
    let look = chosen
        .over(deck.look())
        .read(deck.shape())
        .map_err(|error| Failure::new(error.to_string()))?;
    Ok(deck.with_look(look))
}

fn unknown(name: &str) -> Failure {
    Failure::from(CatalogueError::unknown(name))
        .hint("for another, translate the file that `cubingo language en > mine.ftl` writes, and give `--lang mine.ftl`")
}
