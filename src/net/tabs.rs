//! Glue tabs: one on either rim of each seam.
//!
//! A tab narrows at less than half the angle of the face that it goes under, so tabs clear each
//! other inside the solid. Where it would lie on a panel or on another tab, it is made shallower.
//!
//! The last face cannot be pressed from inside, so it must be a lid: a panel that hangs by one
//! crease, has no tab, and comes down on the others. Of the ways to place the tabs, the one taken
//! has a lid, the fewest thin tabs, and then the least cost in paper.

use glam::DVec2;

use super::polygon::SLACK;
use super::{Join, Net, Polygon, Rim, Spot, bounds, rank, ranked};

/// How far a tab stands out where there is room, as a share of the net's mean side.
const DEPTH: f64 = 0.22;
/// How much shorter a tab's far edge is at a right angle, for its depth.
const TAPER: f64 = 0.25 / DEPTH;
/// A tab is thin if one on the seam's other rim would be so many times as deep.
const THIN: f64 = 2.5;

#[derive(Clone, Debug)]
pub(crate) struct Tab {
    pub on: Rim,
    /// The rim that it goes under.
    pub under: Rim,
    /// It is 0 where the seam has no room for a tab.
    pub depth: f64,
    /// From the start of its rim to the end.
    pub outline: Polygon,
}

impl Tab {
    /// As deep as keeps a far edge and fits behind the panel that it goes under.
    fn new(net: &Net, on: Rim, under: Rim, unit: f64) -> Self {
        let (own, cover) = (&net.panels[on.panel].outline, &net.panels[under.panel].outline);
        let taper = |corner: usize| {
            let (before, after) =
                (cover.heading(corner + cover.0.len() - 1), cover.heading(corner));
            // The cotangent of half the corner's angle.
            TAPER * ((1.0 - before.dot(after)) / before.perp_dot(after)).max(1.0)
        };
        let (first, last) = (taper(under.side + 1), taper(under.side));
        let room = cover.0.iter().map(|&spot| cover.depth(under.side, spot)).fold(0.0, f64::max);
        let pointed = own.length(on.side) * TAPER / (first + last);
        let depth = (DEPTH * unit).min(0.7 * pointed).min(0.8 * room);
        let ([from, to], along) = (own.side(on.side), depth * own.heading(on.side));
        let far = [from + first * along, to - last * along].map(|spot| spot - along.perp());
        Self { on, under, depth, outline: Polygon(vec![from, far[0], far[1], to]) }
    }

    /// A little shallower, or gone if little is left.
    fn pare(&mut self) {
        let is_left = self.depth > 0.01 * self.outline.length(3);
        let cut = if is_left { 0.15 * self.depth } else { self.depth };
        let step = -cut * self.outline.heading(3).perp();
        self.outline.0[1..3].iter_mut().for_each(|spot| *spot += step);
        self.depth -= cut;
    }

    fn lies_on(&self, other: &Polygon) -> bool {
        self.depth > 0.0 && self.outline.overlaps(other)
    }

    /// The way from the middle of one rim to that of the other, across and down, as a [`rank`].
    pub(crate) fn gap(&self, net: &Net) -> i64 {
        rank((net.beside(self.on, 0.0) - net.beside(self.under, 0.0)).abs().element_sum())
    }
}

impl Net {
    /// [`Self::tabs`] that need the least area of paper.
    pub(crate) fn snug_tabs(&self) -> Vec<Tab> {
        self.tabs(DVec2::element_product)
    }

    /// A tab for each seam, placed for the least `cost` of the paper's width and height, in a good
    /// order to glue them: the nearest rims first, and the lid last.
    pub(crate) fn tabs(&self, cost: impl Fn(DVec2) -> f64) -> Vec<Tab> {
        let seams = self.tabs_on_both_rims();
        // A placing has a bit for each seam, which says which of its two tabs is taken.
        let taken = |placing: u32| {
            seams.iter().enumerate().map(move |(bit, both)| (both, (placing >> bit & 1) as usize))
        };
        let lid = |placing: u32| {
            let covered = || taken(placing).map(|(both, which)| both[which].under.panel);
            covered().find(|&panel| {
                covered().filter(|&other| other == panel).count() + 1
                    == self.panels[panel].joins.len()
            })
        };
        let bare = self.bounds();
        let rating = |placing: u32| {
            let thin = taken(placing)
                .filter(|&(both, which)| THIN * both[which].depth < both[1 - which].depth);
            let far =
                taken(placing).flat_map(|(both, which)| [1, 2].map(|at| both[which].outline.0[at]));
            let [least, most] = bounds(far.chain(bare));
            (thin.count(), cost(most - least))
        };
        let mut best = (0, (usize::MAX, 0.0));
        for placing in 0..1 << seams.len() {
            let (thin, cost) = rating(placing);
            if (thin, cost + SLACK) < best.1 && lid(placing).is_some() {
                best = (placing, (thin, cost));
            }
        }
        let (tabs, lid) = (taken(best.0).map(|(both, which)| both[which].clone()), lid(best.0));
        ranked(ranked(tabs, |tab| tab.gap(self)), |tab| (Some(tab.under.panel) == lid).into())
    }

    /// Each is clear of the panels and of both tabs of every other seam, so any may be taken.
    fn tabs_on_both_rims(&self) -> Vec<[Tab; 2]> {
        let unit = self.unit();
        let both = |rim: Rim| match self.join(rim) {
            Join::Seam(other) if rim < other => Some(
                [(rim, other), (other, rim)].map(|(on, under)| Tab::new(self, on, under, unit)),
            ),
            _ => None,
        };
        let mut seams = Vec::from_iter(self.rims().filter_map(both));
        let tabs = seams.as_flattened_mut();
        for index in 0..tabs.len() {
            let (before, own) = tabs.split_at_mut(index);
            let tab = &mut own[0];
            while self.polygons().any(|panel| tab.lies_on(panel)) {
                tab.pare();
            }
            for other in &mut before[..index / 2 * 2] {
                while other.depth > 0.0 && tab.lies_on(&other.outline) {
                    if other.depth > tab.depth { other.pare() } else { tab.pare() }
                }
            }
        }
        seams
    }

    /// The corners of the paper that it needs with these tabs.
    pub(crate) fn bounds_with(&self, tabs: &[Tab]) -> [Spot; 2] {
        bounds(tabs.iter().flat_map(|tab| tab.outline.bounds()).chain(self.bounds()))
    }
}
