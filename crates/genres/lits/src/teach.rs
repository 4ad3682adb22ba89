//! What solvers see at a glance and a search would have to try, for hints.

use std::collections::BTreeMap;

use quadrille_core::checks::rule;
use quadrille_engine::{Citation, Lit, Model};
use quadrille_grid::{Cell, Grid};

/// The clauses grow with the pieces times the cells, and nobody takes in a larger region at a glance.
const LARGEST_REGION: usize = 30;

/// Adds, to the citation of `region`, what holds for every piece that is left in it. `covers` has
/// each cell of each piece in order, with the piece's shape and literal.
pub(crate) fn pieces_at_a_glance(
    region: &[Cell],
    covers: &[(Cell, usize, Lit)],
    covered_by: &Grid<[Lit; 4]>,
    shaded: &Grid<Lit>,
    model: &mut Model<'_>,
) {
    if region.len() <= LARGEST_REGION {
        shared_by_all_pieces(region, covers, covered_by, shaded, model);
    }
    model.cite(|| {
        Citation::area(rule::SHAPE, region.iter().copied(), format!("the region at {}", region[0]))
            .needs_exactly(4, "shaded cell", "")
            .with_obvious_empties()
    });
    model.at_most(4, region.iter().map(|&cell| shaded[cell]));
}

fn shared_by_all_pieces(
    region: &[Cell],
    covers: &[(Cell, usize, Lit)],
    covered_by: &Grid<[Lit; 4]>,
    shaded: &Grid<Lit>,
    model: &mut Model<'_>,
) {
    let mut pieces: BTreeMap<(Lit, usize), Vec<Cell>> = BTreeMap::new();
    covers
        .iter()
        .for_each(|&(cell, shape, lit)| pieces.entry((lit, shape)).or_default().push(cell));
    for &cell in region {
        let elsewhere = pieces.iter().filter(|(_, cells)| !cells.contains(&cell));
        let elsewhere: Vec<Lit> = elsewhere.map(|(&(piece, _), _)| piece).collect();
        elsewhere.iter().for_each(|&piece| model.implies(piece, !shaded[cell]));
        model.clause(elsewhere.into_iter().chain([shaded[cell]]));
        for (shape, &covered) in
            covered_by[cell].iter().enumerate().filter(|(_, it)| **it != Lit::FALSE)
        {
            let others =
                pieces.iter().filter(|((_, its), cells)| *its != shape || !cells.contains(&cell));
            model.clause(others.map(|(&(piece, _), _)| piece).chain([covered]));
        }
    }
    model.cite(|| Citation::general(rule::SQUARE, "no 2×2 square may be all shaded"));
    for (&(piece, _), cells) in &pieces {
        let is_met =
            |square: &[Cell; 4]| square.iter().filter(|cell| cells.contains(cell)).count() > 1;
        for square in squares_at(cells, shaded).filter(is_met) {
            let rest = square.into_iter().filter(|cell| !cells.contains(cell));
            model.clause(rest.map(|cell| !shaded[cell]).chain([!piece]));
        }
    }
}

/// The 2×2 squares that hold any of `cells`.
fn squares_at(cells: &[Cell], board: &Grid<Lit>) -> impl Iterator<Item = [Cell; 4]> + use<> {
    const SQUARE: [(isize, isize); 4] = [(0, 0), (0, 1), (1, 0), (1, 1)];
    let size = board.size();
    let corners =
        cells.iter().flat_map(|&cell| SQUARE.map(|(rows, cols)| size.offset(cell, (-rows, -cols))));
    let mut corners: Vec<Cell> = corners.flatten().collect();
    corners.sort_unstable();
    corners.dedup();
    corners.into_iter().filter_map(move |corner| {
        let [a, b, c, d] = SQUARE.map(|delta| size.offset(corner, delta));
        Some([a?, b?, c?, d?])
    })
}
