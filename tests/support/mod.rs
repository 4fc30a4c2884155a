//! What the test programs share.

#![allow(dead_code, reason = "each test program uses a different part")]

#[cfg(feature = "cli")]
mod binary;
pub mod dice;
pub mod overlapping;
pub mod plain_ties;

use std::path::{Path, PathBuf};

use serde_json::Value;

#[cfg(feature = "cli")]
pub use binary::*;

/// A file under `tests/cases`.
pub fn case(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name)
}

/// The numbers of a JSON list.
#[track_caller]
pub fn numbers(list: &Value) -> Vec<u32> {
    serde_json::from_value(list.clone()).unwrap()
}
