//! Reading a layer of labels into regions.

use quadrille_grid::{Cell, Grid, Regions, Size};

use super::grids::Lattice;
use super::layer::{Layer, plain};
use super::{MOST_ERRORS, Problem, Reader};
use crate::InvalidPuzzle;

const KEY: &str = "regions";
const HOLE: &str = "#";

/// The label of each cell, as it was typed.
struct Labels<'a> {
    layer: Layer<'a>,
    size: Size,
}

impl Labels<'_> {
    fn of(&self, cell: Cell) -> &str {
        &self.layer.tokens[self.size.index(cell)]
    }

    fn pieces(&self) -> Regions {
        // Labels are a byte or two, which a loop compares faster than a call does.
        let are_equal = |a, b| self.of(a).bytes().eq(self.of(b).bytes());
        Regions::flood(self.size, |cell| self.of(cell) != HOLE, are_equal)
    }

    /// A label such as `.` among letters and digits, which more often marks a cell that was left out.
    fn placeholder(&self) -> Option<Cell> {
        let is_placeholder = |cell: &Cell| matches!(&*plain(self.of(*cell)), "." | "?");
        let is_ordinary = |cell: Cell| {
            is_placeholder(&cell)
                || self.of(cell) == HOLE
                || self.of(cell).contains(char::is_alphanumeric)
        };
        self.size.cells().find(is_placeholder).filter(|_| self.size.cells().all(is_ordinary))
    }

    /// A cell whose label has the brackets, quotes or commas of a list in it, or is only that.
    fn punctuated(&self) -> Option<Cell> {
        let is_plain = |label: &str| label.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if self.layer.tokens.iter().all(|label| is_plain(label) || label == HOLE) {
            return None;
        }
        let stripped = |cell| {
            let label =
                self.of(cell).trim_matches(['[', ']', '{', '}', '(', ')', ',', ';', '|', '"']);
            label.strip_prefix('\'').map_or(label, |quoted| quoted.trim_end_matches('\''))
        };
        let differ_by_it = |&[a, b]: &[Cell; 2]| {
            self.of(a) != self.of(b) && stripped(a) == stripped(b) && !stripped(a).is_empty()
        };
        let pair = self.size.inner_edges().map(|(_, cells)| cells).find(differ_by_it);
        let stuck = pair.into_iter().flatten().find(|&cell| stripped(cell) != self.of(cell));
        // Without spaces, each character is a cell, and so is each comma.
        let is_separator = |cell: Cell| matches!(self.of(cell), "," | ";" | "|");
        let second_column = || self.size.col(1).filter(|_| self.size.cols() > 2);
        stuck.or_else(|| second_column().next().filter(|_| second_column().all(is_separator)))
    }
}

impl<'a> Reader<'a> {
    /// The layer `regions`, which must be there. Equal labels side by side are one region, and `#`
    /// is a hole.
    pub fn regions(&mut self) -> Option<Regions> {
        self.labels().map(|labels| labels.pieces())
    }

    /// The same, for a genre that has as many regions as rows. If the labels number that many and
    /// their pieces do not, each label is one region.
    pub fn one_region_per_row(&mut self) -> Option<Regions> {
        let labels = self.labels()?;
        let (pieces, rows) = (labels.pieces(), labels.size.rows());
        if pieces.count() <= rows || labels.placeholder().is_some() {
            return Some(pieces);
        }
        let label = |cell| Some(labels.of(cell)).filter(|&label| label != HOLE);
        let whole = Regions::by_label(&Grid::from_fn(labels.size, label));
        if whole.count() != rows {
            return Some(pieces);
        }
        let mut firsts = pieces.iter().map(|cells| cells[0]);
        if let Some(apart) = firsts.find(|&cell| whole.around(cell)[0] != cell) {
            let first = whole.around(apart)[0];
            let message = format!(
                "{first} and {apart} lie in separate pieces of one region, since the grid has {rows} labels for its {rows} rows"
            );
            self.notes.push(Problem::new(message));
        }
        Some(whole)
    }

    fn labels(&mut self) -> Option<Labels<'a>> {
        let (mut layer, size) = self.require(KEY).then(|| self.layer(KEY, Lattice::Cells))??;
        layer.narrow_labels();
        let mut labels = Labels { layer, size };
        let unlabelled = size.cells().filter(|&cell| labels.of(cell).is_empty()).take(MOST_ERRORS);
        let unlabelled = unlabelled.map(|cell| (cell, "has no label; a hole is `#`"));
        let punctuated = labels.punctuated().map(|cell| {
            (
                cell,
                "holds the brackets, quotes or commas of a list; part the labels by spaces alone",
            )
        });
        let fault = |(cell, why)| (size.index(cell), format!("{cell} of `regions` {why}"));
        let faults: Vec<_> = unlabelled.chain(punctuated).map(fault).collect();
        if !faults.is_empty() {
            self.token_errors(KEY, &labels.layer, faults);
            return None;
        }
        let placeholder = labels.placeholder();
        self.open_regions(&mut labels.layer, size, placeholder.is_some());
        if let Some(cell) = placeholder.filter(|_| self.openings.is_none()) {
            let message = format!(
                "{cell} seems to be in no region, but its `{}` was read as a label; a hole is `#`",
                labels.of(cell)
            );
            self.warn(InvalidPuzzle::new(KEY, message).at(cell));
        }
        Some(labels)
    }
}
