//! What players read and hear. The engines give facts, and `catalogues/` has the sentences.

mod catalogue;
mod countback;
mod game;
mod money;
mod offer;
mod own_catalogue;
mod phrases;
mod prizes;
mod quiz;
mod saying;
mod solids;
mod syntax;
mod verdict;

pub(crate) use catalogue::{BUILT_IN, CatalogueError, Words, say};
pub(crate) use game::numbered_limits;
pub(crate) use phrases::Phrases;
pub use saying::Saying;
pub(crate) use saying::saying;
pub(crate) use verdict::Listener;
