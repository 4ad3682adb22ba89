//! Holding Ondulo's searches to the limits.

use quadrille_engine::{Interrupt, Limits};
use quadrille_ondulo::Stopped;

/// Does `work`, which is short and cannot be stopped, unless the limits are reached before or
/// while it runs.
pub(super) fn in_time<T>(limits: &Limits<'_>, work: impl FnOnce() -> T) -> Result<T, Interrupt> {
    until_stopped(limits, |_| Ok(work()))
}

/// The same for longer work, which is told when to stop.
pub(super) fn until_stopped<T>(
    limits: &Limits<'_>,
    work: impl FnOnce(&dyn Fn() -> bool) -> Result<T, Stopped>,
) -> Result<T, Interrupt> {
    let stop = || limits.should_stop();
    let result = if stop() { None } else { work(&stop).ok() };
    result.filter(|_| !stop()).ok_or(Interrupt::Stopped)
}
