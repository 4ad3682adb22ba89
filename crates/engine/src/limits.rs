use std::cell::Cell;
use std::fmt;

/// When the engine must give up. It never reads a clock: a time limit is a `stop` function.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    stop: Option<&'a (dyn Fn() -> bool + Sync)>,
    memory: usize,
    effort: u64,
    /// The dead ends that earlier tries are taken to have met.
    pub(crate) effort_assumed: u64,
}

impl<'a> Limits<'a> {
    /// No limit on time or effort, and 2 GiB of memory.
    pub const fn none() -> Limits<'a> {
        Limits { stop: None, memory: 2 << 30, effort: u64::MAX, effort_assumed: 0 }
    }

    /// Gives up once `stop` returns true. It is asked about a thousand times a second.
    #[must_use]
    pub const fn with_stop(self, stop: &'a (dyn Fn() -> bool + Sync)) -> Limits<'a> {
        Limits { stop: Some(stop), ..self }
    }

    /// Gives up rather than use more than about this many bytes.
    #[must_use]
    pub const fn with_memory(self, bytes: usize) -> Limits<'a> {
        Limits { memory: bytes, ..self }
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

    /// Whether the `stop` function says to give up now.
    pub fn should_stop(&self) -> bool {
        self.stop.is_some_and(|stop| stop())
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
            .field("memory", &self.memory)
            .field("effort", &self.effort)
            .finish_non_exhaustive()
    }
}

/// Why the engine gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Interrupt {
    /// The `stop` function said so, or the effort was spent.
    #[error("time ran out")]
    Stopped,
    /// The puzzle needs more memory than is allowed.
    #[error("memory ran out")]
    TooLarge,
}

/// Work is counted in steps of a few nanoseconds each.
const WORK_BETWEEN_POLLS: u64 = 1 << 16;

/// What one search has spent of its limits.
#[derive(Clone, Debug)]
pub(crate) struct Budget<'a> {
    limits: Limits<'a>,
    work: Cell<u64>,
    next_poll: Cell<u64>,
    bytes: Cell<usize>,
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
        if self.bytes.get() > self.limits.memory {
            self.give_up(Interrupt::TooLarge);
        }
        self.spend(bytes / 8);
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
