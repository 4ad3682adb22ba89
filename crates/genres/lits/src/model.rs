use quadrille_core::checks::rule;
use quadrille_engine::{Citation, Lit, Model, Solvable};
use quadrille_grid::{Cell, Grid};

use crate::{Lits, SAME_SHAPE, teach};

impl Solvable for Lits {
    fn model(&self, model: &mut Model<'_>) {
        let regions = self.rooms.regions();
        let size = regions.size();
        let cut_by_wall = |cells: &[Cell; 4]| {
            cells
                .iter()
                .any(|&a| cells.iter().any(|&b| a.distance(b) == 1 && self.rooms.separates(a, b)))
        };
        let has_walls = self.rooms.walls().next().is_some();
        let shaded = model.cells();
        let is_hard = model.is_hard();
        // For each cell and shape, the literal that such a piece covers it.
        let mut covered_by = Grid::new(size, [Lit::FALSE; 4]);
        let mut covers: Vec<(Cell, usize, Lit)> = Vec::new();
        for (id, region) in regions.iter().enumerate() {
            let mut chosen = Vec::new();
            covers.clear();
            for &first in region {
                for (shape, offsets) in PIECES {
                    let place = |at: usize| {
                        size.offset(first, offsets[at]).filter(|&cell| regions.id(cell) == Some(id))
                    };
                    if let Some(cells) = (|| Some([first, place(0)?, place(1)?, place(2)?]))()
                        && !(has_walls && cut_by_wall(&cells))
                    {
                        let contacts = || {
                            cells
                                .into_iter()
                                .flat_map(|cell| size.neighbours(cell))
                                .filter(|&cell| regions.id(cell) != Some(id))
                                .map(|cell| shaded[cell])
                        };
                        // Each piece must meet another, which rules out the middle of a large region.
                        let must_meet = regions.count() > 1
                            && model.wants_shortcuts()
                            && (is_hard || region.len() > LARGE_REGION);
                        if must_meet && contacts().next().is_none() {
                            continue;
                        }
                        let piece = model.fresh();
                        if must_meet {
                            model.clause(contacts().chain([!piece]));
                        }
                        chosen.push(piece);
                        covers.extend(cells.map(|cell| (cell, shape, piece)));
                    }
                }
            }
            covers.sort_by_key(|&(cell, shape, _)| size.index(cell) * NAMES.len() + shape);
            let mut by_cell = covers.chunk_by(|a, b| a.0 == b.0).peekable();
            model.cite(|| {
                let subject = format!("the region at {}", region[0]);
                Citation::area(
                    rule::SHAPE,
                    region.iter().copied(),
                    format!("whichever piece {subject} takes"),
                )
                .if_broken(match chosen[..] {
                    [] => format!("no L, I, T or S fits in {subject}"),
                    _ => format!("no piece fits in {subject}"),
                })
                .about(subject)
            });
            model.exactly(1, chosen.iter().copied());
            for &cell in region {
                let covering =
                    by_cell.next_if(|covering| covering[0].0 == cell).unwrap_or_default();
                for same_shape in covering.chunk_by(|a, b| a.1 == b.1) {
                    let pieces = same_shape.iter().map(|&(_, _, piece)| piece);
                    // Named twice, a lone piece gets a literal that speaks of this cell alone.
                    let again = (!model.wants_shortcuts()).then_some(same_shape[0].2);
                    let covered = model.any(pieces.chain(again));
                    covered_by[cell][same_shape[0].1] = covered;
                    model.implies(covered, shaded[cell]);
                    model.name(covered, cell, || format!("part of {}", NAMES[same_shape[0].1]));
                }
                model.clause(covered_by[cell].into_iter().chain([!shaded[cell]]));
                if chosen.len() <= FEW_PIECES {
                    let elsewhere = chosen
                        .iter()
                        .filter(|&&piece| covering.iter().all(|cover| cover.2 != piece));
                    model.clause(elsewhere.copied().chain([shaded[cell]]));
                }
                if !model.proceed(covering.len()) {
                    return;
                }
            }
            if !model.wants_shortcuts() {
                teach::pieces_at_a_glance(region, &covers, &covered_by, &shaded, model);
            }
        }
        model.cite(|| {
            Citation::general(SAME_SHAPE, "two pieces of the same shape may not share a side")
        });
        for (_, [a, b]) in size.inner_edges().filter(|&(_, [a, b])| regions.id(a) != regions.id(b))
        {
            (0..4).for_each(|shape| model.clause([!covered_by[a][shape], !covered_by[b][shape]]));
        }
        if is_hard {
            model.regions_connected(regions, &shaded);
        }
        model.no_square(&shaded);
        model.connected(&shaded, "shaded");
    }
}

/// Up to this many pieces, a region also says that a cell which all of those left cover is shaded.
const FEW_PIECES: usize = 24;

const LARGE_REGION: usize = 12;

const NAMES: [&str; 4] = ["an L", "an I", "a T", "an S"];

const L: usize = 0;
const I: usize = 1;
const T: usize = 2;
const S: usize = 3;

/// Each way that a piece can lie: its shape, and its other cells as seen from its first.
const PIECES: [(usize, [(isize, isize); 3]); 18] = [
    (L, [(1, 0), (2, 0), (2, 1)]),
    (L, [(1, 0), (2, 0), (2, -1)]),
    (L, [(0, 1), (1, 0), (2, 0)]),
    (L, [(0, 1), (1, 1), (2, 1)]),
    (L, [(0, 1), (0, 2), (1, 0)]),
    (L, [(0, 1), (0, 2), (1, 2)]),
    (L, [(1, 0), (1, 1), (1, 2)]),
    (L, [(1, 0), (1, -1), (1, -2)]),
    (I, [(0, 1), (0, 2), (0, 3)]),
    (I, [(1, 0), (2, 0), (3, 0)]),
    (T, [(0, 1), (0, 2), (1, 1)]),
    (T, [(1, -1), (1, 0), (1, 1)]),
    (T, [(1, 0), (2, 0), (1, 1)]),
    (T, [(1, 0), (2, 0), (1, -1)]),
    (S, [(0, 1), (1, 0), (1, -1)]),
    (S, [(0, 1), (1, 1), (1, 2)]),
    (S, [(1, 0), (1, 1), (2, 1)]),
    (S, [(1, 0), (1, -1), (2, -1)]),
];
