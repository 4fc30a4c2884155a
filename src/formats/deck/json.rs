//! Our own JSON deck: a versioned object of settings and cards.

use std::collections::BTreeMap;

use serde::de::{DeserializeOwned, DeserializeSeed, Visitor};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::json_cards::{AnyValue, JsonCards};
use super::look::{StoredLook, read_pictures};
use super::{CellKind, DeckFile, DeckOptions, StatedFacts};
use crate::bingo::{
    Balls, BallsError, Deck, Drawings, Game, Look, Pattern, Prize, Shape, TiePolicy,
};
use crate::formats::{
    JsonObject, ReadError, Result, Setting, Warning, entry, fault, quoted, span_of,
};
use crate::prose::{LONGEST_LIST, shortened};

pub(super) const FORMAT: &str = "cubingo-deck";
pub(super) const VERSION: u32 = 2;

#[rustfmt::skip]
const FIELDS: [&str; 17] = [
    "format", "version", "game", "shape", "diagonals", "patterns", "ties", "seed", "code", "balls",
    "clues", "cards", "look", "pictures", "prizes", "settle", "nicknames",
];

/// A pattern as it is stored: its name, or its drawings.
#[derive(Deserialize, Serialize)]
#[serde(untagged, expecting = "expected a pattern's name, or {\"drawn\": [[rows], …]}")]
pub(super) enum StoredPattern {
    Named(String),
    Drawn { drawn: Vec<Vec<String>> },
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
            Self::Text(text) => entry::trimmed(&text).into(),
        }
    }
}

/// A JSON text, in which errors are placed, and the fields of its outermost object.
pub(super) struct Json<'a> {
    pub text: &'a str,
    pub fields: JsonObject<'a>,
}

impl<'a> Json<'a> {
    pub(super) fn parse<V: Visitor<'a>>(&self, part: &'a str, visitor: V) -> Result<V::Value> {
        let mut reader = serde_json::Deserializer::from_str(part);
        let read = AnyValue(visitor).deserialize(&mut reader);
        read.and_then(|value| reader.end().map(|()| value))
            .map_err(|error| ReadError::in_json(self.text, part, &error))
    }

    pub(super) fn is_own(&self) -> bool {
        self.fields.get("format").is_some()
    }

    pub(super) fn cards(&self, part: &'a str) -> Result<JsonCards> {
        let mut cards = JsonCards::default();
        cards.is_own = self.is_own();
        self.parse(part, &mut cards).map(|()| cards)
    }

    /// The deck that the fields make of `cards`.
    pub(super) fn deck(&self, cards: JsonCards, options: &DeckOptions) -> Result<DeckFile> {
        let game = self.field("game", |name: Name| name.text().parse::<Game>())?;
        let side = |side: Name| entry::number(&side.text()).unwrap_or(0) as usize;
        let shape = |sides: Vec<_>| Shape::from_sides(&Vec::from_iter(sides.into_iter().map(side)));
        let shape = self.field("shape", shape)?;
        if let (Some(game), Some(shape), None) = (game, shape, options.game)
            && game.shape() != shape
        {
            let error = fault!("the deck's game is {}, but its shape is {shape}", game.title());
            let hint = Setting::Game.to([game, Game::Plain(shape)], "");
            return Err(error.with_hint("correct one").with_setting(hint));
        }
        // A named game is one of numbers, even if they are saved as text.
        let is_named = game.is_some_and(|game| game.ball_count().is_some());
        let balls = self.balls(is_named)?;
        let are_words = balls.as_ref().map(Balls::are_words);
        let are_words = are_words.or(self.is_own().then_some(!cards.has_numbers && !is_named));
        let kind = are_words.map(|words| if words { CellKind::Words } else { CellKind::Numbers });
        let stated = StatedFacts { game, balls, kind, ..StatedFacts::default() }.under(options)?;
        let DeckFile { deck, calls, mut warnings } = cards.finish(shape, stated)?;
        let is_as_dealt = game.map(Game::shape).or(shape).is_none_or(|dealt| dealt == deck.shape());
        warnings.extend(self.unknown(&self.fields, &FIELDS));
        let mut deck = self.with_rules(deck, is_as_dealt, &mut warnings)?;
        // Tickets that are asked for under another name are asked for that game's prizes.
        let (asked, own) = (deck.game(), game.filter(|&own| own != deck.game()).map(Game::rules));
        if asked.has_gaps() && own.is_some_and(|own| own.prizes == deck.rules().prizes) {
            deck = deck.with_rules(&asked.rules());
        }
        let deck = self.dressed(deck, &mut warnings)?;
        Ok(DeckFile { deck, calls, warnings })
    }

    /// Reads a field, if it is there, and checks its value.
    fn field<T: DeserializeOwned, U, E: std::fmt::Display>(
        &self,
        name: &str,
        check: impl FnOnce(T) -> Result<U, E>,
    ) -> Result<Option<U>> {
        let Some(part) = self.fields.get(name).map(RawValue::get) else { return Ok(None) };
        let damaged = |error| ReadError::in_json(self.text, part, &error);
        let refuse = |error: E| ReadError::new(error).at(self.text, span_of(self.text, part));
        check(serde_json::from_str(part).map_err(damaged)?).map(Some).map_err(refuse)
    }

    fn or_default<T: DeserializeOwned + Default>(&self, name: &str) -> Result<T> {
        Ok(self.field(name, Ok::<T, ReadError>)?.unwrap_or_default())
    }

    /// A warning for each field that is not read. Another program's JSON has fields of its own, so
    /// only those are told of that look like a slip.
    fn unknown(&self, fields: &JsonObject<'_>, known: &[&str]) -> Vec<Warning> {
        let warning = |(name, _): &(String, _)| {
            let (key, name) = (shortened(name, 20).to_lowercase(), quoted(name));
            let is_near = |known: &&&str| strsim::osa_distance(known, &key) == 1 && key.len() > 4;
            let meant = known.iter().find(is_near).filter(|known| fields.get(known).is_none());
            let guess = meant.map(|known| format!("; is it \"{known}\"?"));
            let guess =
                guess.or(self.is_own().then(String::new)).filter(|_| !known.contains(&&*key))?;
            Some(Warning::new(format!("the field {name} is not known, and is left out{guess}")))
        };
        fields.0.iter().filter_map(warning).take(LONGEST_LIST).collect()
    }

    pub(super) fn check_version(&self) -> Result<Option<()>> {
        self.field("format", |format: String| match format.as_str() {
            FORMAT => Ok(()),
            other => Err(format!("the format is {}, not \"{FORMAT}\"", quoted(other))),
        })?;
        self.field("version", |version: Name| match version.text() {
            version if version.parse().is_ok_and(|number: f64| number <= VERSION.into()) => Ok(()),
            version => Err(format!("this deck is version {version}, and this cubingo reads up to version {VERSION}: use a newer cubingo")),
        })
    }

    /// The list of balls, or their count.
    fn balls(&self, are_numbers: bool) -> Result<Option<Balls>> {
        let part = self.fields.get("balls").map_or("", RawValue::get);
        let are_words = part.contains('"') && (!are_numbers || part.contains(char::is_alphabetic));
        if !part.starts_with('[') {
            return self.field("balls", Balls::one_to);
        } else if part.matches(',').count() > Balls::MOST {
            return Err(ReadError::new(BallsError::TooMany(part.split(',').count())));
        }
        self.field("balls", |names: Vec<Name>| {
            let names = Vec::from_iter(names.into_iter().map(Name::text));
            match names.iter().map(|name| entry::number(name)).collect() {
                _ if are_words => Balls::words(names).map_err(ReadError::new),
                Some(numbers) => Balls::numbers(numbers).map_err(ReadError::new),
                None => Err(fault!("a ball is not a whole number")),
            }
        })
    }

    /// Gives the deck its prizes, clues and origin.
    fn with_rules(&self, deck: Deck, is_as_dealt: bool, told: &mut Vec<Warning>) -> Result<Deck> {
        let patterns = self.field("patterns", |stored: Vec<StoredPattern>| {
            let pattern = |stored| match stored {
                StoredPattern::Named(name) => name.parse(),
                StoredPattern::Drawn { drawn } => Drawings::new(&drawn).map(Pattern::Drawn),
            };
            stored.into_iter().map(pattern).collect::<Result<Vec<_>, _>>()
        })?;
        let has_places = |prizes: Vec<Prize>| match prizes.iter().all(|prize| prize.places > 0) {
            true => Ok(prizes),
            false => Err("a prize needs at least one place"),
        };
        let prizes = self.field("prizes", has_places)?.or(patterns.map(Prize::in_turn));
        let settle = self.field("settle", Ok::<_, ReadError>)?.unwrap_or(deck.rules().settle);
        let clues = entry::clues_by_ball(self.or_default::<BTreeMap<_, _>>("clues")?, deck.balls());
        let no_seed = |_| "a seed is a whole number from 0 to 2^64 - 1";
        let seed = self.field("seed", |seed: Name| seed.text().parse().map_err(no_seed))?;
        let dealt: TiePolicy = self.or_default("ties")?;
        let code = self.or_default::<Option<Name>>("code")?.map(Name::text);
        let changed = code.filter(|code| code != deck.code());
        let ties = if is_as_dealt && changed.is_none() { dealt } else { TiePolicy::Allow };
        if let Some(code) = changed {
            let fault = "the cards or their ids were changed after the deal: the deck's code was";
            told.push(Warning::new(format!("{fault} {code} and is now {}", deck.code())));
        }
        if ties == TiePolicy::Allow && dealt == TiePolicy::None {
            told.push(Warning::new("the deck was dealt tie-free, but as it is now it may tie"));
        }
        // A tie-free deck is dealt for rows unless it says otherwise.
        let dealt_for = Prize::in_turn((ties == TiePolicy::None).then_some(Pattern::Row));
        let (prizes, _) = Prize::joined(&prizes.unwrap_or(dealt_for));
        let deck = deck.with_diagonals(self.or_default("diagonals")?).with_clues(clues);
        Ok(deck.with_prizes(prizes).with_settle(settle).with_origin(ties, seed))
    }

    /// Gives the deck its look and pictures.
    fn dressed(&self, deck: Deck, told: &mut Vec<Warning>) -> Result<Deck> {
        let dress = || -> Result<_> {
            let look = self.field("look", |stored: StoredLook| stored.read(deck.shape()))?;
            let look = look.unwrap_or_default();
            let named = |nicknames| Look { nicknames, ..look.clone() }.checked(deck.shape());
            let look = self.field("nicknames", named)?.unwrap_or(look);
            Ok((look, self.field("pictures", read_pictures)?))
        };
        let (look, pictures) = match dress() {
            // Another program's JSON may mean something else by these names.
            Err(error) if !self.is_own() => {
                let reason = error.message();
                told.push(Warning::new(format!("the look and pictures are left out: {reason}")));
                return Ok(deck);
            }
            dress => dress?,
        };
        let fields = self.fields.get("look").and_then(JsonObject::of).unwrap_or_default();
        told.extend(self.unknown(&fields, &StoredLook::FIELDS));
        Ok(deck.with_pictures(pictures.unwrap_or_default()).with_look(look))
    }
}
