//! A draft, as the search holds it, and the test that a puzzle keeps it.

use std::collections::BTreeMap;

use quadrille_core::{ClueId, Document, Openings, Puzzle, Reader};
use quadrille_engine::Model;
use quadrille_engine::complete::{Loose, Spec};
use quadrille_engine::propose::ClueSymmetry;
use quadrille_grid::{Cell, Grid, Place, Size};

use super::candidate::{Candidate, Completer};
use super::layers::{EMPTY, GRID, Layer, OPEN, PLAIN, REGIONS, layer, replace_layer};

#[derive(Clone)]
pub(super) struct Plan {
    pub(super) genre: Completer,
    /// The draft, read as a puzzle.
    pub(super) base: Candidate,
    pub(super) spec: Spec,
    /// The cells of each region that lies in pieces, which free cells are to link.
    pub(super) split: Vec<Vec<Cell>>,
}

impl Plan {
    /// `spec` with the tokens of `base`, and what the draft left open.
    pub(super) fn new(
        genre: Completer,
        base: Candidate,
        openings: Openings,
        mut spec: Spec,
    ) -> Plan {
        let size = base.puzzle().size();
        (spec.tokens, spec.free) = (layer(&base.document(), GRID, size), Grid::new(size, false));
        openings.clues.into_iter().for_each(|(cell, token)| spec.tokens[cell] = token);
        openings.regions.into_iter().for_each(|cell| spec.free[cell] = true);
        Plan { genre, base, spec, split: Vec::new() }
    }

    pub(super) fn size(&self) -> Size {
        self.spec.tokens.size()
    }

    /// The labels of `regions`, with `?` for a free cell.
    pub(super) fn labels(&self) -> Layer {
        let labels = layer(&self.base.document(), REGIONS, self.size());
        let mut labels = Grid::from_fn(self.size(), |cell| {
            if self.spec.free[cell] { OPEN } else { &labels[cell] }.to_owned()
        });
        for cells in &self.split {
            cells.iter().for_each(|&cell| labels[cell] = labels[cells[0]].clone());
        }
        labels
    }

    /// The same draft with these layers. `None` if the genre cannot read them.
    pub(super) fn redrawn(&self, tokens: &Layer, labels: &Layer) -> Option<Plan> {
        let mut document = self.base.document();
        replace_layer(&mut document, GRID, tokens);
        replace_layer(&mut document, REGIONS, labels);
        let mut reader = Reader::for_draft(&document, self.genre.stand_in);
        let read = (self.genre.read_draft)(&mut reader);
        let ((base, openings), _) = reader.finish(read).ok()?;
        let plan = Plan::new(self.genre, base, openings, self.spec.clone());
        Some(Plan { split: self.split.clone(), ..plan })
    }

    pub(super) fn with_exact(&self, exact: bool) -> Plan {
        let mut plan = self.clone();
        plan.spec.exact = exact;
        plan
    }

    pub(super) fn with_last_resort(&self, last_resort: bool) -> Plan {
        let mut plan = self.clone();
        plan.spec.last_resort = last_resort;
        plan
    }

    /// Whether it can be completed in more than one way, as far as its keys tell.
    pub(super) fn has_choice(&self) -> bool {
        let takes_clues = !self.spec.exact && self.base.document().get(GRID).is_some();
        takes_clues || self.spec.has_free_cells() || self.spec.open_cells().next().is_some()
    }

    pub(super) fn with_loose<T>(&self, run: impl FnOnce(&Loose<'_>) -> T) -> T {
        let Plan { genre, base, spec, .. } = self;
        let rules = &|model: &mut Model<'_>| base.loose_model(spec, model);
        run(&Loose { puzzle: base.puzzle(), spec, under_clue: genre.under_clue, rules })
    }

    pub(super) fn is_symmetric(&self) -> bool {
        self.spec.brief.symmetry() != ClueSymmetry::None
    }

    pub(super) fn images(&self, cell: Cell) -> Vec<Cell> {
        (self.genre.images)(self.spec.brief.symmetry(), self.size(), cell)
    }

    /// A cell of `tokens` with a clue, and an image of it with none.
    pub(super) fn unmatched(&self, tokens: &Layer) -> Option<[Cell; 2]> {
        let mut clues =
            self.size().cells().filter(|&cell| self.is_symmetric() && tokens[cell] != EMPTY);
        clues.find_map(|cell| {
            Some([cell, self.images(cell).into_iter().find(|&it| tokens[it] == EMPTY)?])
        })
    }

    /// The clues that `candidate` has added and could lose, in groups that the symmetry holds together.
    pub(super) fn spare_clues(&self, candidate: &Candidate) -> Vec<Vec<ClueId>> {
        let mut groups: BTreeMap<Cell, Vec<ClueId>> = BTreeMap::new();
        for clue in candidate.removable() {
            let Place::Cell(cell) = clue.place() else { continue };
            match self.spec.tokens[cell].as_str() {
                EMPTY => groups.entry(self.images(cell)[0]).or_default().push(clue),
                PLAIN => groups.entry(cell).or_default().push(clue),
                _ => {}
            }
        }
        groups.into_values().collect()
    }

    /// The cells in which `candidate` has a clue, or more of one, that the draft did not ask for.
    pub(super) fn added(&self, candidate: &Candidate) -> Vec<Cell> {
        let tokens = layer(&candidate.document(), GRID, self.size());
        let is_added =
            |&cell: &Cell| tokens[cell] != self.spec.tokens[cell] && !self.spec.is_open(cell);
        self.size().cells().filter(is_added).collect()
    }

    /// Whether the answer of `candidate` is one of its solutions, and has the picture.
    pub(super) fn is_answered(&self, candidate: &Candidate) -> bool {
        candidate.puzzle().check(candidate.answer()).is_solved()
            && self.spec.is_drawn_in(candidate.answer())
    }

    /// Whether `candidate` has every clue and region of the draft, and nothing that is not allowed.
    pub(super) fn is_kept_by(&self, candidate: &Candidate) -> bool {
        let document = candidate.document();
        let tokens = layer(&document, GRID, self.size());
        let is_kept = |cell: Cell| {
            let (before, after) = (&self.spec.tokens[cell], &tokens[cell]);
            let is_partial = [EMPTY, PLAIN].contains(&before.as_str())
                || before.starts_with('\\')
                || before.ends_with('\\');
            let may_change = self.spec.is_open(cell) || (is_partial && !self.spec.exact);
            !after.contains(OPEN) && (before == after || (may_change && after != EMPTY))
        };
        self.size().cells().all(is_kept)
            && self.unmatched(&tokens).is_none()
            && self.has_regions_in(&document)
    }

    /// As a last resort, a free cell may join a region of the draft.
    fn has_regions_in(&self, document: &Document) -> bool {
        if document.get(REGIONS).is_none() {
            return true;
        }
        let (before, after) = (self.labels(), layer(document, REGIONS, self.size()));
        let (mut forward, mut back) = (BTreeMap::new(), BTreeMap::new());
        self.size().cells().all(|cell| {
            let (old, new) = (before[cell].as_str(), after[cell].as_str());
            let is_new = old == OPEN;
            (old == PLAIN) == (new == PLAIN)
                && (is_new || *forward.entry(old).or_insert(new) == new)
                && ((is_new && self.spec.last_resort) || *back.entry(new).or_insert(old) == old)
        })
    }
}
