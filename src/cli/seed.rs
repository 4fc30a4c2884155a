//! `--seed`, or else one from the operating system.

use super::Failure;

/// The seed that was asked for, or a fresh one. A command reports the seed that it used.
pub(crate) fn seed_or_fresh(seed: Option<u64>) -> Result<u64, Failure> {
    match seed {
        Some(seed) => Ok(seed),
        // Below 2⁵³, so that every JSON reader keeps it exact.
        None => getrandom::u64().map(|bits| bits >> 11).map_err(|error| {
            Failure::new(format!("the operating system gave no randomness: {error}"))
                .hint("give a seed with --seed")
        }),
    }
}
