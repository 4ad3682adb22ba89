//! A quick estimate of where the tutor would have work, from solving with the basic techniques.

use quadrille_core::Amount;
use quadrille_engine::propose::Draft;
use quadrille_grid::{Cell, Grid, Regions};

use crate::Nurikabe;

/// About what each kind of step adds to the sum behind the rating.
const ISLAND_WAY_OUT: u32 = 2;
const SEA_WAY_OUT: u32 = 5;
const UNREACHABLE: u32 = 14;
const HARDER: u32 = 70;

pub(super) fn estimate(draft: &Draft<Nurikabe>) -> Vec<(Cell, u32)> {
    let (clues, size) = (&draft.puzzle().clues, draft.answer().size());
    let sea = Grid::from_fn(size, |cell| draft.fills(cell));
    let mut solver = Solver { clues, known: clues.map(Option::is_some), sea, open: Vec::new() };
    solver.open.extend(size.cells().filter(|&cell| clues[cell].is_none()));
    let mut work = Vec::new();
    while !solver.open.is_empty() {
        let (cells, load) = solver.next();
        for cell in cells {
            let is_new = !std::mem::replace(&mut solver.known[cell], true);
            // One step takes a whole patch of cells that are out of reach.
            let is_patch = load == UNREACHABLE
                && work.last().is_some_and(|&(last, _)| cell.distance(last) <= 1);
            work.extend((is_new && load > 0 && !is_patch).then_some((cell, load)));
        }
        solver.open.retain(|&cell| !solver.known[cell]);
    }
    work
}

struct Solver<'a> {
    clues: &'a Grid<Option<Amount>>,
    sea: Grid<bool>,
    known: Grid<bool>,
    open: Vec<Cell>,
}

impl Solver<'_> {
    /// The cells that the easiest technique decides, and its load.
    fn next(&self) -> (Vec<Cell>, u32) {
        let size = self.sea.size();
        let land = Regions::components(size, |cell| self.known[cell] && !self.sea[cell]);
        // How many cells each piece of land lacks, if it has a number.
        let lacks = |cells: &[Cell]| {
            let number = cells.iter().find_map(|&cell| self.clues[cell]?.known())?;
            Some((number as usize).saturating_sub(cells.len()))
        };
        let lacks: Vec<Option<usize>> = land.iter().map(lacks).collect();
        let islands_beside = |cell| {
            size.neighbours(cell).filter_map(|it| land.id(it)).filter(|&id| lacks[id].is_some())
        };
        let is_plain = |&cell: &Cell| {
            let first = islands_beside(cell).next();
            let ring = || size.ring(cell).map(|it| it.is_some_and(|it| self.is_sea(it)));
            let has_corner = |ring: [bool; 8]| {
                (0..8).step_by(2).any(|at| ring[at] && ring[at + 1] && ring[(at + 2) % 8])
            };
            islands_beside(cell).any(|id| lacks[id] == Some(0) || Some(id) != first)
                || !self.sea[cell] && has_corner(ring())
        };
        let found = |cells: Vec<Cell>, load| (!cells.is_empty()).then_some((cells, load));
        let ways_out = |parts: &Regions| {
            parts.iter().filter_map(|cells| self.way_out(cells)).collect::<Vec<_>>()
        };
        let unreachable = || {
            let mut left = Grid::new(size, None);
            for (id, cells) in land.iter().enumerate().filter(|&(id, _)| lacks[id] > Some(0)) {
                let may_enter = |it| !self.is_sea(it) && islands_beside(it).all(|by| by == id);
                let mut waiting: Vec<_> = cells.iter().map(|&it| (it, lacks[id])).collect();
                while let Some((cell, steps)) = waiting.pop() {
                    if left[cell].is_none_or(|(by, most)| by != id || most < steps) {
                        left[cell] = Some((id, steps));
                        let steps = steps.and_then(|steps| steps.checked_sub(1));
                        let onward = size.neighbours(cell).filter(|_| steps.is_some());
                        waiting.extend(onward.filter(|&it| may_enter(it)).map(|it| (it, steps)));
                    }
                }
            }
            self.open.iter().copied().filter(|&cell| left[cell].is_none()).collect()
        };
        let harder = || {
            let grows = |&&cell: &&Cell| !self.sea[cell] && islands_beside(cell).next().is_some();
            (
                self.open.iter().find(grows).or(self.open.first()).copied().into_iter().collect(),
                HARDER,
            )
        };
        let sea = || Regions::components(size, |cell| self.is_sea(cell));
        found(self.open.iter().copied().filter(is_plain).collect(), 0)
            .or_else(|| found(ways_out(&land), ISLAND_WAY_OUT))
            .or_else(|| {
                found(Some(sea()).filter(|it| it.count() > 1).map(|it| ways_out(&it))?, SEA_WAY_OUT)
            })
            .or_else(|| found(unreachable(), UNREACHABLE))
            .unwrap_or_else(harder)
    }

    fn is_sea(&self, cell: Cell) -> bool {
        self.known[cell] && self.sea[cell]
    }

    /// The one open cell beside `cells`, if there is just one.
    fn way_out(&self, cells: &[Cell]) -> Option<Cell> {
        let beside = cells.iter().flat_map(|&cell| self.sea.size().neighbours(cell));
        let mut exits = beside.filter(|&cell| !self.known[cell]);
        let first = exits.next()?;
        exits.all(|other| other == first).then_some(first)
    }
}
