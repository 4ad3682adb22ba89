//! Connected groups of cells that grow from a clue.

use quadrille_grid::{Cell, Size};

use super::{EdgeLits, Model};
use crate::Lit;
use crate::propagators::Island;

/// For each cell, the groups that it may belong to, each with the literal that it does.
#[derive(Clone, Debug)]
pub struct Owners {
    /// The claims on a cell are `claims[starts[index]..starts[index + 1]]`, in order of group.
    claims: Vec<(u32, Lit)>,
    starts: Vec<u32>,
    size: Size,
}

impl Owners {
    /// Indexes `groups`, each a list of the cells that it may have.
    pub fn new(size: Size, groups: &[Vec<(Cell, Lit)>]) -> Owners {
        let mut starts = vec![0; size.area() + 1];
        groups.iter().flatten().for_each(|&(cell, _)| starts[size.index(cell)] += 1);
        for index in 1..starts.len() {
            starts[index] += starts[index - 1];
        }
        let mut claims = vec![(0, Lit::FALSE); starts[size.area()] as usize];
        for (group, cells) in groups.iter().enumerate().rev() {
            for &(cell, lit) in cells {
                starts[size.index(cell)] -= 1;
                claims[starts[size.index(cell)] as usize] = (group as u32, lit);
            }
        }
        Owners { claims, starts, size }
    }

    #[inline]
    fn claims(&self, cell: Cell) -> &[(u32, Lit)] {
        let index = self.size.index(cell);
        &self.claims[self.starts[index] as usize..self.starts[index + 1] as usize]
    }

    /// The literal for each group that `cell` may belong to.
    #[inline]
    pub fn of(&self, cell: Cell) -> impl Iterator<Item = Lit> + Clone {
        self.claims(cell).iter().map(|&(_, lit)| lit)
    }

    /// The literal that `cell` belongs to `group`.
    #[inline]
    pub fn owns(&self, group: usize, cell: Cell) -> Lit {
        let claims = self.claims(cell);
        claims
            .binary_search_by_key(&(group as u32), |&(group, _)| group)
            .map_or(Lit::FALSE, |at| claims[at].1)
    }
}

impl Model<'_> {
    /// The true ones of `cells` are connected to `root`, whose literal is true, and are `area` many
    /// if that is given. `cells` are in reading order, and any other cell is not in the group.
    pub fn island(&mut self, cells: &[(Cell, Lit)], root: Cell, area: Option<u32>) {
        let possible: Vec<(Cell, Lit)> =
            cells.iter().copied().filter(|&(_, lit)| !self.trail.is_false(lit)).collect();
        if !possible.is_sorted() || possible.binary_search(&(root, Lit::TRUE)).is_err() {
            return self.require(Lit::FALSE);
        }
        self.add_propagator(possible.len(), || {
            Island::new(&possible, root, area.map(|area| area as usize))
        });
    }

    /// There is a border exactly between cells of different groups. Each cell must have one owner.
    pub fn borders_between(&mut self, owners: &Owners, borders: &EdgeLits) {
        self.define();
        for (edge, [a, b]) in self.size().inner_edges() {
            if let (&[(group, Lit::TRUE)], &[(other, Lit::TRUE)]) =
                (owners.claims(a), owners.claims(b))
            {
                self.require(borders[edge].when(group != other));
                continue;
            } else if !self.is_live() {
                return;
            }
            for (from, to) in [(a, b), (b, a)] {
                for &(group, here) in owners.claims(from) {
                    if self.value(here) == Some(false) {
                        continue;
                    }
                    let there = owners.owns(group as usize, to);
                    self.clause([!here, there, borders[edge]]);
                    if from < to {
                        self.clause([!here, !there, !borders[edge]]);
                    }
                }
            }
        }
    }
}
