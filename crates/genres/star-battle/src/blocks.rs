//! Counting 2×2 blocks instead of cells. A block has at most one star, so on a crowded board nearly
//! every block needs one, which a search is slow to find out cell by cell.

use std::collections::BTreeMap;

use quadrille_engine::{Lit, Model};
use quadrille_grid::{Cell, Corner, Grid, Point, Regions};

/// Counts the blocks of each two lines side by side and of each region, which have `stars` each, in
/// every way that blocks can tile them. The grid must be square.
pub(crate) fn count(stars: usize, regions: &Regions, star: &Grid<Lit>, model: &mut Model<'_>) {
    let (size, side) = (star.size(), star.size().rows());
    // A block is named by its middle corner. Those on the frame are cut short.
    let has_star = |corner: Corner| {
        let centre = Point::new(2 * corner.row(), 2 * corner.col());
        model.any(size.touching(centre).map(|cell| star[cell]))
    };
    let blocks: Vec<Lit> = size.corners().map(has_star).collect();
    let block = |row, col| blocks[size.corner_index(Corner::new(row, col))];
    for (line, first) in (1..side).flat_map(|line| [(line, 0), (line, 1)]) {
        let along = (first..=side).step_by(2);
        let (across, down): (Vec<_>, Vec<_>) =
            along.map(|at| (block(line, at), block(at, line))).unzip();
        for lits in [across, down] {
            model.count_by_halves(2 * stars..=2 * stars, &lits);
        }
        if !model.proceed(side) {
            return;
        }
    }
    for region in regions.iter() {
        for shift in [(0, 0), (1, 1), (0, 1), (1, 0)] {
            let part = |((row, col), cells): ((usize, usize), Vec<Cell>)| {
                if cells.len() == 4 {
                    return block(row, col);
                }
                let part = model.any(cells.iter().map(|&cell| star[cell]));
                model.implies(part, block(row, col));
                part
            };
            let parts: Vec<Lit> = by_block(region, shift).into_iter().map(part).collect();
            model.exactly(stars, parts);
        }
        if !model.proceed(16 * region.len()) {
            return;
        }
    }
}

/// The cells in each block of a tiling that is shifted by no or one row, and no or one column.
fn by_block(cells: &[Cell], shift: (usize, usize)) -> BTreeMap<(usize, usize), Vec<Cell>> {
    let middle = |at: usize, shift: usize| ((at + shift) | 1) - shift;
    let mut blocks: BTreeMap<_, Vec<Cell>> = BTreeMap::new();
    for &cell in cells {
        let corner = (middle(cell.row(), shift.0), middle(cell.col(), shift.1));
        blocks.entry(corner).or_default().push(cell);
    }
    blocks
}
