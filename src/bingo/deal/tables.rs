//! Clues made from times tables.

use std::collections::BTreeMap;

use crate::bingo::{Ball, Balls, BallsError};

pub(crate) const HIGHEST_TABLE: u32 = 1000;
/// How far a table is learnt at school.
const USUAL_FACTOR: u32 = 12;

/// The products of these tables as balls, and for each the sums that give it, such as `7 × 8`.
/// A table runs from 1 × n to 12 × n; `tables` are at most [`HIGHEST_TABLE`].
pub(crate) fn times_tables(
    tables: &[u32],
) -> Result<(Balls, BTreeMap<Ball, Vec<String>>), BallsError> {
    let mut sums: BTreeMap<u32, Vec<(u32, u32)>> = BTreeMap::new();
    for &table in tables {
        for factor in 1..=USUAL_FACTOR {
            sums.entry(factor * table).or_default().push((factor, table));
        }
    }
    let balls = Balls::numbers(sums.keys().copied().collect())?;
    let written = |mut sums: Vec<(u32, u32)>| {
        // A slip leads with the first sum, and 1 × 12 would give its answer away.
        sums.sort_unstable_by_key(|&(factor, table)| (factor.abs_diff(table), factor));
        sums.dedup();
        sums.iter().map(|(factor, table)| format!("{factor} × {table}")).collect()
    };
    let clues = balls.iter().zip(sums.into_values().map(written)).collect();
    Ok((balls, clues))
}
