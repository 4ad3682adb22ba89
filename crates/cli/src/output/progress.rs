//! A progress bar for long runs.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use quadrille::engine;

const QUIET_START: Duration = Duration::from_millis(500);

/// Works out how many puzzles there are, which may mean reading through a whole collection.
pub(super) type Total = Box<dyn FnOnce() -> Option<u64> + Send>;

pub(super) struct Progress {
    started: Instant,
    /// Taken when the bar appears. Absent from the start if there is to be none.
    total: Option<Total>,
    bar: Option<ProgressBar>,
    /// How far the making of a puzzle has got.
    latest: Arc<Mutex<Option<engine::Progress>>>,
}

impl Progress {
    pub(super) fn new(total: Option<Total>) -> Progress {
        let total = total.filter(|_| io::stderr().is_terminal());
        Progress { started: Instant::now(), total, bar: None, latest: Arc::default() }
    }

    pub(super) fn notice(&self) -> impl Fn(engine::Progress) + Send + Sync + use<> {
        let latest = self.latest.clone();
        // More news comes soon, so no thread waits for another.
        move |progress| latest.try_lock().into_iter().for_each(|mut it| *it = Some(progress))
    }

    pub(super) fn show(&mut self, done: u64) {
        if let Some(total) = self.total.take_if(|_| self.started.elapsed() >= QUIET_START) {
            let bar =
                ProgressBar::no_length().with_style(style("{spinner} {prefix}{elapsed}{msg}"));
            let counted = bar.downgrade();
            let count = move || {
                if let (Some(total @ 2..), Some(bar)) = (total(), counted.upgrade()) {
                    bar.set_length(total);
                    bar.set_style(style("[{bar:30}] {human_pos} of {human_len}, {elapsed}{msg}"));
                }
            };
            // Without this thread the bar merely has no total.
            thread::Builder::new().spawn(count).ok();
            self.bar = Some(bar);
        }
        if let Some(bar) = &self.bar {
            if let Some(latest) = self.latest.lock().ok().and_then(|latest| *latest) {
                bar.set_message(format!(": {latest}"));
            }
            if done > 0 {
                bar.set_prefix(format!("{} done, ", HumanCount(done)));
            }
            bar.set_position(done);
            bar.tick();
        }
    }

    /// Takes the bar off the screen while `write` runs.
    pub(super) fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}

fn style(template: &str) -> ProgressStyle {
    let style = ProgressStyle::with_template(template);
    style
        .unwrap_or_else(|_| ProgressStyle::default_bar())
        .progress_chars("=> ")
        .tick_chars("|/-\\ ")
}
