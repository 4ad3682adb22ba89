use quadrille_engine::teach::Techniques;
use quadrille_engine::{Citation, Lit, Model, Solvable};
use quadrille_grid::{Cell, Grid};

use crate::{Clue, STRETCHES, Tapa, techniques};

/// Each round passes over every open clue, so a long chain of deductions is left to the engine.
const MOST_ROUNDS: usize = 12;

/// A clue with the literals round it.
struct Ring {
    cell: Cell,
    clue: Clue,
    lits: [Lit; 8],
    /// Its part of the list of all rings' shadings.
    shadings: std::ops::Range<usize>,
    /// A bit for each literal that was decided when it was last narrowed.
    seen: Option<u8>,
}

impl Solvable for Tapa {
    fn model(&self, model: &mut Model<'_>) {
        self.add_rules(model);
    }

    fn teach(&self, model: &mut Model<'_>) {
        let shaded = self.add_rules(model);
        for (cell, clue) in self.clues.filled() {
            let lengths = clue.lengths().iter().map(|length| length.known());
            let Some(total) = lengths.sum::<Option<u32>>() else { continue };
            model.cite(|| {
                let subject = format!("the {clue} at {cell}");
                Citation::clue(STRETCHES, [cell], format!("{subject} takes no more shaded cells"))
                    .if_broken(format!("{subject} has too many shaded cells round it"))
                    .about(subject)
                    .with_obvious_empties()
            });
            let ring = shaded.size().ring(cell).into_iter().flatten();
            model.at_most(total as usize, ring.map(|other| shaded[other]));
        }
    }

    fn techniques(&self) -> Techniques<'_> {
        techniques::of(self)
    }
}

impl Tapa {
    /// Returns the literal that each cell is shaded.
    fn add_rules(&self, model: &mut Model<'_>) -> Grid<Lit> {
        let shaded = model.cells();
        let size = shaded.size();
        let (mut rings, mut shadings) =
            (Vec::with_capacity(size.area() / 4), Vec::with_capacity(4 * size.area()));
        for (cell, clue) in self.clues.filled() {
            let start = shadings.len();
            clue.shadings(self.allow_zero).for_each(|shading| shadings.push(shading));
            let lits = size.ring(cell).map(|other| other.map_or(Lit::FALSE, |other| shaded[other]));
            rings.push(Ring { cell, clue, lits, shadings: start..shadings.len(), seen: None });
        }
        if model.wants_shortcuts() {
            // Squares need fewer clauses after the clues have spoken, and then decide more clues.
            narrow(&mut rings, &shadings, model);
            model.no_square(&shaded);
            narrow(&mut rings, &shadings, model);
        }
        for Ring { cell, clue, lits, shadings: own, .. } in rings {
            model.cite(|| {
                let subject = format!("the {clue} at {cell}");
                Citation::clue(STRETCHES, [cell], format!("whichever way {subject} is met"))
                    .if_broken(format!("there is no way to shade round {subject}"))
                    .about(subject)
                    .as_lead_in()
            });
            // What is decided already need not be watched.
            let known = |lit| model.value(lit).filter(|_| model.wants_shortcuts());
            let lits = lits.map(|lit| known(lit).map_or(lit, Lit::constant));
            model.one_of_patterns(lits, shadings[own].iter().copied());
        }
        if !model.wants_shortcuts() {
            model.no_square(&shaded);
        }
        model.connected(&shaded, "shaded");
        shaded
    }
}

/// Requires what the shadings that are left for a ring agree on, and drops the rings that this decides.
fn narrow(rings: &mut Vec<Ring>, shadings: &[u8], model: &mut Model<'_>) {
    for _ in 0..MOST_ROUNDS {
        let mut progress = false;
        rings.retain_mut(|ring| {
            let (mut decided, mut shaded) = (0, 0);
            for (at, &lit) in ring.lits.iter().enumerate() {
                decided |= u8::from(model.value(lit).is_some()) << at;
                shaded |= u8::from(model.value(lit) == Some(true)) << at;
            }
            if ring.seen == Some(decided) {
                return true;
            }
            let (mut in_any, mut in_all) = (0, u8::MAX);
            for &shading in &shadings[ring.shadings.clone()] {
                let fits = shading & decided == shaded;
                in_any |= if fits { shading } else { 0 };
                in_all &= if fits { shading } else { u8::MAX };
            }
            if in_all & !in_any != 0 {
                model.require(Lit::FALSE);
            }
            let agreed = in_all | !in_any;
            let mut new = agreed & !decided;
            progress |= new != 0;
            while new != 0 {
                let at = new.trailing_zeros() as usize;
                model.require(ring.lits[at].when(in_all >> at & 1 == 1));
                new &= new - 1;
            }
            ring.seen = Some(agreed);
            agreed != u8::MAX
        });
        if !progress || !model.proceed(16 * rings.len()) {
            return;
        }
    }
}
