//! The last resort for cells with no region: joining the regions beside them.

use std::collections::BTreeSet;

use quadrille_engine::Interrupt;
use quadrille_engine::propose::Dice;
use quadrille_grid::{Cell, Regions};

use super::Job;
use super::layers::{OPEN, is_region};
use super::plan::Plan;

const TRIES_PER_CELL: usize = 6;
const EFFORT_PER_TRY: u64 = 50;

impl Job<'_> {
    /// Gives some free cells, or all, to the regions beside them. A choice that plainly leaves no
    /// answer is taken back, since few of the ways to give out many cells leave one.
    pub(super) fn join_free_cells(&mut self, plan: &Plan) -> Result<Option<Plan>, Interrupt> {
        if !plan.spec.last_resort || !plan.spec.has_free_cells() {
            return Ok(None);
        }
        let (cells, mut labels) = (cells_to_join(plan, &mut self.search.dice), plan.labels());
        // The choices still to try: a position in `cells`, and a label for that cell.
        let mut choices: Vec<(usize, String)> = Vec::new();
        let mut next = (!cells.is_empty()).then_some(0);
        for _ in 0..TRIES_PER_CELL * cells.len() {
            self.search.go_on()?;
            if let Some(at) = next {
                let beside = plan.size().neighbours(cells[at]).map(|other| &labels[other]);
                let beside: BTreeSet<&String> = beside.filter(|label| is_region(label)).collect();
                choices.extend(
                    self.search.dice.shuffled(beside).into_iter().map(|it| (at, it.clone())),
                );
            }
            let Some((at, label)) = choices.pop() else { break };
            cells[at..].iter().for_each(|&cell| OPEN.clone_into(&mut labels[cell]));
            labels[cells[at]] = label;
            next = match plan.redrawn(&plan.spec.tokens, &labels) {
                Some(joined) if !self.is_impossible(&joined.loosest(), EFFORT_PER_TRY)? => {
                    if at + 1 == cells.len() {
                        return Ok(Some(joined));
                    }
                    Some(at + 1)
                }
                _ => None,
            };
        }
        Ok(None)
    }
}

/// The whole of each small patch of free cells and part of each other one. Every cell touches a
/// region or an earlier cell. At times a patch is left out, since it may have to be a region itself.
fn cells_to_join(plan: &Plan, dice: &mut Dice) -> Vec<Cell> {
    let (size, mut cells) = (plan.size(), Vec::new());
    let mut is_taken = plan.labels().map(|label| is_region(label));
    let largest_whole = [3, 8, size.area()][dice.below(3)];
    let percent_left_out = [0, 0, 25][dice.below(3)];
    for patch in Regions::components(size, |cell| plan.spec.free[cell]).iter() {
        if dice.percent(percent_left_out) {
            continue;
        }
        let is_small = patch.len() <= largest_whole;
        for _ in 0..if is_small { patch.len() } else { dice.below(patch.len().div_ceil(3)) } {
            let is_next =
                |&&cell: &&Cell| !is_taken[cell] && size.neighbours(cell).any(|it| is_taken[it]);
            let Some(&cell) = dice.pick(patch.iter().filter(is_next)) else { break };
            is_taken[cell] = true;
            cells.push(cell);
        }
    }
    cells
}
