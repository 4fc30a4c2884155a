//! How many minutes a game takes. The allowances are estimates, not timings.

use crate::bingo::Kit;

/// Seconds between calls: of a number, of a word or picture to find, and of a clue to work out.
pub(super) const NUMBER_PACE: u32 = 8;
const WORD_PACE: u32 = 20;
const CLUE_PACE: u32 = 30;
/// Seconds for checking and paying each winner, and for starting a game.
const CLAIM_TAKES: f64 = 45.0;
const START_TAKES: f64 = 60.0;

pub(super) fn minutes(calls: f64, pace: u32, winners: usize) -> f64 {
    (calls * f64::from(pace) + winners as f64 * CLAIM_TAKES + START_TAKES) / 60.0
}

pub(super) fn usual_pace(kit: &Kit) -> u32 {
    match () {
        _ if !kit.clues.is_empty() => CLUE_PACE,
        _ if kit.balls.are_words() => WORD_PACE,
        _ => NUMBER_PACE,
    }
}
