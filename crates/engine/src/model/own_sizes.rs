//! Connected groups of cells that state their own size.

use std::collections::BTreeSet;

use quadrille_core::Mark;
use quadrille_core::checks::{counted, rule};
use quadrille_grid::{Cell, Dir, Edge, Grid};

use super::answers::Meaning;
use super::possible_sizes::{ANY_SIZE, LARGE, SMALL};
use super::{Citation, EdgeLits, Model};
use crate::Lit;
use crate::propagators::{Connected, LargeGroups, SizedGroups};
use crate::search::Rule;

/// Three of the four links round a square imply the fourth.
static NOT_THREE: Rule = Rule::counting(!(1 << 3), !(1 << 3));
/// A cell of a group of one has no neighbour in it, and a cell of a group of two has one.
static ALONE: Rule = Rule::counting(u8::MAX, 1 << 0);
static PAIRED: Rule = Rule::counting(u8::MAX, 1 << 1);

impl Model<'_> {
    /// Every cell holds a number, and every connected group of equal numbers has that many cells.
    /// A group may have any size, whatever the givens.
    ///
    /// It is for an answer of numbers. It cites itself and makes the answer's literals, so call it
    /// instead of [`Model::numbers`].
    pub fn groups_of_their_own_size(&mut self) {
        let size = self.size();

        self.give_kept_numbers();
        let sizes =
            if self.wants_shortcuts() { self.narrow_sizes() } else { Grid::new(size, ANY_SIZE) };
        let is_taught = self.goal.is_some();
        let known = self.goal.as_ref().unwrap_or(&self.answers.start);
        let known = Grid::from_fn(size, |cell| known.number(cell));
        // A hint may not speak of a number that the board does not take.
        let small = if is_taught { SMALL.min(size.area() as u32) } else { SMALL };
        let mut areas: Vec<u32> = known.filled().map(|(_, area)| area).chain(1..=small).collect();
        let givens = if is_taught { Grid::new(size, None) } else { known };
        areas.sort_unstable();
        areas.dedup();
        if self.wants_shortcuts() {
            // Supposing a size sets off floods in every layer, which costs more than a search does.
            self.answers.is_worth_probing = false;
            // The search tries literals in order, and a 1 is the guess that teaches least.
            areas.rotate_left(1);
        }
        let empties: Vec<Cell> = size.cells().filter(|&cell| givens[cell].is_none()).collect();
        let mut layers: Vec<(u32, Grid<Lit>)> = Vec::with_capacity(areas.len());
        for area in areas {
            self.budget.allocate(16 * size.area());
            if !self.is_live() {
                return;
            }
            let reached = (area > SMALL && !is_taught).then(|| within_reach(&givens, area));
            let is_possible = |cell| {
                reached.as_ref().map_or(sizes[cell] >> area.min(LARGE) & 1 == 1, |it| it[cell])
            };
            let mut lits = givens.map(|&given| Lit::constant(given == Some(area)));
            for &cell in empties.iter().filter(|&&cell| is_possible(cell)) {
                lits[cell] = self.choice(cell, Meaning::OneOf(Mark::Number(area)));
            }
            layers.push((area, lits));
        }
        let mut is_large = Grid::new(size, Lit::FALSE);
        let may_be_large = |cell| sizes[cell] >> LARGE & 1 == 1 && size.area() > SMALL as usize;
        for &cell in empties.iter().filter(|&&cell| may_be_large(cell)) {
            is_large[cell] = self.choice(cell, Meaning::Unlisted);
        }
        self.define();
        for &cell in &empties {
            self.exactly(1, layers.iter().map(|(_, lits)| lits[cell]).chain([is_large[cell]]));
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
            if let (1 | 2, true) = (area, self.wants_shortcuts()) {
                self.count_neighbours(lits, if *area == 1 { &ALONE } else { &PAIRED });
                continue;
            }
            self.add_propagator(size.area(), || SizedGroups::new(lits, *area as usize, puts_off));
        }
        if self.wants_shortcuts() {
            self.share_out_cells(&givens, &layers, &is_large);
        }
        if self.wants_shortcuts() && is_large.values().iter().all(|&lit| self.trail.is_false(lit)) {
            return;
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

    fn count_neighbours(&mut self, lits: &Grid<Lit>, rule: &'static Rule) {
        for (cell, &lit) in lits.iter() {
            let side = |dir| lits.size().step(cell, dir).map_or(Lit::FALSE, |other| lits[other]);
            if !self.trail.is_false(lit) {
                self.add_table(
                    rule,
                    [side(Dir::Up), side(Dir::Right), side(Dir::Down), side(Dir::Left), lit],
                );
            }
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
            let [Some(a), Some(b)] = size.sides(edge) else { return Lit::FALSE };
            let sides = [is_large[a], is_large[b]];
            if sides.iter().any(|&side| self.trail.is_false(side)) {
                return Lit::FALSE;
            }
            let link = self.fresh();
            self.answers.add(link, edge, Meaning::Link);
            sides.into_iter().for_each(|side| self.implies(link, side));
            link
        });
        for [first, _, _, last] in size.squares() {
            let link = |cell, dir| links[Edge::of(cell, dir)];
            let ring = [
                link(first, Dir::Right),
                link(last, Dir::Up),
                link(last, Dir::Left),
                link(first, Dir::Down),
            ];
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

/// The cells that a given group of `area` cells could get to.
fn within_reach(givens: &Grid<Option<u32>>, area: u32) -> Grid<bool> {
    let size = givens.size();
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
