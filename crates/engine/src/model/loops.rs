//! Loops and chains. Each rule cites itself.

use quadrille_core::Mark;
use quadrille_core::checks::rule;
use quadrille_grid::{Cell, Corner, Dir, Edge, Grid, Size};

use super::{Citation, EdgeLits, Model};
use crate::Lit;
use crate::propagators::SingleLoop;
use crate::search::Rule;

const NONE: u8 = 1 << 0;
const TWO: u8 = 1 << 2;
/// How many of four arms are lines, where the fifth literal says nothing, or that the loop visits.
static MAY_PASS: Rule = Rule::counting(NONE | TWO, NONE | TWO);
static PASSES: Rule = Rule::counting(NONE, TWO);
/// How many of a cell's four neighbours are shaded, where the fifth literal is the cell's own.
static CHAINED: Rule = Rule::counting(u8::MAX, TWO);
/// A square's cells, in reading order, are not all shaded, and nor are just those of a diagonal.
static THIN: Rule = Rule::allowing(!(1 << 0b1111 | 1 << 0b1001 | 1 << 0b0110));

impl Model<'_> {
    /// The lines, running along their edges, make one loop.
    pub fn lattice_loop(&mut self, lines: &EdgeLits) {
        let size = self.size();
        size.corners().for_each(|corner| {
            let arm = |dir| size.arm(corner, dir).map_or(Lit::FALSE, |edge| lines[edge]);
            let arms = [arm(Dir::Up), arm(Dir::Right), arm(Dir::Down), arm(Dir::Left)];
            self.passes(arms, None, || corner_in_words(corner, size));
        });
        let end = |edge: Edge, end: usize| size.corner_index(edge.corners()[end]) as u32;
        let links = size.edges().map(|edge| (lines[edge], [end(edge, 0), end(edge, 1)]));
        self.single_loop(
            size.edge_slots() / 2,
            links,
            "the lines must make one loop, so none may close early",
        );
        if self.is_very_hard() {
            let sides = |edge: Edge| {
                let (row, col, across) = (
                    edge.corners()[0].row() + 1,
                    edge.corners()[0].col() + 1,
                    usize::from(edge.is_vertical()),
                );
                [Cell::new(row + across - 1, col - across), Cell::new(row, col)]
            };
            self.inside_and_outside(2, size.edges().map(|edge| (lines[edge], sides(edge))));
        }
    }

    /// The lines, crossing their edges, make one loop. `visits` gives the literal that the loop
    /// goes through a cell, where the genre has one.
    pub fn cell_loop(&mut self, lines: &EdgeLits, visits: impl Fn(Cell) -> Option<Lit>) {
        let size = self.size();
        for cell in size.cells() {
            self.passes(lines.around(cell), visits(cell), || cell.to_string());
        }
        let links = size
            .inner_edges()
            .map(|(edge, [a, b])| (lines[edge], [size.index(a) as u32, size.index(b) as u32]));
        self.single_loop(
            size.area(),
            links,
            "the lines must make one loop, so none may close early",
        );
        if self.is_very_hard() {
            let sides =
                |edge: Edge| edge.corners().map(|corner| Cell::new(corner.row(), corner.col()));
            self.inside_and_outside(
                1,
                size.inner_edges().map(|(edge, _)| (lines[edge], sides(edge))),
            );
        }
    }

    /// A loop parts the faces into a connected inside and a connected outside, which shows early
    /// when it can no longer get somewhere. The faces make a grid `extra` larger than the board,
    /// whose rim is outside, and each line lies between two of them.
    fn inside_and_outside(&mut self, extra: usize, lines: impl Iterator<Item = (Lit, [Cell; 2])>) {
        let Ok(faces) = Size::new(self.size().rows() + extra, self.size().cols() + extra) else {
            return;
        };
        let inside = Grid::from_fn(faces, |face| {
            if faces.neighbours(face).count() < 4 { Lit::FALSE } else { self.fresh() }
        });
        for (line, [a, b]) in lines {
            for (first, second) in [(true, true), (true, false), (false, true), (false, false)] {
                self.clause([
                    inside[a].when(!first),
                    inside[b].when(!second),
                    line.when(first != second),
                ]);
            }
        }
        self.connected(&inside, "inner");
        self.connected(&inside.map(|&lit| !lit), "outer");
    }

    /// Two of `arms` are lines if `visited`, and none if not.
    #[inline]
    fn passes(&mut self, arms: [Lit; 4], visited: Option<Lit>, at: impl Fn() -> String) {
        if self.wants_shortcuts() {
            let ([a, b, c, d], rule) = (arms, if visited.is_some() { &PASSES } else { &MAY_PASS });
            return self.add_table(rule, [a, b, c, d, visited.unwrap_or(Lit::FALSE)]);
        }
        let others = |arm: usize| [1, 2, 3].map(|turn| arms[(arm + turn) % 4]);
        self.cite(|| {
            Citation::general(rule::BRANCH, format!("the loop cannot branch at {}", at()))
                .if_broken(format!("the loop branches at {}", at()))
                .about(at())
                .with_obvious_empties()
        });
        (0..4).for_each(|arm| self.clause(others(arm).map(|lit| !lit)));
        self.cite(|| {
            let at = at();
            Citation::general(rule::LOOSE_END, format!("the line at {at} has only one way on"))
                .if_marking(Mark::Empty, format!("{at} is a dead end"))
                .if_broken(format!("the line at {at} has no way on"))
                .about(at)
                .with_obvious_empties()
        });
        (0..4).for_each(|arm| self.clause(others(arm).into_iter().chain([!arms[arm]])));
        let Some(visited) = visited else { return };
        self.cite(|| {
            let at = at();
            let blocked = format!("the loop cannot pass through {at}");
            Citation::general(rule::UNVISITED, format!("the loop has no other way through {at}"))
                .if_marking(Mark::Shaded, &blocked)
                .if_broken(blocked)
                .about(at)
        });
        (0..4).for_each(|arm| self.clause(others(arm).into_iter().chain([!visited])));
        self.cite(|| {
            Citation::general(rule::GIVEN, "the loop does not enter a shaded cell")
                .if_broken(format!("the loop enters the shaded {}", at()))
                .unspoken()
                .with_obvious_empties()
        });
        arms.into_iter().for_each(|arm| self.implies(arm, visited));
    }

    fn single_loop(
        &mut self,
        nodes: usize,
        links: impl Iterator<Item = (Lit, [u32; 2])>,
        text: &str,
    ) {
        let mut possible = Vec::with_capacity(2 * nodes);
        links.filter(|&(lit, _)| !self.trail.is_false(lit)).for_each(|link| possible.push(link));
        self.cite(|| Citation::general(rule::SECOND_LOOP, text));
        self.add_propagator(2 * nodes, || SingleLoop::new(nodes, possible));
    }

    /// The shaded cells make one chain, one cell wide: from one of `ends` to the other, or closed
    /// if there are none. `noun` is what the genre calls it.
    pub fn chain(&mut self, shaded: &Grid<Lit>, ends: Option<[Cell; 2]>, noun: &str) {
        let size = self.size();
        for (cell, &lit) in shaded.iter() {
            let side = |dir| size.step(cell, dir).map_or(Lit::FALSE, |other| shaded[other]);
            let beside = [side(Dir::Up), side(Dir::Right), side(Dir::Down), side(Dir::Left)];
            if ends.is_some_and(|ends| ends.contains(&cell)) {
                self.cite(|| {
                    Citation::clue(rule::BRANCH, [cell], format!("the end at {cell}"))
                        .needs_exactly(1, "shaded cell", "beside it")
                        .with_obvious_empties()
                });
                self.exactly(1, beside);
                continue;
            } else if self.wants_shortcuts() {
                self.add_table(&CHAINED, [beside[0], beside[1], beside[2], beside[3], lit]);
                continue;
            }
            let others = |side: usize| [1, 2, 3].map(|turn| beside[(side + turn) % 4]);
            self.cite(|| {
                Citation::general(rule::BRANCH, format!("the {noun} cannot branch at {cell}"))
                    .if_broken(format!("the {noun} branches at {cell}"))
                    .about(cell.to_string())
                    .with_obvious_empties()
            });
            (0..4).for_each(|side| {
                self.clause(others(side).into_iter().chain([lit]).map(|lit| !lit))
            });
            self.cite(|| {
                Citation::general(
                    rule::LOOSE_END,
                    format!("the {noun} has no other way through {cell}"),
                )
                .if_marking(Mark::Empty, format!("{cell} is a dead end for the {noun}"))
                .if_broken(format!("the {noun} has no way on from {cell}"))
                .about(cell.to_string())
                .with_obvious_empties()
            });
            (0..4).for_each(|side| self.clause(others(side).into_iter().chain([!lit])));
        }
        if !self.wants_shortcuts() {
            self.no_square(shaded);
        }
        for square in size.squares() {
            let [a, b, c, d] = std::array::from_fn(|at| shaded[square[at]]);
            if self.wants_shortcuts() {
                self.add_table(&THIN, [a, b, c, d, Lit::FALSE]);
                continue;
            }
            self.cite(|| {
                Citation::general(
                    rule::DIAGONAL_TOUCH,
                    format!("the {noun} cannot touch itself at a corner"),
                )
                .if_broken(format!(
                    "the {noun} touches itself at the bottom right corner of {}",
                    square[0]
                ))
                .with_obvious_empties()
            });
            self.clause([!a, !d, b, c]);
            self.clause([!b, !c, a, d]);
        }
        self.cite(|| {
            Citation::general(rule::SECOND_LOOP, format!("the {noun} must be in one piece"))
                .about(format!("the {noun}"))
        });
        self.add_propagator(size.area(), || crate::propagators::Connected::new(shaded, false));
        if ends.is_none() {
            self.cite(|| Citation::general(rule::NO_LOOP, format!("there must be a {noun}")));
            let rows: Vec<Lit> = shaded
                .values()
                .chunks(size.cols())
                .map(|row| self.any(row.iter().copied()))
                .collect();
            self.clause(rows);
        }
    }
}

/// A corner by a cell that it belongs to: "the top left corner of r3c4".
fn corner_in_words(corner: Corner, size: Size) -> String {
    let cell = Cell::new(corner.row().min(size.rows() - 1), corner.col().min(size.cols() - 1));
    let height = if corner.row() == cell.row() { "top" } else { "bottom" };
    let side = if corner.col() == cell.col() { "left" } else { "right" };
    format!("the {height} {side} corner of {cell}")
}
