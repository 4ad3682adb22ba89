//! Work on several threads, with the results in the order of the input.
//!
//! Each thread takes the next item for itself and, when it has done the oldest one outstanding,
//! hands on every result that is ready. So no thread wakes another for each item, which would cost
//! as much as solving a small puzzle, and the others run ahead of a slow one until the results
//! that wait behind it fill [`memory::backlog`].

use std::collections::VecDeque;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use crate::exit::Failure;
use crate::memory::{self, STACK_BYTES};

const MOST_THREADS: usize = 1024;
const TICK: Duration = Duration::from_millis(50);

static ABANDONED: AtomicBool = AtomicBool::new(false);

/// Whether results can no longer be written, so that work in progress may as well stop.
pub(crate) fn is_abandoned() -> bool {
    ABANDONED.load(Ordering::Relaxed)
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct JobsArgs {
    /// Work on this many puzzles at once [default: all cores]; fewer if memory is limited
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
}

/// Where results go, one at a time and in order.
pub(crate) trait Sink<R>: Send {
    fn accept(&mut self, result: R) -> Result<(), Failure>;

    /// Called several times a second, to flush and to show progress.
    fn tick(&mut self) -> Result<(), Failure>;

    /// About how much memory `result` holds beyond its own size.
    fn bytes(result: &R) -> usize;
}

impl JobsArgs {
    /// Gives `sink` the result of `work` on each of `items`, until they end or it fails.
    pub(crate) fn run<T, R: Send, S: Sink<R>>(
        self,
        items: impl Iterator<Item = T> + Send,
        work: impl Fn(T) -> R + Sync,
        sink: &mut S,
    ) -> Result<(), Failure> {
        let jobs = self.jobs.or_else(|| thread::available_parallelism().ok());
        let threads = memory::threads(jobs.map_or(1, NonZero::get).min(MOST_THREADS));
        memory::plan_for(threads);
        let items = Mutex::new(items.enumerate().fuse());
        let queue = Queue::new(sink);
        let worker = || {
            while let Some((index, item)) = next(&items) {
                if !queue.deliver(index, work(item)) {
                    break;
                }
                if threads == 0 {
                    queue.tick();
                }
            }
        };
        queue.serve(threads, &worker);
        lock(&queue.state).failure.take().map_or(Ok(()), Err)
    }
}

fn next<T>(items: &Mutex<impl Iterator<Item = T>>) -> Option<T> {
    lock(items).next()
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Queue<'a, R, S> {
    state: Mutex<State<'a, R, S>>,
    drained: Condvar,
}

struct State<'a, R, S> {
    sink: &'a mut S,
    /// The index of the item that the front of `waiting` is for.
    oldest: usize,
    waiting: VecDeque<Option<R>>,
    bytes: usize,
    failure: Option<Failure>,
}

impl<'a, R: Send, S: Sink<R>> Queue<'a, R, S> {
    fn new(sink: &'a mut S) -> Self {
        let state = State { sink, oldest: 0, waiting: VecDeque::new(), bytes: 0, failure: None };
        Queue { state: Mutex::new(state), drained: Condvar::new() }
    }

    /// Runs `worker` on up to `threads` threads, or else on this one, and ticks until all have ended.
    fn serve(&self, threads: usize, worker: &(impl Fn() + Sync)) {
        thread::scope(|scope| {
            let (alive, ended) = mpsc::channel::<()>();
            let spawn = |_: &usize| {
                let alive = alive.clone();
                let builder = thread::Builder::new().stack_size(STACK_BYTES);
                let body = move || {
                    let _alive = alive;
                    worker();
                };
                builder.spawn_scoped(scope, body).is_ok()
            };
            if (0..threads).take_while(spawn).count() == 0 {
                worker();
            }
            drop(alive);
            while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                self.tick();
            }
        });
    }

    fn tick(&self) {
        self.attempt(&mut lock(&self.state), |state| state.sink.tick());
    }

    /// Takes the result for item `index`, and says whether to go on.
    fn deliver(&self, index: usize, result: R) -> bool {
        let mut state = lock(&self.state);
        let was_full = state.bytes > memory::backlog();
        self.attempt(&mut state, |state| state.insert(index, result));
        if was_full {
            self.drained.notify_all();
        }
        let is_full = |state: &mut State<'a, R, S>| {
            state.failure.is_none() && state.bytes > memory::backlog()
        };
        self.drained.wait_while(state, is_full).is_ok_and(|state| state.failure.is_none())
    }

    fn attempt(
        &self,
        state: &mut State<'a, R, S>,
        step: impl FnOnce(&mut State<'a, R, S>) -> Result<(), Failure>,
    ) {
        if state.failure.is_none()
            && let Err(failure) = step(state)
        {
            state.failure = Some(failure);
            ABANDONED.store(true, Ordering::Relaxed);
            self.drained.notify_all();
        }
    }
}

impl<R, S: Sink<R>> State<'_, R, S> {
    fn insert(&mut self, index: usize, result: R) -> Result<(), Failure> {
        let bytes = |result: &R| size_of::<R>() + S::bytes(result);
        let slot = index - self.oldest;
        if self.waiting.len() <= slot {
            self.waiting.resize_with(slot + 1, || None);
        }
        self.bytes += bytes(&result);
        self.waiting[slot] = Some(result);
        while let Some(result) = self.waiting.front_mut().and_then(Option::take) {
            self.waiting.pop_front();
            self.oldest += 1;
            self.bytes -= bytes(&result);
            self.sink.accept(result)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;

    use super::*;

    /// Collects results that each count as `BYTES` bytes.
    #[derive(Default)]
    struct Collect<const BYTES: usize>(Vec<usize>);

    impl<const BYTES: usize> Sink<usize> for Collect<BYTES> {
        fn accept(&mut self, result: usize) -> Result<(), Failure> {
            self.0.push(result);
            Ok(())
        }

        fn tick(&mut self) -> Result<(), Failure> {
            Ok(())
        }

        fn bytes(_: &usize) -> usize {
            BYTES
        }
    }

    const TWO: JobsArgs = JobsArgs { jobs: NonZero::new(2) };

    #[test]
    fn a_slow_item_holds_up_neither_the_others_nor_their_order() {
        let (done, all_done) = mpsc::channel();
        let all_done = Mutex::new(all_done);
        let work = |item| {
            match item {
                0 => lock(&all_done).recv_timeout(Duration::from_secs(60)).unwrap(),
                9_999 => done.send(()).unwrap(),
                _ => {}
            }
            item
        };
        let mut sink = Collect::<100>::default();
        TWO.run(0..10_000, work, &mut sink).unwrap();
        assert!(sink.0.into_iter().eq(0..10_000));
    }

    #[test]
    fn the_backlog_behind_a_slow_item_is_bounded() {
        let started = AtomicUsize::new(0);
        let work = |item| {
            if item == 0 {
                thread::sleep(Duration::from_millis(200));
                return started.load(Ordering::SeqCst);
            }
            started.fetch_add(1, Ordering::SeqCst);
            item
        };
        let mut sink = Collect::<{ (64 << 20) / 10 }>::default();
        TWO.run(0..1000, work, &mut sink).unwrap();
        assert!(sink.0[0] <= 10, "{} items ran ahead", sink.0[0]);
        assert_eq!(sink.0.len(), 1000);
    }
}
