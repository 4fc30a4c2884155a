//! Calls, from a file or as someone types them.

use rustc_hash::FxHashMap;

use super::text::decode_as;
use super::{ReadError, TextEncoding, entry};
use crate::bingo::{Ball, BallName, Balls, Calls, Deck, Game, Shape};

/// Reads a calls file.
///
/// # Errors
/// If a call is repeated or unknown.
pub fn read_calls(
    bytes: &[u8],
    deck: Deck,
    encoding: Option<TextEncoding>,
) -> Result<(Deck, Calls), ReadError> {
    let text = decode_as(bytes, encoding)?;
    let entries: Vec<&str> = if deck.balls().are_words() {
        text.lines().collect()
    } else {
        text.split([',', ' ', '\n']).collect()
    };
    let entries = entries.into_iter().filter(|entry| !entry.trim().is_empty());
    let order = entries.map(|entry| read_call(entry, &deck)).collect::<Result<Vec<_>, _>>()?;
    let calls =
        Calls::new(deck.balls(), order).map_err(|error| ReadError::new(error.to_string()))?;
    Ok((deck, calls))
}

pub(crate) fn read_call(text: &str, deck: &Deck) -> Result<Ball, ReadError> {
    let (text, balls) = (entry::trimmed(text), deck.balls());
    let ball = if balls.are_words() {
        let keys: FxHashMap<_, _> = balls
            .iter()
            .map(|ball| (entry::word_key(&balls.name(ball).to_string()), ball))
            .collect();
        keys.get(&entry::word_key(text)).copied()
    } else {
        entry::number(text)
            .or_else(|| Some(entry::lettered(text)?.1))
            .and_then(|number| balls.find(BallName::Number(number)))
    };
    ball.ok_or_else(|| {
        ReadError::new(format!("{} is not one of the game's balls", entry::quoted(text)))
    })
}

pub(crate) fn read_balls(text: &str, deck: &Deck) -> Result<Vec<Ball>, ReadError> {
    text.split(',').map(|entry| read_call(entry, deck)).collect()
}

pub(crate) fn read_back(text: &str) -> Result<Deck, ReadError> {
    let refuse = |error: &dyn std::error::Error| ReadError::new(error.to_string());
    let words: Vec<String> = text.split(',').map(entry::spelling).collect();
    let game = Game::Plain(Shape::flat(1, words.len()).map_err(|error| refuse(&error))?);
    let numbers: Vec<_> = words.iter().map(|word| entry::number(word)).collect();
    if numbers.iter().all(Option::is_some) {
        return Deck::from_numbers(game, numbers).map_err(|error| refuse(&error));
    }
    let balls = Balls::words(words).map_err(|error| refuse(&error))?;
    let cells = balls.iter().map(Some).collect();
    Ok(Deck::new(game, balls, cells).map_err(|error| refuse(&error))?.with_unlisted_balls())
}
