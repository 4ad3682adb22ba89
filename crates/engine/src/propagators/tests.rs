//! Every reason that a propagator gives, against all the assignments that keep its rule.

use quadrille_grid::{Cell, Grid, Regions, Size};

use super::*;
use crate::limits::Budget;
use crate::propose::Dice;
use crate::search::{Conflict, Constraints, Guarded, Network, Propagation, Reason, Trail};
use crate::{EdgeLits, Limits};

const DIVES: usize = 400;

/// A bit for each variable.
type Assignment = u32;

fn var(index: usize) -> Lit {
    Lit::positive(index + 1)
}

fn holds(assignment: Assignment, lit: Lit) -> bool {
    ((assignment << 1 | 1) >> lit.var() & 1 == 1) == lit.is_positive()
}

fn cells(rows: usize, cols: usize) -> Grid<Lit> {
    let size = Size::new(rows, cols).unwrap();
    Grid::from_fn(size, |cell| var(size.index(cell)))
}

fn groups(cells: &Grid<Lit>, assignment: Assignment) -> Regions {
    Regions::components(cells.size(), |cell| holds(assignment, cells[cell]))
}

/// A link for each two cells side by side, with the variables from `first` on.
fn links(size: Size, first: usize) -> EdgeLits {
    EdgeLits::from_fn(size, |edge| {
        let index = size.inner_edges().position(|(inner, _)| inner == edge);
        index.map_or(Lit::FALSE, |index| var(first + index))
    })
}

fn linked(size: Size, links: &EdgeLits, assignment: Assignment) -> Regions {
    let joined = |a, b| holds(assignment, links[quadrille_grid::Edge::between(a, b).unwrap()]);
    Regions::flood(size, |_| true, joined)
}

/// Makes random choices until they fail or decide everything, backs up a little, and goes on.
/// `clauses` are those that the propagator counts on.
fn reasons_hold(
    vars: usize,
    clauses: &[Vec<Lit>],
    propagator: impl Propagator + 'static,
    rule: impl Fn(Assignment) -> bool,
) {
    let keeps_clauses =
        |&bits: &Assignment| clauses.iter().all(|lits| lits.iter().any(|&lit| holds(bits, lit)));
    let solutions: Vec<Assignment> =
        (0..1 << vars).filter(keeps_clauses).filter(|&bits| rule(bits)).collect();
    let mut search = propagation(vars, clauses, propagator);
    let (budget, mut dice) = (Budget::new(&Limits::none()), Dice::new(1));
    search.run(&budget).unwrap();
    let (mut levels, mut checked) = (Vec::new(), 0);
    for _ in 0..DIVES {
        let (share, start) = (dice.between(15, 85), search.network.trail.len());
        let mut outcome = Ok(());
        for lit in dice.shuffled((0..vars).map(var)) {
            if outcome.is_ok() && search.network.trail.is_open(lit) {
                levels.push(search.network.trail.len());
                outcome = search.assume(lit.when(dice.percent(share)), &budget);
            }
        }
        let conflict = outcome.and_then(|()| search.network.settle(&budget)).err();
        let trail = &search.network.trail;
        if conflict.is_none() {
            let bits = (0..vars).map(|at| u32::from(trail.is_true(var(at))) << at).sum();
            assert!(solutions.contains(&bits), "{bits:b} breaks the rule");
        }
        let mut deduced: Vec<_> =
            trail.lits()[start..].iter().map(|&lit| (lit, trail.reason(lit))).collect();
        deduced.extend(conflict.map(|Conflict { lit, reason }| (lit, reason)));
        deduced.retain(|(_, why)| matches!(why, Reason::Propagator { .. }));
        for (lit, why) in deduced {
            let mut reason = Vec::new();
            search.network.explain(lit, why, &mut reason);
            let refutes =
                |&&bits: &&u32| !holds(bits, lit) && reason.iter().all(|&lit| holds(bits, lit));
            assert_eq!(solutions.iter().find(refutes), None, "{reason:?} do not imply {lit:?}");
            checked += 1;
        }
        let kept = dice.below(levels.len());
        search.backtrack(levels[kept]);
        levels.truncate(kept);
    }
    assert!(checked >= DIVES / 8, "only {checked} reasons were given");
}

fn propagation(
    vars: usize,
    lists: &[Vec<Lit>],
    propagator: impl Propagator + 'static,
) -> Propagation {
    let (mut trail, mut constraints) = (Trail::new(vars), Constraints::default());
    (0..vars).for_each(|_| _ = trail.add_var());
    lists.iter().for_each(|lits| constraints.clauses.add(lits, &trail));
    let guarded = Guarded { propagator: Box::new(propagator), guard: Lit::TRUE };
    Propagation { network: Network::new(trail, vec![guarded]), constraints }
}

#[test]
fn at_most() {
    // The first is counted twice, as a wall of Double Back is.
    let lits: Vec<Lit> = (0..10).map(|at| var(at % 9).when(at % 3 == 0)).collect();
    let mut limits = AtMost::default();
    limits.add(&lits, 4, var(9));
    reasons_hold(10, &[], limits, |bits| {
        !holds(bits, var(9)) || lits.iter().filter(|&&lit| holds(bits, lit)).count() <= 4
    });
}

#[test]
fn patterns() {
    let allowed = [0x8001_0040_0200_1008, 0x0420_0001_8000_0210, 0x0100_0000_0004_0081, 1 << 37];
    let patterns = Patterns { lits: std::array::from_fn(var), allowed };
    reasons_hold(8, &[], patterns, |bits| allowed[bits as usize / 64] >> (bits % 64) & 1 == 1);
}

#[test]
fn connected() {
    for grid in [cells(4, 4), cells(3, 5), cells(1, 8)] {
        let rule = |bits| groups(&grid, bits).count() <= 1;
        reasons_hold(grid.size().area(), &[], Connected::new(&grid, false), rule);
    }
}

#[test]
fn connected_with_constants() {
    let mut grid = cells(4, 4);
    grid[Cell::new(3, 3)] = Lit::TRUE;
    // These two cut off a corner from the start.
    (grid[Cell::new(0, 1)], grid[Cell::new(1, 0)]) = (Lit::FALSE, Lit::FALSE);
    reasons_hold(16, &[], Connected::new(&grid, false), |bits| groups(&grid, bits).count() <= 1);
}

#[test]
fn connected_round_cells_that_are_apart() {
    let grid = cells(4, 5);
    let pairs = grid.size().inner_edges().map(|(_, pair)| pair.map(|cell| grid[cell]).to_vec());
    let rule = |bits| groups(&grid, bits).count() <= 1;
    reasons_hold(20, &pairs.collect::<Vec<_>>(), Connected::new(&grid, true), rule);
}

#[test]
fn island() {
    let (mut grid, root) = (cells(4, 4), Cell::new(1, 1));
    grid[root] = Lit::TRUE;
    let members: Vec<(Cell, Lit)> = grid.iter().map(|(cell, &lit)| (cell, lit)).collect();
    for area in [None, Some(4), Some(7), Some(11)] {
        reasons_hold(16, &[], Island::new(&members, root, area), |bits| {
            let groups = groups(&grid, bits);
            groups.count() == 1 && area.is_none_or(|area| groups.around(root).len() == area)
        });
    }
}

#[test]
fn sized_groups() {
    let grid = cells(4, 4);
    for (area, puts_off) in [1, 3, 6].into_iter().flat_map(|area| [(area, false), (area, true)]) {
        let rule = |bits| groups(&grid, bits).iter().all(|group| group.len() == area);
        reasons_hold(16, &[], SizedGroups::new(&grid, area, puts_off), rule);
    }
}

#[test]
fn large_groups() {
    let is_large = cells(2, 3);
    let (size, links) = (is_large.size(), links(is_large.size(), 6));
    // Groups of three have literals of their own in the top row.
    let listed =
        Grid::from_fn(size, |cell| if cell.row() == 0 { var(13 + cell.col()) } else { Lit::FALSE });
    let ends = size.inner_edges().flat_map(|(edge, pair)| pair.map(|cell| (edge, cell)));
    let mut clauses: Vec<_> = ends.map(|(edge, cell)| vec![!links[edge], is_large[cell]]).collect();
    clauses.extend(size.row(0).map(|cell| vec![!listed[cell], !is_large[cell]]));
    let propagator = LargeGroups::new(&is_large, &links, 2, &[(3, listed.clone())]);
    reasons_hold(16, &clauses, propagator, |bits| {
        let groups = linked(size, &links, bits);
        let number = |cell| match holds(bits, is_large[cell]) {
            true => Some(groups.around(cell).len()),
            false => holds(bits, listed[cell]).then_some(3),
        };
        let borders_are_right = size.inner_edges().all(|(edge, [a, b])| {
            let is_touched = holds(bits, is_large[a]) || holds(bits, is_large[b]);
            !is_touched || holds(bits, links[edge]) == (number(a) == number(b))
        });
        borders_are_right
            && size.cells().all(|cell| number(cell) != Some(1))
            && groups.around(Cell::new(0, 0)).iter().copied().ne(size.row(0))
    });
}

#[test]
fn single_loop() {
    let size = Size::new(3, 4).unwrap();
    let lines = links(size, 0);
    let mut clauses = Vec::new();
    for arms in size.cells().map(|cell| lines.around(cell)) {
        for arm in 0..4 {
            let others = [1, 2, 3].map(|turn| arms[(arm + turn) % 4]);
            clauses.push(others.map(|lit| !lit).to_vec());
            clauses.push(others.into_iter().chain([!arms[arm]]).collect());
        }
    }
    clauses.retain(|lits| !lits.contains(&Lit::TRUE));
    clauses.iter_mut().for_each(|lits| lits.retain(|&lit| lit != Lit::FALSE));
    let graph = size
        .inner_edges()
        .map(|(edge, ends)| (lines[edge], ends.map(|end| size.index(end) as u32)));
    reasons_hold(17, &clauses, SingleLoop::new(12, graph.collect()), |bits| {
        linked(size, &lines, bits).iter().filter(|piece| piece.len() > 1).count() == 1
    });
}

#[test]
fn spanning() {
    let size = Size::new(3, 3).unwrap();
    // Two joins share a literal, as they do when one cell meets two regions.
    let own = links(size, 0);
    let joins =
        EdgeLits::from_fn(size, |edge| if own[edge] == var(7) { var(2) } else { own[edge] });
    let graph: Vec<_> = size
        .inner_edges()
        .map(|(edge, ends)| (joins[edge], ends.map(|end| size.index(end))))
        .collect();
    reasons_hold(12, &[], Spanning::new(9, &graph), |bits| linked(size, &joins, bits).count() == 1);
}

#[test]
fn pieces() {
    let present = cells(3, 3);
    let (size, first) = (present.size(), |index| var(9 + index));
    let firsts: Vec<Lit> = (0..9).map(first).collect();
    let links: Vec<_> =
        size.inner_edges().map(|(_, ends)| ends.map(|end| size.index(end))).collect();
    reasons_hold(18, &[], Pieces::new(present.values(), &firsts, &links), |bits| {
        groups(&present, bits).iter().all(|piece| holds(bits, first(size.index(piece[0]))))
    });
}

#[test]
fn a_group_that_is_too_large_is_walked_once_and_not_from_each_cell() {
    let mut groups =
        SizedGroups::new(&Grid::new(Size::new(30, 30).unwrap(), Lit::TRUE), 500, false);
    let mut found = Deductions::default();
    groups.wake();
    groups.propagate(Trail::new(0).now(), &mut found);
    assert!(matches!(found.implied[..], [(Lit::FALSE, _)]));
}
