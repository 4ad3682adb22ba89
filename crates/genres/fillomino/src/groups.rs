//! The groups on a board, and where they can still grow.

use quadrille_core::{Board, Mark, Move};
use quadrille_engine::teach::Finding;
use quadrille_grid::{Cell, Grid, Regions};

use crate::Fillomino;

/// Nobody sees at a glance how much room a larger group has.
const LARGEST: u32 = 48;

/// Connected cells with one number, and all the cells with that number that touch them.
#[derive(Clone)]
pub(crate) struct Group {
    pub(crate) number: u32,
    pub(crate) cells: Vec<Cell>,
}

impl Group {
    /// One that has no cell yet.
    pub(crate) fn new(number: u32) -> Group {
        Group { number, cells: Vec::new() }
    }

    /// Whether it is small enough to take in at a glance.
    pub(crate) fn is_small(&self) -> bool {
        self.number <= LARGEST
    }

    /// How many more cells it needs.
    pub(crate) fn lacks(&self) -> usize {
        (self.number as usize).saturating_sub(self.cells.len())
    }

    /// The moves that write its number in `cells`.
    pub(crate) fn taking(&self, cells: &[Cell]) -> Vec<Move> {
        cells.iter().map(|&cell| Move::set(cell, Mark::Number(self.number))).collect()
    }
}

/// A board, read as groups.
pub(crate) struct Groups<'a> {
    puzzle: &'a Fillomino,
    pub(crate) board: &'a Board,
    regions: Regions,
}

impl<'a> Groups<'a> {
    pub(crate) fn new(puzzle: &'a Fillomino, board: &'a Board) -> Groups<'a> {
        let numbers = Grid::from_fn(board.size(), |cell| board.number(cell));
        Groups { puzzle, board, regions: Regions::from_labels(&numbers) }
    }

    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        self.board.get(cell) == Mark::Undecided
    }

    /// The group at `cell`, if it is unfinished.
    fn unfinished_at(&self, cell: Cell) -> Option<Group> {
        let (number, cells) = (self.board.number(cell)?, self.regions.around(cell));
        (cells.len() < number as usize).then(|| Group { number, cells: cells.to_vec() })
    }

    /// The unfinished groups that are small enough to take in at a glance.
    pub(crate) fn unfinished(&self) -> impl Iterator<Item = Group> {
        self.all_unfinished().filter(Group::is_small)
    }

    pub(crate) fn all_unfinished(&self) -> impl Iterator<Item = Group> {
        self.regions.iter().filter_map(|cells| self.unfinished_at(cells[0]))
    }

    pub(crate) fn unfinished_beside(&self, cells: &[Cell]) -> Vec<Group> {
        let mut firsts: Vec<Cell> = (self.border(cells).into_iter())
            .filter_map(|cell| self.regions.around(cell).first().copied())
            .collect();
        firsts.sort_unstable();
        firsts.dedup();
        firsts
            .into_iter()
            .filter_map(|cell| self.unfinished_at(cell))
            .filter(Group::is_small)
            .collect()
    }

    /// The cells that touch `cells` from outside.
    pub(crate) fn border(&self, cells: &[Cell]) -> Vec<Cell> {
        let mut border: Vec<Cell> =
            cells.iter().flat_map(|&cell| self.board.size().neighbours(cell)).collect();
        border.sort_unstable();
        border.dedup();
        let mut inside = cells.to_vec();
        inside.sort_unstable();
        border.retain(|cell| inside.binary_search(cell).is_err());
        border
    }

    /// The free cell `cell` and the groups beside it that `group` would gain by taking it. `None` if
    /// it cannot take it.
    pub(crate) fn gain(&self, group: &Group, cell: Cell) -> Option<Vec<Cell>> {
        if !self.is_free(cell) || self.board.excluded(cell).any(|it| it == group.number) {
            return None;
        }
        let mut gain = vec![cell];
        for other in self.beside(cell, group.number) {
            if !group.cells.contains(&other[0]) && !gain.contains(&other[0]) {
                (gain.len() + other.len() <= group.lacks()).then_some(())?;
                gain.extend(other);
            }
        }
        (gain.len() <= group.lacks()).then_some(gain)
    }

    /// The groups of `number` that touch `cell`.
    pub(crate) fn beside(&self, cell: Cell, number: u32) -> impl Iterator<Item = &[Cell]> {
        let neighbours = self.board.size().neighbours(cell);
        let alike = neighbours.filter(move |&other| self.board.number(other) == Some(number));
        alike.map(|other| self.regions.around(other))
    }

    /// The cells that `group` could spread to without `walls`, its own first. It stops once there
    /// are more than its number.
    pub(crate) fn room(&self, group: &Group, walls: &[Cell]) -> Vec<Cell> {
        let (mut room, mut next) = (group.cells.clone(), 0);
        while next < room.len() && room.len() <= group.number as usize {
            for cell in self.board.size().neighbours(room[next]) {
                if self.is_free(cell) && !room.contains(&cell) && !walls.contains(&cell) {
                    let mut gain = self.gain(group, cell).unwrap_or_default();
                    gain.retain(|cell| !room.contains(cell));
                    room.extend(gain);
                }
            }
            next += 1;
        }
        room
    }

    /// The cells from which the finished group `shape` keeps any other group of `number`.
    pub(crate) fn walls(&self, shape: &Group, number: u32) -> Vec<Cell> {
        let mut walls = shape.cells.clone();
        if number == shape.number {
            walls.extend(self.border(&shape.cells));
        }
        walls
    }

    /// The cells that show how far a group of `number` can get from `cells`.
    pub(crate) fn grounds(&self, cells: &[Cell], number: u32) -> Vec<Cell> {
        let mut grounds = self.border(cells);
        let free = grounds.iter().filter(|&&cell| self.is_free(cell));
        let joined = free.flat_map(|&cell| self.beside(cell, number));
        let joined: Vec<Cell> = joined.flatten().copied().collect();
        grounds.extend(cells.iter().chain(&joined));
        grounds
    }

    /// The cell by which people know a group: a given, if it has one.
    pub(crate) fn name(&self, group: &Group) -> Cell {
        let given = group.cells.iter().find(|&&cell| self.puzzle.clues[cell].is_some());
        *given.unwrap_or(&group.cells[0])
    }

    /// That `group` takes `cells`, with the terms `number` and `group`.
    pub(crate) fn finding(&self, group: &Group, cells: &[Cell]) -> Finding {
        let name = self.name(group);
        Finding::new(group.taking(cells))
            .from_clues(self.puzzle.clues[name].map(|_| name))
            .with("number", group.number)
            .with("group", name)
    }
}
