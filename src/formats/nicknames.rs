//! A phrase to say with each ball.

use std::collections::BTreeMap;

use super::calls::BallFinder;
use super::list::{ListFile, read_list};
use super::{ListOptions, ListTable, Result, SheetRow, Warning, entry, fault, quoted};
use crate::bingo::{Ball, Kit, Look, Nicknames};

/// The name by which users ask for [`traditional_nicknames`].
pub(crate) const TRADITIONAL: &str = "traditional";

/// Those of the British halls, for 90 balls. Where the usual one is coarse or mocks somebody, the
/// list has a kinder one. The choice is model-made.
pub(crate) fn traditional_nicknames() -> Nicknames {
    let phrases = include_str!("../../assets/nicknames.txt").lines();
    (1..).zip(phrases).map(|(ball, phrase): (u32, _)| (ball.to_string(), phrase.into())).collect()
}

/// Reads a table of ball and phrase, in either order, or lines such as `22 Two little ducks`.
pub(crate) fn read_nicknames(bytes: &[u8], kit: &Kit) -> Result<(Nicknames, Vec<Warning>)> {
    let (options, table) = (ListOptions::default(), &mut ListTable::default());
    read_list(bytes, &options, ("nicknames", &["nicknames"]), table, |file| read(file, kit))
}

fn read(file: &mut ListFile<'_>, kit: &Kit) -> Result<(Nicknames, Vec<Warning>)> {
    let (finder, mut warnings) = (BallFinder::new(kit), std::mem::take(&mut file.warnings));
    let (mut found, mut strays) = (BTreeMap::<Ball, (SheetRow<'_>, String)>::new(), Vec::new());
    let rows = file.sheet.rows().filter(|row| !entry::is_rule(&row.joined()));
    // A cell more on some rows is a phrase that was cut at its comma. On all of them it is a column.
    let has_more_columns =
        rows.clone().map(SheetRow::width).filter(|&width| width > 1).min() > Some(2);
    if has_more_columns {
        warnings.push(Warning::new("the columns after the second are left out"));
    }
    for row in rows {
        let cells = row.texts().take(if has_more_columns { 2 } else { usize::MAX });
        let cells = Vec::from_iter(cells.map(|text| entry::spelling(entry::unguarded(&text))));
        let Some((ball, phrase)) = parted(&cells, &finder) else {
            strays.push(row.index);
            continue;
        };
        let name = kit.balls.name(ball).to_string();
        let blame = |error| Err(row.blame(row.start(), error));
        if phrase.chars().count() > Look::LONGEST_TEXT {
            return blame(fault!("a nickname may have up to {} characters", Look::LONGEST_TEXT));
        } else if let Some((first, _)) = found.get(&ball).filter(|(_, other)| *other != phrase) {
            let error = fault!("{} has another nickname on {}", quoted(&name), first.name());
            return blame(error.with_hint("keep one"));
        }
        found.extend((!phrase.is_empty()).then_some((ball, (row, phrase))));
    }
    if found.is_empty() {
        let error = fault!("no row has one of the game's balls and a phrase");
        return Err(error.with_hint("write each as in: 22, Two little ducks"));
    }
    let is_header =
        |&index: &usize| index == 0 && !file.sheet.row(0).joined().contains(char::is_numeric);
    strays.retain(|index| !is_header(index));
    warnings.extend(file.sheet.left_out(&strays, "ball of this game with its phrase"));
    let named = |(ball, (_, phrase))| (kit.balls.name(ball).to_string(), phrase);
    Ok((found.into_iter().map(named).collect(), warnings))
}

/// The ball at one end of a row, and the rest of it.
fn parted(cells: &[String], finder: &BallFinder<'_>) -> Option<(Ball, String)> {
    let ((first, later), (last, earlier)) = (cells.split_first()?, cells.split_last()?);
    let whole_cell =
        |cell: &str, rest: &[String]| Some((finder.known(cell).ok()?, rest.join(", ")));
    let leading_number = || {
        let (number, phrase) = first.split_at(first.find(|c: char| !c.is_numeric())?);
        let phrase = Some(phrase.trim_start_matches([' ', '.', ':', '-', '–', '—', '=', ')']));
        let parts = phrase.into_iter().chain(later.iter().map(String::as_str));
        let parts = Vec::from_iter(parts.filter(|part| !part.is_empty()));
        Some((finder.known(number).ok()?, parts.join(", ")))
    };
    whole_cell(first, later).or_else(leading_number).or_else(|| whole_cell(last, earlier))
}
