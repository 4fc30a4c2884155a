//! Which columns of a table without a telling header fit a named game's column ranges.

use super::commonest;
use crate::bingo::Game;
use crate::formats::deck::arrange::{TICKET_ROW, rises_like_a_ticket};
use crate::formats::sheet::{Sheet, SheetRow};

/// The share of numbers that must be in range. A reading that is off by one column has half.
const ENOUGH: f64 = 0.8;
/// How many columns of numbers may stand beside the cells, such as a strip's and a ticket's.
const MOST_LABELS: usize = 2;

/// A reading of a table's rows as cards of a named game.
pub(super) struct Fit {
    pub game: Game,
    /// The table's column for each value, row by row on the card.
    pub columns: Vec<usize>,
    /// Whether the table lists the B column first, then the I column.
    pub is_by_column: bool,
}

/// The reading that fits best, if any fits, of `game` or else of any named game.
pub(super) fn best(sheet: &Sheet<'_>, rows: &[SheetRow<'_>], game: Option<Game>) -> Option<Fit> {
    let rows = &rows[..rows.len().min(50)];
    let end = commonest(rows.iter().map(|row| row.cells.len())).filter(|&end| end < 100)?;
    let has_ball = |&column: &usize| rows.iter().any(|&row| ball(sheet, row, column).is_some());
    let numeric: Vec<usize> = (0..end).filter(has_ball).collect();
    let games = Game::NAMED.into_iter().filter(|&named| game.is_none_or(|game| game == named));
    let readings = games.flat_map(|game| readings(game, &numeric));
    let scored = readings.map(|fit| (fit.share(sheet, rows), fit));
    let best = scored.reduce(|best, other| if other.0 > best.0 { other } else { best })?;
    (best.0 >= ENOUGH).then_some(best.1)
}

/// The ball in a cell; a 0 is taken for a blank.
pub(super) fn ball(sheet: &Sheet<'_>, row: SheetRow<'_>, column: usize) -> Option<u32> {
    sheet.lexicon.ball_number(row.get(column)).filter(|&number| number > 0)
}

fn readings(game: Game, numeric: &[usize]) -> Vec<Fit> {
    let cells = game.shape().cells();
    let counts = match game {
        Game::Ball75 => vec![cells, cells - 1],
        Game::Ball90 => vec![3 * TICKET_ROW],
        _ => vec![cells],
    };
    let mut fits = Vec::new();
    for count in counts.into_iter().filter(|count| numeric.len() <= count + MOST_LABELS) {
        for columns in numeric.windows(count) {
            fits.push(Fit { game, columns: columns.to_vec(), is_by_column: false });
            if game == Game::Ball75 {
                fits.push(Fit { game, columns: transposed(columns), is_by_column: true });
            }
        }
    }
    if let (Game::Ball90, Some(&last)) = (game, numeric.last()) {
        // A ticket's first and last cells may be blank all the way down.
        let starts = (last + 1).saturating_sub(cells)..=numeric[numeric.len().min(3) - 1];
        let window = |start| (start..start + cells).collect();
        fits.extend(starts.map(|start| Fit { game, columns: window(start), is_by_column: false }));
    }
    fits
}

/// The 25 values of a 75-ball card, or the 24 around its centre, from columns to rows.
fn transposed(columns: &[usize]) -> Vec<usize> {
    let lacks_centre = columns.len() == 24;
    let cells = (0..25).filter(|&cell| !lacks_centre || cell != 12);
    let turned = cells.map(|cell| cell % 5 * 5 + cell / 5);
    turned.map(|at| columns[at - usize::from(lacks_centre && at > 12)]).collect()
}

impl Fit {
    fn share(&self, sheet: &Sheet<'_>, rows: &[SheetRow<'_>]) -> f64 {
        let (shape, count) = (self.game.shape(), self.columns.len());
        let needed = if self.game == Game::Ball90 { 3 * TICKET_ROW } else { count };
        let right = |&row: &SheetRow<'_>| {
            let balls: Vec<_> = self.columns.iter().map(|&at| ball(sheet, row, at)).collect();
            if self.game == Game::Ball90 && count == needed {
                let rising = balls.chunks(TICKET_ROW).filter(|row| rises_like_a_ticket(row));
                return TICKET_ROW * rising.count();
            }
            let is_right = |&(at, ball): &(usize, &Option<u32>)| {
                let cell = at + usize::from(count < shape.cells() && Some(at) >= shape.middle());
                let column = Some(cell % shape.columns());
                ball.is_some_and(|ball| {
                    self.game.column_of(ball) == column
                        || self.game == Game::Ball90 && self.game.column_of(ball - 1) == column
                })
            };
            balls.iter().enumerate().filter(is_right).count().min(needed)
        };
        rows.iter().map(right).sum::<usize>() as f64 / (needed * rows.len()) as f64
    }
}
