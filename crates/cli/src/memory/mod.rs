//! Sharing the memory that the process may have among the puzzles that are worked on at once.
//!
//! Each thread has a small share. A puzzle that outgrows it waits for its turn at the large one, so
//! the number of threads hardly changes which puzzles are `too-large`.

mod size;
mod system;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Condvar, LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant};

pub(crate) use self::size::Bytes;
use self::system::System;

const MIB: usize = 1 << 20;
const USUAL_LIMIT: usize = 2048 * MIB;
/// The program, the main thread's stack and the input that is being read.
const FIXED_BYTES: usize = 64 * MIB;
pub(crate) const STACK_BYTES: usize = 16 * MIB;
/// The C library sets aside 64 MiB of addresses for each thread, whichever allocator we use.
const THREAD_ADDRESSES: usize = STACK_BYTES + 64 * MIB;
/// The largest puzzle as it is read and drawn, which the engine does not count.
const PUZZLE_BYTES: usize = 64 * MIB;
/// What a job takes for each byte that one search counts: the tutor holds two models at a time, and
/// the allocator keeps some of what is freed.
const BYTES_PER_COUNTED: usize = 2;

static SYSTEM: LazyLock<System> = LazyLock::new(System::read);
/// The threads beside the main one.
static THREADS: AtomicUsize = AtomicUsize::new(0);

/// Says that this many threads will run beside the main one.
pub(crate) fn plan_for(threads: usize) {
    THREADS.store(threads, Ordering::Relaxed);
}

/// How many of the `wanted` threads to start. With 0, the main thread does the work.
pub(crate) fn threads(wanted: usize) -> usize {
    wanted.min(SYSTEM.most_threads())
}

/// The most that results may take while they wait to be printed.
pub(crate) fn backlog() -> usize {
    SYSTEM.backlog()
}

/// The limit for one puzzle, and how much of it any number of puzzles may use at once. More than the
/// system allows would end the whole run, so what is `wanted` gives way to that.
pub(crate) fn shares(wanted: Option<Bytes>) -> (usize, usize) {
    SYSTEM.shares(THREADS.load(Ordering::Relaxed), wanted.map_or(USUAL_LIMIT, |it| it.0))
}

impl System {
    /// Threads get at most a third of any limit. One alone would only take room from the puzzle.
    fn most_threads(&self) -> usize {
        let by_addresses = self.addresses / 3 / (THREAD_ADDRESSES + PUZZLE_BYTES);
        let by_data = self.data / 3 / (STACK_BYTES + PUZZLE_BYTES);
        let most = by_addresses.min(by_data).min(self.resident / 3 / PUZZLE_BYTES);
        if most > 1 { most } else { 0 }
    }

    fn backlog(&self) -> usize {
        (self.addresses.min(self.data).min(self.resident) / 16).min(64 * MIB)
    }

    fn shares(&self, threads: usize, wanted: usize) -> (usize, usize) {
        let left = |limit: usize, each: usize| limit.saturating_sub(threads * each);
        let room = left(self.addresses, THREAD_ADDRESSES)
            .min(left(self.data, STACK_BYTES))
            .min(self.resident);
        let waiting = if threads > 1 { self.backlog() } else { 0 };
        let room = room.saturating_sub(FIXED_BYTES + waiting + threads.max(1) * PUZZLE_BYTES);
        // Ordinary puzzles fit in the little that any limit leaves.
        let counted = (room / BYTES_PER_COUNTED).max(16 * MIB);
        if threads <= 1 {
            return (counted.min(wanted), usize::MAX);
        }
        let large = (counted / 4 * 3).min(wanted);
        (large, (counted - large) / (threads - 1))
    }
}

static IS_TAKEN: Mutex<bool> = Mutex::new(false);
static FREED: Condvar = Condvar::new();

/// One puzzle's turn at the large share, from when it asks until this is dropped.
#[derive(Default)]
pub(crate) struct Turn {
    is_held: AtomicBool,
    waited: Mutex<Duration>,
}

impl Turn {
    /// Waits until no other puzzle has its turn.
    pub(crate) fn take(&self) {
        if !self.is_held.swap(true, Ordering::Relaxed) {
            let asked = Instant::now();
            let taken = IS_TAKEN.lock().unwrap_or_else(PoisonError::into_inner);
            *FREED.wait_while(taken, |taken| *taken).unwrap_or_else(PoisonError::into_inner) = true;
            *self.waited.lock().unwrap_or_else(PoisonError::into_inner) = asked.elapsed();
        }
    }

    pub(crate) fn waited(&self) -> Duration {
        *self.waited.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        if *self.is_held.get_mut() {
            *IS_TAKEN.lock().unwrap_or_else(PoisonError::into_inner) = false;
            FREED.notify_one();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NONE: System = System { addresses: usize::MAX, data: usize::MAX, resident: usize::MAX };

    #[test]
    fn without_a_limit_no_puzzle_waits() {
        let (large, small) = NONE.shares(64, USUAL_LIMIT);
        assert!(large == USUAL_LIMIT && small >= large && NONE.most_threads() >= 64);
    }

    #[test]
    fn all_threads_together_stay_within_each_limit() {
        for limit in [200, 400, 700, 1024, 4096, 30_000].map(|mib| mib * MIB) {
            for (system, each) in [
                (System { addresses: limit, ..NONE }, THREAD_ADDRESSES),
                (System { data: limit, ..NONE }, STACK_BYTES),
                (System { resident: limit, ..NONE }, 0),
            ] {
                let threads = system.most_threads().min(64);
                let (large, small) = system.shares(threads, USUAL_LIMIT);
                let counted = large + threads.saturating_sub(1) * small.min(large);
                let used =
                    FIXED_BYTES + threads * (each + PUZZLE_BYTES) + counted * BYTES_PER_COUNTED;
                assert!(used <= limit && large >= (limit / 10).min(USUAL_LIMIT), "{system:?}");
            }
        }
    }
}
