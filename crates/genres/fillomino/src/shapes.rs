//! The few ways in which a group can be finished, and the cells that they share.

use quadrille_engine::teach::{Finding, Term};
use quadrille_grid::Cell;

use crate::groups::{Group, Groups};
use crate::pockets;

/// Nobody goes through more shapes than this, or tries more cells in looking for them.
const MOST_SHAPES: usize = 12;
const MOST_TRIES: usize = 60;
/// A sentence names no more groups and cells than this as being in the way.
const MOST_OBSTACLES: usize = 3;

/// The ways to finish a group.
pub(crate) struct Shapes {
    pub(crate) all: Vec<Group>,
    /// The cells that were tried on the way.
    pub(crate) tried: Vec<Cell>,
    tries: usize,
}

impl Shapes {
    /// Those that keep out of `walls`. `None` if there are too many to go through.
    pub(crate) fn of(groups: &Groups<'_>, group: &Group, walls: &[Cell]) -> Option<Shapes> {
        let mut shapes = Shapes { all: Vec::new(), tried: group.cells.clone(), tries: 0 };
        shapes.grow(groups, group, walls.to_vec())?;
        shapes.tried.sort_unstable();
        shapes.tried.dedup();
        Some(shapes)
    }

    /// Adds the shapes that hold `group` and none of `left_out`.
    fn grow(&mut self, groups: &Groups<'_>, group: &Group, mut left_out: Vec<Cell>) -> Option<()> {
        if group.lacks() == 0 {
            self.all.push(group.clone());
            return (self.all.len() <= MOST_SHAPES).then_some(());
        }
        for cell in groups.border(&group.cells) {
            if !left_out.contains(&cell)
                && let Some(gain) = groups.gain(group, cell)
            {
                self.tries += 1;
                (self.tries <= MOST_TRIES).then_some(())?;
                self.tried.extend(&gain);
                let cells = [&group.cells[..], &gain].concat();
                self.grow(groups, &Group { cells, ..*group }, left_out.clone())?;
                left_out.push(cell);
            }
        }
        Some(())
    }
}

/// The free cells that all of `shapes` hold.
fn shared(groups: &Groups<'_>, shapes: &[&Group]) -> Vec<Cell> {
    let cells = shapes.first().into_iter().flat_map(|shape| &shape.cells).copied();
    let is_shared = |cell| shapes.iter().all(|shape| shape.cells.contains(&cell));
    cells.filter(|&cell| groups.is_free(cell) && is_shared(cell)).collect()
}

/// Finds the cells that a group takes however it is finished.
pub(crate) fn shared_cells(groups: &Groups<'_>, found: &mut Vec<Finding>) {
    for group in groups.unfinished() {
        let Some(Shapes { all, tried, .. }) = Shapes::of(groups, &group, &[]) else { continue };
        let cells = shared(groups, &all.iter().collect::<Vec<_>>());
        if !cells.is_empty() {
            let finding = groups.finding(&group, &cells).with("ways", all.len() as u32);
            let marks = groups.grounds(&tried, group.number);
            found.push(finding.from_marks(marks).costing(all.len() as u32 / 2));
        }
    }
}

/// What stands in the way of a shape, with the cells that show it.
pub(crate) enum Obstacle {
    /// The group with this name would have too little room.
    Group(Cell, Vec<Cell>),
    /// Nothing would fit in this cell.
    Hole(Cell, Vec<Cell>),
}

impl Obstacle {
    pub(crate) fn to(groups: &Groups<'_>, shape: &Group) -> Option<Obstacle> {
        let border = groups.border(&shape.cells);
        let near = [&shape.cells[..], &border].concat();
        let crowded = groups.unfinished_beside(&near).into_iter();
        let mut crowded = crowded.chain(groups.unfinished_beside(&shape.cells));
        let crowded = crowded.find_map(|other| {
            let room = groups.room(&other, &groups.walls(shape, other.number));
            (room.len() < other.number as usize)
                .then(|| Obstacle::Group(groups.name(&other), groups.grounds(&room, other.number)))
        });
        crowded.or_else(|| {
            let mut free = border.into_iter().filter(|&cell| groups.is_free(cell));
            free.find_map(|cell| Some(Obstacle::Hole(cell, pockets::hole(groups, shape, cell)?)))
        })
    }

    /// Gives `finding` the grounds of `obstacles`, and the terms `crowded` and `holes`. `None` if
    /// they are too many to name.
    pub(crate) fn cite(obstacles: Vec<Obstacle>, mut finding: Finding) -> Option<Finding> {
        let (mut crowded, mut holes) = (Vec::new(), Vec::new());
        for obstacle in obstacles {
            let (list, cell, marks) = match obstacle {
                Obstacle::Group(cell, marks) => (&mut crowded, cell, marks),
                Obstacle::Hole(cell, marks) => (&mut holes, cell, marks),
            };
            list.extend((!list.contains(&cell)).then_some(cell));
            finding = finding.from_marks(marks);
        }
        let count = crowded.len() + holes.len();
        let or = if crowded.is_empty() || holes.is_empty() { vec![] } else { vec!["or"] };
        (1..=MOST_OBSTACLES).contains(&count).then(|| {
            let finding = finding.with("crowded", Term::Cells(crowded)).with("or", Term::Words(or));
            finding.with("holes", Term::Cells(holes)).costing(2 * count as u32)
        })
    }
}

/// Finds the cells that a group takes in every shape that leaves room for its neighbours.
pub(crate) fn leaving_room(groups: &Groups<'_>, found: &mut Vec<Finding>) {
    for group in groups.unfinished() {
        let Some(Shapes { all, tried, .. }) = Shapes::of(groups, &group, &[]) else { continue };
        let obstacles: Vec<_> = all.iter().map(|shape| Obstacle::to(groups, shape)).collect();
        let fitting = all.iter().zip(&obstacles).filter(|(_, obstacle)| obstacle.is_none());
        let cells = shared(groups, &fitting.map(|(shape, _)| shape).collect::<Vec<_>>());
        let matters = |shape: &Group| cells.iter().any(|cell| !shape.cells.contains(cell));
        let obstacles = all.iter().zip(obstacles).filter(|(shape, _)| matters(shape));
        let finding = groups.finding(&group, &cells).costing(all.len() as u32 / 2);
        let finding = finding.from_marks(groups.grounds(&tried, group.number));
        found.extend(Obstacle::cite(obstacles.filter_map(|it| it.1).collect(), finding));
    }
}
