//! Plain twins of the library's folding, which share no code and no method with it.

use std::collections::{BTreeMap, BTreeSet};

pub type Spot = (i32, i32);
pub type Shape = BTreeSet<Spot>;
pub type Vector = [i32; 3];
pub type Matrix = [Vector; 3];

const STEPS: [Spot; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
const IDENTITY: Matrix = [[1, 0, 0], [0, 1, 0], [0, 0, 1]];

/// Quarter turns about the hinge on each of `STEPS`, which swing that neighbour away from the
/// viewer. x is to the right, y is up, and z is to the viewer.
const HINGES: [Matrix; 4] = [
    [[1, 0, 0], [0, 0, 1], [0, -1, 0]],
    [[0, 0, 1], [0, 1, 0], [-1, 0, 0]],
    [[1, 0, 0], [0, 0, -1], [0, 1, 0]],
    [[0, 0, -1], [0, 1, 0], [1, 0, 0]],
];

pub fn labels(rows: &[impl AsRef<str>]) -> BTreeMap<Spot, char> {
    let mut labels = BTreeMap::new();
    for (row, text) in (0..).zip(rows) {
        let squares = (0..).zip(text.as_ref().chars()).filter(|(_, c)| !" .".contains(*c));
        labels.extend(squares.map(|(column, label)| ((row, column), label)));
    }
    labels
}

pub fn shape(rows: &[impl AsRef<str>]) -> Shape {
    labels(rows).into_keys().collect()
}

/// `shape` with `letters` in reading order.
pub fn draw(shape: &Shape, letters: impl IntoIterator<Item = char>) -> Vec<String> {
    let labels: BTreeMap<_, _> = shape.iter().copied().zip(letters).collect();
    let (rows, columns) = shape.iter().fold((0, 0), |(r, c), spot| (r.max(spot.0), c.max(spot.1)));
    let row =
        |row| (0..=columns).map(|column| labels.get(&(row, column)).unwrap_or(&'.')).collect();
    (0..=rows).map(row).collect()
}

fn in_corner(spots: Vec<Spot>) -> Shape {
    let (top, left) = spots.iter().fold((99, 99), |(r, c), spot| (r.min(spot.0), c.min(spot.1)));
    spots.into_iter().map(|(row, column)| (row - top, column - left)).collect()
}

/// Every shape of `size` joined squares, counting turns and flips apart.
pub fn fixed_polyominoes(size: usize) -> BTreeSet<Shape> {
    let mut shapes = BTreeSet::from([Shape::from([(0, 0)])]);
    for _ in 1..size {
        let grow = |shape: &Shape| -> Vec<Shape> {
            let around = shape.iter().flat_map(|(r, c)| STEPS.map(|(dr, dc)| (r + dr, c + dc)));
            let free = around.filter(|spot| !shape.contains(spot));
            free.map(|spot| in_corner(shape.iter().copied().chain([spot]).collect())).collect()
        };
        shapes = shapes.iter().flat_map(grow).collect();
    }
    shapes
}

/// The same for all of a shape's turns and flips, and for no other shape.
#[cfg(feature = "cli")]
pub fn free_form(shape: &Shape) -> Shape {
    let signs = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
    let images = signs.into_iter().flat_map(|(a, b)| {
        [
            in_corner(shape.iter().map(|&(r, c)| (a * r, b * c)).collect()),
            in_corner(shape.iter().map(|&(r, c)| (a * c, b * r)).collect()),
        ]
    });
    images.min().unwrap()
}

pub fn apply(matrix: Matrix, vector: Vector) -> Vector {
    matrix.map(|row| row[0] * vector[0] + row[1] * vector[1] + row[2] * vector[2])
}

fn product(a: Matrix, b: Matrix) -> Matrix {
    a.map(|row| [0, 1, 2].map(|j| (0..3).map(|k| row[k] * b[k][j]).sum()))
}

/// The cube's 24 rotations, and with `reflections` its other 24 symmetries too.
pub fn motions(reflections: bool) -> BTreeSet<Matrix> {
    let mut motions = BTreeSet::from([IDENTITY]);
    motions.extend(reflections.then_some([[-1, 0, 0], [0, 1, 0], [0, 0, 1]]));
    for _ in 0..6 {
        motions.extend(motions.clone().iter().flat_map(|&m| HINGES.map(|hinge| product(m, hinge))));
    }
    motions
}

/// Bends every hinge by a right angle in space, and gives the way that each square then faces.
pub fn bend(shape: &Shape) -> BTreeMap<Spot, Vector> {
    let mut queue = vec![(*shape.first().unwrap(), IDENTITY)];
    let mut facing = BTreeMap::new();
    while !queue.is_empty() {
        let ((row, column), motion) = queue.remove(0);
        if shape.contains(&(row, column)) && !facing.contains_key(&(row, column)) {
            facing.insert((row, column), apply(motion, [0, 0, 1]));
            let around = STEPS.iter().zip(HINGES);
            queue.extend(
                around.map(|((r, c), hinge)| ((row + r, column + c), product(motion, hinge))),
            );
        }
    }
    facing
}

/// The label that faces each way, if the drawing bends into a cube.
pub fn cube(rows: &[String]) -> Option<BTreeMap<Vector, char>> {
    let labels = labels(rows);
    let facing = bend(&shape(rows));
    let cube: BTreeMap<_, _> = facing.iter().map(|(spot, way)| (*way, labels[spot])).collect();
    (cube.len() == 6).then_some(cube)
}

/// A square's corners in space, clockwise from its top left on the paper.
type Tile = [Vector; 4];

/// A box as its unit squares, each in all eight ways that paper can lie on it.
pub struct Tiles(BTreeMap<(Vector, Vector), Vec<Tile>>);

impl Tiles {
    pub fn of_box(sides: Vector) -> Self {
        let mut by_top_edge: BTreeMap<_, Vec<Tile>> = BTreeMap::new();
        for (across, u, v) in [(0, 1, 2), (1, 2, 0), (2, 0, 1)] {
            let cells = (0..sides[u]).flat_map(|a| (0..sides[v]).map(move |b| (a, b)));
            for ((a, b), level) in cells.flat_map(|cell| [(cell, 0), (cell, sides[across])]) {
                let mut tile = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(da, db)| {
                    let mut corner = [level; 3];
                    (corner[u], corner[v]) = (a + da, b + db);
                    corner
                });
                for way in 0..8 {
                    if way == 4 {
                        tile.reverse()
                    } else {
                        tile.rotate_left(1)
                    }
                    by_top_edge.entry((tile[0], tile[1])).or_default().push(tile);
                }
            }
        }
        Self(by_top_edge)
    }

    /// Whether `shape` covers each square once, with all its joins kept.
    pub fn are_covered_by(&self, shape: &Shape) -> bool {
        self.0.values().flatten().any(|&first| self.cover(shape, first))
    }

    fn cover(&self, shape: &Shape, first: Tile) -> bool {
        let mut laid = BTreeMap::new();
        let mut covered = BTreeSet::new();
        let mut stack = vec![(*shape.first().unwrap(), first)];
        while let Some(((row, column), tile)) = stack.pop() {
            match laid.insert((row, column), tile) {
                Some(before) if before == tile => continue,
                None if covered.insert(BTreeSet::from(tile)) => {}
                _ => return false,
            }
            for (side, (r, c)) in STEPS.into_iter().enumerate() {
                if shape.contains(&(row + r, column + c)) {
                    stack.push(((row + r, column + c), self.beyond(tile, side)));
                }
            }
        }
        covered.len() * 4 == self.0.len() && laid.len() == shape.len()
    }

    /// The other square of the box on that edge.
    fn beyond(&self, tile: Tile, side: usize) -> Tile {
        let sharing = &self.0[&(tile[(side + 1) % 4], tile[side])];
        let mut other = *sharing.iter().find(|other| !tile.contains(&other[2])).unwrap();
        other.rotate_right((side + 2) % 4);
        other
    }
}
