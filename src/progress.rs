//! Watching and cancelling long computations.

use std::ops::ControlFlow;

type Watcher<'a> = &'a (dyn Fn(u64, u64) -> ControlFlow<()> + Sync);

/// Hears how far a long computation has come, and may cancel it.
#[derive(Clone, Copy)]
pub struct Progress<'a>(Option<Watcher<'a>>);

impl<'a> Progress<'a> {
    /// Nobody watches, and nothing is cancelled.
    pub const NONE: Self = Self(None);

    /// Calls `watcher(done, total)` now and then, perhaps from several threads.
    /// [`ControlFlow::Break`] cancels the work.
    pub fn new(watcher: &'a (dyn Fn(u64, u64) -> ControlFlow<()> + Sync)) -> Self {
        Self(Some(watcher))
    }

    pub(crate) fn report(self, done: u64, total: u64) -> Result<(), Cancelled> {
        match self.0.map(|watcher| watcher(done, total)) {
            Some(ControlFlow::Break(())) => Err(Cancelled),
            _ => Ok(()),
        }
    }
}

/// A [`Progress`] watcher stopped the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work was cancelled")]
pub struct Cancelled;
