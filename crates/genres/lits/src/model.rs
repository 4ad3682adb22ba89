use quadrille_core::checks::rule;
use quadrille_engine::teach::Techniques;
use quadrille_engine::{Citation, Lit, Model, Solvable};
use quadrille_grid::Grid;

use crate::covers::Covers;
use crate::pieces::{self, Piece};
use crate::prune::prune;
use crate::{Lits, SAME_SHAPE, teach};

impl Solvable for Lits {
    fn model(&self, model: &mut Model<'_>) {
        self.rules(model, false);
    }

    fn teach(&self, model: &mut Model<'_>) {
        self.rules(model, true);
    }

    fn techniques(&self) -> Techniques<'_> {
        crate::techniques::of(self)
    }
}

impl Lits {
    fn rules(&self, model: &mut Model<'_>, teaches: bool) {
        let regions = self.rooms.regions();
        let size = regions.size();
        let shaded = model.cells();
        let is_hard = model.is_hard();
        let mut fitting: Vec<Vec<Piece>> =
            (0..regions.count()).map(|id| pieces::fitting(&self.rooms, id)).collect();
        if model.wants_shortcuts() {
            prune(&mut fitting, size, model)
                .into_iter()
                .for_each(|cell| model.require(shaded[cell]));
        }
        // For each cell and shape, the literal that such a piece covers it.
        let mut covered_by = Grid::new(size, [Lit::FALSE; 4]);
        let (mut chosen, mut placed, mut covers) = (Vec::new(), Vec::new(), Covers::new(regions));
        for ((id, region), pieces) in regions.iter().enumerate().zip(&fitting) {
            // Each piece must meet another, which rules out the middle of a large region.
            let must_meet = regions.count() > 1
                && model.wants_shortcuts()
                && (is_hard || region.len() > LARGE_REGION);
            let is_decided = model.wants_shortcuts() && pieces.len() == 1;
            chosen.clear();
            placed.clear();
            for &piece in pieces {
                let contacts = || {
                    let beside = piece.cells().into_iter().flat_map(|cell| size.neighbours(cell));
                    beside.filter(|&cell| regions.id(cell) != Some(id)).map(|cell| shaded[cell])
                };
                if must_meet && contacts().all(|lit| model.value(lit) == Some(false)) {
                    continue;
                }
                let lit = if is_decided { Lit::TRUE } else { model.fresh() };
                if must_meet {
                    model.clause(contacts().chain([!lit]));
                }
                chosen.push(lit);
                placed.push((piece, lit));
            }
            let covers = covers.sorted(region, &placed);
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
                .as_lead_in()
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
                if chosen.len() <= FEW_PIECES && model.value(shaded[cell]) != Some(true) {
                    let elsewhere = placed.iter().filter(|(piece, _)| !piece.covers(cell));
                    model.clause(elsewhere.map(|&(_, lit)| lit).chain([shaded[cell]]));
                }
                if !model.proceed(covering.len()) {
                    return;
                }
            }
            if teaches {
                teach::pieces_at_a_glance(region, covers, &covered_by, &shaded, model);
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

pub(crate) const NAMES: [&str; 4] = ["an L", "an I", "a T", "an S"];
