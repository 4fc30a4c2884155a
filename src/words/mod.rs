//! What players and organisers are told, worded once for the terminal and the pages.

mod offer;
mod verdict;

pub(crate) use offer::offer;
pub(crate) use verdict::verdict;
