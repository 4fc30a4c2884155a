//! Choosing how many groups of each size to use.
//!
//! The groups' lines must come to exactly the deck's, and no group may have more lines than there
//! are cards. Such mixes are tried, fewest balls first, until one can be spread fairly. Equal groups
//! always can, so they are the mix to beat. Effort is counted in steps, not time.

use super::chances::Chances;
use super::spread::{Kind, Pile, spread};
use crate::bingo::deal::distinct::binomial;

/// How many mixes are tried before the smallest size of group is given up. Small groups make for
/// many mixes, and their lines win so often that few of those are fair.
const MIXES_PER_ROUND: usize = 20_000;
const MIXES_IN_ALL: usize = 100_000;
/// How many entries the tables of fewest balls may have, over all rounds.
const TABLE_ENTRIES: usize = 40_000_000;

/// Groups, and a fair way to share out their lines.
pub(super) struct Mix {
    line_length: usize,
    /// `(size, count)`, a size being the group's balls beyond one line.
    groups: Vec<(usize, usize)>,
    kinds: Vec<Kind>,
    /// When the first line is complete on average, as a part of the whole draw.
    mean_time: f64,
}

/// What one card holds: how many lines of each of [`Mix::groups`], and so its chance to win.
pub(super) struct Hand<'a> {
    pub lines: &'a [usize],
    pub share: f64,
}

impl Mix {
    pub(super) fn fewest_balls(cards: usize, lines_per_card: usize, line_length: usize) -> Self {
        Search::new(cards, lines_per_card, line_length).run()
    }

    /// `(balls in a group, number of such groups)`.
    pub(super) fn groups(&self) -> impl Iterator<Item = (usize, usize)> {
        self.groups.iter().map(|&(size, count)| (self.line_length + size, count))
    }

    pub(super) fn balls(&self) -> usize {
        self.groups().map(|(balls, count)| balls * count).sum()
    }

    pub(super) fn hands(&self) -> Vec<Hand<'_>> {
        self.kinds
            .iter()
            .flat_map(|kind| {
                (0..kind.cards).map(|_| Hand { lines: &kind.lines, share: kind.share })
            })
            .collect()
    }

    /// The mean length of a game when `balls` are in the draw, the groups' own among them.
    pub(super) fn mean_calls(&self, balls: usize) -> f64 {
        (balls + 1) as f64 * self.mean_time
    }
}

struct Search {
    cards: usize,
    line_count: usize,
    line_length: usize,
    /// By size: the lines of one group.
    lines_of: Vec<usize>,
    chances: Chances,
    /// This round uses sizes from here up.
    smallest: usize,
    /// `fewest[size - smallest][lines]`: the fewest balls that make `lines` with sizes up to `size`.
    fewest: Vec<Vec<u32>>,
    mixes_left: usize,
}

impl Search {
    fn new(cards: usize, lines_per_card: usize, line_length: usize) -> Self {
        // Lines of one ball need a ball each, however they are grouped.
        let sizes = 0..if line_length == 1 { 1 } else { cards };
        let lines_of = sizes.map(|size| binomial(line_length + size, size));
        let lines_of: Vec<usize> = lines_of.take_while(|&lines| lines <= cards).collect();
        let line_count = cards * lines_per_card;
        let chances = Chances::new(line_length, lines_of.len(), line_count);
        Self {
            cards,
            line_count,
            line_length,
            lines_of,
            chances,
            smallest: 0,
            fewest: Vec::new(),
            mixes_left: 0,
        }
    }

    fn run(mut self) -> Mix {
        let mut best = self.equal_groups();
        let (mut mixes, mut entries) = (0, 0);
        for smallest in 0..self.lines_of.len() - 1 {
            entries += (self.lines_of.len() - smallest) * self.line_count;
            if mixes >= MIXES_IN_ALL || entries > TABLE_ENTRIES {
                break;
            }
            self.start_round(smallest);
            let largest = self.lines_of.len() - 1;
            let floor = self.fewest[largest - smallest][self.line_count] as usize;
            let found = (floor..best.balls())
                .find_map(|balls| self.extend(&mut Vec::new(), largest, self.line_count, balls));
            best = found.unwrap_or(best);
            if self.mixes_left > 0 {
                break;
            }
            mixes += MIXES_PER_ROUND;
        }
        best
    }

    /// The largest equal groups whose lines come out even.
    fn equal_groups(&self) -> Mix {
        let size = self
            .lines_of
            .iter()
            .rposition(|&lines| self.line_count.is_multiple_of(lines))
            .unwrap_or(0);
        let kind = Kind {
            lines: vec![self.line_count / self.cards],
            cards: self.cards,
            share: 1.0 / self.cards as f64,
        };
        self.mix(vec![(size, self.line_count / self.lines_of[size])], vec![kind])
    }

    fn start_round(&mut self, smallest: usize) {
        (self.smallest, self.mixes_left) = (smallest, MIXES_PER_ROUND);
        let mut fewest = vec![u32::MAX; self.line_count + 1];
        fewest[0] = 0;
        self.fewest.clear();
        for (size, &lines) in self.lines_of.iter().enumerate().skip(smallest) {
            for total in lines..fewest.len() {
                fewest[total] = fewest[total]
                    .min(fewest[total - lines].saturating_add((self.line_length + size) as u32));
            }
            self.fewest.push(fewest.clone());
        }
    }

    /// Completes `groups` with sizes up to `size`, so as to add exactly these lines and balls.
    fn extend(
        &mut self,
        groups: &mut Vec<(usize, usize)>,
        size: usize,
        lines: usize,
        balls: usize,
    ) -> Option<Mix> {
        if self.mixes_left == 0 || self.fewest[size - self.smallest][lines] as usize > balls {
            return None;
        }
        let (group_lines, group_balls) = (self.lines_of[size], self.line_length + size);
        let most = (lines / group_lines).min(balls / group_balls);
        let least = if size == self.smallest { most } else { 0 };
        (least..=most).rev().find_map(|count| {
            let (lines, balls) = (lines - count * group_lines, balls - count * group_balls);
            let before = groups.len();
            groups.extend((count > 0).then_some((size, count)));
            let found = if lines > 0 && size > self.smallest {
                self.extend(groups, size - 1, lines, balls)
            } else {
                self.mixes_left = self.mixes_left.saturating_sub(1);
                // With balls to spare, the mix was tried before.
                (balls == 0).then(|| self.spread_fairly(groups)).flatten()
            };
            groups.truncate(before);
            found
        })
    }

    fn spread_fairly(&self, groups: &[(usize, usize)]) -> Option<Mix> {
        let pile = |(&(size, count), chance)| Pile {
            lines: count * self.lines_of[size],
            groups: count,
            chance,
        };
        let piles: Vec<Pile> = groups.iter().zip(self.chances.of_lines(groups)).map(pile).collect();
        Some(self.mix(groups.to_vec(), spread(&piles, self.cards)?))
    }

    fn mix(&self, groups: Vec<(usize, usize)>, kinds: Vec<Kind>) -> Mix {
        let times = groups.iter().zip(self.chances.times_of_lines(&groups));
        let mean_time =
            times.map(|(&(size, count), time)| (count * self.lines_of[size]) as f64 * time).sum();
        Mix { line_length: self.line_length, groups, kinds, mean_time }
    }
}
