use quadrille_core::{Board, Mark, Rooms};
use quadrille_engine::complete::{Complete, Spec};
use quadrille_engine::propose::{Dice, Draft};
use quadrille_engine::{Lit, Model, Solvable};
use quadrille_grid::{Cell, Grid, Regions};

use crate::Lits;
use crate::pieces::{self, Piece};

impl Complete for Lits {
    /// A patch of free cells may hold any number of pieces.
    fn loose_model(&self, spec: &Spec, model: &mut Model<'_>) {
        if !spec.has_free_cells() {
            return self.model(model);
        }
        let (shaded, regions) = (model.cells(), self.rooms.regions());
        let size = regions.size();
        let mut covers: Grid<Vec<(Piece, Lit)>> = Grid::new(size, Vec::new());
        for (id, region) in regions.iter().enumerate() {
            let mut chosen = Vec::new();
            for piece in pieces::fitting(&self.rooms, id) {
                if piece.cells().iter().all(|&cell| model.value(shaded[cell]) != Some(false)) {
                    let lit = model.fresh();
                    piece.cells().into_iter().for_each(|cell| covers[cell].push((piece, lit)));
                    chosen.push(lit);
                }
            }
            model.clause(chosen.iter().copied());
            if !spec.free[region[0]] {
                model.at_most(1, chosen);
            }
        }
        for cell in size.cells() {
            model.exactly(1, covers[cell].iter().map(|&(_, lit)| lit).chain([!shaded[cell]]));
        }
        for (_, [a, b]) in size.inner_edges() {
            for shape in 0..4 {
                let only = |here: Cell, there: Cell| {
                    let alike =
                        covers[here].iter().filter(move |(piece, _)| piece.shape() == shape);
                    alike.filter(move |(piece, _)| !piece.covers(there)).map(|&(_, lit)| lit)
                };
                model.at_most(1, only(a, b).chain(only(b, a)));
            }
        }
        model.no_square(&shaded);
        model.connected(&shaded, "shaded");
    }

    fn fill(
        &self,
        spec: &Spec,
        answer: &Board,
        like: Option<&Self>,
        dice: &mut Dice,
    ) -> Option<Draft<Self>> {
        let (size, draft) = (answer.size(), self.rooms.regions());
        let like = like.map(|like| like.rooms.regions());
        let is_shaded = |cell| answer.get(cell) == Mark::Shaded;
        let parts = Regions::flood(size, is_shaded, |a, b| draft.id(a) == draft.id(b));
        let parts = Rooms::new(parts, self.rooms.walls()).ok()?;
        let ids = 0..parts.regions().count();
        let mut fitting: Vec<Piece> = ids.flat_map(|id| pieces::fitting(&parts, id)).collect();
        let is_liked = |piece: &Piece| {
            like.is_some_and(|like| {
                piece.cells().iter().all(|&cell| like.id(cell) == like.id(piece.first))
            })
        };
        fitting.sort_by_key(|piece| (piece.first, !is_liked(piece)));
        let shaded: Vec<Cell> = size.cells().filter(|&cell| is_shaded(cell)).collect();
        let mut labels = Grid::new(size, None);
        cut(&shaded, &fitting, &mut labels, &mut (20 * size.area())).then_some(())?;
        let regions = spec.grown(draft, labels, like, dice)?;
        let puzzle = Lits::new(Rooms::new(regions, self.rooms.walls()).ok()?);
        Some(Draft::new(puzzle, answer.clone()))
    }
}

/// Labels `cells` with the positions in `fitting` of pieces that cover them, no two alike side by
/// side, in at most so many `tries`. Both are in reading order.
fn cut(
    cells: &[Cell],
    fitting: &[Piece],
    labels: &mut Grid<Option<usize>>,
    tries: &mut usize,
) -> bool {
    let Some(next) = cells.iter().position(|&cell| labels[cell].is_none()) else { return true };
    let (size, start) = (labels.size(), fitting.partition_point(|piece| piece.first < cells[next]));
    for at in (start..fitting.len()).take_while(|&at| fitting[at].first == cells[next]) {
        let piece = fitting[at];
        let mut beside = piece.cells().into_iter().flat_map(|cell| size.neighbours(cell));
        let is_alike =
            |cell: Cell| labels[cell].is_some_and(|other| fitting[other].shape() == piece.shape());
        if *tries == 0
            || piece.cells().iter().any(|&cell| labels[cell].is_some())
            || beside.any(is_alike)
        {
            continue;
        }
        *tries -= 1;
        piece.cells().into_iter().for_each(|cell| labels[cell] = Some(at));
        if cut(&cells[next..], fitting, labels, tries) {
            return true;
        }
        piece.cells().into_iter().for_each(|cell| labels[cell] = None);
    }
    false
}
