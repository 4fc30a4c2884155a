//! Where a word may be broken.

use hypher::Lang;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

/// A shorter word fits any cell whole.
const SHORTEST_BROKEN: usize = 7;

/// The rules for a tag such as `de` or `pt-BR`, if they are known.
pub(super) fn rules_for(tag: &str) -> Option<Lang> {
    Lang::from_iso(tag.split(['-', '_']).next()?.as_bytes().try_into().ok()?)
}

/// `text` with a soft hyphen between the syllables of each long word, if that adds any.
pub(crate) fn hyphenated(text: &str, language: &str) -> Option<String> {
    let language = rules_for(language)?;
    let marked = |word: &str| match word.chars().count() >= SHORTEST_BROKEN {
        true => hypher::hyphenate(word, language).join("\u{ad}"),
        false => word.to_owned(),
    };
    Some(text.split_word_bounds().map(marked).collect()).filter(|marked| marked != text)
}

/// The letters of `word`, as a reader counts them, syllable by syllable. Where the syllables are not
/// known, each letter is one.
pub(super) fn syllables(word: &str, language: Option<Lang>) -> Vec<Vec<&str>> {
    // All the languages that have rules are written in Latin letters.
    let is_latin = word.chars().any(|letter| letter.script() == Script::Latin);
    let Some(language) = language.filter(|_| is_latin) else {
        return word.graphemes(true).map(|letter| vec![letter]).collect();
    };
    let mut breaks = Vec::new();
    for (start, letters) in word.unicode_word_indices() {
        let mut end = start;
        for part in hypher::hyphenate(letters, language) {
            breaks.extend((end > start).then_some(end));
            end += part.len();
        }
    }
    let letters: Vec<(usize, &str)> = word.grapheme_indices(true).collect();
    let syllables = letters.chunk_by(|_, (at, _)| breaks.binary_search(at).is_err());
    syllables.map(|syllable| syllable.iter().map(|&(_, letter)| letter).collect()).collect()
}
