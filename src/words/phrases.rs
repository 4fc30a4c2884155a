//! Messages for a page to fill in, which has no Fluent of its own.
//!
//! Each is said here with a blank for every variable. One with a `$count` is said for each count
//! below 200, after which the plurals and ordinals of whole numbers repeat by the hundred.

use std::collections::{BTreeMap, BTreeSet};

use super::Words;
use super::catalogue::files;
use super::syntax::{parsed, variables};

/// What a card with no server says; with that, all that a phone needs; and what every page says.
const FOR_CARDS: &str = files!("en": "cards");
const FOR_SCREENS: &str = files!("en": "language" "cards" "screens");
const FOR_PAGES: &str = files!("en": "language" "cards" "screens" "setup" "lessons" "guide");
const COUNTS: u8 = 200;
/// It stands on each side of a blank's name, and is of Unicode's private use area.
const BLANK: char = '\u{e000}';

/// By their ids.
pub(crate) type Phrases = BTreeMap<String, Phrase>;

#[derive(Clone, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Phrase {
    /// In each, the odd parts name what goes in their place.
    forms: Vec<Vec<String>>,
    /// Which form each count takes, if there are several.
    by_count: Vec<usize>,
}

impl Words {
    pub(crate) fn phrases_for_cards(&self) -> &Phrases {
        self.0.phrases[0].get_or_init(|| self.phrases(FOR_CARDS))
    }

    pub(crate) fn phrases_for_screens(&self) -> &Phrases {
        self.0.phrases[1].get_or_init(|| self.phrases(FOR_SCREENS))
    }

    pub(crate) fn phrases_for_pages(&self) -> &Phrases {
        self.0.phrases[2].get_or_init(|| self.phrases(FOR_PAGES))
    }

    fn phrases(&self, english: &str) -> Phrases {
        let english = parsed(english);
        let all = variables(&english).into_iter();
        all.map(|(id, variables)| (id.to_owned(), self.phrase(id, &variables))).collect()
    }

    fn phrase(&self, id: &str, variables: &BTreeSet<&str>) -> Phrase {
        let (mut forms, mut by_count) = (Vec::new(), Vec::new());
        for count in 0..if variables.contains("count") { COUNTS } else { 1 } {
            let value = |name| if name == "count" { count.into() } else { blank(name).into() };
            let mut said = self.say(id, variables.iter().map(|&name| (name, value(name))));
            // Only a real number can choose a form. If the message has these digits of its own,
            // the page puts the same ones back.
            if variables.contains("count") {
                said = said.replace(&count.to_string(), &blank("count"));
            }
            let form: Vec<_> = said.split(BLANK).map(str::to_owned).collect();
            let place = forms.iter().position(|known| *known == form).unwrap_or(forms.len());
            forms.extend((place == forms.len()).then_some(form));
            by_count.push(place);
        }
        if forms.len() == 1 {
            by_count.clear();
        }
        Phrase { forms, by_count }
    }
}

fn blank(name: &str) -> String {
    format!("{BLANK}{name}{BLANK}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::say;

    #[test]
    fn a_filled_in_phrase_is_what_the_catalogue_says() {
        let polish = "language = pl\nordinal = { $count ->\n [one] {$count} a\n [few] {$count} b\n *[many] {$count} c\n}";
        let polish = Words::read(polish).unwrap().0;
        for words in Words::all().cloned().chain([polish]) {
            let phrases = words.phrases_for_screens();
            for id in ["ordinal", "balls-left", "cover-some", "pace-seconds", "odds-percent"] {
                let Phrase { forms, by_count } = &phrases[id];
                for count in 0..1200 {
                    let like = if count < 200 { count } else { 100 + count % 100 };
                    let form = &forms[by_count.get(like).copied().unwrap_or(0)];
                    let parts = form.iter().enumerate();
                    let filled =
                        parts.map(
                            |(at, part)| if at % 2 == 1 { count.to_string() } else { part.clone() },
                        );
                    assert_eq!(filled.collect::<String>(), say!(words, id, count = count));
                }
            }
        }
    }
}
