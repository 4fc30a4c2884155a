//! Cutouts and nets drawn in a terminal.

use std::io::{self, Write};

use unicode_width::UnicodeWidthChar;

use crate::cli::style::{BAD, BOLD, DIM, GOOD, safe};
use crate::net::{Cutout, Net, PLAIN, Place, Polygon, Spot, rounded};
use crate::prose::listed;
use crate::puzzle::FoldVerdict;

/// A cutout with more rows or columns than this would only flood the screen.
const LARGEST_DRAWN: usize = 40;

/// The columns that a gallery fills.
const GALLERY_WIDTH: usize = 80;

/// By which lines meet there: 8 up, 4 down, 2 left and 1 right.
const CORNERS: [char; 16] =
    [' ', ' ', ' ', '─', ' ', '┌', '┐', '┬', ' ', '└', '┘', '┴', '│', '├', '┤', '┼'];

/// The rows that the longest side of a box takes, at most.
const LONGEST_SIDE: f64 = 5.0;

/// Says whether the cutout called `name` folds, and draws it with any squares at fault in brackets.
pub(in crate::cli) fn write_verdict(
    out: &mut dyn Write,
    name: &str,
    cutout: &Cutout,
    verdict: &FoldVerdict,
) -> io::Result<()> {
    let style = if verdict.folds { GOOD } else { BAD };
    writeln!(out, "{BOLD}{name}{BOLD:#} {style}{}{style:#}.", safe(&verdict.explanation))?;
    RuledCutout::new(cutout, verdict.at_fault).write(out)?;
    if let Some(pairs) = verdict.opposite.filter(|pairs| *pairs != [[PLAIN; 2]; 3]) {
        let pairs = listed(pairs.map(|[near, far]| format!("{near}–{far}")));
        writeln!(out, "  Opposite faces: {}.", safe(&pairs))?;
    }
    Ok(())
}

/// A cutout as ruled squares, without its margins.
struct RuledCutout<'a> {
    cutout: &'a Cutout,
    corner: Place,
    marked: Option<[Place; 2]>,
    /// The columns that the widest label takes.
    label_width: usize,
}

impl<'a> RuledCutout<'a> {
    fn new(cutout: &'a Cutout, marked: Option<[Place; 2]>) -> Self {
        let widths = cutout.squares().iter().filter_map(|square| square.label.width());
        Self { cutout, corner: cutout.corner(), marked, label_width: widths.fold(1, usize::max) }
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let rows = self.cutout.height() - self.corner.row;
        let columns = self.cutout.width() - self.corner.column;
        if !(1..=LARGEST_DRAWN).contains(&rows.max(columns)) {
            return Ok(());
        }
        for row in 1..=rows + 1 {
            let rule: String = (1..=columns + 1).map(|column| self.above(row, column)).collect();
            writeln!(out, "  {DIM}{}{DIM:#}", rule.trim_end())?;
            if row <= rows {
                let cells: String =
                    (1..=columns + 1).map(|column| self.cell(row, column)).collect();
                writeln!(out, "  {}", cells.trim_end())?;
            }
        }
        Ok(())
    }

    /// The square in that row and column of the drawing. They count from 1, so 0 is outside.
    fn square(&self, row: usize, column: usize) -> Option<(Place, char)> {
        let place = Place {
            row: self.corner.row + row.checked_sub(1)?,
            column: self.corner.column + column.checked_sub(1)?,
        };
        Some((place, self.cutout.label_at(place)?))
    }

    /// A cell's top left corner and its top edge.
    fn above(&self, row: usize, column: usize) -> String {
        let lines = [
            (row - 1, column - 1, 8 | 2),
            (row - 1, column, 8 | 1),
            (row, column - 1, 4 | 2),
            (row, column, 4 | 1),
        ]
        .into_iter()
        .filter(|&(row, column, _)| self.square(row, column).is_some())
        .fold(0, |lines, (.., more)| lines | more);
        let edge = if lines & 1 == 1 { "─" } else { " " };
        format!("{}{}", CORNERS[lines], edge.repeat(self.label_width + 2))
    }

    /// A cell's left edge and what is in it.
    fn cell(&self, row: usize, column: usize) -> String {
        let square = self.square(row, column);
        let edge = match square.or(self.square(row, column - 1)) {
            Some(_) => format!("{DIM}│{DIM:#}"),
            None => " ".into(),
        };
        let label = square.map_or(' ', |(_, label)| label);
        let padding = " ".repeat(self.label_width - label.width().unwrap_or(1));
        let label = safe(label.encode_utf8(&mut [0; 4])).into_owned() + &padding;
        match square.zip(self.marked) {
            Some(((place, _), marked)) if marked.contains(&place) => {
                format!("{edge}{BAD}[{label}]{BAD:#}")
            }
            _ => format!("{edge} {label} "),
        }
    }
}

/// A plain shape, as lines of text.
pub(super) fn squares(shape: &Cutout) -> Vec<String> {
    let spaced =
        |row: &String| row.chars().map(|c| if Cutout::is_gap(c) { "  " } else { "■ " }).collect();
    shape.rows().iter().map(spaced).collect()
}

/// The faces of a box's net, ruled. A large box is scaled down, but sides that differ still do.
pub(super) fn faces(net: &Net) -> Vec<String> {
    let sorted = |lengths: &mut dyn Iterator<Item = f64>| {
        let mut lengths = Vec::from_iter(lengths.map(rounded));
        lengths.sort_by(f64::total_cmp);
        lengths.dedup();
        lengths
    };
    let sides = sorted(&mut net.polygons().flat_map(|face| [face.length(0), face.length(1)]));
    let scale = sides.last().map_or(1.0, |longest| (LONGEST_SIDE / longest).min(1.0));
    let rows = |side: f64| {
        let up_to = sides.iter().take_while(|&&other| other <= side + 1e-5);
        up_to.fold(0, |rows, side| ((side * scale).round() as usize).max(rows + 1))
    };
    // The faces lie between lines that run across the whole net.
    let rulings = [0, 1].map(|axis| {
        sorted(&mut net.polygons().flat_map(|face| face.bounds().map(|spot| spot[axis])))
    });
    let cell = |spot: Spot| {
        [0, 1].map(|axis| {
            let before = rulings[axis].windows(2).take_while(|pair| pair[0] < spot[axis] - 1e-5);
            before.map(|pair| rows(pair[1] - pair[0])).sum::<usize>()
        })
    };
    let [width, height] = cell(net.size());
    let mut lines = vec![vec![0; 2 * width + 1]; height + 1];
    for [[left, top], [right, bottom]] in net.polygons().map(|face| face.bounds().map(cell)) {
        let (left, right) = (2 * left, 2 * right);
        for (row, column) in (left..right).flat_map(|column| [(top, column), (bottom, column)]) {
            lines[row][column] |= 1;
            lines[row][column + 1] |= 2;
        }
        for (row, column) in (top..bottom).flat_map(|row| [(row, left), (row, right)]) {
            lines[row][column] |= 4;
            lines[row + 1][column] |= 8;
        }
    }
    lines.iter().map(|row| row.iter().map(|&lines: &usize| CORNERS[lines]).collect()).collect()
}

/// Nets in Braille's dots, all at the one scale at which each fits so many `columns` and a third
/// as many rows. The dots of a terminal are about as far apart across as down.
pub(super) fn dotted(nets: &[&Net], columns: usize) -> Vec<Vec<String>> {
    const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
    let largest = nets.iter().map(|net| net.size()).fold(Spot::ZERO, Spot::max);
    let scale =
        (Spot::new(2.0 * columns as f64 - 1.0, 1.5 * columns as f64) / largest).min_element();
    let draw = |net: &&Net| {
        let [least, most] = net.bounds();
        let dot =
            |spot: Spot| (scale * (spot - least) + 1e-3).round().to_array().map(|at| at as usize);
        let mut cells = vec![vec![0; dot(most)[0] / 2 + 1]; dot(most)[1] / 4 + 1];
        for [from, to] in net.polygons().flat_map(Polygon::sides) {
            let steps = (scale * (to - from).abs().max_element()).ceil().max(1.0);
            for [x, y] in (0..=steps as u32).map(|step| dot(from.lerp(to, f64::from(step) / steps)))
            {
                cells[y / 4][x / 2] |= DOTS[y % 4][x % 2];
            }
        }
        let shown = |&dots: &u32| char::from_u32(0x2800 + dots).filter(|_| dots > 0).unwrap_or(' ');
        cells
            .iter()
            .map(|row| String::from_iter(row.iter().map(shown)).trim_end().to_owned())
            .collect()
    };
    nets.iter().map(draw).collect()
}

/// Pictures side by side, each under its caption.
pub(super) fn write_gallery(
    out: &mut dyn Write,
    pictures: &[(Vec<String>, String)],
) -> io::Result<()> {
    let width_of = |(lines, caption): &(Vec<String>, String)| {
        lines.iter().map(|line| line.chars().count()).fold(caption.len() + 1, usize::max)
    };
    let width = pictures.iter().map(width_of).max().unwrap_or(0) + 3;
    for shelf in pictures.chunks((GALLERY_WIDTH / width).max(1)) {
        let captions: String =
            shelf.iter().map(|(_, caption)| format!("{caption:width$}")).collect();
        writeln!(out, "\n{DIM}{}{DIM:#}", captions.trim_end())?;
        for row in 0..shelf.iter().map(|(lines, _)| lines.len()).max().unwrap_or(0) {
            let parts = shelf.iter().map(|(lines, _)| lines.get(row).map_or("", String::as_str));
            let line: String = parts.map(|part| format!("{part:width$}")).collect();
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    Ok(())
}
