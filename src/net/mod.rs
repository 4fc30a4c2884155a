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

#[cfg(feature = "app")]
mod catalogue;
mod cube;
mod cuboid;
mod cutout;
mod fold;
#[cfg(feature = "app")]
mod generate;
mod grid;
mod mark;
#[cfg(feature = "app")]
mod model;
mod puzzle;
#[cfg(feature = "app")]
mod quiz;
mod search;
#[cfg(feature = "print")]
mod tabs;
#[cfg(feature = "app")]
mod verdict;
#[cfg(feature = "cli")]
mod whole_faces;

pub use cube::{Cube, FoldRule};
pub use cuboid::{Cuboid, CuboidError};
pub use cutout::Cutout;
pub use fold::Misfit;
pub use grid::Place;
pub use puzzle::{Answer, PuzzleError, match_cutouts, match_cutouts_under};
pub use search::SearchError;

#[cfg(feature = "app")]
pub(crate) use catalogue::{NetName, cube_nets, hexominoes};
#[cfg(feature = "app")]
pub(crate) use cube::Landing;
#[cfg(feature = "cli")]
pub(crate) use cube::alike;
pub(crate) use cuboid::Face;
pub(crate) use cutout::{Hinge, PLAIN, Square};
#[cfg(feature = "app")]
pub(crate) use generate::{CutoutPairKind, generate};
pub(crate) use grid::Side;
#[cfg(feature = "print")]
pub(crate) use mark::Mark;
#[cfg(feature = "app")]
pub(crate) use model::Model;
#[cfg(feature = "app")]
pub(crate) use puzzle::{Flaw, LETTERS, check_letters};
#[cfg(feature = "cli")]
pub(crate) use quiz::QuizError;
#[cfg(feature = "app")]
pub(crate) use quiz::{Fault, OPTIONS, Question, QuestionKind, Quiz, QuizFaces, Task, Turns, View};
#[cfg(feature = "cli")]
pub(crate) use tabs::cheapest_seams;
#[cfg(feature = "print")]
pub(crate) use tabs::{Edge, Ruling, Seam, Spot, bounds, extent, outlines, seams};
#[cfg(feature = "app")]
pub(crate) use verdict::{Comparison, FoldVerdict};
#[cfg(feature = "cli")]
pub(crate) use whole_faces::BoxNet;
