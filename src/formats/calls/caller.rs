//! From what is written for a call to its ball.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::pieces::{headed_pieces, word_pieces};
use crate::bingo::{Ball, BallName, Balls, Calls, Deck, Kit};
use crate::formats::{ReadError, Result, entry, fault, quoted};
use crate::prose::{counted, safe};

/// Finds a deck's balls by what people write for them.
pub(in crate::formats) struct BallFinder<'a> {
    kit: &'a Kit,
    /// Words by their keys, built when a call is first spelt unlike its ball.
    by_key: OnceCell<FxHashMap<String, Ball>>,
    /// The deck's own letters or words over the columns.
    headings: Vec<&'a str>,
}

/// What a call names.
#[derive(Clone, PartialEq, Eq, Hash)]
enum CalledBall {
    Ball(Ball),
    OtherNumber(u32),
    /// By its key.
    OtherWord(String),
}

impl<'a> BallFinder<'a> {
    pub(in crate::formats) fn new(kit: &'a Kit) -> Self {
        let headings = kit.look.headings(kit.game.shape()).unwrap_or_default();
        Self { kit, by_key: OnceCell::new(), headings }
    }

    /// The columns that the deck heads with `text`, in any case: LOTTO has two under T.
    fn columns_headed(&self, text: &str) -> Vec<usize> {
        // Under the heading 12345, `1 2` is still two calls.
        let is_it = |&column: &usize| {
            !text.contains(char::is_numeric)
                && self.headings[column].to_lowercase() == text.to_lowercase()
        };
        (0..self.headings.len()).filter(is_it).collect()
    }

    /// The number in `12`, `B12` or, under the deck's own letters, `L12`, and the columns of such a letter.
    pub(super) fn headed_number(&self, text: &str) -> Option<(u32, Vec<usize>)> {
        let (letter, digits) = text.split_at(text.find(char::is_numeric).unwrap_or(0));
        let columns = self.columns_headed(letter.trim_end_matches(entry::is_letter_gap));
        Some((entry::called_number(if columns.is_empty() { text } else { digits })?, columns))
    }

    /// The number of a call, whose letter must be its column's.
    fn number(&self, text: &str) -> Result<u32> {
        let (number, mut columns) = self.headed_number(text).ok_or_else(|| no_number(text))?;
        let letters = self.kit.game.letters();
        if !letters.is_empty() {
            columns.extend(entry::lettered(text).map(|(column, _)| column));
        }
        match self.kit.game.column_of(number) {
            Some(own) if !columns.is_empty() && !columns.contains(&own) => {
                let usual = || letters[own].to_string();
                let heading = self.headings.get(own).map_or_else(usual, |own| safe(own).into());
                let error = fault!("{} is no ball: {number} is under {heading}", quoted(text));
                Err(error.with_hint("correct the letter or the number"))
            }
            _ => Ok(number),
        }
    }

    pub(super) fn word(&self, text: &str) -> Option<Ball> {
        let balls = &self.kit.balls;
        // Text views write control characters as escapes, so both sides are compared that way.
        let key = |text: &str| entry::word_key(&safe(text));
        let keyed = |ball| (key(&balls.name(ball).to_string()), ball);
        // Nobody types the emoji of `🐶 dog`.
        let all_keyed = || {
            let named = balls.emoji().into_iter().map(|(ball, [_, name])| (key(name), ball));
            named.chain(balls.iter().map(keyed)).collect()
        };
        let find = |text: &str| {
            let by_key = || self.by_key.get_or_init(all_keyed);
            balls.find(BallName::Word(text)).or_else(|| by_key().get(&key(text)).copied())
        };
        let unquoted = || text.strip_prefix('"')?.strip_suffix('"');
        find(text)
            .or_else(|| find(entry::unguarded(text)))
            .or_else(|| find(&unquoted()?.replace("\"\"", "\"")))
            .or_else(|| find(&format!("\"{text}\"")))
    }

    /// The calls on a line. A line that is a word is one call, whatever commas it holds.
    pub(super) fn pieces<'t>(&self, line: &'t str) -> Vec<&'t str> {
        if !self.kit.balls.are_words() {
            return headed_pieces(line, |text| !self.columns_headed(text).is_empty());
        }
        let is_ball = |piece: &&str| self.word(piece).is_some();
        if is_ball(&line) {
            return vec![line];
        }
        let (listed, spaced) = (word_pieces(line), line.split_whitespace().collect::<Vec<_>>());
        // Where other words may be called, "hot dog" and "salt, pepper" may each be one of those.
        match self.kit.balls_are_listed {
            true if listed.iter().any(is_ball) => listed,
            true if spaced.iter().all(is_ball) => spaced,
            false if listed.iter().all(is_ball) => listed,
            false if listed.len() > 2 && listed.iter().any(is_ball) => listed,
            _ => vec![line],
        }
    }

    fn named(&self, text: &str) -> Result<CalledBall> {
        if self.kit.balls.are_words() {
            let other = || CalledBall::OtherWord(entry::word_key(text));
            return Ok(self.word(text).map_or_else(other, CalledBall::Ball));
        }
        let number = self.number(text)?;
        let ball = self.kit.balls.find(BallName::Number(number));
        Ok(ball.map_or(CalledBall::OtherNumber(number), CalledBall::Ball))
    }

    /// The ball that `text` names.
    pub(in crate::formats) fn known(&self, text: &str) -> Result<Ball> {
        match self.named(text)? {
            CalledBall::Ball(ball) => Ok(ball),
            _ => Err(self.unknown(text)),
        }
    }

    fn unknown(&self, text: &str) -> ReadError {
        let balls = counted(self.kit.balls.count(), "ball");
        fault!("{} is not one of the game's {balls}", quoted(text))
    }
}

pub(super) fn no_number(text: &str) -> ReadError {
    fault!("{} is not a ball's number", quoted(text))
        .with_hint("write numbers such as 12 or B12, parted by commas or white space")
}

/// Checked calls, of which some may be of balls that no card holds.
#[derive(Default)]
pub(in crate::formats) struct CallOrder {
    calls: Vec<CalledBall>,
    numbers: FxHashMap<CalledBall, usize>,
    other_words: Vec<String>,
}

impl CallOrder {
    pub(in crate::formats) fn call(&mut self, names: &BallFinder<'_>, text: &str) -> Result<()> {
        let (named, call) = (names.named(text)?, self.calls.len() + 1);
        if names.kit.balls_are_listed && !matches!(named, CalledBall::Ball(_)) {
            let error = names.unknown(text).within(format_args!("call {call}"));
            return Err(error.with_hint("correct it, or check that these calls go with this deck"));
        } else if let Some(first) = self.numbers.insert(named.clone(), call) {
            let error = fault!("call {call}, {}, repeats call {first}", quoted(text));
            return Err(error.with_hint("a ball is called once: remove or correct one"));
        } else if call > Balls::MOST {
            return Err(fault!("there are over {}", counted(Balls::MOST, "call")));
        } else if let CalledBall::OtherWord(_) = named {
            self.other_words.push(entry::spelling(text));
        }
        self.calls.push(named);
        Ok(())
    }

    /// The calls, and the deck with any ball added that only they name.
    pub(in crate::formats) fn apply(self, mut deck: Deck) -> Result<(Deck, Calls)> {
        let old = deck.balls().clone();
        let other_numbers = self.calls.iter().filter_map(|named| match named {
            CalledBall::OtherNumber(number) => Some(*number),
            _ => None,
        });
        let grown = if !self.other_words.is_empty() {
            let words = old.iter().map(|ball| old.name(ball).to_string());
            Some(Balls::words(words.chain(self.other_words).collect()))
        } else if other_numbers.clone().next().is_some() {
            Some(Balls::numbers(
                old.iter().map(|ball| old.number(ball)).chain(other_numbers).collect(),
            ))
        } else {
            None
        };
        if let Some(balls) = grown.transpose().map_err(ReadError::new)? {
            deck = deck.with_balls(balls).map_err(ReadError::new)?.with_unlisted_balls();
        }
        let mut other_words = deck.balls().iter().skip(old.count());
        let order = self.calls.iter().filter_map(|named| match *named {
            CalledBall::Ball(ball) => deck.balls().find(old.name(ball)),
            CalledBall::OtherNumber(number) => deck.balls().find(BallName::Number(number)),
            CalledBall::OtherWord(_) => other_words.next(),
        });
        let calls = Calls::new(deck.balls(), order).map_err(ReadError::new)?;
        Ok((deck, calls))
    }
}
