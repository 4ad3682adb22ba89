//! Holding Ondulo's searches to the limits.

use quadrille_core::{IllegalMove, Puzzle, Report};
use quadrille_engine::{Interrupt, Limits};
use quadrille_ondulo::{Move, Ondulo, State, Stopped};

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

/// A puzzle that refuses every move once the limits are reached. A saved game may have
/// millions, which take seconds to replay.
#[derive(Clone, Copy)]
pub(super) struct Limited<'a>(pub(super) &'a Ondulo, pub(super) &'a Limits<'a>);

impl Puzzle for Limited<'_> {
    type State = State;
    type Move = Move;

    fn start(&self) -> State {
        self.0.start()
    }

    fn play(&self, state: &mut State, step: Move) -> Result<(), IllegalMove> {
        if self.1.should_stop() {
            return Err(IllegalMove::new(Interrupt::Stopped.to_string()));
        }
        self.0.play(state, step)
    }

    fn check(&self, state: &State) -> Report {
        self.0.check(state)
    }
}
