//! Bingo that can be trusted, and cube nets.

// Some of the core's insides serve only the commands.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

pub mod bingo;
#[cfg(feature = "formats")]
pub mod formats;
pub mod net;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod print;
mod progress;
mod prose;
mod random;
#[cfg(feature = "cli")]
mod serve;

pub use progress::{Cancelled, Progress};

/// The binary's entry point. It is no part of the library's API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as __main;
