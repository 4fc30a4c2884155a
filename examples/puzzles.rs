//! The three puzzles from a program: `cargo run --example puzzles`.

use std::array::from_fn;

use cubingo::bingo::{Diagonals, solve_cube, solve_ties};
use cubingo::net::match_cutouts;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let cells: Vec<u32> = (1..=27).collect();
    let bingo = solve_cube(3, &cells, &[1, 2, 27, 14, 3], Diagonals::Faces)?;
    println!("cube: {}", serde_json::to_string(&bingo)?);

    // The first card ends with 25, and the second starts with it.
    let card = |first: u32| from_fn(|row| from_fn(|column| first + (5 * row + column) as u32));
    let tie = solve_ties(&[card(1), card(25)])?;
    println!("ties: {}", serde_json::to_string(&tie)?);

    let answer = match_cutouts(&[" A", "BCDE", " F"], &["AB", " CF", "  DE"])?;
    println!("nets: {} ({answer:?})", answer.code());
    Ok(())
}
