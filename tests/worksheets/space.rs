//! Paper folded in space, with no code in common with the library.

use std::collections::BTreeMap;

use serde_json::Value;

/// x to the right, y up, z to the viewer.
pub type Vector = [i32; 3];
/// A row and a column, from 0.
pub type Cell = (i32, i32);

/// The step across each side of a square, clockwise from the top.
pub const STEPS: [Cell; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

pub fn minus(vector: Vector) -> Vector {
    vector.map(|part| -part)
}

pub fn cross(a: Vector, b: Vector) -> Vector {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

/// A square of paper in space: the way that its print faces, and the way that its top points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub out: Vector,
    pub up: Vector,
}

impl Tile {
    /// The way from its middle to a side, counted clockwise from the top.
    pub fn towards(self, side: usize) -> Vector {
        (0..side).fold(self.up, |way, _| cross(way, self.out))
    }

    /// The middle of a side, on a cube from -1 to 1.
    pub fn edge(self, side: usize) -> Vector {
        [0, 1, 2].map(|axis| self.out[axis] + self.towards(side)[axis])
    }

    /// The next square on that side, bent away from the viewer by a right angle.
    pub fn bent(self, side: usize) -> Self {
        let out = self.towards(side);
        let up = [minus(self.out), self.up, self.out, self.up][side];
        Self { out, up }
    }

    /// The 24 ways to lie on a cube.
    pub fn all() -> impl Iterator<Item = Self> {
        let ways = [[1, 0, 0], [0, 1, 0], [0, 0, 1]].into_iter().flat_map(|way| [way, minus(way)]);
        let pairs = ways.clone().flat_map(move |out| ways.clone().map(move |up| Self { out, up }));
        pairs.filter(|tile| cross(tile.out, tile.up) != [0; 3])
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Paper(pub BTreeMap<Cell, char>);

impl Paper {
    pub fn new<'a>(rows: impl IntoIterator<Item = &'a str>) -> Self {
        let cells = (0..).zip(rows).flat_map(|(row, text)| {
            (0..).zip(text.chars()).map(move |(column, label)| ((row, column), label))
        });
        Self(cells.filter(|&(_, label)| label != '.').collect())
    }

    pub fn from_json(rows: &Value) -> Self {
        Self::new(rows.as_array().unwrap().iter().map(|row| row.as_str().unwrap()))
    }

    pub fn text(&self) -> String {
        let row = |row| (0..6).map(move |column| *self.0.get(&(row, column)).unwrap_or(&'.'));
        let last = self.0.keys().last().unwrap().0;
        (0..=last).flat_map(|index| row(index).chain(['\n'])).collect()
    }

    /// With `A`, `B` and so on in reading order.
    pub fn lettered(&self) -> Self {
        Self(self.0.keys().copied().zip('A'..).collect())
    }

    /// Its eight turns and flips.
    pub fn images(&self) -> [Self; 8] {
        std::array::from_fn(|way| {
            let moved = |&(row, column): &Cell| {
                let (a, b) = if way & 4 == 0 { (row, column) } else { (column, row) };
                (if way & 1 == 0 { a } else { -a }, if way & 2 == 0 { b } else { -b })
            };
            let cells = || self.0.keys().map(moved);
            let (top, left) = cells().fold((9, 9), |(top, left), (r, c)| (top.min(r), left.min(c)));
            Self(cells().map(|(r, c)| (r - top, c - left)).zip(self.0.values().copied()).collect())
        })
    }

    /// Where each square ends up if the first lies as `first`.
    pub fn fold_from(&self, first: Tile) -> BTreeMap<Cell, Tile> {
        let mut tiles = BTreeMap::new();
        let mut queue = vec![(*self.0.keys().next().unwrap(), first)];
        while !queue.is_empty() {
            let ((row, column), tile) = queue.remove(0);
            if self.0.contains_key(&(row, column)) && !tiles.contains_key(&(row, column)) {
                tiles.insert((row, column), tile);
                let beside = STEPS.iter().enumerate();
                queue.extend(beside.map(|(side, (r, c))| ((row + r, column + c), tile.bent(side))));
            }
        }
        tiles
    }

    pub fn fold(&self) -> BTreeMap<Cell, Tile> {
        self.fold_from(Tile { out: [0, 0, 1], up: [0, 1, 0] })
    }

    /// The cube as it is held when the first square lies as `first`. Each letter stands on the
    /// paper as `turns` says, in reading order.
    pub fn cube(&self, first: Tile, turns: [usize; 6]) -> Cube {
        let tiles = self.fold_from(first).into_iter().zip(turns);
        tiles.map(|((cell, tile), turn)| (tile.out, (self.0[&cell], tile.towards(turn)))).collect()
    }

    /// The cube in all 24 ways to hold it, if the letters stand upright on the paper.
    pub fn cubes(&self) -> Vec<Cube> {
        Tile::all().map(|first| self.cube(first, [0; 6])).collect()
    }

    pub fn folds(&self) -> bool {
        let tiles = self.fold();
        Tile::all().all(|way| tiles.values().filter(|tile| tile.out == way.out).count() == 1)
    }

    pub fn opposite(&self, label: char) -> char {
        let tiles = self.fold();
        let faces = || tiles.iter().map(|(cell, tile)| (self.0[cell], tile.out));
        let (_, out) = faces().find(|face| face.0 == label).unwrap();
        faces().find(|face| face.1 == minus(out)).unwrap().0
    }
}

/// For each way that a face looks, its letter and the way that the letter's top points.
pub type Cube = BTreeMap<Vector, (char, Vector)>;
