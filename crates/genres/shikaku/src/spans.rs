//! A rectangle as the rows and the columns that it spans, for a clue that could have very many.

use std::ops::Range;

use quadrille_engine::{Lit, Model};
use quadrille_grid::Cell;

use crate::rectangles::Rectangle;

/// For each row, or each column, the literal that the rectangle has it.
struct Span {
    first: usize,
    lits: Vec<Lit>,
}

impl Span {
    fn new(clue: usize, within: Range<usize>, model: &mut Model<'_>) -> Span {
        let lits =
            within.clone().map(|at| if at == clue { Lit::TRUE } else { model.fresh() }).collect();
        let span = Span { first: within.start, lits };
        for at in within.filter(|&at| at != clue) {
            model.implies(span.has(at), span.has(if at < clue { at + 1 } else { at - 1 }));
        }
        span
    }

    fn has(&self, at: usize) -> Lit {
        self.lits.get(at.wrapping_sub(self.first)).copied().unwrap_or(Lit::FALSE)
    }

    fn fix_if(&self, condition: Lit, range: Range<usize>, model: &mut Model<'_>) {
        let (before, last) = (range.start.wrapping_sub(1), range.end - 1);
        for lit in [!self.has(before), self.has(range.start), self.has(last), !self.has(range.end)]
        {
            model.implies(condition, lit);
        }
    }
}

pub(crate) struct Spans {
    hull: Rectangle,
    rows: Span,
    cols: Span,
}

impl Spans {
    /// Any rectangle within `hull` that holds `clue`.
    pub(crate) fn new(clue: Cell, hull: Rectangle, model: &mut Model<'_>) -> Spans {
        let rows = Span::new(clue.row(), hull.top..hull.bottom, model);
        Spans { hull, rows, cols: Span::new(clue.col(), hull.left..hull.right, model) }
    }

    /// It is `rectangle` if `condition` is true.
    pub(crate) fn fix_if(&self, condition: Lit, rectangle: Rectangle, model: &mut Model<'_>) {
        self.rows.fix_if(condition, rectangle.top..rectangle.bottom, model);
        self.cols.fix_if(condition, rectangle.left..rectangle.right, model);
    }

    /// The cells that it may have, with their literals.
    pub(crate) fn cells(&self, model: &mut Model<'_>) -> Vec<(Cell, Lit)> {
        self.hull
            .cells()
            .map(|cell| (cell, model.all([self.rows.has(cell.row()), self.cols.has(cell.col())])))
            .collect()
    }
}
