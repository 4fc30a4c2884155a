//! Reading a user's own catalogue.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use fluent_bundle::FluentResource;

use super::{BUILT_IN, Words};
use crate::prose::{counted, listed, shortened};

/// In bytes: several times the English catalogue, in any script.
const LARGEST_CATALOGUE: usize = 200_000;
/// Fluent's parser recurses at each bracket.
const MOST_BRACKETS: usize = 100;
/// Fluent's plural rules overflow on a number much longer than this.
const MOST_DIGITS: usize = 9;

/// Why a catalogue was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct CatalogueError {
    message: String,
    /// The bytes of the text that are at fault.
    pub span: Option<Range<usize>>,
}

impl CatalogueError {
    fn new(message: impl Into<String>, span: Option<Range<usize>>) -> Self {
        Self { message: message.into(), span }
    }

    pub(crate) fn unknown(name: &str) -> Self {
        let (name, codes) = (shortened(name, 40), listed(BUILT_IN.iter().map(|one| one.code)));
        Self::new(format!("there is no language `{name}`; those built in are {codes}"), None)
    }
}

impl Words {
    /// The words of a user's catalogue, and warnings about what English will stand in for.
    pub(crate) fn read(text: &str) -> Result<(Self, Vec<String>), CatalogueError> {
        if text.len() > LARGEST_CATALOGUE {
            let message = format!("a catalogue has at most {} kB", LARGEST_CATALOGUE / 1000);
            return Err(CatalogueError::new(message, None));
        }
        let entries = entries(text);
        entries.iter().try_for_each(Entry::check_limits)?;
        let messages = FluentResource::try_new(text.into()).map_err(|(_, errors)| {
            let message = format!("this is not a Fluent catalogue: {}", errors[0]);
            CatalogueError::new(message, Some(errors[0].pos.clone()))
        })?;
        let Some(language) = entries.iter().rfind(|entry| entry.id == "language") else {
            let message = "the catalogue must name its language, in a line such as `language = nl`";
            return Err(CatalogueError::new(message, None));
        };
        let tag = language.value().next().unwrap_or_default().trim();
        let words = Self::new(tag, messages).filter(|_| tag.len() <= 35);
        let not_a_tag = || language.fault("must be a tag such as `nl` or `pt-BR`");
        Ok((words.ok_or_else(not_a_tag)?, shortcomings(&entries)))
    }
}

/// A message or a term as it is written, with any comments after it.
pub(super) struct Entry<'a> {
    pub id: &'a str,
    start: usize,
    /// From after the `=`.
    text: &'a str,
}

/// Found without parsing, so that the limits hold before the parser starts.
pub(super) fn entries(text: &str) -> Vec<Entry<'_>> {
    let mut entries = Vec::new();
    let (mut start, mut end) = (text.len(), text.len());
    for line in text.split_inclusive('\n').rev() {
        start -= line.len();
        if let Some((name, _)) = line.split_once('=')
            && let id = name.trim_end_matches(' ')
            && !id.is_empty()
            && id.chars().all(is_in_name)
        {
            entries.push(Entry { id, start, text: &text[start + name.len() + 1..end] });
            end = start;
        }
    }
    entries.reverse();
    entries
}

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '-' | '_')
}

impl<'a> Entry<'a> {
    fn value(&self) -> impl Iterator<Item = &'a str> {
        self.text
            .lines()
            .enumerate()
            .filter_map(|(index, line)| (index == 0 || !line.starts_with('#')).then_some(line))
    }

    pub(super) fn variables(&self) -> BTreeSet<&'a str> {
        let after_signs = self.value().flat_map(|line| line.split('$').skip(1));
        let names = after_signs.filter_map(|rest| rest.split(|c| !is_in_name(c)).next());
        names.filter(|name| name.starts_with(|c: char| c.is_ascii_alphabetic())).collect()
    }

    fn check_limits(&self) -> Result<(), CatalogueError> {
        if self.value().flat_map(|line| line.matches(['{', '('])).count() > MOST_BRACKETS {
            return Err(self.fault(&format!("has more than {MOST_BRACKETS} brackets")));
        }
        let mut numbers = self.value().flat_map(|line| line.split(|c: char| !c.is_ascii_digit()));
        if numbers.any(|digits| digits.len() > MOST_DIGITS) {
            return Err(self.fault(&format!("has a number of more than {MOST_DIGITS} digits")));
        }
        Ok(())
    }

    fn fault(&self, what: &str) -> CatalogueError {
        let span = self.start..self.start + self.id.len();
        CatalogueError::new(format!("`{}` {what}", self.id), Some(span))
    }
}

/// Each message's variables. Terms, whose ids start with a hyphen, are a catalogue's own affair.
fn messages<'a>(entries: &[Entry<'a>]) -> BTreeMap<&'a str, BTreeSet<&'a str>> {
    let messages = entries.iter().filter(|entry| !entry.id.starts_with('-'));
    messages.map(|entry| (entry.id, entry.variables())).collect()
}

fn shortcomings(own: &[Entry<'_>]) -> Vec<String> {
    let (own, english) = (messages(own), messages(&entries(BUILT_IN[0].text)));
    let lacking: Vec<_> = english.keys().filter(|id| !own.contains_key(*id)).collect();
    let unknown: Vec<_> = own.keys().filter(|id| !english.contains_key(*id)).collect();
    let has_strange_variable =
        |id: &&&str| english.get(*id).is_some_and(|known| !own[*id].is_subset(known));
    let broken: Vec<_> = own.keys().filter(has_strange_variable).collect();
    let kinds = [
        (lacking, "lacks", ", for which English stands in"),
        (broken, "has", " with a variable that English lacks, for which English stands in"),
        (unknown, "has", " that cubingo never asks for"),
    ];
    let found = kinds.into_iter().filter(|(ids, ..)| !ids.is_empty());
    let warning = |(ids, verb, rest): (Vec<_>, _, _)| {
        format!("the catalogue {verb} {}{rest}: {}", counted(ids.len(), "message"), listed(ids))
    };
    found.map(warning).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::say;

    #[test]
    fn every_built_in_catalogue_has_each_message_once_with_the_same_variables() {
        let english = messages(&entries(BUILT_IN[0].text));
        for language in &BUILT_IN {
            let (words, warnings) = Words::read(language.text).expect(language.code);
            assert_eq!((words.tag(), warnings), (language.code.into(), Vec::new()));
            let entries = entries(language.text);
            let ids: BTreeSet<_> = entries.iter().map(|entry| entry.id).collect();
            assert_eq!(ids.len(), entries.len(), "{} has a message twice", language.code);
            for (id, variables) in messages(&entries) {
                assert_eq!(variables, english[id], "{id} in {}", language.code);
                for number in [0, 1, 2, 3, 1000] {
                    let values = variables.iter().map(|&name| (name, number.into()));
                    assert!(words.can_say(id, values), "{id} in {}", language.code);
                }
            }
        }
    }

    #[test]
    fn plurals_and_ordinals_follow_the_language_that_a_catalogue_names() {
        let text =
            "language = pl\npage-of = { $pages ->\n [one] strona\n [few] strony\n *[many] stron\n}";
        let (polish, _) = Words::read(text).unwrap();
        let pages = [1, 2, 5, 22].map(|pages| say!(polish, "page-of", page = 1, pages = pages));
        assert_eq!(pages, ["strona", "strony", "stron", "strony"]);

        let text = "language = en\ndigit-separator = '\n\
            page-of = { GROUPED($page) }{ NUMBER($page, type: \"ordinal\") ->\n [two] nd\n *[other] th\n}";
        let (words, _) = Words::read(text).unwrap();
        let pages = [12, 1022].map(|page| say!(words, "page-of", page = page, pages = 1));
        assert_eq!(pages, ["12th", "1'022nd"]);
    }

    #[test]
    fn english_stands_in_for_a_message_that_never_ends() {
        let long = "x".repeat(1000);
        let many = "{ -long }".repeat(50);
        let text = format!(
            "language = nl\n-long = {long}\nquiz-title = {many}\nquiz-name = {{ quiz-name }}"
        );
        let (words, _) = Words::read(&text).unwrap();
        assert_eq!(
            [say!(words, "quiz-title"), say!(words, "quiz-name")],
            ["Nets of a cube", "Name"]
        );
    }
}
