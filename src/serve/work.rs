//! Long work, kept off the threads that answer requests so that it never stalls a call.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use tokio::sync::{Semaphore, oneshot};

use super::Refusal;
use crate::Progress;

/// Two jobs run at a time, which bounds their memory; the rest wait.
static TURNS: Semaphore = Semaphore::const_new(2);

const LONGEST: Duration = Duration::from_secs(120);

/// Runs `job` on a thread of its own. Its [`Progress`] cancels it when the browser stops waiting,
/// or after [`LONGEST`].
pub(super) async fn run<T: Send + 'static>(
    job: impl FnOnce(Progress<'_>) -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    let turn = TURNS.acquire().await?;
    // Dropped with this future, which is how the job learns that nobody waits for it.
    let (asker, _waiting) = oneshot::channel::<()>();
    aside(move || {
        let (_turn, started) = (turn, Instant::now());
        let is_overdue = || started.elapsed() > LONGEST;
        let watcher = |_, _| match asker.is_closed() || is_overdue() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        };
        job(Progress::new(&watcher)).map_err(|refusal| match is_overdue() {
            true => {
                Refusal::bad("that takes over two minutes: ask for less, or use the command line")
            }
            false => refusal,
        })
    })
    .await
}

/// Runs a short job that blocks, without waiting for a turn. It ends even if nobody waits for it.
pub(super) async fn aside<T: Send + 'static>(
    job: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    let failed = |error| Refusal::internal(format!("the server failed: {error}"));
    tokio::task::spawn_blocking(job).await.map_err(failed)?
}
