//! Paper cutouts that fold into cubes and boxes.
//!
//! Folding paper round a solid is the same as rolling the solid over the paper, so everything here
//! comes from noting where on a [`Cuboid`] each square of a [`Cutout`] lands. The cube is the
//! 1 × 1 × 1 case. [`match_cutouts`] answers the nets puzzle.
//!
//! ```
//! use cubingo::net::{Cutout, Misfit};
//!
//! let cube = Cutout::from_rows([".A..", "BCDE", ".F.."]).fold_cube()?;
//! assert_eq!(cube.opposite_pairs(), [['A', 'F'], ['B', 'D'], ['C', 'E']]);
//!
//! let strip = Cutout::from_rows(["ABCDEF"]);
//! assert!(matches!(strip.fold_cube(), Err(Misfit::Overlap { .. })));
//! # Ok::<(), Misfit>(())
//! ```

mod catalogue;
mod cube;
mod cuboid;
mod cutout;
mod edge;
mod fold;
mod generate;
mod grid;
pub(crate) mod mark;
mod model;
mod order;
mod panels;
mod polygon;
mod puzzle;
mod quiz;
mod search;
mod solid;
mod tabs;

pub use cube::{Cube, FoldRule};
pub use cuboid::{Cuboid, CuboidError};
pub use cutout::Cutout;
pub use fold::Misfit;
pub use grid::Place;
pub use puzzle::{Answer, PuzzleError, match_cutouts, match_cutouts_under};
pub use search::SearchError;

pub(crate) use catalogue::{NetName, cube_nets, hexominoes};
pub(crate) use cube::{Landing, alike};
pub(crate) use cuboid::Face;
pub(crate) use cutout::{Hinge, PLAIN, Square};
pub(crate) use edge::Edge;
pub(crate) use generate::{CutoutPairKind, generate};
pub(crate) use grid::Side;
pub(crate) use mark::Mark;
pub(crate) use model::Model;
pub(crate) use order::{rank, ranked};
pub(crate) use panels::{Join, Net, Panel, Rim};
pub(crate) use polygon::{Measures, Polygon, SLACK, Spot, bounds, rounded};
pub(crate) use puzzle::{Flaw, LETTERS, check_letters};
pub(crate) use quiz::{
    AreaSlip, Fault, Level, Matching, OPTIONS, Question, QuestionKind, Quiz, QuizError, QuizFaces,
    Task, Turns, View, alike_faces,
};
pub(crate) use solid::{Dimension, Misfold, Size, SizeError, Solid, SolidKind};
pub(crate) use tabs::Tab;
