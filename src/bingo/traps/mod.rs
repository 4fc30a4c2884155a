//! Puzzle inputs aimed at the mistakes that solutions make. Random inputs catch almost none.

mod cube;
mod ties;

pub(crate) use cube::CubeTrap;
pub(crate) use ties::TiesTrap;
