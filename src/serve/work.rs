//! The app's work, kept off the threads that answer connections so that it never stalls a call.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use tokio::sync::{Semaphore, oneshot};

use crate::Progress;
use crate::app::{Asker, Effort, Refusal, Route};

/// Two long jobs run at a time, which bounds their memory; the rest wait.
static LONG_JOBS: Semaphore = Semaphore::const_new(2);
/// The caller has turns apart, so never queues behind a hall full of phones.
static CALLERS_JOBS: Semaphore = Semaphore::const_new(4);
static OTHERS_JOBS: Semaphore = Semaphore::const_new(2);

const LONGEST: Duration = Duration::from_secs(120);

/// Runs `job` on a thread of its own. Its [`Progress`] cancels it when the browser stops waiting,
/// or after [`LONGEST`]. A change to the game asks no such leave, and so runs to its end.
pub(super) async fn run<T: Send + 'static>(
    route: &Route,
    job: impl FnOnce(Progress<'_>) -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    let turns = match (route.effort, route.asker) {
        (Effort::Long, _) => &LONG_JOBS,
        (Effort::Quick, Asker::Caller) => &CALLERS_JOBS,
        (Effort::Quick, _) => &OTHERS_JOBS,
    };
    let turn = turns.acquire().await?;
    // Dropped with this future, which is how the job learns that nobody waits for it.
    let (asker, _waiting) = oneshot::channel::<()>();
    let working = tokio::task::spawn_blocking(move || {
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
    });
    working.await.map_err(|error| Refusal::failed(format!("the server failed: {error}")))?
}
