//! Sharing out lines so that every card is about as likely to win.
//!
//! A line from a small group wins more often than one from a large group. The lines are dealt round
//! the table, and then cards trade one or two at a time while that brings two cards closer. Cards
//! with the same holding trade together, so the cost does not grow with their number.

/// A card's chance may be this far from equal: a hair under the promised 10%.
const TOLERANCE: f64 = 0.0999;
const MOST_TRADES: usize = 400;

/// The lines of all the groups of one size.
pub(super) struct LinePile {
    pub lines: usize,
    /// A card holds at most one line of a group, so at most this many of the pile.
    pub groups: usize,
    /// That one of these lines wins.
    pub chance: f64,
}

/// Cards that hold the same number of lines from each pile.
#[derive(Clone)]
pub(super) struct CardClass {
    pub lines: Vec<usize>,
    pub cards: usize,
    /// Each card's chance to win.
    pub share: f64,
}

/// A card gives a line of the first pile, and takes one of the second.
type Swap = (usize, usize);

/// A fair spread of `piles`, which come with the least likely lines first, if one is found.
pub(super) fn spread(piles: &[LinePile], cards: usize) -> Option<Vec<CardClass>> {
    let per_card = piles.iter().map(|pile| pile.lines).sum::<usize>() / cards;
    let excess = |share: f64| share * cards as f64 - 1.0;
    // The cards that hold the likeliest and the least likely line must be able to make up for it.
    let (least, likeliest) = (&piles[0], &piles[piles.len() - 1]);
    if excess(likeliest.chance + first_chances(piles.iter(), per_card - 1)) > TOLERANCE
        || excess(least.chance + first_chances(piles.iter().rev(), per_card - 1)) < -TOLERANCE
    {
        return None;
    }
    let mut table = LineSpread::dealt_round(piles, cards);
    for _ in 0..MOST_TRADES {
        table.kinds.sort_by(|a, b| excess(b.share).abs().total_cmp(&excess(a.share).abs()));
        let unfair =
            table.kinds.iter().take_while(|kind| excess(kind.share).abs() > TOLERANCE).count();
        let all = table.kinds.len();
        if !((0..all).any(|kind| table.trade(kind, false))
            || (0..unfair).any(|kind| table.trade(kind, true)))
        {
            break;
        }
    }
    table.kinds.iter().all(|kind| excess(kind.share).abs() <= TOLERANCE).then_some(table.kinds)
}

/// The sum of the chances of the first `count` lines that one card could take from `piles`.
fn first_chances<'a>(piles: impl Iterator<Item = &'a LinePile>, count: usize) -> f64 {
    piles.flat_map(|pile| std::iter::repeat_n(pile.chance, pile.groups)).take(count).sum()
}

struct LineSpread<'a> {
    piles: &'a [LinePile],
    kinds: Vec<CardClass>,
}

impl<'a> LineSpread<'a> {
    fn dealt_round(piles: &'a [LinePile], cards: usize) -> Self {
        let ends = piles.iter().scan(0, |end, pile| {
            *end += pile.lines;
            Some(*end)
        });
        let bounds: Vec<usize> = std::iter::once(0).chain(ends).collect();
        let mut seats: Vec<usize> =
            bounds.iter().map(|bound| bound % cards).chain([cards]).collect();
        seats.sort_unstable();
        seats.dedup();
        let mut table = Self { piles, kinds: Vec::new() };
        for alike in seats.windows(2) {
            let received = |dealt: usize| (dealt + cards - 1 - alike[0]) / cards;
            let lines = bounds.windows(2).map(|pile| received(pile[1]) - received(pile[0]));
            table.add(lines.collect(), alike[1] - alike[0]);
        }
        table
    }

    fn add(&mut self, lines: Vec<usize>, cards: usize) {
        match self.kinds.iter_mut().find(|kind| kind.lines == lines) {
            Some(kind) => kind.cards += cards,
            None => {
                let share = lines
                    .iter()
                    .zip(self.piles)
                    .map(|(&count, pile)| count as f64 * pile.chance)
                    .sum();
                self.kinds.push(CardClass { lines, cards, share });
            }
        }
    }

    /// Makes the trade of one swap, or of two, that most narrows the gap between cards of `kind`
    /// and those of another. Returns whether there was any.
    fn trade(&mut self, kind: usize, in_pairs: bool) -> bool {
        let mut best = (1e-9 * self.kinds[kind].share * self.kinds[kind].share, None);
        for other in 0..self.kinds.len() {
            let (ours, theirs) = (&self.kinds[kind], &self.kinds[other]);
            let mut consider = |trade: [Option<Swap>; 2]| {
                let given =
                    |&(gives, takes): &Swap| self.piles[gives].chance - self.piles[takes].chance;
                let moved: f64 = trade.iter().flatten().map(given).sum();
                // Half the fall in the sum of the two shares' squares.
                let gain = moved * (ours.share - theirs.share - moved);
                if gain > best.0 {
                    best = (gain, Some((other, trade)));
                }
            };
            for first in self.swaps(&ours.lines, &theirs.lines) {
                if in_pairs {
                    let [ours, theirs] = traded(&ours.lines, &theirs.lines, &[Some(first)]);
                    self.swaps(&ours, &theirs)
                        .for_each(|second| consider([Some(first), Some(second)]));
                } else {
                    consider([Some(first), None]);
                }
            }
        }
        let Some((other, trade)) = best.1 else { return false };
        let cards = self.kinds[kind].cards.min(self.kinds[other].cards);
        let holdings = traded(&self.kinds[kind].lines, &self.kinds[other].lines, &trade);
        self.kinds[kind].cards -= cards;
        self.kinds[other].cards -= cards;
        self.kinds.retain(|kind| kind.cards > 0);
        holdings.into_iter().for_each(|lines| self.add(lines, cards));
        true
    }

    /// The swaps after which neither card holds two lines of one group.
    fn swaps<'b>(&'b self, ours: &'b [usize], theirs: &'b [usize]) -> impl Iterator<Item = Swap> {
        let movable = move |from: &'b [usize], to: &'b [usize]| {
            (0..from.len())
                .filter(move |&pile| from[pile] > 0 && to[pile] < self.piles[pile].groups)
        };
        movable(ours, theirs)
            .flat_map(move |gives| movable(theirs, ours).map(move |takes| (gives, takes)))
    }
}

fn traded(ours: &[usize], theirs: &[usize], trade: &[Option<Swap>]) -> [Vec<usize>; 2] {
    let (mut ours, mut theirs) = (ours.to_vec(), theirs.to_vec());
    for &(gives, takes) in trade.iter().flatten() {
        ours[gives] -= 1;
        ours[takes] += 1;
        theirs[takes] -= 1;
        theirs[gives] += 1;
    }
    [ours, theirs]
}
