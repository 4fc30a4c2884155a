//! Whether a first column with no heading holds ids or cells, where no named game decides it.

use rustc_hash::FxHashSet;

use crate::formats::deck::laid_out::heading::card_id;
use crate::formats::deck::laid_out::outline::SheetOutline;
use crate::formats::deck::laid_out::{is_free, mostly};
use crate::formats::lexicon::Token;
use crate::formats::sheet::{Sheet, SheetRow};
use crate::formats::{ReadError, Setting, Warning};

/// Whether a column's numbers go up by one from row to row.
pub(super) fn counts_up(sheet: &Sheet<'_>, rows: &[SheetRow<'_>], column: usize) -> bool {
    steps(sheet, rows, column).is_some_and(|steps| steps.iter().all(|&step| step == 1))
}

/// By how much a column rises from row to row, if it holds numbers and never falls.
fn steps(sheet: &Sheet<'_>, rows: &[SheetRow<'_>], column: usize) -> Option<Vec<u32>> {
    let numbers = rows.iter().map(|row| sheet.lexicon.number(row.get(column)));
    let numbers: Vec<u32> = numbers.collect::<Option<_>>()?;
    numbers.windows(2).map(|pair| pair[1].checked_sub(pair[0])).collect()
}

/// `id_fits` and `cell_fits` tell whether each reading leaves a count of cells that makes a card.
pub(super) fn starts_with_id(
    outline: &SheetOutline<'_>,
    rows: &[SheetRow<'_>],
    columns: &[usize],
    [id_fits, cell_fits]: [bool; 2],
    warnings: &mut Vec<Warning>,
) -> Result<bool, ReadError> {
    let (sheet, first) = (outline.sheet, columns[0]);
    let counts = rows.len() > 1 && counts_up(sheet, rows, first);
    let is_unlike = is_unlike_cells(sheet, rows, columns);
    let has_centre = columns.len() % 2 == 1
        && rows.iter().all(|&row| is_free(sheet, row, columns[columns.len() / 2]));
    if !cell_fits {
        return Ok(id_fits || counts || is_unlike);
    } else if has_centre {
        return Ok(false);
    } else if is_unlike {
        return Ok(id_fits || counts);
    }
    let is_held_twice = |row: &SheetRow<'_>| row.cells[first + 1..].contains(&row.get(first));
    let is_dense = steps(sheet, rows, first).is_some_and(|steps| {
        let sum: u64 = steps.iter().copied().map(u64::from).sum();
        rows.len() > 2 && !steps.contains(&0) && sum < 2 * rows.len() as u64
    });
    // A few cells may rise by chance, but they seldom start at 1 or above all the rest.
    let top = sheet.lexicon.number(rows[0].get(first));
    let is_suspect = rows.len() > 3 || top <= Some(1) || top > largest(sheet, rows, &columns[1..]);
    if counts && rows.iter().any(is_held_twice) && is_suspect {
        Ok(true)
    } else if counts && rows.len() > 3 {
        let (what, flag) = if id_fits { ("ids", "no") } else { ("cells", "yes") };
        warnings.push(
            Warning::new(format!("the first column counts up, and is read as {what}"))
                .with_setting(Setting::Ids.to([flag], "to read it the other way")),
        );
        Ok(id_fits)
    } else if id_fits && (counts || is_dense) && is_suspect {
        let error =
            ReadError::new("the first column could hold the cards' ids, or their first cells")
                .with_hint("head the column \"id\"")
                .with_setting(Setting::Ids.to(["yes", "no"], ""));
        Err(sheet.blame(rows[0].index, first, error))
    } else {
        Ok(false)
    }
}

fn largest(sheet: &Sheet<'_>, rows: &[SheetRow<'_>], columns: &[usize]) -> Option<u32> {
    let cells = rows.iter().flat_map(|row| columns.iter().map(|&column| row.get(column)));
    cells.filter_map(|token| sheet.lexicon.number(token)).max()
}

/// Whether the first column is written unlike the others, or holds what they never do.
fn is_unlike_cells(sheet: &Sheet<'_>, rows: &[SheetRow<'_>], columns: &[usize]) -> bool {
    let lexicon = &sheet.lexicon;
    let cells = |from: usize| {
        let columns = columns.get(from..).unwrap_or_default();
        rows.iter().flat_map(move |row| columns.iter().map(|&at| row.get(at)))
    };
    let firsts = rows.iter().map(|row| row.get(columns[0]));
    let is_number = |token: Token| lexicon.number(token).is_some();
    let is_named = |token: Token| card_id(&lexicon.text(token)).is_some();
    let is_padded = |token: Token| {
        let text = lexicon.text(token);
        is_number(token) && text.len() > 2 && text.starts_with('0') && !text.contains(['.', ','])
    };
    let differs =
        |test: &dyn Fn(Token) -> bool| firsts.clone().all(test) && !mostly(cells(1), test);
    let held: FxHashSet<Token> = cells(2).collect();
    let is_foreign = rows.len() > 5
        && !firsts.clone().any(|token| held.contains(&token))
        && rows.iter().all(|row| held.contains(&row.get(columns[1])))
        && firsts.clone().collect::<FxHashSet<_>>().len() == rows.len();
    let largest = largest(sheet, rows, &columns[1..]).map(u64::from);
    let is_serial = |token: Token| {
        lexicon
            .number(token)
            .zip(largest)
            .is_some_and(|(number, most)| u64::from(number) > 10 * most)
    };
    differs(&is_number)
        || firsts.clone().all(is_serial)
        || differs(&is_named)
        || is_padded(rows[0].get(columns[0])) && !cells(1).any(is_padded)
        || is_foreign
}
