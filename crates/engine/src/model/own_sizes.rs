//! Connected groups of cells that state their own size.

use std::collections::BTreeSet;

use quadrille_core::Mark;
use quadrille_core::checks::{counted, rule};
use quadrille_grid::{Cell, Edge, Grid, Regions};

use super::answers::{Meaning, put};
use super::{Citation, EdgeLits, Model};
use crate::Lit;
use crate::propagators::{Connected, LargeGroups, Padded, SizedGroups, grow_groups};
use crate::search::Rule;

/// Sizes up to this one have a literal in every cell that has room for them.
const SMALL: u32 = 9;

/// Three of the four links round a square imply the fourth.
static NOT_THREE: Rule = Rule::counting(!(1 << 3), !(1 << 3));

impl Model<'_> {
    /// Every cell holds a number, and every connected group of equal numbers has that many cells.
    /// A group may have any size, whatever the givens.
    ///
    /// It is for an answer of numbers. It cites itself and makes the answer's literals, so call it
    /// instead of [`Model::numbers`].
    pub fn groups_of_their_own_size(&mut self) {
        let size = self.size();

        self.give_kept_numbers();
        if self.wants_shortcuts() {
            self.grow_givens();
        }
        let is_taught = self.goal.is_some();
        let known = self.goal.as_ref().unwrap_or(&self.answers.start);
        let known = Grid::from_fn(size, |cell| known.number(cell));
        let mut areas: Vec<u32> = known.filled().map(|(_, area)| area).chain(1..=SMALL).collect();
        let givens = if is_taught { Grid::new(size, None) } else { known };
        areas.sort_unstable();
        areas.dedup();
        let mut layers: Vec<(u32, Grid<Lit>)> = Vec::new();
        for area in areas {
            self.budget.allocate(16 * size.area());
            if !self.is_live() {
                return;
            }
            let possible = possible_cells(&givens, area, area <= SMALL || is_taught);
            let lit = |cell| match givens[cell] {
                None if possible[cell] => self.choice(cell, Meaning::OneOf(Mark::Number(area))),
                given => Lit::constant(given == Some(area)),
            };
            layers.push((area, Grid::from_fn(size, lit)));
        }
        let spaces = Regions::components(size, |cell| givens[cell].is_none());
        let large = |cell| {
            if spaces.around(cell).len() > SMALL as usize {
                self.choice(cell, Meaning::Unlisted)
            } else {
                Lit::FALSE
            }
        };
        let is_large = Grid::from_fn(size, large);
        self.define();
        for cell in size.cells() {
            if givens[cell].is_none() {
                self.exactly(1, layers.iter().map(|(_, lits)| lits[cell]).chain([is_large[cell]]));
            }
            if !self.proceed(layers.len()) {
                return;
            }
        }
        for (area, lits) in &layers {
            self.cite(|| {
                Citation::general(
                    rule::SIZE,
                    format!("every group of {area}s has {}", counted(*area, "cell")),
                )
            });
            let puts_off = self.wants_shortcuts();
            self.add_propagator(size.area(), || SizedGroups::new(lits, *area as usize, puts_off));
        }
        if self.wants_shortcuts() {
            self.share_out_cells(&givens, &layers, &is_large);
        }
        let links = self.links_between(&is_large);
        self.cite(|| {
            Citation::general(
                rule::SIZE,
                format!("there is no room for a new group of more than {SMALL} cells"),
            )
            .unspoken()
        });
        self.add_propagator(size.area(), || {
            LargeGroups::new(&is_large, &links, SMALL as usize + 1, &layers)
        });
    }

    /// A group that is too small and has one way out takes it. Doing so before any literal is made
    /// saves a dozen for each cell, and often fills half of the board.
    fn grow_givens(&mut self) {
        let (size, start) = (self.size(), &mut self.answers.start);
        let layout = Padded::new(size);
        let mut numbers = vec![u32::MAX; layout.len()];
        size.cells().for_each(|cell| numbers[layout.index(cell)] = start.number(cell).unwrap_or(0));
        grow_groups(&mut numbers, layout, &self.budget);
        for cell in size.cells().filter(|&cell| numbers[layout.index(cell)] > 0) {
            put(start, cell.into(), Mark::Number(numbers[layout.index(cell)]));
        }
    }

    /// Each size that is given needs a group, and any further group must fit in the cells that
    /// those leave. That matters where a few large numbers fill the board.
    fn share_out_cells(
        &mut self,
        givens: &Grid<Option<u32>>,
        layers: &[(u32, Grid<Lit>)],
        is_large: &Grid<Lit>,
    ) {
        let given: BTreeSet<u32> = givens.filled().map(|(_, area)| area).collect();
        let needed: u64 = given.iter().copied().map(u64::from).sum();
        let Some(spare) = (self.size().area() as u64).checked_sub(needed) else {
            return self.require(Lit::FALSE);
        };
        if spare <= u64::from(SMALL) {
            is_large.values().iter().for_each(|&lit| self.require(!lit));
        }
        for (area, lits) in layers.iter().filter(|&&(area, _)| u64::from(area) > spare) {
            if given.contains(area) {
                self.exactly(*area as usize, lits.values().iter().copied());
                if lits.values().iter().any(|&lit| self.trail.is_open(lit)) && self.is_hard() {
                    self.add_propagator(lits.size().area(), || Connected::new(lits, false));
                }
            } else {
                lits.values().iter().for_each(|&lit| self.require(!lit));
            }
        }
    }

    /// A literal for each two large cells side by side, that they are in one group.
    fn links_between(&mut self, is_large: &Grid<Lit>) -> EdgeLits {
        let size = self.size();
        self.define();
        let links = EdgeLits::from_fn(size, |edge| {
            let sides = size.sides(edge).map(|side| side.map_or(Lit::FALSE, |cell| is_large[cell]));
            if sides.iter().any(|&side| self.trail.is_false(side)) {
                return Lit::FALSE;
            }
            let link = self.fresh();
            self.answers.add(link, edge, Meaning::Link);
            sides.into_iter().for_each(|side| self.implies(link, side));
            link
        });
        for [a, b, c, d] in size.squares() {
            let ring = [(a, b), (b, d), (d, c), (c, a)]
                .map(|(from, to)| Edge::between(from, to).map_or(Lit::FALSE, |edge| links[edge]));
            if !self.wants_shortcuts() {
                (0..4).for_each(|missing| {
                    self.clause((0..4).map(|side| ring[side].when(side == missing)))
                });
            } else if ring.iter().filter(|&&link| link == Lit::FALSE).count() < 2 {
                self.add_table(&NOT_THREE, [ring[0], ring[1], ring[2], ring[3], Lit::FALSE]);
            }
        }
        links
    }
}

/// The empty cells that a group of `area` cells could have: anywhere if `roams`, and otherwise
/// within reach of a given.
fn possible_cells(givens: &Grid<Option<u32>>, area: u32, roams: bool) -> Grid<bool> {
    let size = givens.size();
    if roams {
        return givens.map(Option::is_none);
    }
    let mut reached = givens.map(|&given| given == Some(area));
    let mut frontier: Vec<Cell> = size.cells().filter(|&cell| reached[cell]).collect();
    for _ in 1..area {
        let next = frontier.iter().flat_map(|&cell| size.neighbours(cell));
        frontier = next
            .filter(|&cell| givens[cell].is_none() && !std::mem::replace(&mut reached[cell], true))
            .collect();
        if frontier.is_empty() {
            break;
        }
    }
    reached
}
