//! `cubingo lists`, and a ready-made list as what the cards hold.

use super::language::LanguageArg;
use super::{Failure, output};
use crate::lists::{Edition, READY_LISTS, ReadyList};
use crate::prose::{listed, shortened};
use crate::words::Words;

/// Name the ready-made lists of pictures, words and sums, which `deal --list` takes
///
/// The English sight words are Edward W. Dolch's. The sums are generated. All else is
/// model-written, and not checked by a native speaker.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  cubingo lists
  cubingo deal 4x4 --cards 25 --list animals --lang es -o cards.pdf")]
pub(super) struct Args {
    #[command(flatten)]
    language: LanguageArg,
}

#[derive(serde::Serialize)]
struct Listed {
    name: &'static str,
    title: &'static str,
    entries: usize,
    languages: Vec<&'static str>,
}

pub(super) fn run(args: Args, json: bool) -> Result<(), Failure> {
    let asked = args.language.read()?.map(|_| args.language.words()).transpose()?;
    let listed = |list: &ReadyList| {
        let languages = list.languages();
        let edition = list.edition(&asked.as_ref().map_or(languages[0].into(), Words::tag))?;
        let (title, entries) = (edition.title, edition.names().len());
        Some(Listed { name: list.name, title, entries, languages })
    };
    let lists = Vec::from_iter(READY_LISTS.iter().filter_map(listed));
    output::report(json, &serde_json::json!({ "lists": lists }), |out| {
        for Listed { name, title, entries, languages } in &lists {
            writeln!(out, "{name:22}{entries:3}  {:19}{title}", languages.join(" "))?;
        }
        Ok(())
    })
}

pub(super) fn edition(name: &str, words: &Words) -> Result<Edition, Failure> {
    let Some(list) = ReadyList::named(name) else {
        let failure = Failure::new(format!("there is no list `{}`", shortened(name, 40)));
        return Err(failure.hint("`cubingo lists` names them; for a file, give --words or --clues"));
    };
    let language = words.tag();
    list.edition(&language).ok_or_else(|| {
        let own = listed(list.languages());
        Failure::new(format!("the list {} comes in {own}, not in {language}", list.name))
            .hint(format!("give --lang, or see `cubingo lists --lang {language}`"))
    })
}
