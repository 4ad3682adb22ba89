mod work;

use quadrille_engine::Limits;
use quadrille_engine::propose::{
    Brief, Dice, Draft, Propose, completes_square, grow_regions, reassign_cell,
};
use quadrille_grid::{Cell, Grid, Regions, Size};

use crate::Lits;

impl Propose for Lits {
    fn propose(brief: &Brief, dice: &mut Dice, _: &Limits<'_>) -> Option<Draft<Self>> {
        let size = brief.size();
        let mut pieces = Pieces::new(size);
        pieces.spread(vec![dice.cell(size)], brief, dice);
        let appetites: Vec<usize> = pieces.shapes.iter().map(|_| dice.between(20, 100)).collect();
        let regions = grow_regions(pieces.labels, dice, |label| appetites[label]);
        let is_crowded = regions.count() * 10 >= size.area();
        Draft::marked(Lits::new(regions.into()), size.cells().filter(|&cell| pieces.shaded[cell]))
            .filter(|_| is_crowded)
    }

    /// Gives a cell to another region, or lays the pieces round it anew.
    fn vary(draft: &Draft<Self>, at: Cell, brief: &Brief, dice: &mut Dice) -> Option<Draft<Self>> {
        let regions = draft.puzzle().rooms.regions();
        if draft.fills(at) || dice.percent(15) {
            return lay_anew(draft, [at, dice.cell_near(brief.size(), at, 1)], brief, dice);
        }
        let regions = reassign_cell(regions, at, |cell| draft.fills(cell), dice)?;
        Some(draft.with(Lits::new(regions.into())))
    }

    fn estimate_work(draft: &Draft<Self>) -> Option<Vec<(Cell, u32)>> {
        Some(work::estimate(draft))
    }
}

/// Replaces the regions of the `cleared` cells, and their pieces.
fn lay_anew(
    draft: &Draft<Lits>,
    cleared: [Cell; 2],
    brief: &Brief,
    dice: &mut Dice,
) -> Option<Draft<Lits>> {
    let (size, old) = (brief.size(), draft.puzzle().rooms.regions());
    let (mut pieces, mut labels) = (Pieces::new(size), Grid::new(size, None));
    for region in old.iter().filter(|region| !cleared.iter().any(|cell| region.contains(cell))) {
        let mut shaded = region.iter().copied().filter(|&cell| draft.fills(cell));
        region.iter().for_each(|&cell| labels[cell] = Some(pieces.shapes.len()));
        pieces.add([shaded.next()?, shaded.next()?, shaded.next()?, shaded.next()?]);
    }
    pieces.spread(
        cleared.iter().flat_map(|&cell| old.around(cell)).copied().collect(),
        brief,
        dice,
    );
    pieces.labels.filled().for_each(|(cell, label)| labels[cell] = Some(label));
    // A new piece may have cut some cells off from their own.
    let parts = Regions::from_labels(&labels);
    for part in parts.iter().filter(|part| part.iter().all(|&cell| !pieces.shaded[cell])) {
        part.iter().for_each(|&cell| labels[cell] = None);
    }
    let regions = grow_regions(labels, dice, |_| 100);
    Draft::marked(Lits::new(regions.into()), size.cells().filter(|&cell| pieces.shaded[cell]))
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

    /// Lays pieces over the cells of `frontier`, and beside those pieces, while they fit.
    fn spread(&mut self, mut frontier: Vec<Cell>, brief: &Brief, dice: &mut Dice) {
        let (size, tries) = (brief.size(), brief.by_level_and_size([12, 6, 4, 3]));
        while !frontier.is_empty() {
            let first = frontier.swap_remove(dice.below(frontier.len()));
            if let Some(piece) = (0..tries).find_map(|_| self.try_at(first, dice)) {
                frontier.extend(piece.into_iter().flat_map(|cell| size.neighbours(cell)));
            }
        }
    }

    fn add(&mut self, piece: [Cell; 4]) {
        for cell in piece {
            (self.shaded[cell], self.labels[cell]) = (true, Some(self.shapes.len()));
        }
        self.shapes.push(shape(piece));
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
        self.add(piece);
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
