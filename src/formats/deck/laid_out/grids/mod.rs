//! Grids: each card drawn as it is printed, below or beside the others.

mod blocks;
mod captions;
mod frame;

pub(super) use frame::GridColumns;

use super::heading::letter_runs;
use super::outline::{Role, SheetOutline};
use super::{SheetPlace, commonest, fit, is_free, locate, mostly, uneven_row};
use crate::bingo::{Deck, Game, Shape};
use crate::formats::deck::DeckFile;
use crate::formats::deck::arrange::{ListedSize, TICKET_ROW, rises_like_a_ticket};
use crate::formats::deck::draft::Draft;
use crate::formats::deck::stated::StatedFacts;
use crate::formats::lexicon::Token;
use crate::formats::sheet::{Delimiter, SheetRow};
use crate::formats::{ReadError, Setting, Warning, entry};
use crate::prose::counted;
use blocks::RowBlock;

pub(super) fn read(
    outline: &SheetOutline<'_>,
    frame: &GridColumns,
    stated: StatedFacts,
) -> Result<DeckFile, ReadError> {
    let sheet = outline.sheet;
    check_letters(outline)?;
    let rows: Vec<u32> = outline.rows().map(|row| row.index as u32).collect();
    let shape = shape(outline, frame, &rows, stated.game)?;
    let grids = Grids::new(outline, frame, &rows, shape, stated.game);
    Deck::check_size(shape, grids.cards.len())
        .map_err(|error| ReadError::new(error.to_string()))?;
    grids.check_rows()?;
    let token =
        |place: Option<SheetPlace>| place.map_or(Token::EMPTY, |(row, at)| sheet.row(row).get(at));
    let mut values = Vec::with_capacity(grids.cards.len() * shape.cells());
    (0..grids.cards.len()).for_each(|card| values.extend(grids.places(card).map(token)));
    let id = |card: usize| {
        let is_filled = |&place: &SheetPlace| !token(Some(place)).is_empty();
        grids.rows_of(card).filter_map(|row| Some((row.index, frame.id?))).find(is_filled)
    };
    let ids = (0..grids.cards.len()).map(|card| token(id(card))).collect();
    let headed = captions::ids((0..grids.cards.len()).map(|card| grids.headings(card)));
    let are_muddled = headed.is_err() && frame.id.is_none();
    let names = headed.ok().flatten().filter(|_| frame.id.is_none());
    let draft =
        Draft { lexicon: &sheet.lexicon, values, size: ListedSize::Shaped(shape), ids, stated };
    let places = |card| grids.places(card).flatten().collect();
    let mut file = draft.finish_named(names).map_err(|fault| locate(sheet, fault, places, id))?;
    if are_muddled {
        let note =
            "the headings do not give each card its own id, so the cards are numbered from 1";
        file.structured_warnings.push(Warning::new(note));
    }
    Ok(file)
}

/// Refuses columns headed by the five letters in another order than theirs.
fn check_letters(outline: &SheetOutline<'_>) -> Result<(), ReadError> {
    let (sheet, Some(header)) = (outline.sheet, outline.header) else { return Ok(()) };
    let letter = |(column, _)| entry::letter_column(&sheet.text(header, column));
    let mut letters: Vec<usize> = header.filled().filter_map(letter).collect();
    let is_in_order = letters.is_sorted();
    letters.sort_unstable();
    if outline.has_numbers && !is_in_order && letters == [0, 1, 2, 3, 4] {
        let error = ReadError::new("these columns are out of order");
        return Err(sheet.blame(
            header.index,
            header.start(),
            error.with_hint("put them in the order B I N G O"),
        ));
    }
    Ok(())
}

/// The size of the grids as they are written.
fn shape(
    outline: &SheetOutline<'_>,
    frame: &GridColumns,
    rows: &[u32],
    game: Option<Game>,
) -> Result<Shape, ReadError> {
    let (sheet, width) = (outline.sheet, frame.width);
    let blocks = blocks::find(outline, outline.rows(), frame.id);
    let has_layers = || {
        let above = sheet.rows().take(rows[0] as usize);
        above.map(|row| entry::heading_key(&sheet.line(row))).any(|key| key.ends_with("layer1"))
    };
    let is_cube = game.map_or_else(has_layers, |game| game.shape().is_cube());
    let height = match game.map(Game::shape) {
        Some(shape) => shape.layers() * shape.rows(),
        None if is_cube => width * width,
        None => usual_height(outline, frame, &blocks),
    };
    let refuse = |row: usize, message: String| {
        sheet.blame(rows[row] as usize, frame.starts[0], ReadError::new(message))
    };
    if let Some(game) = game
        && game.shape().columns() != width
        && (game, width) != (Game::Ball90, TICKET_ROW)
    {
        let (title, columns) = (game.title(), game.shape().columns());
        let message = format!(
            "this row has {}, and those of {title} cards have {columns}",
            counted(width, "cell")
        );
        return Err(refuse(0, message).with_setting(Setting::Game.any("with the cards' own size")));
    }
    if let Some((row, found)) = blocks::first_misfit(&blocks, height, is_cube) {
        let message = format!("this grid has {}, where a card has {height}", counted(found, "row"));
        let error = refuse(row, message);
        return Err(match (game, &blocks[..]) {
            (None, [_]) => {
                let one = format!("{}x{width}", found.min(Shape::LONGEST_SIDE));
                let games = [one].into_iter().chain((width == 4).then(|| "2x2".into()));
                error
                    .with_hint("part the cards with blank lines")
                    .with_setting(Setting::Game.to(games, "(rows by columns)"))
            }
            _ => error.with_hint("add or remove a row, or check the blank lines between the cards"),
        });
    }
    let shape = if is_cube { Shape::cube(width) } else { Shape::flat(height, width) };
    shape.map_err(|error| refuse(0, error.to_string()).with_hint("check the lines of the file"))
}

fn usual_height(outline: &SheetOutline<'_>, frame: &GridColumns, blocks: &[RowBlock]) -> usize {
    let width = frame.width;
    let fits = |height| blocks::first_misfit(blocks, height, false).is_none();
    let balls = |row: &SheetRow<'_>| -> Vec<Option<u32>> {
        (0..width).map(|at| fit::ball(outline.sheet, *row, frame.starts[0] + at)).collect()
    };
    let is_75 = |row: &SheetRow<'_>| {
        let is_in_range = |(ball, at): (Option<u32>, usize)| {
            ball.is_none_or(|ball| Game::Ball75.column_of(ball) == Some(at))
        };
        balls(row).into_iter().zip(0..).all(is_in_range)
    };
    let are_75 =
        width == Game::LETTERS.len() && outline.has_numbers && mostly(&outline.sample, is_75);
    let are_tickets = width == TICKET_ROW
        && !outline.sample.iter().all(is_75)
        && outline.sample.iter().all(|row| rises_like_a_ticket(&balls(row)))
        && (!fits(width) || outline.sample.iter().flat_map(balls).any(|ball| ball > Some(75)));
    let commonest = commonest(blocks.iter().map(|block| block.rows)).unwrap_or(width);
    match blocks {
        _ if frame.is_ticket || are_tickets && fits(3) => 3,
        _ if are_75 => width,
        [only] if only.rows < 2 * width && only.rows > 1 && !matches!(width, 4 | 5) => only.rows,
        [_] => width,
        _ if blocks.iter().all(|block| block.rows == commonest) => commonest,
        _ if fits(width) || blocks.iter().any(|block| block.rows == width) => width,
        _ => commonest,
    }
}

struct Grids<'a> {
    outline: &'a SheetOutline<'a>,
    frame: &'a GridColumns,
    /// The sheet's rows that hold cells.
    rows: &'a [u32],
    shape: Shape,
    /// Each card's first row among `rows`, and which of the frame's grids it is.
    cards: Vec<(u32, u32)>,
    /// Whether a row may end in blanks that it does not spell out.
    has_blanks: bool,
    /// Whether every card's centre is free, so that its row may leave it out.
    has_free_centres: bool,
}

impl<'a> Grids<'a> {
    fn new(
        outline: &'a SheetOutline<'a>,
        frame: &'a GridColumns,
        rows: &'a [u32],
        shape: Shape,
        game: Option<Game>,
    ) -> Self {
        let (sheet, height) = (outline.sheet, shape.layers() * shape.rows());
        let holds_card = |&(first, nth): &(u32, u32)| {
            let start = frame.starts[nth as usize];
            let mut band =
                rows[first as usize..][..height].iter().map(|&row| sheet.row(row as usize));
            band.any(|row| (start..start + frame.width).any(|at| !row.get(at).is_empty()))
        };
        let bands = (0..rows.len() as u32).step_by(height);
        let cards =
            bands.flat_map(|first| (0..frame.starts.len() as u32).map(move |nth| (first, nth)));
        let mut middles =
            rows.iter().skip(height / 2).step_by(height).map(|&row| sheet.row(row as usize));
        let (start, end) = (frame.starts[0], frame.starts[0] + frame.width);
        let has_free_centres = shape.middle().is_some()
            && frame.starts.len() == 1
            && middles.all(|row| {
                row.cells.len() < end
                    || is_free(sheet, row, start + frame.width / 2)
                    || outline.has_numbers
                        && fit::ball(sheet, row, start + frame.width / 2).is_none()
            });
        let has_blanks = frame.is_ticket || game == Some(Game::Plain(Game::Ball90.shape()));
        let cards = cards.filter(holds_card).collect();
        Self { outline, frame, rows, shape, cards, has_blanks, has_free_centres }
    }

    fn height(&self) -> usize {
        self.shape.layers() * self.shape.rows()
    }

    fn rows_of(&self, card: usize) -> impl Iterator<Item = SheetRow<'a>> {
        let rows = &self.rows[self.cards[card].0 as usize..][..self.height()];
        rows.iter().map(|&row| self.outline.sheet.row(row as usize))
    }

    fn start_of(&self, card: usize) -> usize {
        self.frame.starts[self.cards[card].1 as usize]
    }

    /// Whether `row`, the `nth` of its card, is the middle one and leaves its centre out.
    fn skips_centre(&self, row: SheetRow<'_>, nth: usize) -> bool {
        let (start, width) = (self.frame.starts[0], self.frame.width);
        self.has_free_centres
            && !self.has_blanks
            && nth == self.height() / 2
            && row.cells.len() + 1 == start + width
            && (start..row.cells.len()).all(|at| !is_free(self.outline.sheet, row, at))
    }

    /// Where a card has each cell.
    fn places(&self, card: usize) -> impl Iterator<Item = Option<SheetPlace>> {
        let (start, width) = (self.start_of(card), self.frame.width);
        self.rows_of(card).enumerate().flat_map(move |(nth, row)| {
            let skipped = if self.skips_centre(row, nth) { width / 2 } else { width };
            (0..width).map(move |at| {
                (at != skipped).then(|| (row.index, start + at - usize::from(at > skipped)))
            })
        })
    }

    fn check_rows(&self) -> Result<(), ReadError> {
        let (sheet, width) = (self.outline.sheet, self.frame.width);
        let last = self.frame.starts[self.frame.starts.len() - 1];
        let is_spaced = sheet.delimiter().is_some_and(Delimiter::joins_gaps);
        let headed = self.outline.header.filter(|header| {
            self.frame.id.is_some() || !is_spaced && !letter_runs(sheet, *header).is_empty()
        });
        let known = headed.map_or(0, |header| header.cells.len()).max(last + width);
        for card in 0..self.cards.len() {
            let start = self.start_of(card);
            for (nth, row) in self.rows_of(card).enumerate() {
                let length = row.cells.len();
                let is_short =
                    length < start + width && !self.has_blanks && !self.skips_centre(row, nth);
                if is_short || length > known {
                    let start = if is_short { start } else { last };
                    return Err(uneven_row(sheet, row, length.saturating_sub(start), width));
                }
            }
        }
        Ok(())
    }

    /// What stands between a card and the one above it, the nearest first.
    fn headings(&self, card: usize) -> Vec<String> {
        let (sheet, (first, nth)) = (self.outline.sheet, self.cards[card]);
        let above = (0..self.rows[first as usize] as usize).rev().map(|index| sheet.row(index));
        let above = above.take_while(|&row| self.outline.role(row) != Role::Cells).take(5);
        let from = if nth == 0 { 0 } else { self.start_of(card) };
        let to = self.frame.starts.get(nth as usize + 1).copied().unwrap_or(usize::MAX);
        let part = |row: SheetRow<'_>| {
            let cells = &row.cells[from.min(row.cells.len())..to.min(row.cells.len())];
            sheet.line(SheetRow { cells, ..row })
        };
        above.map(part).collect()
    }
}
