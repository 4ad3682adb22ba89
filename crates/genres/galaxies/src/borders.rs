//! Drawing the borders that follow from the cells that galaxies already have.

use quadrille_core::{Board, Mark, Move};
use quadrille_engine::teach::{Finding, Term};
use quadrille_grid::{Cell, Grid};

use crate::Galaxies;
use crate::chart::{Chart, Reasons};

/// A step names no more galaxies than this.
const MOST_GALAXIES: usize = 4;

/// Joins the cells that each centre touches, and parts those of different centres.
pub(crate) fn centres(puzzle: &Galaxies, board: &Board, found: &mut Vec<Finding>) {
    let size = board.size();
    let mut homes = Grid::new(size, None);
    for (home, centre) in puzzle.centres() {
        size.touching(centre).for_each(|cell| homes[cell] = Some(home));
    }
    let (mut moves, mut clues) = (Vec::new(), Vec::new());
    for (edge, [a, b]) in size.inner_edges().filter(|&(it, _)| board.get(it) == Mark::Undecided) {
        if let Some((a, b)) = homes[a].zip(homes[b]) {
            moves.push(Move::set(edge, if a == b { Mark::Empty } else { Mark::Line }));
            clues.extend([a, b]);
        }
    }
    found.push(Finding::new(moves).from_clues(clues));
}

/// Mirrors the marks of the galaxies that this `closes`, or of those that it does not.
pub(crate) fn mirror(chart: &Chart<'_>, closes: bool, found: &mut Vec<Finding>) {
    let is_ready = |&id: &usize| {
        let (moves, is_closed) = chart.outline(id, &[], &mut Reasons::default());
        let is_border = |step: &Move| matches!(step, Move::Set(_, Mark::Line));
        let is_lopsided =
            |&cell: &Cell| chart.opposite(id, cell).is_some_and(|it| chart.owners[it].is_none());
        is_closed == closes
            && (moves.iter().any(is_border) || chart.bodies[id].iter().any(is_lopsided))
    };
    let ready: Vec<usize> = (0..chart.centres.len()).filter(is_ready).collect();
    for ids in ready.chunks(MOST_GALAXIES) {
        let homes: Vec<Cell> = ids.iter().map(|&id| chart.home(id)).collect();
        let mut reasons = Reasons::default();
        reasons.centres.extend(&homes);
        let moves = ids.iter().flat_map(|&id| chart.outline(id, &[], &mut reasons).0).collect();
        found.push(reasons.finding(moves).with("galaxies", Term::Cells(homes)));
    }
}
