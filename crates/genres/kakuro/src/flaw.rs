use quadrille_core::InvalidPuzzle;
use quadrille_core::checks::counted;
use quadrille_grid::Dir;

use crate::CrossSums;
use crate::runs::Run;

pub(crate) fn find<const GAPS: bool>(puzzle: &CrossSums<GAPS>) -> Option<InvalidPuzzle> {
    // Across and down: the total of the sums, as long as every run has one.
    let mut totals = [Some(0); 2];
    for run in puzzle.runs() {
        if let Some(flaw) = of_run(run, GAPS) {
            return Some(flaw);
        }
        let total = &mut totals[usize::from(run.dir == Dir::Down)];
        *total = total.zip(run.sum).map(|(total, (_, sum))| total + sum);
    }
    let [Some(across), Some(down)] = totals else { return None };
    let message = || format!("the sums across add up to {across} and those down to {down}");
    (across != down).then(|| InvalidPuzzle::new("grid", message()))
}

fn of_run(run: Run, has_gaps: bool) -> Option<InvalidPuzzle> {
    let cells = || counted(run.len as u32, "cell");
    if run.len > 9 && !has_gaps {
        let message = format!("the {run} has {} and there are only 9 digits", cells());
        return Some(InvalidPuzzle::new("grid", message));
    }
    let (block, sum) = run.sum?;
    let least: u32 = (1..=9).take(if has_gaps { 0 } else { run.len }).sum();
    let most: u32 = (1..=9).rev().take(run.len).sum();
    let why = || format!("is not a sum that {} can make, which is {least} to {most}", cells());
    (sum < least || sum > most).then(|| InvalidPuzzle::of_clue(block, sum, why()))
}
