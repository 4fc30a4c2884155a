//! JSON decks: our own versioned object, or a bare list of cards.

use std::collections::BTreeMap;

use serde::de::{DeserializeOwned, DeserializeSeed};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::arrange::Size;
use super::draft::{Draft, Stated};
use super::json_cards::{Any, JsonCards};
use super::{CellKind, DeckFile, DeckOptions};
use crate::bingo::{Ball, BallName, Balls, Deck, Drawings, Game, Pattern, Shape, TiePolicy};
use crate::formats::text::span_of;
use crate::formats::{ReadError, entry};

pub(super) const FORMAT: &str = "cubingo-deck";
pub(super) const VERSION: u32 = 1;

/// A pattern as it is stored: its name, or its drawings.
#[derive(Deserialize, Serialize)]
#[serde(untagged, expecting = "expected a pattern's name, or {\"drawn\": [[rows], …]}")]
pub(super) enum StoredPattern {
    Named(String),
    Drawn { drawn: Vec<Vec<String>> },
}

/// A deck's fields, left unread until the version is known.
#[derive(Deserialize)]
struct Fields<'a> {
    #[serde(borrow)]
    format: Option<&'a RawValue>,
    version: Option<&'a RawValue>,
    game: Option<&'a RawValue>,
    shape: Option<&'a RawValue>,
    diagonals: Option<&'a RawValue>,
    patterns: Option<&'a RawValue>,
    ties: Option<&'a RawValue>,
    seed: Option<&'a RawValue>,
    code: Option<&'a RawValue>,
    balls: Option<&'a RawValue>,
    clues: Option<&'a RawValue>,
    #[serde(alias = "tickets", alias = "boards")]
    cards: Option<&'a RawValue>,
}

/// A name that may be written as a number: a ball, a game, a version or a seed.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a number or a string")]
enum Name {
    Whole(u64),
    Other(f64),
    Text(String),
}

impl Name {
    fn text(self) -> String {
        match self {
            Self::Whole(number) => number.to_string(),
            Self::Other(number) => number.to_string(),
            Self::Text(text) => text,
        }
    }
}

/// Whether a text sets out as JSON. A title such as `[Class 4]` does not.
pub(super) fn is_json(text: &str) -> bool {
    let Some(inside) = text.trim_start().strip_prefix(['[', '{']) else { return false };
    let word = inside.trim_start();
    !word.starts_with(char::is_alphabetic) || word.starts_with("null") || inside.starts_with('\n')
}

pub(super) fn read(text: &str, options: &DeckOptions) -> Result<DeckFile, ReadError> {
    let json = Json(text);
    if text.trim_start().starts_with('[') {
        return finish(json.cards(text)?, None, Stated::default().under(options)?);
    }
    let fields: Fields<'_> =
        serde_json::from_str(text).map_err(|error| ReadError::in_json(text, text, &error))?;
    json.check_version(&fields)?;
    let cards = json.cards(fields.cards.map(RawValue::get).ok_or_else(|| {
        ReadError::new("this JSON has no \"cards\"").with_hint("give a deck, or a list of cards")
    })?)?;
    let game = json.field(fields.game, |name: Name| name.text().parse::<Game>())?;
    let shape = json.field(fields.shape, |sides: Vec<usize>| Shape::from_sides(&sides))?;
    if let (Some(game), Some(shape), None) = (game, shape, options.game)
        && game.shape() != shape
    {
        let message = format!("the deck's game is {}, but its shape is {shape}", game.title());
        return Err(ReadError::new(message).with_hint("correct one, or choose with --game"));
    }
    let balls = json.balls(fields.balls)?;
    let are_words = balls.as_ref().map(Balls::are_words);
    let are_words = are_words.or(fields.format.map(|_| !cards.has_numbers));
    let kind = are_words.map(|words| if words { CellKind::Words } else { CellKind::Numbers });
    let stated = Stated { game, balls, kind, ..Stated::default() }.under(options)?;
    let mut file = finish(cards, shape, stated)?;
    let is_as_dealt =
        game.map(Game::shape).or(shape).is_none_or(|dealt| dealt == file.deck.shape());
    file.deck = json.settings(&fields, file.deck, is_as_dealt, &mut file.warnings)?;
    Ok(file)
}

fn finish(cards: JsonCards, shape: Option<Shape>, stated: Stated) -> Result<DeckFile, ReadError> {
    let JsonCards { lexicon, values, mut ids, size, .. } = cards;
    let mut size = size.ok_or_else(|| ReadError::new("there are no cards"))?;
    let mut stated = stated;
    match (shape, size) {
        (Some(shape), _) if shape.cells() == size.values() => size = Size::Shaped(shape),
        (Some(shape), _) => stated.game = stated.game.or(Some(Game::Plain(shape))),
        // Five lists of five are the rows of one card.
        (None, Size::Flat(side @ (3 | 5))) if ids.len() == side => {
            let square = Shape::grid(side, side);
            if stated.game.is_none_or(|game| game.shape() == square) {
                (size, ids) = (Size::Shaped(square), Vec::new());
            }
        }
        _ => {}
    }
    Draft { lexicon: &lexicon, values, size, ids, stated }.finish().map_err(|fault| fault.error)
}

/// A JSON text, in which errors are placed.
struct Json<'a>(&'a str);

impl Json<'_> {
    fn cards(&self, part: &str) -> Result<JsonCards, ReadError> {
        let mut cards = JsonCards::default();
        let mut reader = serde_json::Deserializer::from_str(part);
        let read = Any(&mut cards).deserialize(&mut reader).and_then(|()| reader.end());
        read.map(|()| cards).map_err(|error| ReadError::in_json(self.0, part, &error))
    }

    /// Reads a field, if it is there, and checks its value.
    fn field<T: DeserializeOwned, U, E: std::fmt::Display>(
        &self,
        raw: Option<&RawValue>,
        check: impl FnOnce(T) -> Result<U, E>,
    ) -> Result<Option<U>, ReadError> {
        let Some(part) = raw.map(RawValue::get) else { return Ok(None) };
        let value =
            serde_json::from_str(part).map_err(|error| ReadError::in_json(self.0, part, &error))?;
        let refuse = |error: E| ReadError::new(error.to_string()).at(self.0, span_of(self.0, part));
        check(value).map(Some).map_err(refuse)
    }

    fn plain<T: DeserializeOwned>(&self, raw: Option<&RawValue>) -> Result<Option<T>, ReadError> {
        self.field(raw, Ok::<T, ReadError>)
    }

    fn check_version(&self, fields: &Fields<'_>) -> Result<(), ReadError> {
        self.field(fields.format, |format: String| match format.as_str() {
            FORMAT => Ok(()),
            other => Err(format!("the format is {}, not \"{FORMAT}\"", entry::quoted(other))),
        })?;
        self.field(fields.version, |version: Name| {
            let version = version.text();
            match version.parse::<f64>() {
                Ok(number) if number <= VERSION.into() => Ok(()),
                _ => Err(format!(
                    "this deck is version {version}, and this cubingo reads up to version {VERSION}: use a newer cubingo"
                )),
            }
        })?;
        Ok(())
    }

    /// The list of balls, or their count.
    fn balls(&self, raw: Option<&RawValue>) -> Result<Option<Balls>, ReadError> {
        let Some(part) = raw.map(RawValue::get) else { return Ok(None) };
        if !part.starts_with('[') {
            self.field(raw, Balls::one_to)
        } else if part.bytes().filter(|&byte| byte == b',').count() > Balls::MOST {
            Err(ReadError::new(
                crate::bingo::BallsError::TooMany(part.split(',').count()).to_string(),
            ))
        } else if part.contains('"') {
            let spell = |name: Name| entry::trimmed(&name.text()).to_owned();
            self.field(raw, |names: Vec<Name>| Balls::words(names.into_iter().map(spell).collect()))
        } else if part.contains('.') {
            self.field(raw, |names: Vec<Name>| {
                let numbers = names.into_iter().map(|name| entry::number(&name.text()));
                let numbers =
                    numbers.collect::<Option<_>>().ok_or("a ball is not a whole number")?;
                Balls::numbers(numbers).map_err(|error| error.to_string())
            })
        } else {
            self.field(raw, Balls::numbers)
        }
    }

    /// Gives the deck its stages, clues and origin.
    fn settings(
        &self,
        fields: &Fields<'_>,
        deck: Deck,
        is_as_dealt: bool,
        warnings: &mut Vec<String>,
    ) -> Result<Deck, ReadError> {
        let patterns = self.field(fields.patterns, |stored: Vec<StoredPattern>| {
            let pattern = |stored| match stored {
                StoredPattern::Named(name) => name.parse(),
                StoredPattern::Drawn { drawn } => Drawings::new(&drawn).map(Pattern::Drawn),
            };
            stored.into_iter().map(pattern).collect::<Result<Vec<_>, _>>()
        })?;
        let clues = self.field(fields.clues, |clues| clues_by_ball(clues, deck.balls()))?;
        let seed = self.field(fields.seed, |seed: Name| {
            seed.text().parse().map_err(|_| "a seed is a whole number from 0 to 2^64 - 1")
        })?;
        let mut ties = self.plain(fields.ties)?.unwrap_or_default();
        if let Some(code) =
            self.plain::<Name>(fields.code)?.map(Name::text).filter(|code| code != deck.code())
        {
            warnings.push(format!(
                "the cards or their ids were changed after the deal: the deck's code was {code} and is now {}",
                deck.code()
            ));
            ties = TiePolicy::Allow;
        }
        if !is_as_dealt {
            ties = TiePolicy::Allow;
        }
        if ties == TiePolicy::Allow && self.plain(fields.ties)? == Some(TiePolicy::None) {
            warnings.push("the deck was dealt tie-free, but as it is now it may tie".to_owned());
        }
        // A tie-free deck is dealt for rows unless it says otherwise.
        let dealt_for = if ties == TiePolicy::None { vec![Pattern::Row] } else { Vec::new() };
        Ok(deck
            .with_diagonals(self.plain(fields.diagonals)?.unwrap_or_default())
            .with_patterns(patterns.unwrap_or(dealt_for))
            .with_clues(clues.unwrap_or_default())
            .with_origin(ties, seed))
    }
}

/// Clues to answers that are not among `balls` are of no use, and are dropped.
fn clues_by_ball(
    clues: BTreeMap<String, Vec<String>>,
    balls: &Balls,
) -> Result<BTreeMap<Ball, Vec<String>>, ReadError> {
    let ball = |answer: &str| match balls.are_words() {
        true => balls.find(BallName::Word(answer)),
        false => balls.find(BallName::Number(entry::number(answer)?)),
    };
    Ok(clues.into_iter().filter_map(|(answer, clues)| Some((ball(&answer)?, clues))).collect())
}
