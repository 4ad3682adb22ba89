//! The way that the snail winds.

use quadrille_core::InvalidPuzzle;
use quadrille_grid::{Cell, Dir, Edge, Grid, Size};

/// Clockwise from the top left corner to the middle.
pub(crate) fn spiral(size: Size) -> Vec<Cell> {
    let mut visited = Grid::new(size, false);
    let mut dir = Dir::Right;
    let onward = |&cell: &Cell| {
        visited[cell] = true;
        let free = |dir| size.step(cell, dir).filter(|&next| !visited[next]);
        dir = if free(dir).is_some() { dir } else { dir.clockwise() };
        free(dir)
    };
    std::iter::successors(Some(Cell::new(0, 0)), onward).collect()
}

/// Where the arrow goes: in through the frame, or on from a first cell that is not on the frame.
pub(crate) fn start(size: Size, path: &[Cell]) -> Option<(Edge, Dir)> {
    let side = |beyond: Option<Cell>| {
        let mut sides = [Dir::Left, Dir::Up, Dir::Right, Dir::Down].into_iter();
        sides.find(|&dir| size.step(path[0], dir) == beyond)
    };
    match side(None) {
        Some(dir) => Some((Edge::of(path[0], dir), dir.opposite())),
        None => side(path.get(1).copied()).map(|dir| (Edge::of(path[0], dir), dir)),
    }
}

/// Each cell's number along `path`, from 1.
pub(crate) fn steps(size: Size, path: &[Cell]) -> Grid<Option<u32>> {
    let mut steps = Grid::new(size, None);
    path.iter().zip(1..).for_each(|(&cell, step)| steps[cell] = Some(step));
    steps
}

pub(crate) fn from_steps(steps: &Grid<Option<u32>>) -> Result<Vec<Cell>, InvalidPuzzle> {
    let area = steps.size().area();
    let mut path = vec![None; area];
    for (cell, step) in steps.iter() {
        let slot = step.and_then(|step| path.get_mut((step as usize).checked_sub(1)?));
        if slot.is_none_or(|slot| slot.replace(cell).is_some()) {
            let message = format!(
                "`path` must number the cells from 1 to {area}, each once, which {cell} does not"
            );
            return Err(InvalidPuzzle::new("path", message).at(cell));
        }
    }
    Ok(path.into_iter().flatten().collect())
}
