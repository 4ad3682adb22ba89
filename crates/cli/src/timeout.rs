//! Time limits.

use std::time::{Duration, Instant};

use quadrille::engine::Limits;

use crate::pool;

#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct TimeoutArgs {
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", default_value = "60")]
    timeout: Timeout,
}

impl TimeoutArgs {
    /// Does `work` with limits that stop it when the time is up, or when the run has failed.
    pub(crate) fn run<T>(self, work: impl FnOnce(&Limits<'_>) -> T) -> T {
        let started = Instant::now();
        let clock = || started.elapsed();
        work(&Limits::none().with_stop(&pool::is_abandoned).with_timeout(self.timeout.0, &clock))
    }
}

/// A time for one piece of work, counted from when it starts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timeout(pub(crate) Duration);

impl std::str::FromStr for Timeout {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Timeout, Self::Err> {
        let seconds = text.trim().parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
        let seconds = seconds.ok_or("a time is a number of seconds above 0, such as 5 or 0.5")?;
        Ok(Timeout(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)))
    }
}
