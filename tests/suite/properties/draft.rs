//! Tiny random puzzles.
//!
//! Clues thrown on a grid nearly always have no solution, which tests little. So a draft is redrawn
//! until it has one, then wanders among its solvable neighbours, and at last takes one blind step.

use std::cell::RefCell;

use quadrille::engine::{Limits, count, solve};
use quadrille::grid::{Cell, Edge, Grid, Size};
use quadrille::{AnswerKind, AnyPencil, Board, Document, Mark, Move, PuzzleFile, Value};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::Random;
use super::recipes::{Clues, Part, Recipe};

const MOST_DRAWS: usize = 300;
const MOST_WANDERING: usize = 24;

/// `current` always holds the file of the puzzle in hand, for the message if the solver panics.
pub(super) fn puzzle(
    id: &str,
    recipe: &Recipe,
    random: &mut Random,
    current: &RefCell<String>,
) -> AnyPencil {
    let is_solvable = |puzzle: &AnyPencil| {
        current.replace(puzzle.to_document().to_toml());
        count(puzzle, 1, &Limits::none()).count() > 0
    };
    let (mut draft, mut puzzle) = loop {
        let &(rows, cols) = recipe.sizes.choose(random).unwrap();
        let size = Size::new(rows, cols).unwrap();
        let draws = if recipe.parts.contains(&Part::Revealed) { 10 } else { MOST_DRAWS };
        let drawn = (0..draws).map(|_| Draft::new(id, recipe, size, random));
        let mut readable = drawn.filter_map(|draft| draft.read().map(|puzzle| (draft, puzzle)));
        if let Some(first) = readable.next() {
            break readable.find(|(_, puzzle)| is_solvable(puzzle)).unwrap_or(first);
        }
    };
    if recipe.parts.contains(&Part::Revealed)
        && let Some(solution) = solve(&puzzle, &Limits::none()).solution()
    {
        for cell in draft.size.cells().filter(|_| random.random_ratio(1, 3)) {
            draft.grid[cell] = Some(solution.get(cell).to_string());
        }
        puzzle = draft.read().unwrap();
    }
    let blind = random.random_ratio(3, 5);
    for steps_left in (0..random.random_range(1..MOST_WANDERING)).rev() {
        let changed = draft.clone().changed(random);
        if let Some(next) = changed.read()
            && ((blind && steps_left == 0) || is_solvable(&next))
        {
            (draft, puzzle) = (changed, next);
        }
    }
    current.replace(puzzle.to_document().to_toml());
    puzzle
}

#[derive(Clone)]
struct Draft<'a> {
    recipe: &'a Recipe,
    size: Size,
    grid: Grid<Option<String>>,
    /// Empty for a hole.
    regions: Grid<Option<usize>>,
    walls: Vec<Edge>,
    lines: Vec<Edge>,
    /// The genre, and the keys that are set whole.
    document: Document,
}

impl<'a> Draft<'a> {
    fn new(id: &str, recipe: &'a Recipe, size: Size, random: &mut Random) -> Draft<'a> {
        let mut draft = Draft {
            recipe,
            size,
            grid: Grid::from_fn(size, |cell| Some(recipe.clues.token(cell, random))),
            regions: Grid::new(size, None),
            walls: Vec::new(),
            lines: Vec::new(),
            document: Document::new(id),
        };
        for &part in recipe.parts {
            match part {
                Part::Regions(0) => draft.regions = grown(size, size.rows(), random),
                Part::Regions(cells) => {
                    let count = (size.area() + random.random_range(0..cells)) / cells;
                    draft.regions = grown(size, count.max(1), random);
                }
                Part::Number(..) => draft.change(part, random),
                _ if random.random_ratio(1, 3) => draft.change(part, random),
                _ => {}
            }
        }
        draft
    }

    fn changed(mut self, random: &mut Random) -> Draft<'a> {
        let has_clues = !matches!(self.recipe.clues, Clues::None);
        match self.recipe.parts.choose(random) {
            Some(&part) if !has_clues || random.random() => self.change(part, random),
            _ => {
                let cell = self.size.cells().choose(random).unwrap();
                let draw = if random.random_ratio(2, 3) { Clues::clue } else { Clues::token };
                self.grid[cell] = Some(draw(self.recipe.clues, cell, random));
            }
        }
        self
    }

    fn change(&mut self, part: Part, random: &mut Random) {
        let cell = self.size.cells().choose(random).unwrap();
        let inner_edge = self.size.inner_edges().choose(random).map(|(edge, _)| edge);
        match part {
            Part::Regions(_) => {
                let neighbour = self.size.neighbours(cell).choose(random).unwrap_or(cell);
                self.regions[cell] = self.regions[neighbour];
            }
            Part::Holes => {
                // A loop through every cell needs an even number of them, so holes often pair up.
                let twin = self.size.neighbours(cell).choose(random).filter(|_| random.random());
                twin.into_iter().chain([cell]).for_each(|hole| self.regions[hole] = None);
            }
            Part::Walls => self.walls.extend(inner_edge),
            Part::Lines => self.lines.extend(inner_edge),
            Part::Flag(key) => self.document.set(key, random.random::<bool>()),
            Part::Number(key, most) => self.document.set(key, random.random_range(1..=most)),
            Part::Revealed => {}
            Part::Path => self.document.set_grid("path", &path(self.size, random)),
        }
    }

    fn read(&self) -> Option<AnyPencil> {
        let mut document = self.document.clone();
        if !matches!(self.recipe.clues, Clues::None) {
            document.set_grid("grid", &self.grid);
        }
        if let [Part::Regions(_), ..] = self.recipe.parts {
            document.set_regions(&quadrille::grid::Regions::from_labels(&self.regions));
        }
        if !self.walls.is_empty() {
            document.set("walls", self.walls.iter().map(Edge::to_string).collect::<Value>());
        }
        if !self.lines.is_empty() {
            let mut lines = Board::new(self.size, AnswerKind::LatticeLoop);
            self.lines.iter().for_each(|&edge| lines.apply(Move::set(edge, Mark::Line)).unwrap());
            document.set_board("lines", &lines);
        }
        PuzzleFile::from_document(document).ok()?.puzzle().as_pencil().cloned()
    }
}

/// `count` regions, grown from as many cells until they meet.
fn grown(size: Size, count: usize, random: &mut Random) -> Grid<Option<usize>> {
    let mut labels = Grid::new(size, None);
    for (label, cell) in size.cells().sample(random, count).into_iter().enumerate() {
        labels[cell] = Some(label);
    }
    loop {
        let fronts = size.inner_edges().map(|(_, cells)| cells);
        let fronts = fronts.filter(|&[a, b]| labels[a].is_some() != labels[b].is_some());
        let Some([a, b]) = fronts.choose(random) else { return labels };
        let label = labels[a].or(labels[b]);
        (labels[a], labels[b]) = (label, label);
    }
}

/// A way through every cell: to and fro along the rows, then with its tail turned a few times.
fn path(size: Size, random: &mut Random) -> Grid<Option<usize>> {
    let mut cells: Vec<Cell> = size.cells().collect();
    cells.chunks_mut(size.cols()).skip(1).step_by(2).for_each(<[Cell]>::reverse);
    for _ in 0..random.random_range(0..12) {
        cells.reverse();
        let Some(joint) = size.neighbours(cells[0]).choose(random) else { break };
        let joint = cells.iter().position(|&cell| cell == joint).unwrap();
        cells[..joint].reverse();
    }
    Grid::from_fn(size, |cell| cells.iter().position(|&on| on == cell).map(|index| index + 1))
}
