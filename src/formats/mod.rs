//! Text and files to checked values and back, with errors that carry a place.

mod error;
pub(crate) mod text;

pub use error::ReadError;

pub(crate) use error::Location;
