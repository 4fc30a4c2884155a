//! A stage's lengths, gathered into the bars of a chart.

use std::ops::RangeInclusive;

use crate::bingo::odds::Odds;
use crate::prose::grouped;

/// The share of games that the bars cover. The tails beyond would be too thin to see.
const COVERED: f64 = 0.998;

pub(super) struct Bar {
    pub calls: RangeInclusive<usize>,
    /// The chance that the stage ends at one of those calls.
    pub chance: f64,
    /// The chance that it is over after the last of them.
    pub over: f64,
    /// Whether its middle call is among the usual ones.
    pub is_usual: bool,
}

impl Bar {
    /// `17`, or `17–18`.
    pub(super) fn label(&self) -> String {
        match (self.calls.start(), self.calls.end()) {
            (first, last) if first == last => grouped(first),
            (first, last) => format!("{}–{}", grouped(first), grouped(last)),
        }
    }
}

/// At least one bar, and at most `most`, which is over 1. Each but the last spans a round number
/// of calls.
pub(super) fn bars(odds: &Odds, most: usize) -> Vec<Bar> {
    let (first, last) = odds.middle_calls(COVERED).into_inner();
    let span = round_step(|span| (last - 1) / span - (first - 1) / span < most);
    let bar = |number: usize| {
        let calls = number * span + 1..=odds.ended_by.len().min((number + 1) * span);
        Bar {
            chance: odds.chance_of(calls.clone()),
            over: odds.chance_of(1..=*calls.end()),
            is_usual: odds.usual_calls().contains(&calls.start().midpoint(*calls.end())),
            calls,
        }
    };
    ((first - 1) / span..=(last - 1) / span).map(bar).collect()
}

/// The first of 1, 2, 5, 10, 20, 50 and so on that is large enough.
pub(super) fn round_step(is_enough: impl Fn(usize) -> bool) -> usize {
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    steps.find(|&step| is_enough(step)).unwrap_or(1_000_000_000)
}
