//! Growing nets a square at a time, after Redelmeier's method for polyominoes.
//!
//! An edge from a covered cell to a bare one is *open* until it is either joined, which lays the
//! bare cell's square on the paper, or cut, which leaves that spot of the paper empty for good:
//! anything there would be joined across that edge. So each unfolding is reached once. A branch
//! ends early when a bare cell is out of reach, or a symmetry already gives a greater word.

use std::ops::ControlFlow;

use super::refolds::{Refolds, Starts};
use super::surface::{CellSet, Edges, MOST_CELLS, MOST_EDGES, Step, Surface, members};
use crate::net::cuboid::Pose;
use crate::net::{Cutout, PLAIN, Place, Square};

/// The paper is a square, wide enough for any net that starts in its middle.
const PAPER: usize = 2 * MOST_CELLS;
const MIDDLE: usize = MOST_CELLS * PAPER + MOST_CELLS;

/// From a spot to the next on each [`Side`](crate::net::Side).
const STRIDES: [isize; 4] = [-(PAPER as isize), 1, PAPER as isize, -1];

/// With fewer bare cells than this, testing symmetries costs more than it saves.
const WORTH_TESTING: usize = 5;

/// One of several equal parts of the search.
#[derive(Clone, Copy)]
pub(super) struct SearchPart {
    pub index: usize,
    pub of: usize,
}

impl SearchPart {
    pub(super) const WHOLE: Self = Self { index: 0, of: 1 };
}

/// A spot of the paper, as the squares beside it see it.
#[derive(Clone, Copy, Default)]
struct PaperCell {
    /// Their edges that face it: all open, or none.
    edges: Edges,
    /// While those are open, how a square here would lie.
    pose: Pose,
}

/// Where a square is on the paper, and which earlier square's side it hangs on.
#[derive(Clone, Copy, Default)]
struct Link {
    spot: u16,
    parent: u8,
    side: u8,
}

/// What has been decided on the way to a branch.
#[derive(Clone, Copy)]
struct Branch {
    laid: usize,
    bare: CellSet,
    /// The edges of covered cells.
    touched: Edges,
    open: Edges,
    joined: Edges,
    /// The symmetries that might still give a greater word.
    rivals: u64,
    /// The other starts from which the paper has not overlapped yet.
    starts: Starts,
}

pub(super) struct Growth<'a> {
    surface: &'a Surface,
    share: SearchPart,
    /// How many branches have reached the depth at which they are shared out.
    dealt: usize,
    paper: Box<[PaperCell; PAPER * PAPER]>,
    /// For each open edge, the square that joining it would lay.
    offers: [Link; MOST_EDGES],
    squares: [Link; MOST_CELLS],
    refolds: Refolds,
}

impl<'a> Growth<'a> {
    pub(super) fn new(surface: &'a Surface, share: SearchPart) -> Self {
        Self {
            surface,
            share,
            dealt: 0,
            paper: Box::new([PaperCell::default(); PAPER * PAPER]),
            offers: [Link::default(); MOST_EDGES],
            squares: [Link::default(); MOST_CELLS],
            refolds: Refolds::new(surface),
        }
    }

    /// Calls `found` whenever the squares laid are a net that is to be kept.
    pub(super) fn run<B>(
        mut self,
        found: &mut impl FnMut(&Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let Surface { squares, root, ref symmetries, ref other_starts, .. } = *self.surface;
        self.paper[MIDDLE].pose = root;
        let start = Branch {
            laid: 0,
            bare: CellSet::MAX >> (MOST_CELLS - squares),
            touched: 0,
            open: 0,
            joined: 0,
            rivals: (1 << symmetries.len()) - 1,
            starts: (1 << other_starts.len()) - 1,
        };
        self.lay(start, Link { spot: MIDDLE as u16, ..Link::default() }, found)
    }

    /// The squares that are laid.
    pub(super) fn cutout(&self) -> Cutout {
        Cutout::from_squares(self.squares[..self.surface.squares].iter().map(|link| {
            let spot = usize::from(link.spot);
            Square { place: Place { row: spot / PAPER, column: spot % PAPER }, label: PLAIN }
        }))
    }

    /// Lays one more square, and tries everything that can follow.
    fn lay<B>(
        &mut self,
        mut branch: Branch,
        link: Link,
        found: &mut impl FnMut(&Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let PaperCell { edges, pose } = self.paper[usize::from(link.spot)];
        self.squares[branch.laid] = link;
        branch.laid += 1;
        branch.joined |= edges;
        branch.bare &= !(1 << pose.cell());
        if branch.bare == 0 {
            return if self.is_kept(&branch) { found(self) } else { ControlFlow::Continue(()) };
        }
        if branch.laid == self.surface.squares / 3 {
            self.dealt += 1;
            if self.dealt % self.share.of != self.share.index {
                return ControlFlow::Continue(());
            }
        }
        branch.touched |= self.surface.edges_of[pose.cell()];
        branch.open &= !self.surface.edges_of[pose.cell()];

        let mut before = [(0, PaperCell::default()); 4];
        for side in 0..4 {
            let spot = usize::from(link.spot).wrapping_add_signed(STRIDES[side]) % (PAPER * PAPER);
            before[side] = (spot, self.paper[spot]);
            let offer = Link { spot: spot as u16, parent: branch.laid as u8 - 1, side: side as u8 };
            self.offer(&mut branch, offer, self.surface.steps[pose.index()][side]);
        }
        self.join_or_cut(branch, found)?;
        for (spot, was) in before {
            self.paper[spot] = was;
        }
        ControlFlow::Continue(())
    }

    /// Decides the open edges, the highest first.
    fn join_or_cut<B>(
        &mut self,
        mut branch: Branch,
        found: &mut impl FnMut(&Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        while branch.open != 0
            && self.surface.can_reach(branch.bare, branch.open)
            && self.may_be_greatest(&mut branch)
        {
            let offer = self.offers[branch.open.ilog2() as usize];
            let hinge = (offer.parent.into(), offer.side.into());
            let starts = self.refolds.lay(self.surface, branch.starts, branch.laid, hinge);
            self.lay(Branch { starts, ..branch }, offer, found)?;
            branch.open &= !self.paper[usize::from(offer.spot)].edges;
        }
        ControlFlow::Continue(())
    }

    /// Opens an edge of the square just laid, if every square beside the spot that it faces agrees
    /// on what goes there. If not, nothing may.
    fn offer(&mut self, branch: &mut Branch, offer: Link, Step { pose, edge }: Step) {
        let spot = &mut self.paper[usize::from(offer.spot)];
        let agreed = spot.edges == 0 || (spot.edges & branch.open != 0 && spot.pose == pose);
        if agreed && branch.bare & (1 << pose.cell()) != 0 {
            branch.open |= 1 << edge;
            self.offers[usize::from(edge)] = offer;
        } else {
            branch.open &= !spot.edges;
        }
        *spot = PaperCell { edges: spot.edges | 1 << edge, pose };
    }

    /// Compares the word with each of its images, as far down as both are decided.
    fn may_be_greatest(&self, branch: &mut Branch) -> bool {
        if self.surface.squares - branch.laid < WORTH_TESTING {
            return true;
        }
        let all = Edges::MAX >> (MOST_EDGES - 2 * self.surface.squares);
        let undecided = all & !branch.touched | branch.open;
        for index in members(branch.rivals) {
            let symmetry = &self.surface.symmetries[index];
            let decided = !(Edges::MAX >> (undecided | symmetry.apply(undecided)).leading_zeros());
            let (word, image) = (branch.joined & decided, symmetry.apply(branch.joined) & decided);
            if image > word {
                return false;
            }
            branch.rivals &= !(u64::from(image < word) << index);
        }
        true
    }

    /// Whether no other unfolding with this shape has a greater word.
    fn is_kept(&self, &Branch { joined, rivals, starts, .. }: &Branch) -> bool {
        let symmetries = &self.surface.symmetries;
        let beats =
            |other| other > joined || symmetries.iter().any(|map| map.apply(other) > joined);
        members(rivals).all(|index| symmetries[index].apply(joined) <= joined)
            && !members(starts.into()).filter_map(|start| self.refolded(start)).any(beats)
    }

    /// The edges that stay joined when the paper is folded from another start, unless it tears.
    fn refolded(&self, start: usize) -> Option<Edges> {
        let squares = &self.squares[..self.surface.squares];
        let mut joined = 0;
        for (index, square) in squares.iter().enumerate() {
            let steps = &self.surface.steps[self.refolds.pose(index, start).index()];
            // Looking up and to the right meets each join once.
            for (step, stride) in steps.iter().zip(STRIDES).take(2) {
                let spot = square.spot.wrapping_add_signed(stride as i16);
                match squares.iter().position(|other| other.spot == spot) {
                    Some(other) if self.refolds.pose(other, start) != step.pose => return None,
                    Some(_) => joined |= 1 << step.edge,
                    None => {}
                }
            }
        }
        Some(joined)
    }
}
