use std::collections::VecDeque;

use quadrille_grid::{Cell, Grid, Size};

use super::Dice;

/// One of the shortest ways through open cells from a cell of `from` to a goal, the goal first.
/// The cells of `from` must not be open.
#[doc(hidden)] // For the generator and this project's genres.
pub fn shortest_path(
    size: Size,
    from: impl IntoIterator<Item = Cell>,
    is_open: impl Fn(Cell) -> bool,
    is_goal: impl Fn(Cell) -> bool,
    dice: &mut Dice,
) -> Option<Vec<Cell>> {
    let mut came_from: Grid<Option<Cell>> = Grid::new(size, None);
    let mut queue: VecDeque<Cell> = from.into_iter().collect();
    while let Some(cell) = queue.pop_front() {
        if is_goal(cell) {
            return Some(std::iter::successors(Some(cell), |&cell| came_from[cell]).collect());
        }
        for other in dice.shuffled(size.neighbours(cell)) {
            if is_open(other) && came_from[other].is_none() {
                came_from[other] = Some(cell);
                queue.push_back(other);
            }
        }
    }
    None
}
