//! The cards of a JSON file, streamed into tokens so that no tree of values is ever built.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::arrange::ListedSize;
use crate::bingo::{Deck, Game, Shape};
use crate::formats::entry;
use crate::formats::lexicon::{Lexicon, Token};
use crate::prose::counted;

/// The cards read so far. As a seed it reads a list of cards, or an object of cards by id.
#[derive(Default)]
pub(super) struct JsonCards {
    pub lexicon: Lexicon,
    pub values: Vec<Token>,
    pub ids: Vec<Token>,
    pub size: Option<ListedSize>,
    /// Whether any cell was a JSON number, not a string.
    pub has_numbers: bool,
    /// The length of each innermost list of the card being read.
    rows: Vec<usize>,
    /// Where that card starts in `values`.
    start: usize,
}

/// A cube's cells lie in rows, in layers, in the card.
const DEEPEST: usize = 3;

impl JsonCards {
    /// Checks the card just read, whose cells lay `depth` lists deep, against the earlier ones.
    pub(super) fn end_card(&mut self, id: Token, depth: usize) -> Result<(), String> {
        let number = self.ids.len() + 1;
        let size = self.card_size(depth).ok_or_else(|| {
            format!("card {number} is empty, or its rows are not all of one length")
        })?;
        let first = self.size.unwrap_or(size);
        match (first, size) {
            _ if first.values() != size.values() => {
                let values = counted(size.values(), "cell");
                return Err(format!(
                    "card {number} has {values}, and the first has {}",
                    first.values()
                ));
            }
            (ListedSize::Shaped(first), ListedSize::Shaped(shape)) if first != shape => {
                return Err(format!("card {number} is {shape}, and the first is {first}"));
            }
            (ListedSize::Shaped(_), _) => self.size = Some(first),
            _ => self.size = Some(size),
        }
        Deck::check_size(Shape::grid(1, size.values()), number)
            .map_err(|error| error.to_string())?;
        self.ids.push(id);
        self.rows.clear();
        self.start = self.values.len();
        Ok(())
    }

    fn card_size(&mut self, depth: usize) -> Option<ListedSize> {
        let (rows, columns) = (self.rows.len(), *self.rows.first()?);
        if rows > 1 && rows * columns % 2 == 1 && self.rows[rows / 2] + 1 == columns {
            self.rows[rows / 2] = columns;
            let centre = self.start + rows * columns / 2;
            self.values.insert(centre.min(self.values.len()), Token::EMPTY);
        }
        if columns == 0 || self.rows.iter().any(|&length| length != columns) {
            return None;
        }
        let size = match depth {
            1 => ListedSize::Flat(columns),
            2 => ListedSize::Shaped(Shape::flat(rows, columns).ok()?),
            _ => ListedSize::Shaped(Shape::cube(columns).ok()?),
        };
        Some(size).filter(|size| size.values() == self.values.len() - self.start)
    }

    /// Turns a card that was read as the columns named in `letters` into rows.
    fn columns_to_rows(&mut self, letters: &[usize]) -> Option<()> {
        let side = Game::LETTERS.len();
        let mut card = vec![Token::EMPTY; side * side];
        let mut values = self.values.split_off(self.start).into_iter();
        for (&column, &length) in letters.iter().zip(&self.rows) {
            let skips_centre = column == side / 2 && length == side - 1;
            (length == side || skips_centre).then_some(())?;
            for row in (0..side).filter(|&row| !skips_centre || row != side / 2) {
                card[row * side + column] = values.next()?;
            }
        }
        self.values.extend(card);
        self.rows = vec![side; side];
        ((0..side).all(|column| letters.contains(&column)) && values.len() == 0).then_some(())
    }
}

impl<'de> Visitor<'de> for &mut JsonCards {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of cards")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut cards: A) -> Result<(), A::Error> {
        while let Some((id, depth)) = cards.next_element_seed(AnyValue(CardIn(self)))? {
            self.end_card(id, depth).map_err(A::Error::custom)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut cards: A) -> Result<(), A::Error> {
        while let Some(id) = cards.next_key::<String>()? {
            let id = self.lexicon.token(&id).map_err(A::Error::custom)?;
            let (_, depth) = cards.next_value_seed(AnyValue(CardIn(self)))?;
            self.end_card(id, depth).map_err(A::Error::custom)?;
        }
        Ok(())
    }
}

/// Hands a value of any type to a visitor.
pub(super) struct AnyValue<V>(pub V);

impl<'de, V: Visitor<'de>> DeserializeSeed<'de> for AnyValue<V> {
    type Value = V::Value;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<V::Value, D::Error> {
        from.deserialize_any(self.0)
    }
}

/// Reads one card, and gives its id and how deep its cells lay.
pub(super) struct CardIn<'a>(pub &'a mut JsonCards);

enum CardField {
    Id,
    /// The id, unless there is a field of that name.
    Number,
    Cells,
    /// The column under one of B, I, N, G and O.
    Column(usize),
    Other,
}

/// Reads the name of a card's field, in any case and spelling.
struct FieldName;

impl Visitor<'_> for FieldName {
    type Value = CardField;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a field's name")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<CardField, E> {
        let known = |key: &str| match key {
            "id" | "cardid" | "ticketid" | "serial" => Some(CardField::Id),
            "no" | "number" | "cardno" | "cardnumber" | "ticketnumber" => Some(CardField::Number),
            "cells" | "numbers" | "words" | "rows" | "grid" | "squares" | "values" | "board" => {
                Some(CardField::Cells)
            }
            _ => entry::letter_column(key).map(CardField::Column),
        };
        Ok(known(name).or_else(|| known(&entry::heading_key(name))).unwrap_or(CardField::Other))
    }
}

impl<'de> Visitor<'de> for CardIn<'_> {
    type Value = (Token, usize);

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a card: a list of cells or of rows, or an object with \"cells\"")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, cells: A) -> Result<Self::Value, A::Error> {
        Ok((Token::EMPTY, CellsIn(self.0, 0).visit_seq(cells)?))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        let (cards, mut id, mut depth, mut letters) = (self.0, Token::EMPTY, 0, Vec::new());
        while let Some(field) = fields.next_key_seed(AnyValue(FieldName))? {
            match field {
                CardField::Id => {
                    id = fields.next_value_seed(AnyValue(TokenIn(&mut cards.lexicon)))?
                }
                CardField::Cells if depth == 0 => {
                    // Fields such as "n" that came before were no columns after all.
                    cards.values.truncate(cards.start);
                    cards.rows.clear();
                    depth = fields.next_value_seed(AnyValue(CellsIn(cards, 0)))?
                }
                CardField::Number if id.is_empty() => {
                    id = fields.next_value_seed(AnyValue(TokenIn(&mut cards.lexicon)))?
                }
                CardField::Column(column) if depth == 0 => {
                    letters.push(column);
                    fields.next_value_seed(AnyValue(CellsIn(cards, 0)))?;
                }
                _ => drop(fields.next_value::<IgnoredAny>()?),
            }
        }
        match depth {
            0 if cards.columns_to_rows(&letters).is_some() => Ok((id, 2)),
            0 => Err(A::Error::custom(format!(
                "card {} has no list of \"cells\"",
                cards.ids.len() + 1
            ))),
            _ => Ok((id, depth)),
        }
    }
}

/// Reads a cell, or lists of cells, inside so many lists; gives how many more the cells lay in.
struct CellsIn<'a>(&'a mut JsonCards, usize);

impl CellsIn<'_> {
    #[inline]
    fn cell<E>(self, read: impl FnOnce(TokenIn<'_>) -> Result<Token, E>) -> Result<usize, E> {
        let token = read(TokenIn(&mut self.0.lexicon))?;
        self.0.values.push(token);
        Ok(0)
    }
}

impl<'de> Visitor<'de> for CellsIn<'_> {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a cell: a whole number, a word or null")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<usize, A::Error> {
        let (Self(cards, around), mut length, mut inner) = (self, 0, None);
        while let Some(depth) = items.next_element_seed(AnyValue(CellsIn(cards, around + 1)))? {
            length += 1;
            if around >= DEEPEST || *inner.get_or_insert(depth) != depth {
                return Err(A::Error::custom(
                    "a card must be a list of cells, of rows or of layers",
                ));
            }
            if cards.values.len() + cards.rows.len() - cards.start > 2 * Shape::LONGEST_SIDE.pow(3)
            {
                return Err(A::Error::custom("this card is larger than any that is allowed"));
            }
        }
        if inner.unwrap_or(0) == 0 {
            cards.rows.push(length);
        }
        Ok(inner.unwrap_or(0) + 1)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<usize, E> {
        self.0.has_numbers = true;
        self.cell(|token| token.visit_u64(number))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<usize, E> {
        self.cell(|token| token.visit_i64(number))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<usize, E> {
        self.0.has_numbers = true;
        self.cell(|token| token.visit_f64(number))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<usize, E> {
        self.cell(|token| token.visit_str(text))
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<usize, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_unit<E: Error>(self) -> Result<usize, E> {
        self.cell(|token| token.visit_unit())
    }
}

/// Reads a number, a string or null.
struct TokenIn<'a>(&'a mut Lexicon);

impl Visitor<'_> for TokenIn<'_> {
    type Value = Token;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number or a string")
    }

    #[inline]
    fn visit_u64<E: Error>(self, number: u64) -> Result<Token, E> {
        self.0.token_of_number(number).map_err(E::custom)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Token, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Token, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Token, E> {
        self.0.token(entry::trimmed(text)).map_err(E::custom)
    }

    fn visit_unit<E: Error>(self) -> Result<Token, E> {
        Ok(Token::EMPTY)
    }
}
