//! The plainest deduction about groups of their own size, made on numbers and not on literals.

use super::scratch::{Flood, Marks, Padded};
use crate::limits::Budget;

/// A larger group is left to the propagators, since each step would walk all of it again.
const LARGEST: u32 = 32;
/// Each sweep of the board gains less than the last.
const MOST_SWEEPS: usize = 4;

/// Lets each group of equal `numbers` that is too small take its only way out, while it has one.
/// An empty cell is 0, and the margin is `u32::MAX`.
pub(crate) fn grow_groups(numbers: &mut [u32], layout: Padded, budget: &Budget<'_>) {
    let (mut group, mut joined) = (Flood::new(layout.len()), Flood::new(layout.len()));
    let (mut examined, mut is_whole) = (Marks::new(layout.len()), vec![false; layout.len()]);
    for sweep in 0..MOST_SWEEPS {
        let mut has_grown = false;
        examined.clear();
        for step in 0..layout.len() {
            let first = if sweep % 2 == 0 { step } else { layout.len() - 1 - step };
            let area = numbers[first];
            if is_whole[first] || examined.contains(first) || !(2..=LARGEST).contains(&area) {
                continue;
            }
            loop {
                let equal =
                    |cell| layout.neighbours(cell).into_iter().filter(|&it| numbers[it] == area);
                let has_enough = group.fill(first, None, area as usize, equal);
                budget.spend(16 * group.queue.len());
                for &cell in &group.queue {
                    examined.insert(cell as usize);
                    is_whole[cell as usize] = has_enough;
                }
                let mut fits = |exit: usize| {
                    let joins_another = equal(exit).any(|cell| !group.seen.contains(cell));
                    !(joins_another && joined.fill(exit, None, area as usize + 1, equal))
                };
                let around = group.queue.iter().flat_map(|&cell| layout.neighbours(cell as usize));
                let mut exits =
                    around.filter(|&cell| !has_enough && numbers[cell] == 0 && fits(cell));
                let Some(exit) = exits.next().filter(|&exit| exits.all(|other| other == exit))
                else {
                    break;
                };
                (numbers[exit], has_grown) = (area, true);
            }
        }
        if !has_grown {
            return;
        }
    }
}
