//! Wrapping and shrinking text until it fits a box.
//!
//! Words are measured once. Smaller type never needs more lines, so bisection finds the largest size
//! that fits. The lines are then shaped whole and measured again, so nothing rests on an estimate.

use std::ops::Range;

use hypher::Lang;
use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::shape::{LINE_HEIGHT, Paragraph};
use super::syllables::syllables;
use super::{Fonts, Style, Text, TextLine};
use crate::print::PrintError;

/// A word is broken only if keeping it whole would take type smaller than this.
const SMALLEST_WHOLE_WORD: f32 = 6.5;
/// The size that the parts of a broken word aim for.
const BROKEN_WORD: f32 = 9.0;
/// A syllable stays whole up to this many times the width aimed for, which is about 5 points.
const WIDEST_SYLLABLE: f32 = 1.8;
/// About the width of a hyphen, in ems.
const HYPHEN: f32 = 0.35;
/// More lines are worth it only if the type grows by this much.
const WORTHWHILE_GAIN: f32 = 1.15;

/// Text between two places where a line may end. Widths are in ems.
#[derive(Clone)]
struct Word {
    /// Without the spaces after it.
    range: Range<usize>,
    width: f32,
    space_after: f32,
    ends_line: bool,
}

impl Fonts {
    /// `text` on one line, at the style's size.
    pub fn line(&self, text: &str, style: Style) -> Result<Text, PrintError> {
        self.set(Paragraph::new(text, style.weight), std::iter::once(0..text.len()), style)
    }

    /// The largest size, up to the style's, at which each of `texts` fits `width` on one line.
    pub fn size_for_all(
        &self,
        texts: impl IntoIterator<Item = impl AsRef<str>>,
        style: Style,
        width: f32,
    ) -> Result<f32, PrintError> {
        texts.into_iter().try_fold(style.size, |size, text| {
            Ok(self.line(text.as_ref(), style)?.within(width, f32::INFINITY).size().min(size))
        })
    }

    /// `text` at the style's size, in as many lines as it takes. A word wider than `width` shrinks it.
    pub fn wrap(&self, text: &str, style: Style, width: f32) -> Result<Text, PrintError> {
        let paragraph = Paragraph::new(text, style.weight);
        let lines = fill_lines(&self.words(paragraph)?, width / style.size);
        Ok(self.set(paragraph, lines, style)?.within(width, f32::INFINITY))
    }

    /// `text` as large as fits a box, up to the style's size, in lines of even length.
    pub fn fit(
        &self,
        text: &str,
        style: Style,
        width: f32,
        height: f32,
    ) -> Result<Text, PrintError> {
        let mut best = self.line(text, style)?.within(width, height);
        let has_breaks = text.contains('\n');
        if !has_breaks
            && best.size() * WORTHWHILE_GAIN >= style.size.min(height / LINE_HEIGHT / 2.0)
        {
            return Ok(best);
        }
        let paragraph = Paragraph::new(text, style.weight);
        let set = |words: &[Word]| {
            let lines = best_lines(words, style.size, width, height);
            self.set(paragraph, lines, style).map(|text| text.within(width, height))
        };
        let words = self.words(paragraph)?;
        let wrapped = set(&words)?;
        if has_breaks || wrapped.size() > best.size() * WORTHWHILE_GAIN {
            best = wrapped;
        }
        if best.size() < SMALLEST_WHOLE_WORD {
            let widest = width / style.size.min(BROKEN_WORD) - HYPHEN;
            let parts: Vec<Word> = words
                .iter()
                .flat_map(|word| word.broken(text, widest, self.syllables.get()))
                .collect();
            let broken = set(&parts)?;
            if broken.size() > best.size() * WORTHWHILE_GAIN {
                best = broken;
            }
        }
        Ok(best)
    }

    fn set(
        &self,
        paragraph: Paragraph<'_>,
        lines: impl IntoIterator<Item = Range<usize>>,
        style: Style,
    ) -> Result<Text, PrintError> {
        let lines = lines.into_iter().map(|range| TextLine::new(self, paragraph, range));
        Ok(Text { lines: lines.collect::<Result<_, _>>()?, style })
    }

    fn words(&self, paragraph: Paragraph<'_>) -> Result<Vec<Word>, PrintError> {
        let measure = |range| TextLine::new(self, paragraph, range).map(|line| line.width);
        let mut words = Vec::new();
        let mut start = 0;
        for (end, opportunity) in linebreaks(paragraph.text) {
            let range = start..start + paragraph.text[start..end].trim_end().len();
            words.push(Word {
                width: measure(range.clone())?,
                space_after: measure(range.end..end)?,
                range,
                ends_line: opportunity == BreakOpportunity::Mandatory,
            });
            start = end;
        }
        Ok(words)
    }
}

impl Word {
    /// The word in even parts, about as wide as `widest` at most, that end between syllables. Only a
    /// syllable that could not be read whole is broken between letters. A number stays whole.
    fn broken(&self, text: &str, widest: f32, language: Option<Lang>) -> Vec<Word> {
        let word = &text[self.range.clone()];
        if self.width <= widest || word.bytes().all(|byte| byte.is_ascii_digit()) {
            return vec![self.clone()];
        }
        let part = |range: Range<usize>| {
            let is_last = range.end == self.range.end;
            Word {
                width: self.width * range.len() as f32 / word.len() as f32,
                space_after: if is_last { self.space_after } else { 0.0 },
                ends_line: is_last && self.ends_line,
                range,
            }
        };
        let (mut units, mut end) = (Vec::new(), self.range.start);
        for letters in syllables(word, language) {
            let length: usize = letters.iter().map(|letter| letter.len()).sum();
            let is_legible = part(end..end + length).width <= WIDEST_SYLLABLE * widest;
            for unit in letters.chunks(if is_legible { letters.len() } else { 1 }) {
                let start = end;
                end += unit.iter().map(|letter| letter.len()).sum::<usize>();
                units.push(part(start..end));
            }
        }
        let count = fill_lines(&units, widest).len();
        let measure = least(0.0, widest, |measure| fill_lines(&units, measure).len() <= count);
        fill_lines(&units, measure).into_iter().map(part).collect()
    }
}

/// The lines that allow the largest type up to `size`, made as even as their number allows.
fn best_lines(words: &[Word], size: f32, width: f32, height: f32) -> Vec<Range<usize>> {
    let widest_word = words.iter().map(|word| word.width).fold(0.0, f32::max);
    let one_line: f32 = words.iter().map(|word| word.width + word.space_after).sum();
    let count = |measure: f32| fill_lines(words, measure).len();
    // At a measure of m ems, the type's size is width / m.
    let is_low_enough =
        |measure: f32| count(measure) as f32 * LINE_HEIGHT * width / measure <= height;
    let narrowest = widest_word.max(width / size);
    let lines = count(least(narrowest, one_line.max(narrowest), is_low_enough));
    fill_lines(words, least(widest_word, one_line, |measure| count(measure) <= lines))
}

/// About the least value from `low` to `high` that passes, or `high` if none does.
fn least(mut low: f32, mut high: f32, passes: impl Fn(f32) -> bool) -> f32 {
    for _ in 0..20 {
        let middle = f32::midpoint(low, high);
        *(if passes(middle) { &mut high } else { &mut low }) = middle;
    }
    high
}

/// Puts as many words on each line as fit in `measure` ems.
fn fill_lines(words: &[Word], measure: f32) -> Vec<Range<usize>> {
    let mut lines: Vec<Range<usize>> = Vec::new();
    let mut used = f32::INFINITY;
    for word in words {
        match lines.last_mut() {
            // The allowance absorbs rounding when the measure is itself a sum of these widths.
            Some(line) if used + word.width <= measure + 1e-3 => line.end = word.range.end,
            _ => {
                lines.push(word.range.clone());
                used = 0.0;
            }
        }
        used += if word.ends_line { f32::INFINITY } else { word.width + word.space_after };
    }
    lines
}
