//! The rules about ties in plain words, for the terminal, the printed page and the screen alike.

/// Countback, as a caller would announce it.
pub(crate) const COUNTBACK_RULE: &str = "If two cards finish on the same call, whoever has waited longest wins: \
    the card whose second-to-last ball was called earlier, and if that is the same ball, the one before it.";

/// What a tie-free deck's promise depends on. They are told wherever such a deck appears.
pub(crate) const TIE_FREE_LIMITS: [&str; 3] = [
    "Every card must be in play: hand spare cards to players as second cards.",
    "The win must be claimed at once, before the next call.",
    "It covers the first prize only: use countback for further prizes.",
];

/// What to know about a prepared order. They are told wherever one appears.
pub(crate) const PREPARED_TRUTHS: [&str; 4] = [
    "This order is prepared, not drawn at random: it fixes which cards win.",
    "It is fair to the players when the cards are shuffled before they are handed out.",
    "A win must be claimed at once, before the next call.",
    "It is not for games played for money.",
];

/// [`TIE_FREE_LIMITS`] as the indented lines of a numbered list.
#[cfg(feature = "cli")]
pub(crate) fn numbered_limits() -> impl Iterator<Item = String> {
    (1..).zip(TIE_FREE_LIMITS).map(|(number, limit)| format!("  {number}. {limit}"))
}
