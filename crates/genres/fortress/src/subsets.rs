//! Rows whose free guards stand in as many columns, and the other way round.

use std::collections::BTreeSet;

use quadrille_core::{Board, Mark, Move};
use quadrille_engine::teach::{Finding, Term};
use quadrille_grid::Cell;

use crate::Fortress;

/// Nobody compares the lines of a larger board.
const LARGEST_SIDE: usize = 30;

/// The line that a cell is in, and the term for some such lines.
type Axis = (fn(Cell) -> usize, fn(Vec<usize>) -> Term);
const AXES: [Axis; 2] = [(Cell::row, Term::Rows), (Cell::col, Term::Columns)];

pub(crate) fn find(puzzle: &Fortress, board: &Board, found: &mut Vec<Finding>) {
    let side = board.size().rows().max(board.size().cols());
    if side > LARGEST_SIDE {
        return;
    }
    let guards = || puzzle.clues.filled().map(|(cell, _)| cell);
    let free = || guards().filter(|&cell| board.get(cell) == Mark::Undecided);
    for [(line, lines), (cross, crosses)] in [AXES, [AXES[1], AXES[0]]] {
        let mut met = vec![BTreeSet::new(); side];
        free().for_each(|cell| _ = met[line(cell)].insert(cross(cell)));
        let few: Vec<usize> = (0..side).filter(|&at| (2..=3).contains(&met[at].len())).collect();
        for set in twos_and_threes(&few) {
            let crossing: BTreeSet<usize> = set.iter().flat_map(|&at| &met[at]).copied().collect();
            if crossing.len() != set.len() {
                continue;
            }
            let is_own = |cell: &Cell| set.contains(&line(*cell));
            let is_crossed = |cell: &Cell| crossing.contains(&cross(*cell));
            let others = free().filter(|cell| is_crossed(cell) && !is_own(cell));
            let finding = Finding::new(others.map(|cell| Move::set(cell, Mark::Empty)))
                .from_clues(guards().filter(is_own).chain(guards().filter(is_crossed)))
                .from_marks(guards().filter(is_own))
                .costing(4 * (set.len() as u32 - 2))
                .with("crossing", crosses(crossing.iter().copied().collect()));
            found.push(finding.with("lines", lines(set)));
        }
    }
}

fn twos_and_threes(items: &[usize]) -> Vec<Vec<usize>> {
    let mut sets = Vec::new();
    for (first, &a) in items.iter().enumerate() {
        for (second, &b) in items.iter().enumerate().skip(first + 1) {
            sets.push(vec![a, b]);
            sets.extend(items[second + 1..].iter().map(|&c| vec![a, b, c]));
        }
    }
    sets
}
