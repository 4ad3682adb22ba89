//! Small areas of free cells, and the numbers that fit in them.

use quadrille_core::{Mark, Move};
use quadrille_engine::teach::{Finding, Term};
use quadrille_grid::{Cell, Regions};

use crate::groups::{Group, Groups};
use crate::shapes::{Obstacle, Shapes};

/// A larger area is no pocket.
const MOST_CELLS: usize = 14;
/// The ways to fill a pocket are gone through up to this size.
const MOST_CELLS_FILLED: usize = 5;
/// That a shape would leave a pocket in which nothing fits is seen up to this size.
const MOST_CELLS_SHUT_IN: usize = 4;

/// The groups that could hold one cell of a pocket.
struct Choices {
    shapes: Vec<Group>,
    /// The numbers with too many shapes to list.
    roomy: Vec<u32>,
    marks: Vec<Cell>,
}

impl Choices {
    fn at(groups: &Groups<'_>, pocket: &[Cell], cell: Cell) -> Choices {
        Choices::beside(groups, None, pocket, cell)
    }

    /// Those that are left if the finished group `tried` is on the board as well.
    fn beside(groups: &Groups<'_>, tried: Option<&Group>, pocket: &[Cell], cell: Cell) -> Choices {
        let marks = [pocket, &groups.border(pocket)].concat();
        // A group that is larger than the pocket has to come in from its border.
        let outside = marks.iter().filter_map(|&cell| groups.board.number(cell));
        let mut numbers: Vec<u32> = outside.chain(1..=pocket.len() as u32).collect();
        numbers.sort_unstable();
        numbers.dedup();
        let mut choices = Choices { shapes: Vec::new(), roomy: Vec::new(), marks };
        for number in numbers {
            let walls = tried.map(|shape| groups.walls(shape, number)).unwrap_or_default();
            if walls.contains(&cell) {
                continue;
            }
            let Some(cells) = groups.gain(&Group::new(number), cell) else {
                choices.marks.extend(groups.beside(cell, number).flatten());
                continue;
            };
            let group = Group { number, cells };
            match Some(&group)
                .filter(|it| it.is_small())
                .and_then(|it| Shapes::of(groups, it, &walls))
            {
                Some(shapes) => {
                    choices.marks.extend(groups.grounds(&shapes.tried, number));
                    choices.shapes.extend(shapes.all);
                }
                None => choices.roomy.push(number),
            }
            // Nothing can be said of this cell, whatever else fits.
            if choices.roomy.len() > 1 {
                break;
            }
        }
        choices
    }

    /// Drops the shapes that have an obstacle, and returns their numbers with it. `None` as soon as
    /// two numbers are seen to stay.
    fn drop_obstructed(&mut self, groups: &Groups<'_>) -> Option<Vec<(u32, Obstacle)>> {
        let mut obstacles = Vec::new();
        for shape in std::mem::take(&mut self.shapes) {
            let is_bare = self.shapes.is_empty() && self.roomy.is_empty();
            (is_bare || self.only_number().is_some()).then_some(())?;
            match Obstacle::to(groups, &shape) {
                Some(obstacle) => obstacles.push((shape.number, obstacle)),
                None => self.shapes.push(shape),
            }
        }
        Some(obstacles)
    }

    /// The number that they all have, if there is one.
    fn only_number(&self) -> Option<u32> {
        let mut numbers = self.shapes.iter().map(|it| it.number).chain(self.roomy.iter().copied());
        numbers.next().filter(|&first| numbers.all(|number| number == first))
    }
}

fn for_each_pocket(groups: &Groups<'_>, most_cells: usize, visit: impl FnMut(&[Cell])) {
    let free = Regions::components(groups.board.size(), |cell| groups.is_free(cell));
    free.iter().filter(|pocket| pocket.len() <= most_cells).for_each(visit);
}

fn is_new(groups: &Groups<'_>, shape: &Group) -> bool {
    shape.cells.iter().all(|&cell| groups.is_free(cell))
}

/// Finds what all ways share to fill a pocket that no group can enter.
pub(crate) fn closed(groups: &Groups<'_>, found: &mut Vec<Finding>) {
    for_each_pocket(groups, MOST_CELLS_FILLED, |pocket| {
        let (mut shapes, mut marks) = (Vec::new(), Vec::new());
        for &cell in pocket {
            let choices = Choices::at(groups, pocket, cell);
            if !choices.roomy.is_empty() || !choices.shapes.iter().all(|it| is_new(groups, it)) {
                return;
            }
            shapes.push(choices.shapes);
            marks.extend(choices.marks);
        }
        let mut ways = Vec::new();
        fill(groups, pocket, &shapes, &mut Vec::new(), &mut ways);
        let Some(first) = ways.first() else { return };
        let is_shared = |step: &Move| ways.iter().all(|way| way.contains(step));
        let finding = Finding::new(first.iter().copied().filter(is_shared)).from_marks(marks);
        let finding = finding.with("pocket", Term::Area(pocket.to_vec()));
        found.push(match pocket.len() {
            1 => finding.saying("no group beside {pocket} can take it, so it is a 1"),
            2 => finding.saying("no group can reach {pocket}, and 1s may not touch, so they are 2"),
            cells => finding.costing(3 * cells as u32),
        });
    });
}

/// Adds to `ways` each way to cover the rest of `pocket`, whose cells have these `shapes`.
fn fill<'s>(
    groups: &Groups<'_>,
    pocket: &[Cell],
    shapes: &'s [Vec<Group>],
    chosen: &mut Vec<&'s Group>,
    ways: &mut Vec<Vec<Move>>,
) {
    let is_bare = |cell| chosen.iter().all(|shape| !shape.cells.contains(cell));
    let Some(at) = pocket.iter().position(is_bare) else {
        return ways.push(chosen.iter().flat_map(|shape| shape.taking(&shape.cells)).collect());
    };
    for shape in &shapes[at] {
        let mut walls = chosen.iter().flat_map(|other| groups.walls(other, shape.number));
        if walls.all(|cell| !shape.cells.contains(&cell)) {
            chosen.push(shape);
            fill(groups, pocket, shapes, chosen, ways);
            chosen.pop();
        }
    }
}

/// Finds the cells of pockets in which only one number fits.
pub(crate) fn last_numbers(groups: &Groups<'_>, found: &mut Vec<Finding>) {
    for_each_pocket(groups, MOST_CELLS, |pocket| {
        for &cell in pocket {
            let choices = Choices::at(groups, pocket, cell);
            let Some(number) = choices.only_number() else { continue };
            let may_be_new = choices.shapes.iter().any(|shape| is_new(groups, shape));
            let finding = writing(cell, number, choices.marks).costing(pocket.len() as u32);
            found.push(if may_be_new {
                finding.saying("no group of another size fits at {cell}, so it is {number}")
            } else {
                finding.saying(
                    "only a group of {number} can reach {cell}, and no new group fits there, so it is {number}",
                )
            });
        }
    });
}

/// Finds the cells of pockets in which only one number leaves room for the neighbours.
pub(crate) fn leaving_room(groups: &Groups<'_>, found: &mut Vec<Finding>) {
    for_each_pocket(groups, MOST_CELLS, |pocket| {
        for &cell in pocket {
            let mut choices = Choices::at(groups, pocket, cell);
            let Some(obstacles) = choices.drop_obstructed(groups) else { continue };
            let Some(number) = choices.only_number() else { continue };
            let (mut others, obstacles): (Vec<u32>, Vec<Obstacle>) =
                obstacles.into_iter().filter(|&(other, _)| other != number).unzip();
            others.dedup();
            let finding = writing(cell, number, choices.marks).costing(pocket.len() as u32);
            found.extend(Obstacle::cite(obstacles, finding.with("others", Term::Numbers(others))));
        }
    });
}

fn writing(cell: Cell, number: u32, marks: Vec<Cell>) -> Finding {
    let finding = Finding::new([Move::set(cell, Mark::Number(number))]).from_marks(marks);
    finding.with("cell", cell).with("number", number)
}

/// If `shape` shuts the free cell `cell` into a pocket and nothing fits there, the cells that show it.
pub(crate) fn hole(groups: &Groups<'_>, shape: &Group, cell: Cell) -> Option<Vec<Cell>> {
    let mut pocket = vec![cell];
    while let Some(next) = (groups.border(&pocket).into_iter())
        .find(|other| groups.is_free(*other) && !shape.cells.contains(other))
    {
        (pocket.len() < MOST_CELLS_SHUT_IN).then_some(())?;
        pocket.push(next);
    }
    let choices = Choices::beside(groups, Some(shape), &pocket, cell);
    (choices.shapes.is_empty() && choices.roomy.is_empty()).then_some(choices.marks)
}
