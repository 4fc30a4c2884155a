//! The hard inputs of the ties puzzle, as scratch files.

#[path = "../../tests/support/dice.rs"]
mod dice;
#[path = "../../tests/support/overlapping.rs"]
mod overlapping;

use std::fs::File;
use std::io::{BufWriter, Write};

pub use overlapping::Overlapping;

/// Writes the deck in which every five of each of five groups of this many balls is a row.
pub fn write_blocked(name: &str, balls: usize) {
    write(name, Overlapping::blocked(balls, 1));
}

pub fn write(name: &str, deck: Overlapping) {
    std::fs::write(super::scratch(name), overlapping::ties_input(&deck.shuffled())).unwrap();
}

/// Writes cards that share no number. A step prime to their count scatters the numbers, with no
/// table in this process to swell the memory that its children report.
pub fn write_apart(name: &str, cards: u64) {
    const STEP: u64 = 1_000_003;
    let mut out = BufWriter::new(File::create(super::scratch(name)).unwrap());
    writeln!(out, "{cards}").unwrap();
    for cell in 0..25 * cards {
        let end = if cell % 5 == 4 { '\n' } else { ' ' };
        write!(out, "{}{end}", 1 + cell * STEP % (25 * cards)).unwrap();
    }
    out.flush().unwrap();
}

/// Writes a line of the calls 0 to 99, and then 5 × 5 grids of those numbers.
pub fn write_advent(name: &str, grids: usize, line_end: &str) {
    let mut out = BufWriter::new(File::create(super::scratch(name)).unwrap());
    let (mut dice, mut balls) = (dice::Dice::new(1), Vec::from_iter(0..100));
    dice.shuffle(&mut balls);
    write!(out, "{}{line_end}", Vec::from_iter(balls.iter().map(u32::to_string)).join(","))
        .unwrap();
    for _ in 0..grids {
        dice.shuffle(&mut balls);
        write!(out, "{line_end}").unwrap();
        for row in balls[..25].chunks(5) {
            let cells = Vec::from_iter(row.iter().map(|ball| format!("{ball:2}")));
            write!(out, "{}{line_end}", cells.join(" ")).unwrap();
        }
    }
    out.flush().unwrap();
}
