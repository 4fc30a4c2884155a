//! Growing one piece of paper round two boxes at once.
//!
//! The first square lies on a fixed cell of the first box, and on the second in each of its starts
//! in turn. After that a spot of the paper can lie in only one way on each box. Spots beside the
//! paper are laid or cut, nearest first, as in Redelmeier's method for polyominoes.
//!
//! Nearly all the speed comes from looking ahead. Every bare cell of either box needs a strip of
//! paper that leads to it over cells that are bare on *both*, and the boxes bend a strip so
//! differently that most branches fail this with half their squares still to lay.

use crate::net::cuboid::Pose;
use crate::net::{Cuboid, Side};

type CellSet = u64;
const MOST_CELLS: usize = CellSet::BITS as usize;

/// The paper is a square, wide enough for any net that starts in its middle.
pub(super) const PAPER: usize = 2 * MOST_CELLS;
const MIDDLE: u16 = (MOST_CELLS * PAPER + MOST_CELLS) as u16;

/// From a spot to the next on each [`Side`].
const STRIDES: [i16; 4] = [-(PAPER as i16), 1, PAPER as i16, -1];

/// The look ahead gives a branch the benefit of the doubt after this many squares.
const PATIENCE: u32 = 400;

/// Branches are shared out when they have this many squares.
const SHARED_AT: usize = 6;

/// A square at a spot of the paper, with the index of its [`Pose`] on each box.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Square {
    spot: u16,
    poses: [u8; 2],
}

impl Square {
    fn cells(self) -> [usize; 2] {
        self.poses.map(|pose| usize::from(pose / 4))
    }

    fn fits(self, [first, second]: [CellSet; 2]) -> bool {
        let [one, other] = self.cells();
        (first >> one) & (second >> other) & 1 == 1
    }

    fn taken_from(self, [first, second]: [CellSet; 2]) -> [CellSet; 2] {
        let [one, other] = self.cells();
        [first & !(1 << one), second & !(1 << other)]
    }
}

/// A turn or flip of the paper about its first square: mirrored left to right, and then turned.
#[derive(Clone, Copy)]
struct PaperMove {
    mirrors: bool,
    quarters: usize,
}

impl PaperMove {
    fn apply(self, spot: u16) -> u16 {
        let from_middle = |along: usize| along as i16 - MOST_CELLS as i16;
        let down = from_middle(usize::from(spot) / PAPER);
        let right = from_middle(usize::from(spot) % PAPER) * if self.mirrors { -1 } else { 1 };
        let stride = |side: Side| STRIDES[side.turned(self.quarters) as usize];
        MIDDLE.wrapping_add_signed(down * stride(Side::Down) + right * stride(Side::Right))
    }
}

/// Two boxes with surfaces of one size, and the tables that the search reads.
pub(super) struct Pair {
    squares: usize,
    /// For each box, pose and side.
    steps: [[[u8; 4]; 4 * MOST_CELLS]; 2],
    neighbours: [[CellSet; MOST_CELLS]; 2],
    /// What the first box's symmetries that keep the first square in place do to the paper.
    moves: Vec<PaperMove>,
    starts: Vec<Square>,
}

/// A part of the search.
#[derive(Clone)]
pub(super) struct Branch {
    /// The spots of the squares, each after its distance from the first along the paper.
    laid: Vec<(u8, u16)>,
    /// The squares that may come next, with their distances, nearest first.
    offers: Vec<(u8, Square)>,
    bare: [CellSet; 2],
    /// The moves that have left the paper as it is so far.
    rivals: Vec<PaperMove>,
}

impl Pair {
    pub(super) fn new(boxes: [&Cuboid; 2]) -> Self {
        let (squares, root) = (boxes[0].squares(), boxes[0].most_symmetric_start());
        let (mut steps, mut neighbours) = ([[[0; 4]; 4 * MOST_CELLS]; 2], [[0; MOST_CELLS]; 2]);
        for (which, cuboid) in boxes.into_iter().enumerate() {
            for pose in cuboid.poses() {
                let beside = Side::ALL.map(|side| cuboid.roll(pose, side));
                steps[which][pose.index()] = beside.map(|pose| pose.index() as u8);
                neighbours[which][pose.cell()] |= 1 << beside[0].cell();
            }
        }
        let moves = boxes[0].symmetries().iter().filter_map(|symmetry| {
            let image = symmetry.image[root.index()];
            let quarters = (4 + image.quarters() - root.quarters()) % 4;
            (image.cell() == root.cell() && (symmetry.mirrors || quarters > 0))
                .then_some(PaperMove { mirrors: symmetry.mirrors, quarters })
        });
        let first = |&start: &Pose| Square {
            spot: MIDDLE,
            poses: [root, start].map(|pose| pose.index() as u8),
        };
        let starts = boxes[1].starts().iter().map(first).collect();
        Self { squares, steps, neighbours, moves: moves.collect(), starts }
    }

    /// The whole search, in parts that share nothing.
    pub(super) fn parts(&self) -> Vec<Branch> {
        let mut parts = Vec::new();
        for &start in &self.starts {
            let branch = Branch {
                laid: Vec::new(),
                offers: vec![(0, start)],
                bare: [CellSet::MAX >> (MOST_CELLS - self.squares); 2],
                rivals: self.moves.clone(),
            };
            Growth::new(self, &branch).grow(branch, SHARED_AT, &mut |part| parts.push(part));
        }
        parts
    }

    /// The nets of one part, as the spots of their squares. A shape may come more than once.
    pub(super) fn nets(&self, part: &Branch) -> Vec<Vec<u16>> {
        let mut nets = Vec::new();
        Growth::new(self, part).grow(part.clone(), self.squares, &mut |net| {
            nets.push(net.laid.iter().map(|&(_, spot)| spot).collect());
        });
        nets
    }

    fn beside(&self, Square { spot, poses }: Square) -> [Square; 4] {
        let [first, second] = [0, 1].map(|which| self.steps[which][usize::from(poses[which])]);
        std::array::from_fn(|side| Square {
            spot: spot.wrapping_add_signed(STRIDES[side]) % (PAPER * PAPER) as u16,
            poses: [first[side], second[side]],
        })
    }

    /// Whether the offers lead to every bare cell of one box, whatever happens on the other.
    fn is_connected(&self, which: usize, branch: &Branch) -> bool {
        let offered = branch.offers.iter().map(|(_, square)| square.cells()[which]);
        let mut queue = offered.fold(0, |cells: CellSet, cell| cells | 1 << cell);
        let mut unreached = branch.bare[which] & !queue;
        while queue != 0 && unreached != 0 {
            let next = self.neighbours[which][queue.trailing_zeros() as usize] & unreached;
            queue = queue & (queue - 1) | next;
            unreached &= !next;
        }
        unreached == 0
    }
}

impl Branch {
    /// Of the images of a net under the moves, only the least is grown. They are compared as far
    /// out as the paper is decided.
    fn may_be_least(&mut self, decided_below: u8) -> bool {
        if self.rivals.is_empty() {
            return true;
        }
        let image = |to: &dyn Fn(u16) -> u16| {
            let decided = self.laid.iter().filter(|&&(distance, _)| distance < decided_below);
            let mut spots: Vec<_> = decided.map(|&(distance, spot)| (distance, to(spot))).collect();
            spots.sort_unstable();
            spots
        };
        let (own, mut is_least) = (image(&|spot| spot), true);
        self.rivals.retain(|rival| {
            let other = image(&|spot| rival.apply(spot));
            is_least &= own <= other;
            own == other
        });
        is_least
    }
}

struct Growth<'a> {
    pair: &'a Pair,
    /// The spots that are laid or beside one that is. None of them can be offered anew.
    reached: Box<[bool; PAPER * PAPER]>,
}

/// What a look ahead has still to find, and how many more squares it will try.
struct Lookout {
    unseen: [CellSet; 2],
    patience: u32,
}

impl<'a> Growth<'a> {
    fn new(pair: &'a Pair, branch: &Branch) -> Self {
        let mut reached = Box::new([false; PAPER * PAPER]);
        reached[usize::from(MIDDLE)] = true;
        for (_, spot) in &branch.laid {
            for stride in STRIDES {
                reached[usize::from(spot.wrapping_add_signed(stride))] = true;
            }
        }
        Self { pair, reached }
    }

    /// Hands `found` each way for `branch` to go on until it has `squares` squares.
    fn grow(&mut self, mut branch: Branch, squares: usize, found: &mut impl FnMut(Branch)) {
        if branch.laid.len() == squares {
            return found(branch);
        }
        while let Some(&(distance, square)) = branch.offers.first()
            && branch.may_be_least(distance)
            && self.may_cover(&branch)
        {
            branch.offers.remove(0);
            let bare = square.taken_from(branch.bare);
            let mut offers = Vec::with_capacity(branch.offers.len() + 4);
            offers.extend(branch.offers.iter().filter(|(_, offer)| offer.fits(bare)));
            let before = self.pair.beside(square).map(|next| {
                let was_reached =
                    std::mem::replace(&mut self.reached[usize::from(next.spot)], true);
                if was_reached {
                    // The squares beside a spot must agree on how one there would lie.
                    offers.retain(|&(_, offer)| offer.spot != next.spot || offer == next);
                } else if next.fits(bare) {
                    offers.push((distance + 1, next));
                }
                (next.spot, was_reached)
            });
            let laid = [&branch.laid[..], &[(distance, square.spot)]].concat();
            self.grow(Branch { laid, offers, bare, rivals: branch.rivals.clone() }, squares, found);
            for (spot, was_reached) in before {
                self.reached[usize::from(spot)] = was_reached;
            }
        }
    }

    fn may_cover(&self, branch: &Branch) -> bool {
        let mut lookout = Lookout { unseen: branch.bare, patience: PATIENCE };
        (0..2).all(|which| self.pair.is_connected(which, branch))
            && branch.offers.iter().any(|&(_, offer)| self.look(offer, branch.bare, &mut lookout))
    }

    /// Follows every strip that starts with `square`, and says whether the look ahead is over. In
    /// a net, the shortest strip to a square touches the paper of today only where it starts.
    fn look(&self, square: Square, bare: [CellSet; 2], lookout: &mut Lookout) -> bool {
        lookout.unseen = square.taken_from(lookout.unseen);
        lookout.patience -= 1;
        if lookout.unseen == [0; 2] || lookout.patience == 0 {
            return true;
        }
        let (bare, beside) = (square.taken_from(bare), self.pair.beside(square));
        let mut open = 0_u32;
        for (side, next) in beside.into_iter().enumerate() {
            open |= u32::from(next.fits(bare) & !self.reached[usize::from(next.spot)]) << side;
        }
        while open != 0 {
            if self.look(beside[open.trailing_zeros() as usize % 4], bare, lookout) {
                return true;
            }
            open &= open - 1;
        }
        false
    }
}
