//! The rules that shading puzzles share. Each cites itself, unless it is only a shortcut.

use std::collections::BTreeMap;

use quadrille_core::checks::rule;
use quadrille_grid::{Grid, Regions};

use super::{Citation, Model};
use crate::Lit;
use crate::propagators::{Connected, Pieces, Spanning};

impl Model<'_> {
    /// The cells whose literals are true are connected. `adjective` says what they are: "shaded".
    pub fn connected(&mut self, cells: &Grid<Lit>, adjective: &str) {
        self.cite(|| {
            Citation::general(rule::CONNECTED, format!("the {adjective} cells must be connected"))
                .about(format!("the {adjective} cells"))
        });
        // Constants are cheaper to take in than literals, but a reason cannot name them.
        let known = |lit| self.value(lit).filter(|_| self.wants_shortcuts());
        let cells = cells.map(|&lit| known(lit).map_or(lit, Lit::constant));
        self.add_propagator(cells.size().area(), || Connected::new(&cells, false));
    }

    /// All the regions are connected, where two count as joined if shaded cells meet across their
    /// border.
    ///
    /// If every region has shaded cells, this follows from [`Model::connected`], and lets the search
    /// learn shorter clauses. It cites nothing, so add it under [`Model::wants_shortcuts`] or
    /// [`Model::is_hard`].
    pub fn regions_connected(&mut self, regions: &Regions, shaded: &Grid<Lit>) {
        let mut contacts: BTreeMap<[usize; 2], Vec<Lit>> = BTreeMap::new();
        for (_, [a, b]) in regions.size().inner_edges() {
            if let Some((first, second)) =
                regions.id(a).zip(regions.id(b)).filter(|(first, second)| first != second)
            {
                contacts
                    .entry([first.min(second), first.max(second)])
                    .or_default()
                    .push(self.all([shaded[a], shaded[b]]));
            }
        }
        let joins: Vec<_> =
            contacts.into_iter().map(|(pair, contacts)| (self.any(contacts), pair)).collect();
        if regions.count() > 1 {
            self.add_propagator(joins.len(), || Spanning::new(regions.count(), &joins));
        }
    }

    /// Literals for putting an upper limit on the number of connected components of a graph.
    ///
    /// Node `i` is in the graph if `present[i]` is true, and each of `links` joins two nodes.
    /// Literal `i` of the result must be true if `i` is the lowest node of a component. It may be
    /// true for other nodes too, so only an upper limit on the true ones means anything.
    ///
    /// # Panics
    /// If a link is not two indices of `present`, with the lower one first.
    pub fn lowest_in_components(&mut self, present: &[Lit], links: &[[usize; 2]]) -> Vec<Lit> {
        let firsts: Vec<Lit> = present.iter().map(|_| self.fresh()).collect();
        firsts.iter().zip(present).for_each(|(&first, &node)| self.implies(first, node));
        for &[lower, higher] in links {
            assert!(lower < higher, "a link names its lower node first");
            self.implies(present[lower], !firsts[higher]);
        }
        self.add_propagator(present.len(), || Pieces::new(present, &firsts, links));
        firsts
    }

    /// The shaded cells fill no 2×2 square.
    pub fn no_square(&mut self, shaded: &Grid<Lit>) {
        for square in shaded.size().squares() {
            self.cite(|| Citation::general(rule::SQUARE, "no 2×2 square may be all shaded"));
            self.clause(square.map(|cell| !shaded[cell]));
        }
    }

    /// No two shaded cells are side by side.
    pub fn apart(&mut self, shaded: &Grid<Lit>) {
        self.cite(|| {
            Citation::general(rule::ADJACENT, "shaded cells may not be side by side")
                .with_obvious_empties()
        });
        shaded.size().inner_edges().for_each(|(_, [a, b])| self.implies(shaded[a], !shaded[b]));
    }

    /// No two shaded cells are side by side, and the unshaded ones are connected. This is quicker
    /// than stating the two rules one by one.
    pub fn apart_and_unshaded_connected(&mut self, shaded: &Grid<Lit>) {
        self.apart(shaded);
        let unshaded = shaded.map(|&lit| !lit);
        if self.wants_shortcuts() {
            self.add_propagator(shaded.size().area(), || Connected::new(&unshaded, true));
        } else {
            self.connected(&unshaded, "unshaded");
        }
    }
}
