//! Narrowing the digits of each cell before any literal is made. Sets of bits do in a few
//! microseconds what would take thousands of clauses.

use std::collections::VecDeque;

use quadrille_engine::Model;
use quadrille_grid::{Dir, Grid};

use crate::Run;
use crate::candidates::Digits;
use crate::open_run::OpenRun;

/// Runs that wait to be looked at, each at most once.
struct Queue {
    runs: VecDeque<u32>,
    is_waiting: Vec<bool>,
}

impl Queue {
    fn of_all(count: usize) -> Queue {
        Queue { runs: (0..count as u32).collect(), is_waiting: vec![true; count] }
    }

    #[inline]
    fn push(&mut self, run: u32) {
        if !std::mem::replace(&mut self.is_waiting[run as usize], true) {
            self.runs.push_back(run);
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<u32> {
        self.runs.pop_front().inspect(|&run| self.is_waiting[run as usize] = false)
    }
}

/// Narrows `digits` until every run agrees with them, and drops the runs that are then filled in.
/// `None` if a run cannot be filled, or the model gives up.
pub(crate) fn narrow<const GAPS: bool>(
    runs: &mut Vec<Run>,
    digits: &mut Grid<Digits>,
    model: &mut Model<'_>,
) -> Option<()> {
    let mut runs_through = Grid::new(digits.size(), [0; 2]);
    for (id, run) in (0..).zip(&*runs) {
        run.cells().for_each(|cell| runs_through[cell][usize::from(run.dir == Dir::Down)] = id);
    }
    let mut is_filled = vec![false; runs.len()];
    // A close look at a run waits until a glance finds nothing anywhere.
    let (mut glances, mut close_looks) = (Queue::of_all(runs.len()), Queue::of_all(runs.len()));
    while let Some((id, closely)) =
        glances.pop().map(|id| (id, false)).or_else(|| Some((close_looks.pop()?, true)))
    {
        let run = runs[id as usize];
        if is_filled[id as usize] {
            continue;
        }
        model.proceed(16 * run.len).then_some(())?;
        let open = OpenRun::<GAPS>::new(run, digits)?;
        let narrowed = open.narrowed(closely)?;
        let (mut has_changed, mut is_decided) = (false, true);
        for (cell, after) in open.cells(run).zip(narrowed) {
            is_decided &= after.is_power_of_two();
            if std::mem::replace(&mut digits[cell], after) != after {
                let crossing = runs_through[cell][usize::from(run.dir != Dir::Down)];
                glances.push(crossing);
                close_looks.push(crossing);
                has_changed = true;
            }
        }
        if open.is_narrowed_exactly() {
            is_filled[id as usize] = is_decided;
        } else if has_changed {
            glances.push(id);
            close_looks.push(id);
        }
    }
    let mut is_filled = is_filled.into_iter();
    runs.retain(|_| is_filled.next() == Some(false));
    Some(())
}
