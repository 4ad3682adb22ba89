use quadrille_engine::teach::Techniques;
use quadrille_engine::{Lit, Model, Owners, Solvable};
use quadrille_grid::Cell;

use crate::{
    Shikaku,
    prune::prune,
    rectangles::{self, Candidates, Rectangle},
    spans::Spans,
    techniques,
};

impl Solvable for Shikaku {
    fn model(&self, model: &mut Model<'_>) {
        if !model.wants_shortcuts() {
            return self.cited(model);
        }
        let size = self.clues.size();
        let borders = model.edges();
        let Some(mut candidates) = rectangles::candidates(&self.clues, model) else { return };
        prune(&mut candidates, size, model);
        let mut regions = Vec::with_capacity(candidates.len());
        for ((clue, _), candidates) in self.clues.filled().zip(&candidates) {
            regions.push(match candidates {
                Candidates::AnyWithin(hull) => Spans::new(clue, *hull, model).cells(model),
                Candidates::Listed(rectangles) => one_of(rectangles, clue, model),
            });
            if !model.proceed(0) {
                return;
            }
        }
        let owners = Owners::new(size, &regions);
        for cell in size.cells().filter(|&cell| owners.of(cell).ne([Lit::TRUE])) {
            model.exactly(1, owners.of(cell));
        }
        model.borders_between(&owners, &borders);
    }

    fn techniques(&self) -> Techniques<'_> {
        techniques::of(self)
    }
}

/// Past this many rectangles times cells, tying each cell to each rectangle is too much.
const LARGEST_TABLE: usize = 40_000;

/// The clue has one of `rectangles`. Returns the cells that it may get, with their literals.
fn one_of(rectangles: &[Rectangle], clue: Cell, model: &mut Model<'_>) -> Vec<(Cell, Lit)> {
    if let [only] = rectangles {
        return only.cells().map(|cell| (cell, Lit::TRUE)).collect();
    }
    let chosen: Vec<Lit> = rectangles.iter().map(|_| model.fresh()).collect();
    model.exactly(1, chosen.iter().copied());
    let Some(hull) = rectangles.iter().copied().reduce(Rectangle::hull) else { return Vec::new() };
    if rectangles.len().saturating_mul(hull.area()) > LARGEST_TABLE {
        let spans = Spans::new(clue, hull, model);
        rectangles
            .iter()
            .zip(chosen)
            .for_each(|(&rectangle, lit)| spans.fix_if(lit, rectangle, model));
        return spans.cells(model);
    }
    let member = |cell: Cell| {
        let those = |inside: bool| {
            rectangles
                .iter()
                .zip(&chosen)
                .filter(move |(rectangle, _)| rectangle.contains(cell) == inside)
                .map(|(_, &lit)| lit)
        };
        if those(false).next().is_none() {
            return Some((cell, Lit::TRUE));
        }
        let member = model.any(those(true));
        model.clause(those(false).chain([member]));
        (member != Lit::FALSE).then_some((cell, member))
    };
    hull.cells().filter_map(member).collect()
}

#[cfg(test)]
mod tests {
    use crate::{Shikaku, prelude::*};

    fn solutions(side: usize, clues: &[(usize, usize, Amount)]) -> u64 {
        let mut grid = Grid::new(Size::new(side, side).unwrap(), None);
        clues.iter().for_each(|&(row, col, amount)| grid[Cell::new(row, col)] = Some(amount));
        count(&Shikaku::new(grid).unwrap(), 1_000, &Limits::none()).count()
    }

    #[test]
    fn rectangles_are_kept_apart_across_every_word_of_a_wide_board() {
        let mut grid = Grid::new(Size::new(2, 200).unwrap(), None);
        for (col, area) in [(1, 124), (65, 8), (100, 130), (199, 138)] {
            grid[Cell::new(0, col)] = Some(Amount::Exactly(area));
        }
        assert_eq!(count(&Shikaku::new(grid).unwrap(), 1_000, &Limits::none()).count(), 1);
    }

    #[test]
    fn clues_with_very_many_rectangles_keep_every_solution() {
        // One straight cut between the two, across or down.
        assert_eq!(solutions(30, &[(10, 10, Amount::Unknown), (14, 17, Amount::Unknown)]), 4 + 7);
        // Twelve rows, or twelve columns.
        assert_eq!(solutions(30, &[(10, 10, Amount::Exactly(360)), (14, 17, Amount::Unknown)]), 2);
    }
}
