//! Sums are worked out here, so that no file can hold a wrong answer.

use std::ops::RangeInclusive;

/// The fractions that a class meets first, each in its simplest form.
#[rustfmt::skip]
const FRACTIONS: [(u32, u32); 19] = [
    (1, 2), (1, 3), (2, 3), (1, 4), (3, 4), (1, 5), (2, 5), (3, 5), (4, 5), (1, 6), (5, 6),
    (1, 8), (3, 8), (5, 8), (7, 8), (1, 10), (3, 10), (7, 10), (9, 10),
];

pub(super) struct Sum {
    terms: [String; 2],
    answer: String,
}

impl Sum {
    fn new(a: impl ToString, b: impl ToString, answer: impl ToString) -> Self {
        Self { terms: [a.to_string(), b.to_string()], answer: answer.to_string() }
    }

    /// Its clue, with the terms in place of `{a}` and `{b}`, and its answer.
    pub(super) fn written(&self, form: &str) -> (Option<String>, String) {
        let [a, b] = &self.terms;
        (Some(form.replace("{a}", a).replace("{b}", b)), self.answer.clone())
    }
}

/// A slip leads with an answer's first sum, so the most telling one comes first.
pub(super) fn named(kind: &str) -> Option<Vec<Sum>> {
    let bonds = |whole: u32, step| {
        (0..=whole).step_by(step).map(|part| Sum::new(part, whole, whole - part)).collect()
    };
    let products = |tables: &[u32]| {
        let mut all = Vec::from_iter(pairs(1..=10, 1..=10).filter(|(_, b)| tables.contains(b)));
        all.sort_by_key(|&(a, b)| (a * b, a.abs_diff(b)));
        all.into_iter().map(|(a, b)| Sum::new(a, b, a * b)).collect()
    };
    let fraction = |(above, below): (u32, u32)| format!("{above}/{below}");
    Some(match kind {
        "bonds-10" => bonds(10, 1),
        "bonds-20" => bonds(20, 1),
        "bonds-100" => bonds(100, 5),
        "adding" => pairs(2..=20, 0..=2)
            .filter(|(total, shift)| total / 2 > *shift)
            .map(|(total, shift)| Sum::new(total - total / 2 + shift, total / 2 - shift, total))
            .collect(),
        "taking-away" => pairs(0..=18, 2..=9)
            .filter(|&(left, taken)| left + taken <= 20 && (left + taken) % 3 == 2)
            .map(|(left, taken)| Sum::new(left + taken, taken, left))
            .collect(),
        "doubles" => (1..=20).map(|a| Sum::new(a, a, 2 * a)).collect(),
        "easy-tables" => products(&[2, 5, 10]),
        "tables" => products(&[2, 3, 4, 5, 6, 7, 8, 9, 10]),
        "parts" => {
            let shares = FRACTIONS[..9].iter().flat_map(|&it| (2..=6).map(move |unit| (it, unit)));
            shares.map(|((a, b), unit)| Sum::new(fraction((a, b)), b * unit, a * unit)).collect()
        }
        "simplest" => {
            let scaled = FRACTIONS.into_iter().flat_map(|it| (2..=4).map(move |by| (it, by)));
            scaled.map(|((a, b), by)| Sum::new(a * by, b * by, fraction((a, b)))).collect()
        }
        _ => return None,
    })
}

fn pairs(
    first: RangeInclusive<u32>,
    second: RangeInclusive<u32>,
) -> impl Iterator<Item = (u32, u32)> {
    first.flat_map(move |a| second.clone().map(move |b| (a, b)))
}
