//! The ready-made lists, each as the part of a plan that it fills in.

use serde::{Deserialize, Serialize};

use super::Visit;
use crate::app::Refusal;
use crate::app::plan::{CardSource, Plan, Reading};
use crate::lists::{READY_LISTS, ReadyList, Subject};
use crate::words::Words;

/// How many entries stand for a list on the first screen.
const SAMPLES: usize = 4;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub(super) struct ListsIn {
    /// A built-in one. Without it, that which new cards get.
    language: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Shelf {
    language: String,
    /// What the language calls itself.
    language_name: String,
    lists: Vec<ReadyGame>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ReadyGame {
    name: &'static str,
    subject: Subject,
    title: &'static str,
    /// A few emoji or words, or a clue.
    samples: Vec<String>,
    source: CardSource,
    text: String,
    reading: Reading,
}

pub(super) fn shelf(app: &Visit<'_>, asked: ListsIn) -> Result<Shelf, Refusal> {
    let named = asked.language.as_deref().and_then(Words::named).cloned();
    let words = named.map_or_else(|| Words::of(&app.usual_look()), Ok)?;
    let language = words.tag();
    // A catalogue of one's own may be in a language that has no lists.
    let listed_in = Words::named(&language).unwrap_or(Words::english()).tag();
    let lists = READY_LISTS.iter().filter_map(|list| ReadyGame::of(list, &listed_in)).collect();
    Ok(Shelf { language, language_name: words.name(), lists })
}

impl ReadyGame {
    fn of(list: &ReadyList, language: &str) -> Option<Self> {
        let edition = list.edition(language)?;
        let entries = &edition.entries;
        let (source, samples) = match &entries[entries.len() / 3 - 1] {
            (Some(clue), _) => (CardSource::Clues, vec![clue.clone()]),
            _ => {
                let first = |(_, name): &(_, String)| name.split(' ').take(1).collect();
                (CardSource::Words, entries.iter().take(SAMPLES).map(first).collect())
            }
        };
        let mut plan = Plan { source, ..Plan::default() };
        plan.type_list(entries.iter().map(|(clue, name)| match clue {
            Some(clue) => format!("{clue}\t{name}"),
            None => name.clone(),
        }));
        let (Plan { text, reading, .. }, &ReadyList { name, subject, .. }) = (plan, list);
        Some(Self { name, subject, title: edition.title, samples, source, text, reading })
    }
}
