//! What headers and headings say: where a column's cells belong, or which card follows.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::{commonest, fit, mostly};
use crate::bingo::{Game, Shape};
use crate::formats::deck::CellKind;
use crate::formats::lexicon::Token;
use crate::formats::sheet::{Sheet, SheetRow};
use crate::formats::{ReadError, Setting, entry};

/// What a card is called, and so what its id is called. `№` and `Nº` have the key `no`.
#[rustfmt::skip]
const CARD: [&str; 17] = [
    "id", "card", "ticket", "board", "serial", "no", "nr", "n", "num", "number", "numéro", "carte",
    "carton", "cartón", "karte", "cartela", "grid",
];
/// Columns that say something else of a card. The first few may serve as its id.
#[rustfmt::skip]
const OTHER: [&str; 26] = [
    "index", "unnamed0", "name", "player", "pupil", "student", "owner", "nom", "nombre", "strip",
    "sheet", "page", "book", "batch", "note", "notes", "comment", "comments", "remarks", "date",
    "price", "paid", "sold", "soldto", "colour", "color",
];
const MAY_BE_IDS: usize = 9;

/// What a column holds, if not cells; the likeliest id first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Label {
    Id,
    /// Headed `card`, `ticket no.` or the like.
    Card,
    /// With no heading that is known.
    Unknown,
    /// Such as the player's name: an id for want of a better.
    Name,
    Other,
}

impl Label {
    pub(super) fn of(heading: &str) -> Self {
        let key = entry::heading_key(heading);
        let is_card = |key: &str| CARD.contains(&key);
        match OTHER.iter().position(|&other| other == key) {
            Some(at) if at < MAY_BE_IDS => Self::Name,
            Some(_) => Self::Other,
            None if key == "id" || key.strip_suffix("id").is_some_and(is_card) => Self::Id,
            None if heading == "#" || is_card(&key) => Self::Card,
            None if CARD.iter().any(|word| key.strip_prefix(word).is_some_and(is_card)) => {
                Self::Card
            }
            None => Self::Unknown,
        }
    }
}

/// The id in a heading such as `Card 7`, `Ticket no. A-12` or `#7 (Ann)`.
pub(super) fn card_id(heading: &str) -> Option<&str> {
    let mut is_next = false;
    for word in heading.split(|c: char| c.is_whitespace() || ",;:()[]*=".contains(c)) {
        let id = word.trim_matches(|c: char| !c.is_alphanumeric());
        if (is_next || word.starts_with('#')) && id.contains(|c: char| c.is_ascii_digit()) {
            return Some(id);
        } else if !id.is_empty() || word == "#" {
            is_next = Label::of(word) <= Label::Card;
        }
    }
    None
}

/// The columns at which `B I N G O` starts.
pub(super) fn letter_runs(sheet: &Sheet<'_>, row: SheetRow<'_>) -> Vec<usize> {
    let letter = |token: Token| entry::letter_column(&sheet.lexicon.text(token));
    let is_run = |run: &[Token]| run.iter().zip(0..).all(|(&token, at)| letter(token) == Some(at));
    let runs = row.cells.windows(Game::LETTERS.len()).enumerate();
    runs.filter(|(_, run)| is_run(run)).map(|(column, _)| column).collect()
}

/// A header that gives each cell's place: `B1 … O5` in any order, or `R1C1` and `L1R1C1`.
pub(super) struct PlacedHeader {
    pub row: usize,
    pub shape: Shape,
    /// The column of each cell; the centre may have none.
    pub columns: Vec<Option<usize>>,
    pub kind: Option<CellKind>,
}

impl PlacedHeader {
    pub(super) fn of(sheet: &Sheet<'_>, row: SheetRow<'_>) -> Result<Option<Self>, ReadError> {
        let key = |(column, token)| (column, entry::heading_key(&sheet.lexicon.text(token)));
        let texts = row.filled().filter(|&(_, token)| sheet.lexicon.is_text(token));
        let keys: Vec<(usize, String)> = texts.map(key).collect();
        let Some(mut places) = by_letter(&keys).or_else(|| by_row_and_column(&keys)) else {
            return Ok(None);
        };
        for axis in 0..3 {
            let first = places.iter().map(|(_, place)| place[axis]).min().unwrap_or(0);
            places.iter_mut().for_each(|(_, place)| place[axis] -= first.min(1));
        }
        let side = |axis: usize| places.iter().map(|(_, at)| at[axis] + 1).max().unwrap_or(1);
        let shape = match [0, 1, 2].map(side) {
            [1, rows, columns] => Shape::flat(rows, columns),
            sides => Shape::from_sides(&sides),
        };
        let refuse = |column, message: String| {
            let error = ReadError::new(message).with_hint("head one column for each cell");
            sheet.blame(
                row.index,
                column,
                error.with_setting(Setting::Header.to(["no"], "if this row is a card")),
            )
        };
        let Some(shape) = shape.ok().filter(|shape| shape.cells() <= 2 * places.len()) else {
            return Ok(None);
        };
        let mut columns = vec![None; shape.cells()];
        for &(column, [layer, down, across]) in &places {
            let cell = (layer * shape.rows() + down) * shape.columns() + across;
            if columns[cell].replace(column).is_some() {
                let heading = entry::quoted(&sheet.text(row, column));
                return Err(refuse(column, format!("two columns are headed {heading}")));
            }
        }
        let is_lost = |&cell: &usize| columns[cell].is_none() && Some(cell) != shape.middle();
        if let Some([_, down, across]) = (0..shape.cells()).find(is_lost).map(|at| shape.locate(at))
        {
            let place = format!("row {}, column {}", down + 1, across + 1);
            return Err(refuse(row.cells.len(), format!("the header has nothing for {place}")));
        }
        let kind = keys.iter().any(|(_, key)| key.starts_with("word")).then_some(CellKind::Words);
        Ok(Some(Self { row: row.index, shape, columns, kind }))
    }
}

/// Columns, each with its layer, row and column on the card, from 0 or from 1.
type ColumnPlaces = Vec<(usize, [usize; 3])>;

/// `B1` or `1B`; or bare letters, whose rows follow from their order.
fn by_letter(keys: &[(usize, String)]) -> Option<ColumnPlaces> {
    let mut found: [Vec<(usize, Option<usize>)>; 5] = Default::default();
    for (column, key) in keys {
        let letter = key.trim_matches(|c: char| c.is_ascii_digit());
        let digits = key.replacen(letter, "", 1);
        let down = digits.parse().ok().filter(|&down| down <= 5);
        if let Some(across) = entry::letter_column(letter)
            && (digits.is_empty() || down.is_some())
        {
            found[across].push((*column, down));
        }
    }
    // The id's heading `N°` is no cell's.
    let &(first_b, numbered) = found[0].first()?;
    found[2].retain(|&(column, down)| down.is_some() || numbered.is_none() && column > first_b);
    let total: usize = found.iter().map(Vec::len).sum();
    let is_bare = found.iter().flatten().any(|(_, down)| down.is_none());
    let columns = found.iter().flatten().map(|&(column, _)| column);
    // Bare letters with gaps between them head five grids side by side.
    let span = columns.clone().max()? + 1 - columns.min()?;
    if found.iter().any(|cells| cells.len() < 3) || total < 22 || is_bare && span > 25 {
        return None;
    }
    let first = found.iter().flatten().filter_map(|&(_, down)| down).min().filter(|_| !is_bare);
    let first = first.unwrap_or(0);
    let mut places = Vec::new();
    for (across, cells) in found.iter().enumerate() {
        let down = |nth: usize| cells[nth].1.filter(|_| !is_bare).map_or(nth, |down| down - first);
        // N1 to N4 count past the free centre.
        let skips_centre = across == 2 && cells.len() == 4 && (0..4).all(|nth| down(nth) < 4);
        for (nth, &(column, _)) in cells.iter().enumerate() {
            let down = down(nth) + usize::from(skips_centre && down(nth) >= 2);
            places.push((column, [0, down, across]));
        }
    }
    Some(places)
}

/// `R1C1`, `row1_col1`, `C1R1` or `L1R1C1`, with or without `word` before it.
fn by_row_and_column(keys: &[(usize, String)]) -> Option<ColumnPlaces> {
    let place = |key: &str| {
        let mut rest = key.trim_start_matches("word").trim_start_matches("cell");
        let mut place = [None; 3];
        while !rest.is_empty() {
            let (name, number) = rest.split_at(rest.find(|c: char| c.is_ascii_digit())?);
            let end = number.find(|c: char| !c.is_ascii_digit()).unwrap_or(number.len());
            let axis = ["layer", "row", "column"].iter().position(|axis| axis.starts_with(name));
            place[axis.filter(|_| !name.is_empty())?] = Some(number[..end].parse::<u8>().ok()?);
            rest = &number[end..];
        }
        Some([place[0].unwrap_or(0), place[1]?, place[2]?].map(usize::from))
    };
    let places: ColumnPlaces =
        keys.iter().filter_map(|(at, key)| Some((*at, place(key)?))).collect();
    (!places.is_empty() && 2 * places.len() >= keys.len()).then_some(places)
}

/// A heading without its digits.
fn stem(text: &str) -> String {
    entry::heading_key(text).replace(|c: char| c.is_ascii_digit(), "")
}

/// The columns under a numbered run of headings, such as `cell 1 … cell 25` or `A1 … E5`,
/// and what those have in common.
pub(super) fn series(sheet: &Sheet<'_>, row: SheetRow<'_>) -> Option<(Range<usize>, String)> {
    let numbered = row.filled().filter_map(|(column, token)| {
        let text = sheet.lexicon.text(token);
        let stem = text.ends_with(|c: char| c.is_ascii_digit()).then(|| stem(&text))?;
        Some((column, if stem.chars().count() == 1 { "a".to_owned() } else { stem }))
    });
    let numbered: Vec<(usize, String)> = numbered.collect();
    let usual = commonest(numbered.iter().map(|(_, stem)| stem))?;
    let columns: Vec<usize> =
        numbered.iter().filter(|(_, stem)| stem == usual).map(|&(column, _)| column).collect();
    let range = columns[0]..columns[columns.len() - 1] + 1;
    (columns.len() >= 3 && 2 * columns.len() > row.filled().count()).then(|| (range, usual.clone()))
}

/// Whether `row`, which could be a card, is the header of the rows `below`.
pub(super) fn is_header(
    sheet: &Sheet<'_>,
    row: SheetRow<'_>,
    below: &[SheetRow<'_>],
    has_numbers: bool,
) -> Result<bool, ReadError> {
    let Some(&second) = below.first() else { return Ok(false) };
    let (start, lexicon) = (row.start(), &sheet.lexicon);
    let is_new =
        |(_, token): (usize, Token)| below.iter().all(|other| !other.cells.contains(&token));
    let heads_ids = start > second.start()
        && (has_numbers
            || row.filled().take(30).all(is_new)
                && lexicon.number(second.get(second.start())) <= Some(1))
        || Label::of(&sheet.text(row, start)) != Label::Unknown
            && below.iter().all(|other| !other.cells.contains(&row.get(start)));
    if has_numbers {
        let numbers: Vec<u32> = row.cells.iter().filter_map(|&at| lexicon.number(at)).collect();
        let steps = |is_step: &dyn Fn(u32, u32) -> bool| {
            numbers.len() >= 8 && numbers[0] <= 1 && numbers.windows(2).all(|n| is_step(n[0], n[1]))
        };
        let counts = steps(&|left, right| right.checked_sub(left) == Some(1));
        let repeats = steps(&|left, right| {
            right == 1 || (2..=9).contains(&right) && right.wrapping_sub(left) <= 1
        });
        let is_unlike = || {
            numbers[0] == 0 && below.iter().all(|other| other.get(start) != row.get(start))
                || fit::best(sheet, below, None).is_some()
        };
        return Ok(if counts { heads_ids || is_unlike() } else { repeats && numbers.len() > 10 });
    }
    let is_like = |stem: &String| series(sheet, second).is_some_and(|(_, other)| other == *stem);
    let is_letter = |(_, token): (usize, Token)| lexicon.text(token).chars().count() == 1;
    let has_ids = below.len() > 1
        && below.iter().all(|other| lexicon.number(other.get(start)).is_some())
        && !mostly(second.filled(), |(_, token)| lexicon.number(token).is_some());
    if heads_ids
        || has_ids && lexicon.is_text(row.get(start))
        || series(sheet, row).is_some_and(|(_, stem)| !is_like(&stem))
        || row.filled().all(is_letter) && !mostly(second.filled(), is_letter)
    {
        return Ok(true);
    }
    let others: FxHashSet<Token> = below[1..].iter().flat_map(|row| row.cells).copied().collect();
    let is_shared = |(_, token): (usize, Token)| others.contains(&token);
    if row.cells.len() >= 15 && !row.filled().any(is_shared) && mostly(second.filled(), is_shared) {
        let error = ReadError::new("this row shares no word with the rest, and may be a header")
            .with_setting(Setting::Header.to(["yes", "no"], "to say whether it is"));
        return Err(sheet.blame(row.index, start, error));
    }
    Ok(false)
}
