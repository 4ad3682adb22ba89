//! A quick estimate of where the tutor would have work, from solving with the basic techniques.

use quadrille_engine::propose::{Draft, completes_square};
use quadrille_grid::{Cell, Grid, Regions};

use super::shape;
use crate::Lits;

/// About what a step adds to the sum behind the rating: one that drops the pieces that would complete
/// a square, one that also drops twins, and any that is harder.
const SQUARES: u32 = 15;
const TWINS: u32 = 21;
const HARDER: u32 = 70;

type Piece = [Cell; 4];

pub(super) fn estimate(draft: &Draft<Lits>) -> Vec<(Cell, u32)> {
    let regions = draft.puzzle().rooms.regions();
    let size = regions.size();
    let mut solver = Solver {
        regions,
        pieces: regions.iter().map(|cells| pieces_in(cells, regions)).collect(),
        known: Grid::new(size, false),
        shaded: Grid::new(size, false),
        waiting: (0..regions.count()).collect(),
        failed: vec![0; regions.count()],
    };
    let mut work = Vec::new();
    loop {
        while let Some(id) = solver.waiting.pop() {
            solver.narrow(id, 0, draft);
        }
        let open: Vec<usize> =
            (0..regions.count()).filter(|&id| solver.pieces[id].len() > 1).collect();
        let mut steps = [SQUARES, TWINS, HARDER]
            .into_iter()
            .flat_map(|load| open.iter().map(move |&id| (id, load)));
        match steps.find_map(|(id, load)| Some((solver.narrow(id, load, draft)?, load))) {
            Some(step) => work.push(step),
            None => return work,
        }
    }
}

/// Every piece that fits in a region.
fn pieces_in(cells: &[Cell], regions: &Regions) -> Vec<Piece> {
    /// The other three cells, from the first in reading order.
    #[rustfmt::skip]
    const FORMS: [[(isize, isize); 3]; 18] = [
        [(0, 1), (0, 2), (0, 3)], [(1, 0), (2, 0), (3, 0)], [(0, 1), (0, 2), (1, 0)],
        [(0, 1), (0, 2), (1, 1)], [(0, 1), (0, 2), (1, 2)], [(1, 0), (1, 1), (1, 2)],
        [(1, -1), (1, 0), (1, 1)], [(1, -2), (1, -1), (1, 0)], [(0, 1), (1, 0), (2, 0)],
        [(1, 0), (1, 1), (2, 0)], [(1, 0), (2, 0), (2, 1)], [(0, 1), (1, 1), (2, 1)],
        [(1, -1), (1, 0), (2, 0)], [(1, 0), (2, -1), (2, 0)], [(0, 1), (1, -1), (1, 0)],
        [(0, 1), (1, 1), (1, 2)], [(1, 0), (1, 1), (2, 1)], [(1, -1), (1, 0), (2, -1)],
    ];
    let laid = |first: Cell, [b, c, d]: [(isize, isize); 3]| {
        let at = |delta| {
            regions.size().offset(first, delta).filter(|&it| regions.id(it) == regions.id(first))
        };
        Some([first, at(b)?, at(c)?, at(d)?])
    };
    let firsts = &cells[..cells.len().saturating_sub(3)];
    firsts.iter().flat_map(|&first| FORMS.iter().filter_map(move |&it| laid(first, it))).collect()
}

struct Solver<'a> {
    regions: &'a Regions,
    /// For each region, the pieces that agree with what is known.
    pieces: Vec<Vec<Piece>>,
    known: Grid<bool>,
    shaded: Grid<bool>,
    /// The regions in which something has been decided.
    waiting: Vec<usize>,
    /// For each region, the load of the hardest step that gave nothing since a mark was made nearby.
    failed: Vec<u32>,
}

impl Solver<'_> {
    /// Takes the step with this `load` in a region, and gives a cell that it decides.
    fn narrow(&mut self, id: usize, load: u32, draft: &Draft<Lits>) -> Option<Cell> {
        if load > 0 && load <= self.failed[id] {
            return None;
        }
        self.failed[id] = load;
        let cells = self.regions.cells(id);
        let mut pieces = std::mem::take(&mut self.pieces[id]);
        let shaded = cells.iter().filter(|&&cell| self.shaded[cell]).count();
        pieces.retain(|piece| {
            piece.iter().all(|&cell| self.shaded[cell] || !self.known[cell])
                && piece.iter().filter(|&&cell| self.shaded[cell]).count() == shaded
        });
        let is_left = |&piece: &Piece| match load {
            0 => true,
            SQUARES => !self.makes_square(piece),
            TWINS => !self.makes_square(piece) && !self.has_twin(piece),
            _ => piece.iter().all(|&cell| draft.fills(cell)),
        };
        let left: Vec<Piece> = pieces.iter().copied().filter(is_left).collect();
        self.pieces[id] = pieces;
        let mut decided = None;
        for &cell in cells {
            let covers = || left.iter().filter(|piece| piece.contains(&cell)).count();
            if !self.known[cell] && [0, left.len()].contains(&covers()) {
                self.mark(cell, draft.fills(cell));
                decided = Some(cell);
            }
        }
        decided
    }

    fn mark(&mut self, cell: Cell, is_shaded: bool) {
        (self.known[cell], self.shaded[cell]) = (true, is_shaded);
        let id = self.regions.id(cell).filter(|id| self.waiting.last() != Some(id));
        self.waiting.extend(id);
        for other in self.known.size().ring(cell).into_iter().flatten() {
            self.regions.id(other).into_iter().for_each(|id| self.failed[id] = 0);
            if is_shaded && !self.known[other] && completes_square(&self.shaded, other) {
                self.mark(other, false);
            }
        }
    }

    fn makes_square(&mut self, piece: Piece) -> bool {
        let before = piece.map(|cell| std::mem::replace(&mut self.shaded[cell], true));
        let makes = piece.iter().any(|&cell| completes_square(&self.shaded, cell));
        piece.into_iter().zip(before).for_each(|(cell, was)| self.shaded[cell] = was);
        makes
    }

    /// Whether it touches a piece of its own shape that is known.
    fn has_twin(&self, piece: Piece) -> bool {
        let beside = piece.into_iter().flat_map(|cell| self.known.size().neighbours(cell));
        let mut others = beside.filter(|&it| self.shaded[it]).filter_map(|it| self.regions.id(it));
        others.any(|id| matches!(self.pieces[id][..], [only] if shape(only) == shape(piece)))
    }
}
