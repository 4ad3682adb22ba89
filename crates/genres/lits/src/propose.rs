use quadrille_engine::Limits;
use quadrille_engine::propose::{
    Brief, Dice, Draft, Propose, completes_square, grow_regions, reassign_cell,
};
use quadrille_grid::{Cell, Grid, Size};

use crate::Lits;

impl Propose for Lits {
    fn propose(brief: &Brief, dice: &mut Dice, _: &Limits<'_>) -> Option<Draft<Self>> {
        let size = brief.size();
        let mut pieces = Pieces::new(size);
        let mut frontier = vec![dice.cell(size)];
        while !frontier.is_empty() {
            let first = frontier.swap_remove(dice.below(frontier.len()));
            if let Some(piece) =
                (0..brief.by_level([12, 6, 4, 3])).find_map(|_| pieces.try_at(first, dice))
            {
                frontier.extend(piece.into_iter().flat_map(|cell| size.neighbours(cell)));
            }
        }
        let appetites: Vec<usize> = pieces.shapes.iter().map(|_| dice.between(20, 100)).collect();
        let regions = grow_regions(pieces.labels, dice, |label| appetites[label]);
        let is_crowded = regions.count() * 10 >= size.area();
        Draft::marked(Lits::new(regions.into()), size.cells().filter(|&cell| pieces.shaded[cell]))
            .filter(|_| is_crowded)
    }

    fn vary(draft: &Draft<Self>, at: Cell, _: &Brief, dice: &mut Dice) -> Option<Draft<Self>> {
        let regions =
            reassign_cell(draft.puzzle().rooms.regions(), at, |cell| draft.fills(cell), dice)?;
        Some(draft.with(Lits::new(regions.into())))
    }
}

struct Pieces {
    shaded: Grid<bool>,
    labels: Grid<Option<usize>>,
    shapes: Vec<usize>,
}

impl Pieces {
    fn new(size: Size) -> Pieces {
        Pieces { shaded: Grid::new(size, false), labels: Grid::new(size, None), shapes: Vec::new() }
    }

    /// Lays a random piece over `first`, if the rules allow it there.
    fn try_at(&mut self, first: Cell, dice: &mut Dice) -> Option<[Cell; 4]> {
        let size = self.shaded.size();
        let mut piece = [first; 4];
        let mut laid = 0;
        while laid < 4 {
            let beside = piece[..laid].iter().flat_map(|&cell| size.neighbours(cell));
            let free = beside
                .chain([first])
                .filter(|&cell| !self.shaded[cell] && !completes_square(&self.shaded, cell));
            let Some(cell) = dice.pick(free) else { break };
            (piece[laid], self.shaded[cell]) = (cell, true);
            laid += 1;
        }
        let shape = shape(piece);
        let mut touched = piece
            .iter()
            .flat_map(|&cell| size.neighbours(cell))
            .filter_map(|cell| self.labels[cell]);
        if laid < 4 || touched.any(|label| self.shapes[label] == shape) {
            piece[..laid].iter().for_each(|&cell| self.shaded[cell] = false);
            return None;
        }
        piece.iter().for_each(|&cell| self.labels[cell] = Some(self.shapes.len()));
        self.shapes.push(shape);
        Some(piece)
    }
}

/// A number that differs between L, I, T and S, however they lie: the sum of the squared distances
/// between the cells.
fn shape(piece: [Cell; 4]) -> usize {
    let squared =
        |a: Cell, b: Cell| a.row().abs_diff(b.row()).pow(2) + a.col().abs_diff(b.col()).pow(2);
    piece.iter().flat_map(|&a| piece.map(|b| squared(a, b))).sum()
}
