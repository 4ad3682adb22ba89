//! A quick estimate of where the tutor would have work, from solving with the basic techniques.

use quadrille_engine::propose::Draft;
use quadrille_grid::{Cell, Grid};

use crate::Fillomino;

/// About what each kind of step adds to the sum behind the rating.
const ONLY_EXIT: u32 = 0;
const EXACT_ROOM: u32 = 1;
const TOO_LARGE_OR_POCKET: u32 = 3;
const BOTTLENECK: u32 = 10;
/// More than any level allows, since there may then be other solutions.
const STUCK: u32 = 100_000;

pub(super) fn estimate(draft: &Draft<Fillomino>) -> Vec<(Cell, u32)> {
    let mut solver = Solver::new(draft);
    let mut open: Vec<usize> = (0..solver.groups.len()).collect();
    let mut work = Vec::new();
    loop {
        open.retain(|&id| solver.groups[id].unknown > 0);
        let Some(&first) = open.first() else { return work };
        if open.iter().filter(|&&id| solver.step(id, ONLY_EXIT)).count() > 0 {
            continue;
        }
        let mut steps = [EXACT_ROOM, TOO_LARGE_OR_POCKET, BOTTLENECK]
            .into_iter()
            .flat_map(|load| open.iter().map(move |&id| (id, load)));
        let (id, load) = steps.find(|&(id, load)| solver.step(id, load)).unwrap_or((first, STUCK));
        work.push((solver.groups[id].first, load));
        if load == STUCK {
            return work;
        }
    }
}

/// A group of the answer.
struct Group {
    first: Cell,
    /// Where its cells start among all the groups' cells.
    start: usize,
    number: usize,
    unknown: usize,
    /// The load of the hardest step that gave nothing since a number was written beside it.
    failed: Option<u32>,
}

/// Cells go by their index in a grid with a margin, which holds a finished group of its own.
struct Solver {
    width: usize,
    groups: Vec<Group>,
    cells: Vec<usize>,
    ids: Vec<usize>,
    /// The number in each cell, or 0 while it is unknown.
    numbers: Vec<usize>,
    /// The cells that the last flood reached, and the last flood that reached each.
    reached: Vec<usize>,
    floods: Vec<u32>,
    flood: u32,
}

impl Solver {
    fn new(draft: &Draft<Fillomino>) -> Solver {
        let (clues, size) = (&draft.puzzle().clues, draft.answer().size());
        let answer = Grid::from_fn(size, |cell| draft.answer().number(cell));
        let (width, len) = (size.cols() + 1, (size.cols() + 1) * (size.rows() + 2));
        let index = |cell: Cell| (cell.row() + 1) * width + cell.col();
        let (mut ids, mut numbers) = (vec![0; len], vec![usize::MAX; len]);
        let margin =
            Group { first: Cell::new(0, 0), start: 0, number: 0, unknown: 0, failed: None };
        let (mut groups, mut cells) = (vec![margin], Vec::with_capacity(size.area()));
        let mut waiting = Vec::new();
        for first in size.cells() {
            let (start, mut unknown) = (cells.len(), 0);
            waiting.push(first);
            while let Some(cell) = waiting.pop() {
                if ids[index(cell)] == 0 {
                    ids[index(cell)] = groups.len();
                    numbers[index(cell)] = clues[cell].unwrap_or(0) as usize;
                    unknown += usize::from(clues[cell].is_none());
                    cells.push(index(cell));
                    waiting.extend(size.neighbours(cell).filter(|&it| answer[it] == answer[cell]));
                }
            }
            let number = cells.len() - start;
            groups.extend((number > 0).then_some(Group {
                first,
                start,
                number,
                unknown,
                failed: None,
            }));
        }
        let (reached, floods) = (Vec::new(), vec![0; len]);
        Solver { width, groups, cells, ids, numbers, reached, floods, flood: 0 }
    }

    fn neighbours(&self, cell: usize) -> [usize; 4] {
        [cell - self.width, cell - 1, cell + 1, cell + self.width]
    }

    /// Takes the step with this `load` in a group, and says whether it gave a number.
    fn step(&mut self, id: usize, load: u32) -> bool {
        let Group { start, number, unknown, failed, .. } = self.groups[id];
        if failed >= Some(load) {
            return false;
        }
        self.groups[id].failed = Some(load);
        let is_pocket = load == TOO_LARGE_OR_POCKET && unknown == number && self.is_pocket(id);
        for at in start..start + number {
            let cell = self.cells[at];
            if is_pocket {
                self.write(cell);
            } else if self.numbers[cell] > 0 && self.groups[id].unknown == unknown {
                match load {
                    EXACT_ROOM | BOTTLENECK => self.take_needed(cell, load == BOTTLENECK),
                    _ => self.follow(cell, load != ONLY_EXIT),
                }
            }
        }
        self.groups[id].unknown < unknown
    }

    /// Whether a group is one or two cells among finished ones.
    fn is_pocket(&self, id: usize) -> bool {
        let Group { start, number, .. } = self.groups[id];
        let mut beside = self.cells[start..][..number].iter().flat_map(|&it| self.neighbours(it));
        number <= 2 && beside.all(|it| self.ids[it] == id || self.groups[self.ids[it]].unknown == 0)
    }

    /// Grows the piece at `first` for as long as it has one exit.
    fn follow(&mut self, first: usize, avoids_joins: bool) {
        let id = self.ids[first];
        while self.groups[id].unknown > 0 {
            self.spread(first, |_, _| false);
            let beside = self.reached.iter().flat_map(|&cell| self.neighbours(cell));
            let is_exit = |&cell: &usize| {
                self.numbers[cell] == 0 && !(avoids_joins && self.joins_too_many(cell, id))
            };
            let mut exits = beside.filter(is_exit);
            match exits.next().filter(|&exit| exits.all(|other| other == exit)) {
                Some(exit) => self.write(exit),
                None => return,
            }
        }
    }

    /// Writes the cells of the piece at `first` if it has room for no others, or else, with
    /// `bottlenecks`, those without which it has too little.
    fn take_needed(&mut self, first: usize, bottlenecks: bool) {
        let Group { start, number, .. } = self.groups[self.ids[first]];
        if bottlenecks || self.room(first, 0) == number {
            for at in start..start + number {
                let wall = self.cells[at];
                if self.numbers[wall] == 0 && self.room(first, wall) < number {
                    self.write(wall);
                }
            }
        }
    }

    /// How many cells the piece at `first` could spread to without `wall`.
    fn room(&mut self, first: usize, wall: usize) -> usize {
        let id = self.ids[first];
        self.spread(first, |solver, cell| cell != wall && !solver.joins_too_many(cell, id));
        self.reached.len()
    }

    /// Floods from `first` over its number and the free cells that it `may_enter`, until it has
    /// reached more cells than that number.
    fn spread(&mut self, first: usize, may_enter: impl Fn(&Solver, usize) -> bool) {
        let (number, mut next) = (self.numbers[first], 0);
        self.flood += 1;
        self.floods[first] = self.flood;
        self.reached.clear();
        self.reached.push(first);
        while next < self.reached.len() && self.reached.len() <= number {
            for cell in self.neighbours(self.reached[next]) {
                if self.floods[cell] != self.flood
                    && (self.numbers[cell] == number
                        || self.numbers[cell] == 0 && may_enter(self, cell))
                {
                    self.floods[cell] = self.flood;
                    self.reached.push(cell);
                }
            }
            next += 1;
        }
    }

    /// Whether the free `cell` touches a finished group with the same number as group `id`.
    fn joins_too_many(&self, cell: usize, id: usize) -> bool {
        let is_full = |it: usize| self.groups[self.ids[it]].unknown == 0;
        let number = self.groups[id].number;
        self.neighbours(cell).into_iter().any(|it| self.numbers[it] == number && is_full(it))
    }

    fn write(&mut self, cell: usize) {
        let id = self.ids[cell];
        self.numbers[cell] = self.groups[id].number;
        self.groups[id].unknown -= 1;
        self.groups[id].failed = None;
        let Group { start, number, unknown, .. } = self.groups[id];
        // A finished group is in the way of all its neighbours.
        let changed = if unknown == 0 { &self.cells[start..start + number] } else { &[cell] };
        for &cell in changed {
            for other in self.neighbours(cell) {
                self.groups[self.ids[other]].failed = None;
            }
        }
    }
}
