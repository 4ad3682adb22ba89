//! Keeping room for the stars of one row, column or region.

use std::collections::BTreeSet;

use quadrille_core::Board;
use quadrille_engine::teach::Finding;
use quadrille_grid::Cell;

use crate::units::{Unit, Units, empties, listed, packed, touch};

/// Nobody tries the ways to fill a unit with more free cells than this.
const MOST_CELLS_TRIED: usize = 16;

/// What all the ways to place a unit's stars share.
pub(crate) fn shared(units: &Units, board: &Board, found: &mut Vec<(usize, Finding)>) {
    for unit in units.unfinished() {
        if let Some((rank, finding)) = listed(packed(board, &unit.free, unit.lacks)) {
            found.push((rank, unit.names(finding).with("count", unit.lacks as u32)));
        }
    }
}

/// The cells where a star would leave a unit no way to place its own.
pub(crate) fn blocking(units: &Units, _: &Board, found: &mut Vec<(usize, Finding)>) {
    let all: Vec<&Unit> = units.unfinished().collect();
    for unit in all.iter().filter(|unit| unit.free.len() <= MOST_CELLS_TRIED) {
        let meets = |other: &&Unit| unit.free.iter().any(|&cell| other.is_free(cell));
        let others: Vec<&Unit> = all.iter().copied().filter(meets).collect();
        let (mut blockers, mut used) = (Vec::new(), BTreeSet::new());
        for &star in units.regions.iter().flat_map(|region| &region.free) {
            let mut trial = Trial { units: &others, stars: vec![star], full: BTreeSet::new() };
            if !trial.fits(&unit.free, unit.lacks - usize::from(unit.is_free(star))) {
                blockers.push(star);
                used.append(&mut trial.full);
            }
        }
        if let Some((rank, finding)) = listed(empties(blockers)) {
            let finding = used.iter().fold(finding, |finding, &at| others[at].limits(finding));
            found.push((rank, unit.names(finding)));
        }
    }
}

/// Stars that are being tried.
struct Trial<'a> {
    units: &'a [&'a Unit],
    stars: Vec<Cell>,
    /// Which of `units` have turned a star away.
    full: BTreeSet<usize>,
}

impl Trial<'_> {
    /// Whether `count` more go among `cells`, without touching or overfilling.
    fn fits(&mut self, cells: &[Cell], count: usize) -> bool {
        count == 0
            || cells.iter().enumerate().any(|(at, &cell)| {
                if !self.allows(cell) {
                    return false;
                }
                self.stars.push(cell);
                let fits = self.fits(&cells[at + 1..], count - 1);
                self.stars.pop();
                fits
            })
    }

    fn allows(&mut self, cell: Cell) -> bool {
        if self.stars.iter().any(|&star| touch(star, cell)) {
            return false;
        }
        let tried = |unit: &Unit| self.stars.iter().filter(|&&star| unit.is_free(star)).count();
        let full = self.units.iter().position(|it| it.is_free(cell) && tried(it) >= it.lacks);
        self.full.extend(full);
        full.is_none()
    }
}
