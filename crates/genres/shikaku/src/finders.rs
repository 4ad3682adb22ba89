//! Narrowing down a clue's rectangles.

use std::ptr;

use quadrille_core::Board;
use quadrille_engine::teach::{Finding, Term};
use quadrille_grid::{Cell, Grid};

use crate::fits::{Fit, Fits};
use crate::rectangles::Rectangle;

/// A clue with more rectangles than this is not tried against its neighbours.
const MOST_TRIED: usize = 12;
/// A step names no more stranded cells than this.
const MOST_NAMED: usize = 3;

/// The clues with one rectangle left.
pub(crate) fn only_rectangles(fits: &Fits<'_>, board: &Board, found: &mut Vec<Finding>) {
    let decided = fits.all.iter().filter(|fit| fit.is_listed && fit.left.len() == 1);
    found.extend(decided.filter_map(|fit| fits.finding(fit, &fit.left, board)));
}

/// The cells that all of a clue's rectangles cover.
pub(crate) fn shared_cells(fits: &Fits<'_>, board: &Board, found: &mut Vec<Finding>) {
    found.extend(fits.open().filter_map(|fit| fits.finding(fit, &fit.left, board)));
}

/// The cells that only one clue can reach, where that `decides` its rectangle or where it does not.
pub(crate) fn only_clues(decides: bool) -> impl Fn(&Fits<'_>, &Board, &mut Vec<Finding>) {
    move |fits, board, found| {
        let claims = claims(fits, board);
        for fit in fits.open() {
            let covering = |cell| fit.left.iter().copied().filter(move |it| it.contains(cell));
            let cells = fit.left.iter().flat_map(|rectangle| rectangle.cells());
            let best = cells
                .filter(|&cell| claims[cell].len() == 1)
                .min_by_key(|&cell| covering(cell).count());
            let Some(cell) = best else { continue };
            let kept: Vec<Rectangle> = covering(cell).collect();
            if kept.len() < fit.left.len() && (kept.len() == 1) == decides {
                let finding = fits.finding(fit, &kept, board);
                found.extend(finding.map(|it| fits.citing_cover(it, cell).with("cell", cell)));
            }
        }
    }
}

/// Drops the rectangles that miss a cell, and overlap every other rectangle that covers it.
pub(crate) fn stranded_cells(fits: &Fits<'_>, board: &Board, found: &mut Vec<Finding>) {
    let claims = claims(fits, board);
    for fit in fits.open().filter(|fit| fit.left.len() <= MOST_TRIED) {
        let others = rivals(fit, &claims).into_iter().filter(|other| other.is_listed);
        let mut cells: Vec<Cell> =
            others.flat_map(|it| &it.left).flat_map(|it| it.cells()).collect();
        cells.sort_unstable();
        cells.dedup();
        cells.retain(|&cell| fits.puzzle.clues[cell].is_none());
        let strands = |rectangle: Rectangle, cell: Cell| {
            let is_blocked = |other: &&Fit| {
                let mut covering = other.left.iter().filter(|it| it.contains(cell));
                ptr::eq(*other, fit) || other.is_listed && covering.all(|it| it.meets(rectangle))
            };
            !rectangle.contains(cell) && claims[cell].iter().all(is_blocked)
        };
        let (kept, named) = sift(fit, &cells, strands);
        let Some(finding) = fits.finding(fit, &kept, board).filter(|_| !named.is_empty()) else {
            continue;
        };
        let finding = named.iter().fold(finding, |it, &cell| fits.citing_cover(it, cell));
        found.push(finding.with("cells", Term::Cells(named)));
    }
}

/// The rectangles of `fit` that are left by the few of `cells` that rule out most, and those cells.
fn sift(
    fit: &Fit,
    cells: &[Cell],
    rules_out: impl Fn(Rectangle, Cell) -> bool,
) -> (Vec<Rectangle>, Vec<Cell>) {
    let (mut kept, mut named) = (fit.left.clone(), Vec::new());
    while named.len() < MOST_NAMED {
        let count = |cell| kept.iter().filter(|&&it| rules_out(it, cell)).count();
        let best = cells.iter().map(|&cell| (count(cell), cell)).max_by_key(|&(count, _)| count);
        let Some((1.., cell)) = best else { break };
        kept.retain(|&it| !rules_out(it, cell));
        named.push(cell);
    }
    (kept, named)
}

/// For each cell, the clues that may cover it.
fn claims<'a>(fits: &'a Fits<'_>, board: &Board) -> Grid<Vec<&'a Fit>> {
    let mut claims: Grid<Vec<&Fit>> = Grid::new(board.size(), Vec::new());
    for fit in &fits.all {
        for cell in fit.left.iter().flat_map(|rectangle| rectangle.cells()) {
            if claims[cell].last().is_none_or(|&last| !ptr::eq(last, fit)) {
                claims[cell].push(fit);
            }
        }
    }
    claims
}

/// The other clues that may cover a cell that `fit` may.
fn rivals<'a>(fit: &Fit, claims: &Grid<Vec<&'a Fit>>) -> Vec<&'a Fit> {
    let cells = fit.left.iter().flat_map(|rectangle| rectangle.cells());
    let mut rivals: Vec<&Fit> = cells.flat_map(|cell| &claims[cell]).copied().collect();
    rivals.retain(|other| other.clue != fit.clue);
    rivals.sort_unstable_by_key(|other| other.clue);
    rivals.dedup_by_key(|other| other.clue);
    rivals
}
