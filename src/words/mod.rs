//! What players read and hear. The engines give facts, and `catalogues/` has the sentences.

mod catalogue;
#[cfg(feature = "app")]
mod countback;
mod game;
#[cfg(feature = "app")]
mod offer;
mod own_catalogue;
#[cfg(feature = "app")]
mod phrases;
#[cfg(feature = "app")]
mod quiz;
#[cfg(feature = "app")]
mod verdict;

pub(crate) use catalogue::{BUILT_IN, Words, say};
#[cfg(feature = "cli")]
pub(crate) use game::numbered_limits;
#[cfg(feature = "app")]
pub(crate) use offer::offer;
pub(crate) use own_catalogue::CatalogueError;
#[cfg(feature = "app")]
pub(crate) use phrases::Phrases;
#[cfg(feature = "app")]
pub(crate) use verdict::Listener;
