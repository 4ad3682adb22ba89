//! Limits on time and memory.

use std::time::{Duration, Instant};

use quadrille::engine::Limits;

use crate::memory::{self, Bytes, Turn};
use crate::pool;

#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct TimeoutArgs {
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", default_value = "60")]
    timeout: Timeout,
    /// Give up on a puzzle that needs more memory, such as 512M or 2G; a plain number is MiB
    /// [default: 2G, and never more than the process's own limit leaves]
    #[arg(long, value_name = "SIZE")]
    memory: Option<Bytes>,
}

impl TimeoutArgs {
    /// Does `work` with limits that stop it when the time or the memory is spent, or when the
    /// run has failed.
    pub(crate) fn run<T>(self, work: impl FnOnce(&Limits<'_>) -> T) -> T {
        let (started, turn) = (Instant::now(), Turn::default());
        let clock = || started.elapsed().saturating_sub(turn.waited());
        let (take_turn, (large, small)) = (|| turn.take(), memory::shares(self.memory));
        let limits = Limits::none()
            .with_stop(&pool::is_abandoned)
            .with_timeout(self.timeout.0, &clock)
            .with_memory(large)
            .with_memory_notice(small, &take_turn);
        work(&limits)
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
