use std::cell::Cell;
use std::fmt;
use std::time::Duration;

use crate::Progress;

/// When the engine must give up. It never reads the system's clock: for a time limit, the caller
/// passes in a clock or a `stop` function.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    stop: Option<&'a (dyn Fn() -> bool + Sync)>,
    timer: Option<Timer<'a>>,
    memory: usize,
    memory_notice: Option<(usize, &'a (dyn Fn() + Sync))>,
    progress: Option<&'a (dyn Fn(Progress) + Sync)>,
    effort: u64,
    /// The dead ends that earlier tries are taken to have met.
    pub(crate) effort_assumed: u64,
}

#[derive(Clone, Copy)]
struct Timer<'a> {
    clock: &'a (dyn Fn() -> Duration + Sync),
    started: Duration,
    timeout: Duration,
}

impl<'a> Limits<'a> {
    /// No limit on time or effort, and 2 GiB of memory.
    pub const fn none() -> Limits<'a> {
        Limits {
            stop: None,
            timer: None,
            memory: 2 << 30,
            memory_notice: None,
            progress: None,
            effort: u64::MAX,
            effort_assumed: 0,
        }
    }

    /// Gives up once `stop` returns true. It is asked about a thousand times a second.
    #[must_use]
    pub const fn with_stop(self, stop: &'a (dyn Fn() -> bool + Sync)) -> Limits<'a> {
        Limits { stop: Some(stop), ..self }
    }

    /// Gives up once `timeout` has passed from now. `clock` tells the time since any fixed moment.
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    ///
    /// let start = Instant::now();
    /// let clock = || start.elapsed();
    /// let limits = quadrille_engine::Limits::none().with_timeout(Duration::from_secs(60), &clock);
    /// assert!(!limits.should_stop());
    /// ```
    #[must_use]
    pub fn with_timeout(
        self,
        timeout: Duration,
        clock: &'a (dyn Fn() -> Duration + Sync),
    ) -> Limits<'a> {
        Limits { timer: Some(Timer { clock, started: clock(), timeout }), ..self }
    }

    /// The same limits with `timeout` from now, for a further piece of work. Without a clock they
    /// are unchanged.
    #[must_use]
    pub fn restarted(self, timeout: Duration) -> Limits<'a> {
        self.timer.map_or(self, |timer| self.with_timeout(timeout, timer.clock))
    }

    /// The whole time that is allowed. Without a clock it is [`Duration::MAX`].
    pub fn timeout(&self) -> Duration {
        self.timer.map_or(Duration::MAX, |timer| timer.timeout)
    }

    /// How much of that time has passed, if there is a clock.
    pub fn elapsed(&self) -> Option<Duration> {
        self.timer.map(|timer| (timer.clock)().saturating_sub(timer.started))
    }

    /// Gives up rather than use more than about this many bytes.
    #[must_use]
    pub const fn with_memory(self, bytes: usize) -> Limits<'a> {
        Limits { memory: bytes, ..self }
    }

    /// Calls `notice` when a search is about to use more than `bytes`, once for each search. It
    /// may block, so that searches on several threads take turns at being large.
    #[must_use]
    pub const fn with_memory_notice(
        self,
        bytes: usize,
        notice: &'a (dyn Fn() + Sync),
    ) -> Limits<'a> {
        Limits { memory_notice: Some((bytes, notice)), ..self }
    }

    /// Calls `notice` as the making of a puzzle goes on, up to thousands of times a second. It has
    /// no effect on the result.
    #[must_use]
    pub const fn with_progress(self, notice: &'a (dyn Fn(Progress) + Sync)) -> Limits<'a> {
        Limits { progress: Some(notice), ..self }
    }

    /// Passes `progress` on to whoever asked for it.
    #[doc(hidden)] // For the generator.
    pub fn report(&self, progress: Progress) {
        self.progress.inspect(|notice| notice(progress));
    }

    /// Gives up on a search after this many dead ends. Unlike a time limit, this gives the same
    /// result on every machine.
    #[must_use]
    pub const fn with_effort(self, conflicts: u64) -> Limits<'a> {
        Limits { effort: conflicts, ..self }
    }

    /// Starts with the model that is meant for the hardest puzzles, so that a test can reach it on
    /// a tiny board.
    #[must_use]
    #[doc(hidden)]
    pub const fn thorough(self) -> Limits<'a> {
        Limits { effort_assumed: u64::MAX, ..self }
    }

    /// As [`Limits::thorough`], for the model that is meant for hard puzzles but not the hardest.
    #[must_use]
    #[doc(hidden)]
    pub const fn hard(self) -> Limits<'a> {
        Limits { effort_assumed: crate::model::HARD, ..self }
    }

    /// Whether the `stop` function or the clock says to give up now.
    pub fn should_stop(&self) -> bool {
        self.stop.is_some_and(|stop| stop()) || self.is_late()
    }

    fn is_late(&self) -> bool {
        self.elapsed().is_some_and(|elapsed| elapsed >= self.timeout())
    }

    /// Says which limit it was that just ended a search with `interrupt`.
    pub fn describe(&self, interrupt: Interrupt) -> &'static str {
        match interrupt {
            Interrupt::TooLarge => "memory ran out",
            Interrupt::Stopped if self.is_late() => "time ran out",
            Interrupt::Stopped if self.effort == u64::MAX || self.should_stop() => {
                "the search was stopped"
            }
            Interrupt::Stopped => "the allowed effort was spent",
        }
    }
}

impl Default for Limits<'_> {
    fn default() -> Self {
        Limits::none()
    }
}

impl fmt::Debug for Limits<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Limits")
            .field("timeout", &self.timer.map(|timer| timer.timeout))
            .field("memory", &self.memory)
            .field("effort", &self.effort)
            .finish_non_exhaustive()
    }
}

/// Why the engine gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Interrupt {
    /// The `stop` function or the clock said so, or the effort was spent. [`Limits::describe`] tells
    /// which.
    #[error("the search was stopped at its limit")]
    Stopped,
    /// The puzzle needs more memory than is allowed.
    #[error("memory ran out")]
    TooLarge,
}

/// Work is counted in steps of a few nanoseconds each.
pub(crate) const WORK_BETWEEN_POLLS: u64 = 1 << 16;

/// What one search has spent of its limits.
#[derive(Clone, Debug)]
pub(crate) struct Budget<'a> {
    limits: Limits<'a>,
    work: Cell<u64>,
    next_poll: Cell<u64>,
    bytes: Cell<usize>,
    /// The bytes past which there is notice to give, or the limit.
    next_bound: Cell<usize>,
    conflicts: Cell<u64>,
    effort: Cell<u64>,
    interrupt: Cell<Option<Interrupt>>,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(limits: &Limits<'a>) -> Budget<'a> {
        let interrupt = Cell::new(limits.should_stop().then_some(Interrupt::Stopped));
        let next_poll = Cell::new(WORK_BETWEEN_POLLS);
        Budget {
            limits: *limits,
            work: Cell::new(0),
            next_poll,
            bytes: Cell::new(0),
            next_bound: Cell::new(
                limits.memory_notice.map_or(usize::MAX, |it| it.0).min(limits.memory),
            ),
            conflicts: Cell::new(0),
            effort: Cell::new(limits.effort),
            interrupt,
        }
    }

    #[inline]
    pub(crate) fn spend(&self, work: usize) {
        self.work.set(self.work.get() + work as u64);
        if self.work.get() >= self.next_poll.get() {
            self.poll();
        }
    }

    /// Brings the next poll nearer, for work that is not counted but may be as much as `work`.
    #[inline]
    pub(crate) fn poll_sooner(&self, work: usize) {
        self.next_poll.set(self.next_poll.get().saturating_sub(work as u64));
        self.spend(0);
    }

    #[cold]
    fn poll(&self) {
        self.next_poll.set(self.work.get() + WORK_BETWEEN_POLLS);
        if self.limits.should_stop() {
            self.give_up(Interrupt::Stopped);
        }
    }

    /// Counts memory that is about to be used, and the work of filling it.
    #[inline]
    pub(crate) fn allocate(&self, bytes: usize) {
        self.bytes.set(self.bytes.get().saturating_add(bytes));
        if self.bytes.get() > self.next_bound.get() {
            self.pass_bound();
        }
        self.spend(bytes / 8);
    }

    #[cold]
    fn pass_bound(&self) {
        if self.bytes.get() > self.limits.memory {
            self.give_up(Interrupt::TooLarge);
        } else if let Some((_, notice)) = self.limits.memory_notice {
            self.next_bound.set(self.limits.memory);
            notice();
        }
    }

    pub(crate) fn release(&self, bytes: usize) {
        self.bytes.set(self.bytes.get().saturating_sub(bytes));
    }

    pub(crate) fn count_conflict(&self) {
        self.conflicts.set(self.conflicts.get() + 1);
        if self.effort_is_spent() {
            self.give_up(Interrupt::Stopped);
        }
    }

    /// Lowers the effort allowed to `conflicts`, and says whether that is lower.
    pub(crate) fn limit_effort(&self, conflicts: u64) -> bool {
        self.effort.replace(self.effort.get().min(conflicts)) > conflicts
    }

    pub(crate) fn effort_is_spent(&self) -> bool {
        self.conflicts.get() > self.effort.get()
    }

    fn give_up(&self, why: Interrupt) {
        self.interrupt.set(self.interrupt.get().or(Some(why)));
    }

    pub(crate) fn work(&self) -> u64 {
        self.work.get()
    }

    #[inline]
    pub(crate) fn check(&self) -> Result<(), Interrupt> {
        self.interrupt.get().map_or(Ok(()), Err)
    }
}
