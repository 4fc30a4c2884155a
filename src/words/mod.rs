//! What players and organisers are told, worded once for the terminal and the pages.

mod catalogue;
mod countback;
mod offer;
mod own_catalogue;
mod quiz;
mod verdict;

pub(crate) use catalogue::{BUILT_IN, Words, say};
pub(crate) use countback::countback;
pub(crate) use offer::offer;
pub(crate) use verdict::verdict;
