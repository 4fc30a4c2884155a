//! A progress bar on standard error, for terminals only.

use std::io::IsTerminal;
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::Progress;

/// Work that ends sooner shows no bar at all.
const PATIENCE: Duration = Duration::from_millis(300);

/// Runs `work`, showing its progress under `label`.
pub(crate) fn with_progress<T>(label: &'static str, work: impl FnOnce(Progress<'_>) -> T) -> T {
    if !std::io::stderr().is_terminal() {
        return work(Progress::NONE);
    }
    let started = Instant::now();
    let bar = OnceLock::new();
    let watcher = |done, total| {
        if started.elapsed() > PATIENCE {
            let bar = bar.get_or_init(|| new_bar(label));
            bar.set_length(total);
            bar.set_position(done);
        }
        ControlFlow::Continue(())
    };
    let result = work(Progress::new(&watcher));
    if let Some(bar) = bar.get() {
        bar.finish_and_clear();
    }
    result
}

fn new_bar(label: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {bar:30} {percent}% ({eta} left)");
    ProgressBar::new(0)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(label)
}
