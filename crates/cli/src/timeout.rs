//! Time limits.

use std::time::{Duration, Instant};

use quadrille::engine::Limits;

use crate::pool;

#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct TimeoutArgs {
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", default_value = "60")]
    pub(crate) timeout: Timeout,
}

/// A time for one piece of work, counted from when it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Timeout(pub(crate) Duration);

impl Timeout {
    /// Starts the clock. The closure says whether to stop: the time is up, or the run has failed.
    pub(crate) fn start(self) -> impl Fn() -> bool + Send + Sync + use<> {
        let started = Instant::now();
        move || started.elapsed() >= self.0 || pool::is_abandoned()
    }

    /// Does `work` with limits that stop it in time.
    pub(crate) fn limit<T>(self, work: impl FnOnce(&Limits<'_>) -> T) -> T {
        work(&Limits::none().with_stop(&self.start()))
    }
}

impl std::str::FromStr for Timeout {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Timeout, Self::Err> {
        let seconds = text.trim().parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
        let seconds = seconds.ok_or("a time is a number of seconds above 0, such as 5 or 0.5")?;
        Ok(Timeout(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)))
    }
}

/// The result of `work`, and the milliseconds that it took, to the microsecond.
pub(crate) fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    let result = work();
    (result, started.elapsed().as_micros() as f64 / 1000.0)
}
