//! A small box's cells and edges as bits, and the tables that the search reads.

use crate::net::cuboid::Pose;
use crate::net::{Cuboid, Side};

/// A set of the box's cells.
pub(super) type CellSet = u32;

/// A set of the edges between cells. The nearer an edge is to the root, the higher its bit.
pub(super) type Edges = u64;

pub(super) const MOST_CELLS: usize = CellSet::BITS as usize;
pub(super) const MOST_EDGES: usize = Edges::BITS as usize;

/// The way from a square to the next.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    pub pose: Pose,
    /// The bit of the edge that is crossed.
    pub edge: u8,
}

pub(super) struct Surface {
    pub squares: usize,
    /// How the first square lies.
    pub root: Pose,
    /// Every other way to lay the first square, but for rotations of the box.
    pub other_starts: Vec<Pose>,
    /// For each pose, and each side.
    pub steps: [[Step; 4]; 4 * MOST_CELLS],
    pub edges_of: [Edges; MOST_CELLS],
    neighbours_of: [CellSet; MOST_CELLS],
    /// All but the identity.
    pub symmetries: Vec<EdgeMap>,
}

/// What a symmetry does to a set of edges, looked up a byte at a time.
pub(super) struct EdgeMap([[Edges; 256]; 8]);

impl Surface {
    pub(super) fn new(cuboid: &Cuboid) -> Self {
        let root = cuboid.most_symmetric_start();
        let bits = number_edges(cuboid, root);
        let mut surface = Self {
            squares: cuboid.squares(),
            root,
            other_starts: cuboid.starts().iter().copied().filter(|&start| start != root).collect(),
            steps: [[Step::default(); 4]; 4 * MOST_CELLS],
            edges_of: [0; MOST_CELLS],
            neighbours_of: [0; MOST_CELLS],
            symmetries: Vec::new(),
        };
        for pose in cuboid.poses() {
            surface.steps[pose.index()] = Side::ALL.map(|side| Step {
                pose: cuboid.roll(pose, side),
                edge: bits[pose.turned(side as usize).index()],
            });
            surface.edges_of[pose.cell()] |= 1 << bits[pose.index()];
            surface.neighbours_of[pose.cell()] |= 1 << cuboid.roll(pose, Side::Up).cell();
        }
        let moving = cuboid.symmetries().iter().filter(|symmetry| !symmetry.image.is_sorted());
        surface.symmetries = moving.map(|symmetry| EdgeMap::new(&symmetry.image, &bits)).collect();
        surface
    }

    /// Whether each of the `bare` cells can be reached from an `open` edge, over bare cells.
    pub(super) fn can_reach(&self, bare: CellSet, open: Edges) -> bool {
        let mut unreached = bare;
        while unreached != 0 {
            let mut queue = unreached & unreached.wrapping_neg();
            let mut edges = 0;
            while queue != 0 {
                let cell = queue.trailing_zeros() as usize;
                unreached &= !(1 << cell);
                edges |= self.edges_of[cell];
                queue = (queue | self.neighbours_of[cell]) & unreached;
            }
            if edges & open == 0 {
                return false;
            }
        }
        true
    }
}

impl EdgeMap {
    fn new(image: &[Pose], bits: &[u8]) -> Self {
        let mut moved: [Edges; MOST_EDGES] = [0; MOST_EDGES];
        for (pose, &bit) in image.iter().zip(bits) {
            moved[usize::from(bit)] = 1 << bits[pose.index()];
        }
        let mut tables = [[0; 256]; 8];
        for (table, moved) in tables.iter_mut().zip(moved.chunks(8)) {
            for byte in 1..256_usize {
                table[byte] = table[byte & (byte - 1)] | moved[byte.trailing_zeros() as usize];
            }
        }
        Self(tables)
    }

    pub(super) fn apply(&self, edges: Edges) -> Edges {
        let ([a, b, c, d, e, f, g, h], table) = (edges.to_le_bytes(), &self.0);
        table[0][a as usize]
            | table[1][b as usize]
            | table[2][c as usize]
            | table[3][d as usize]
            | table[4][e as usize]
            | table[5][f as usize]
            | table[6][g as usize]
            | table[7][h as usize]
    }
}

/// For each pose, the bit of the edge at its top: breadth first from `root`, highest first.
fn number_edges(cuboid: &Cuboid, root: Pose) -> Vec<u8> {
    let mut bits = vec![None; 4 * cuboid.squares()];
    let mut unused = (0..2 * cuboid.squares() as u8).rev();
    let mut cells = vec![root.cell()];
    for next in 0..cuboid.squares() {
        for near in [0, 1, 2, 3].map(|turn| Pose::new(cells[next], turn)) {
            let far = cuboid.roll(near, Side::Up).turned(2);
            if bits[near.index()].is_none() {
                let bit = unused.next();
                (bits[near.index()], bits[far.index()]) = (bit, bit);
            }
            if !cells.contains(&far.cell()) {
                cells.push(far.cell());
            }
        }
    }
    bits.into_iter().flatten().collect()
}

/// The bits that are set, lowest first.
pub(super) fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
