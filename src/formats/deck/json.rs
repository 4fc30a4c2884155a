//! JSON decks: our own versioned object, a bare list of cards, or a card a line.

use std::collections::BTreeMap;

use serde::de::{DeserializeOwned, DeserializeSeed, Error, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::arrange::ListedSize;
use super::draft::Draft;
use super::json_cards::{AnyValue, CardIn, JsonCards};
use super::stated::StatedFacts;
use super::{CellKind, DeckFile, DeckOptions, most_cards, too_many_cards};
use crate::bingo::{Ball, BallName, Balls, Deck, Drawings, Game, Pattern, Shape, TiePolicy};
use crate::formats::text::span_of;
use crate::formats::{ReadError, Setting, Warning, entry};

pub(super) const FORMAT: &str = "cubingo-deck";
pub(super) const VERSION: u32 = 1;

/// A pattern as it is stored: its name, or its drawings.
#[derive(Deserialize, Serialize)]
#[serde(untagged, expecting = "expected a pattern's name, or {\"drawn\": [[rows], …]}")]
pub(super) enum StoredPattern {
    Named(String),
    Drawn { drawn: Vec<Vec<String>> },
}

/// An object's fields by their names in lower case, left unread until the version is known.
struct Fields<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Fields<'a> {
    fn get(&self, name: &str) -> Option<&'a RawValue> {
        let found = self.0.iter().find(|(key, _)| key == name);
        found.map(|&(_, value)| value).filter(|value| value.get() != "null")
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a deck")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = fields.next_entry::<String, &RawValue>()? {
            let key = entry::trimmed(&key).to_lowercase();
            if key == "cards" && self.get(&key).is_some() {
                return Err(A::Error::duplicate_field("cards"));
            }
            self.0.push((key, value));
        }
        Ok(self)
    }
}

/// A name that may be written as a number: a ball, a game, a version or a seed.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a number or a string")]
enum NumberOrText {
    Whole(u64),
    Other(f64),
    Text(String),
}

impl NumberOrText {
    fn text(self) -> String {
        match self {
            Self::Whole(number) => number.to_string(),
            Self::Other(number) => number.to_string(),
            Self::Text(text) => text,
        }
    }
}

/// Whether a text sets out as JSON. A heading such as `[Class 4]` or `[1]` does not.
pub(super) fn is_json(text: &str) -> bool {
    let Some(inside) = uncommented(text).strip_prefix(['[', '{']) else { return false };
    let word = inside.trim_start();
    let is_heading = inside.split_once("]\n").is_some_and(|(id, rest)| {
        entry::number(id).is_some() && !rest.trim_start().starts_with('[')
    });
    if is_heading {
        return false;
    }
    !word.starts_with(char::is_alphabetic) || word.starts_with("null") || inside.starts_with('\n')
}

/// A text from its first line that is no comment.
fn uncommented(text: &str) -> &str {
    let mut rest = text.trim_start();
    while rest.starts_with("//") || rest.starts_with('#') {
        rest = rest[rest.find('\n').unwrap_or(rest.len())..].trim_start();
    }
    rest
}

pub(super) fn read(text: &str, options: &DeckOptions) -> Result<DeckFile, ReadError> {
    let (json, text) = (Json(text), uncommented(text));
    // Counting is far quicker than parsing. One more may stand among the clues.
    let most = most_cards();
    if text.len() > 16 * most && text.matches("\"cells\":").nth(most + 1).is_some() {
        return Err(too_many_cards());
    }
    let bare = |cards| finish(cards, None, StatedFacts::default().under(options)?);
    let is_value = |line: &str| serde_json::from_str::<IgnoredAny>(line).is_ok();
    if text
        .trim()
        .split_once('\n')
        .is_some_and(|(first, rest)| rest.trim_start().starts_with(['[', '{']) && is_value(first))
    {
        return bare(json.single_cards(text.lines().filter(|line| !line.trim().is_empty()))?);
    } else if let Some(inside) = text.strip_prefix('[') {
        let holds_cards = inside.trim_start().starts_with(['[', '{', ']']);
        return bare(if holds_cards { json.cards(text)? } else { json.single_cards([text])? });
    }
    let fields = json.parse(text, Fields(Vec::new()))?;
    json.check_version(&fields)?;
    let Some(cards) =
        ["cards", "tickets", "boards", "deck"].iter().find_map(|name| fields.get(name))
    else {
        // The object may be one card, or the cards by their ids.
        return bare(json.single_cards([text]).or_else(|_| {
            if fields.0.iter().all(|(_, value)| value.get().starts_with(['[', '{'])) {
                return json.cards(text);
            }
            Err(ReadError::new("this JSON has no \"cards\"")
                .with_hint("give a deck, or a list of cards"))
        })?);
    };
    let cards = json.cards(cards.get())?;
    let game = json.field(fields.get("game"), |name: NumberOrText| name.text().parse::<Game>())?;
    let shape = json.field(fields.get("shape"), |sides: Vec<NumberOrText>| {
        let side = |side: NumberOrText| entry::number(&side.text()).unwrap_or(0) as usize;
        Shape::from_sides(&sides.into_iter().map(side).collect::<Vec<_>>())
    })?;
    if let (Some(game), Some(shape), None) = (game, shape, options.game)
        && game.shape() != shape
    {
        let message = format!("the deck's game is {}, but its shape is {shape}", game.title());
        return Err(ReadError::new(message)
            .with_hint("correct one")
            .with_setting(Setting::Game.to([game, Game::Plain(shape)], "")));
    }
    // A named game is one of numbers, even if they are saved as text.
    let is_named = game.is_some_and(|game| game.ball_count().is_some());
    let balls = json.balls(fields.get("balls"), is_named)?;
    let are_words = balls.as_ref().map(Balls::are_words);
    let are_words = are_words.or(fields.get("format").map(|_| !cards.has_numbers && !is_named));
    let kind = are_words.map(|words| if words { CellKind::Words } else { CellKind::Numbers });
    let stated = StatedFacts { game, balls, kind, ..StatedFacts::default() }.under(options)?;
    let mut file = finish(cards, shape, stated)?;
    let is_as_dealt =
        game.map(Game::shape).or(shape).is_none_or(|dealt| dealt == file.deck.shape());
    file.deck = json.settings(&fields, file.deck, is_as_dealt, &mut file.structured_warnings)?;
    Ok(file)
}

fn finish(
    cards: JsonCards,
    shape: Option<Shape>,
    stated: StatedFacts,
) -> Result<DeckFile, ReadError> {
    let JsonCards { lexicon, values, mut ids, size, .. } = cards;
    let mut size = size.ok_or_else(|| ReadError::new("there are no cards"))?;
    let mut stated = stated;
    match (shape, size) {
        (Some(shape), _) if shape.cells() == size.values() => size = ListedSize::Shaped(shape),
        (Some(shape), _) => stated.game = stated.game.or(Some(Game::Plain(shape))),
        // Five lists of five are the rows of one card.
        (None, ListedSize::Flat(side @ (3 | 5))) if ids.len() == side => {
            let square = Shape::grid(side, side);
            if stated.game.is_none_or(|game| game.shape() == square) {
                (size, ids) = (ListedSize::Shaped(square), Vec::new());
            }
        }
        _ => {}
    }
    Draft { lexicon: &lexicon, values, size, ids, stated }.finish().map_err(|fault| fault.error)
}

/// A JSON text, in which errors are placed.
struct Json<'a>(&'a str);

impl<'a> Json<'a> {
    fn parse<V: Visitor<'a>>(&self, part: &'a str, visitor: V) -> Result<V::Value, ReadError> {
        let mut reader = serde_json::Deserializer::from_str(part);
        let read = AnyValue(visitor).deserialize(&mut reader);
        read.and_then(|value| reader.end().map(|()| value))
            .map_err(|error| ReadError::in_json(self.0, part, &error))
    }

    fn cards(&self, part: &'a str) -> Result<JsonCards, ReadError> {
        let mut cards = JsonCards::default();
        self.parse(part, &mut cards)?;
        Ok(cards)
    }

    /// Cards that are each a JSON text of their own.
    fn single_cards(
        &self,
        parts: impl IntoIterator<Item = &'a str>,
    ) -> Result<JsonCards, ReadError> {
        let mut cards = JsonCards::default();
        for part in parts {
            let (id, depth) = self.parse(part, CardIn(&mut cards))?;
            let refuse = |message| ReadError::new(message).at(self.0, span_of(self.0, part));
            cards.end_card(id, depth).map_err(refuse)?;
        }
        Ok(cards)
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
        self.field(fields.get("format"), |format: String| match format.as_str() {
            FORMAT => Ok(()),
            other => Err(format!("the format is {}, not \"{FORMAT}\"", entry::quoted(other))),
        })?;
        self.field(fields.get("version"), |version: NumberOrText| {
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
    fn balls(&self, raw: Option<&RawValue>, are_numbers: bool) -> Result<Option<Balls>, ReadError> {
        let Some(part) = raw.map(RawValue::get) else { return Ok(None) };
        if !part.starts_with('[') {
            self.field(raw, Balls::one_to)
        } else if part.bytes().filter(|&byte| byte == b',').count() > Balls::MOST {
            Err(ReadError::new(
                crate::bingo::BallsError::TooMany(part.split(',').count()).to_string(),
            ))
        } else if part.contains('"') && (!are_numbers || part.contains(char::is_alphabetic)) {
            let spell = |name: NumberOrText| entry::trimmed(&name.text()).to_owned();
            self.field(raw, |names: Vec<NumberOrText>| {
                Balls::words(names.into_iter().map(spell).collect())
            })
        } else if part.contains(['.', '"']) {
            self.field(raw, |names: Vec<NumberOrText>| {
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
        warnings: &mut Vec<Warning>,
    ) -> Result<Deck, ReadError> {
        let patterns = self.field(fields.get("patterns"), |stored: Vec<StoredPattern>| {
            let pattern = |stored| match stored {
                StoredPattern::Named(name) => name.parse(),
                StoredPattern::Drawn { drawn } => Drawings::new(&drawn).map(Pattern::Drawn),
            };
            stored.into_iter().map(pattern).collect::<Result<Vec<_>, _>>()
        })?;
        let clues = self.field(fields.get("clues"), |clues| clues_by_ball(clues, deck.balls()))?;
        let seed = self.field(fields.get("seed"), |seed: NumberOrText| {
            seed.text().parse().map_err(|_| "a seed is a whole number from 0 to 2^64 - 1")
        })?;
        let dealt: TiePolicy = self.plain(fields.get("ties"))?.unwrap_or_default();
        let mut ties = dealt;
        if let Some(code) = self
            .plain::<NumberOrText>(fields.get("code"))?
            .map(NumberOrText::text)
            .filter(|code| code != deck.code())
        {
            warnings.push(Warning::new(format!(
                "the cards or their ids were changed after the deal: the deck's code was {code} and is now {}",
                deck.code()
            )));
            ties = TiePolicy::Allow;
        }
        if !is_as_dealt {
            ties = TiePolicy::Allow;
        }
        if ties == TiePolicy::Allow && dealt == TiePolicy::None {
            warnings.push(Warning::new("the deck was dealt tie-free, but as it is now it may tie"));
        }
        // A tie-free deck is dealt for rows unless it says otherwise.
        let dealt_for = if ties == TiePolicy::None { vec![Pattern::Row] } else { Vec::new() };
        Ok(deck
            .with_diagonals(self.plain(fields.get("diagonals"))?.unwrap_or_default())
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
