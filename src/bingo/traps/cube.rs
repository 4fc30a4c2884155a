//! Cube games that a chosen kind of line wins.

use crate::bingo::{CubeError, Diagonals, Game, Lines, Pattern, Shape, solve_cube};
use crate::random::Random;

/// What a generated cube game is like. `puzzle::kind` names and describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CubeTrap {
    Row,
    Column,
    Pillar,
    FaceDiagonal,
    SpaceDiagonal,
    Agree,
    Differ,
    Random,
}

impl CubeTrap {
    /// The smallest side that has this kind.
    pub(crate) fn least_size(self) -> usize {
        if self == Self::Differ { 3 } else { 1 }
    }

    /// The cells and the draws of a game on a cube of this side, at least [`Self::least_size`].
    pub(crate) fn game(self, side: usize, random: &mut Random) -> Result<[Vec<u32>; 2], CubeError> {
        let shape = Shape::cube(side)?;
        let mut cells: Vec<u32> = (1..=shape.cells() as u32).collect();
        let mut others = cells.clone();
        random.shuffle(&mut cells);
        random.shuffle(&mut others);
        let lines = Lines::new(Game::Plain(shape), Diagonals::Slices, &Pattern::Line)
            .map_err(|_| CubeError::NoBingo)?;
        let targets: Vec<&[u32]> = lines.iter().filter(|line| self.aims_at(shape, line)).collect();
        if targets.is_empty() {
            return Ok([cells, others]);
        }
        let target = *random.pick(&targets);
        let mut line: Vec<u32> = target.iter().map(|&cell| cells[cell as usize]).collect();
        random.shuffle(&mut line);
        others.retain(|number| !line.contains(number));

        // As many other draws come first as leave the target the only winner. With none, it is.
        let mut early = random.below(others.len() + 1);
        loop {
            let mut draws = [&others[..early], &line, &others[early..]].concat();
            random.shuffle(&mut draws[..early + side - 1]);
            if solve_cube(side, &cells, &draws, Diagonals::Slices)?.lines == [target] {
                return Ok([cells, draws]);
            }
            early = early * 3 / 4;
        }
    }

    fn aims_at(self, shape: Shape, line: &[u32]) -> bool {
        let [first, last] = [line[0], line[line.len() - 1]].map(|cell| shape.locate(cell as usize));
        let is_outside =
            first.iter().all(|&coordinate| coordinate == 0 || coordinate == shape.rows() - 1);
        let kind = match [0, 1, 2].map(|axis| first[axis] != last[axis]) {
            [false, false, _] => Self::Row,
            [false, true, false] => Self::Column,
            [true, false, false] => Self::Pillar,
            [true, true, true] => Self::SpaceDiagonal,
            _ if is_outside => Self::FaceDiagonal,
            _ => Self::Differ,
        };
        kind == self || (self == Self::Agree && kind != Self::Differ)
    }
}
