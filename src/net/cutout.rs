//! Labelled squares on a sheet of paper, and the ways to lay them down.

use super::{Place, Side, mark};

/// The label of a square that has none.
pub(crate) const PLAIN: char = '#';

/// How a gap is drawn.
const GAP: char = '.';

/// Squares on a grid, each with a label. Squares that share an edge are joined.
///
/// A cutout keeps the margins that it was drawn with, so that every [`Place`] in an answer is the
/// one in the drawing. Whether it is in one piece is for folding to say.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cutout {
    /// In reading order.
    squares: Vec<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Square {
    pub place: Place,
    pub label: char,
}

/// The square `child` hangs on `side` of the square `parent`. Both index [`Cutout::squares`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hinge {
    pub parent: usize,
    pub side: Side,
    pub child: usize,
}

impl Cutout {
    /// Reads a drawing in which white space and `.` are gaps, and any other character is a square
    /// with that label. Rows may differ in length.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut squares = Vec::new();
        for (row, text) in rows.into_iter().enumerate() {
            let labels = text.as_ref().chars().enumerate().filter(|&(_, c)| !Self::is_gap(c));
            squares.extend(
                labels.map(|(column, label)| Square { place: Place { row, column }, label }),
            );
        }
        Self { squares }
    }

    /// `squares` are at different places, in any order.
    pub(crate) fn from_squares(squares: impl IntoIterator<Item = Square>) -> Self {
        let mut squares: Vec<_> = squares.into_iter().collect();
        squares.sort_unstable();
        Self { squares }
    }

    pub(crate) fn is_gap(character: char) -> bool {
        character == GAP || character.is_whitespace()
    }

    /// The drawing, in rows of equal length with `.` for a gap.
    pub fn rows(&self) -> Vec<String> {
        let mut grid = vec![vec![GAP; self.width()]; self.height()];
        for Square { place, label } in &self.squares {
            grid[place.row][place.column] = *label;
        }
        grid.into_iter().map(String::from_iter).collect()
    }

    /// The label of the square at `place`, if there is one.
    pub fn label_at(&self, place: Place) -> Option<char> {
        self.index_at(place).map(|index| self.squares[index].label)
    }

    /// The squares, in reading order.
    pub(crate) fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The columns up to the last square, with any margin on the left.
    pub(crate) fn width(&self) -> usize {
        self.squares.iter().map(|square| square.place.column + 1).max().unwrap_or(0)
    }

    /// The rows down to the last square, with any margin above.
    pub(crate) fn height(&self) -> usize {
        self.squares.last().map_or(0, |square| square.place.row + 1)
    }

    pub(crate) fn index_at(&self, place: Place) -> Option<usize> {
        self.squares.binary_search_by_key(&place, |square| square.place).ok()
    }

    /// The square that is joined to `side` of the square `index`.
    pub(crate) fn neighbour(&self, index: usize, side: Side) -> Option<usize> {
        self.index_at(self.squares[index].place.beside(side)?)
    }

    /// Hinges that reach every square in the piece of `root` once, nearest first.
    pub(crate) fn hinges(&self, root: usize) -> Vec<Hinge> {
        let mut reached = vec![false; self.squares.len()];
        reached[root] = true;
        let mut hinges: Vec<Hinge> = Vec::new();
        let mut parent = root;
        for next in 0.. {
            for side in Side::ALL {
                if let Some(child) = self.neighbour(parent, side).filter(|&child| !reached[child]) {
                    reached[child] = true;
                    hinges.push(Hinge { parent, side, child });
                }
            }
            let Some(hinge) = hinges.get(next) else { break };
            parent = hinge.child;
        }
        hinges
    }

    /// The first square, and the first that is not in one piece with it.
    pub(crate) fn apart(&self) -> Option<[Place; 2]> {
        let first = self.squares.first()?;
        let mut reached = vec![false; self.squares.len()];
        self.hinges(0).iter().for_each(|hinge| reached[hinge.child] = true);
        let stray = (1..reached.len()).find(|&index| !reached[index])?;
        Some([first.place, self.squares[stray].place])
    }

    /// The same squares with `labels` in reading order. Any left over are plain.
    pub(crate) fn labelled(&self, labels: impl IntoIterator<Item = char>) -> Self {
        let labels = labels.into_iter().chain(std::iter::repeat(PLAIN));
        let squares = self.squares.iter().zip(labels);
        Self { squares: squares.map(|(square, label)| Square { label, ..*square }).collect() }
    }

    /// The top left corner of the drawing inside its margins.
    pub(crate) fn corner(&self) -> Place {
        Place {
            row: self.squares.first().map_or(0, |square| square.place.row),
            column: self.squares.iter().map(|square| square.place.column).min().unwrap_or(0),
        }
    }

    /// Without margins.
    pub(crate) fn trimmed(&self) -> Self {
        let corner = self.corner();
        self.moved(|Place { row, column }| Place {
            row: row - corner.row,
            column: column - corner.column,
        })
    }

    /// After a quarter turn clockwise. Marks turn with the paper.
    pub(crate) fn turned(&self) -> Self {
        let height = self.height();
        self.moved(|Place { row, column }| Place { row: column, column: height - 1 - row })
            .relabelled(|label| mark::turned(label, 1))
    }

    /// Mirrored left to right.
    pub(crate) fn flipped(&self) -> Self {
        let width = self.width();
        self.moved(|Place { row, column }| Place { row, column: width - 1 - column })
            .relabelled(mark::mirrored)
    }

    /// Trimmed, after 0 to 3 quarter turns clockwise; then the same for its mirror image.
    pub(crate) fn orientations(&self) -> [Self; 8] {
        let turns = |start: Self| {
            let once = start.turned();
            let twice = once.turned();
            let thrice = twice.turned();
            [start, once, twice, thrice]
        };
        let ([a, b, c, d], [e, f, g, h]) = (turns(self.trimmed()), turns(self.trimmed().flipped()));
        [a, b, c, d, e, f, g, h]
    }

    /// The plain outline, laid down in one fixed way that is no taller than wide.
    /// Two cutouts are congruent exactly when their shapes are equal.
    pub(crate) fn shape(&self) -> Self {
        let [first, others @ ..] = self.labelled([]).orientations();
        others.into_iter().fold(first, |best, next| {
            if (next.height(), &next) < (best.height(), &best) { next } else { best }
        })
    }

    pub(super) fn relabelled(mut self, to: impl Fn(char) -> char) -> Self {
        self.squares.iter_mut().for_each(|square| square.label = to(square.label));
        self
    }

    fn moved(&self, to: impl Fn(Place) -> Place) -> Self {
        Self::from_squares(
            self.squares.iter().map(|square| Square { place: to(square.place), ..*square }),
        )
    }
}

/// As its rows.
impl serde::Serialize for Cutout {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rows().serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn margins_stay_until_they_are_trimmed() {
        let cutout = Cutout::from_rows(["", "  A", " BC  "]);
        assert_eq!(cutout.rows(), ["...", "..A", ".BC"]);
        assert_eq!(cutout.trimmed().rows(), [".A", "BC"]);
    }

    #[test]
    fn turns_are_clockwise_and_flips_are_left_to_right() {
        let cutout = Cutout::from_rows(["ABC", "D.."]);
        assert_eq!(cutout.turned().rows(), ["DA", ".B", ".C"]);
        assert_eq!(cutout.flipped().rows(), ["CBA", "..D"]);
        assert!(cutout.orientations().iter().all(|laid| laid.shape().rows() == ["###", "#.."]));
    }

    #[test]
    fn squares_that_meet_at_a_corner_are_apart() {
        let places = [Place { row: 0, column: 0 }, Place { row: 1, column: 2 }];
        assert_eq!(Cutout::from_rows(["AB.", "..C"]).apart(), Some(places));
        assert_eq!(Cutout::from_rows(["A.B", "CDE"]).apart(), None);
    }
}
