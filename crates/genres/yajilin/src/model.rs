use quadrille_core::Amount;
use quadrille_core::checks::rule;
use quadrille_engine::teach::Techniques;
use quadrille_engine::{Citation, EdgeLits, Lit, Model, Solvable};
use quadrille_grid::Grid;

use crate::{Clue, Yajilin};

impl Solvable for Yajilin {
    fn model(&self, model: &mut Model<'_>) {
        let (shaded, lines) = self.add_shading(model);
        model.cell_loop(&lines, |cell| self.clues[cell].is_none().then(|| !shaded[cell]));
    }

    fn techniques(&self) -> Techniques<'_> {
        crate::techniques::of(self)
    }
}

impl Yajilin {
    /// Adds the rules of the shaded cells. Returns their literals, and those of the lines.
    pub(crate) fn add_shading(&self, model: &mut Model<'_>) -> (Grid<Lit>, EdgeLits) {
        let (shaded, lines) = (model.cells(), model.edges());
        for (clue, count, dir) in self.counts() {
            let ray = shaded.size().ray(clue, dir);
            // A later clue that points the same way accounts for the rest of the line.
            let later = ray.clone().find_map(|cell| match self.clues[cell] {
                Some(Clue::Arrow(Amount::Exactly(rest), other))
                    if other == dir && model.wants_shortcuts() && rest <= count =>
                {
                    Some((cell, rest))
                }
                _ => None,
            });
            model.cite(|| {
                Citation::clue(rule::COUNT, [clue], format!("the {count} at {clue}"))
                    .needs_exactly(count, "shaded cell", "along its arrow")
                    .with_obvious_empties()
            });
            let own = ray.take_while(|&cell| later.is_none_or(|(stop, _)| cell != stop));
            let count = (count - later.map_or(0, |(_, rest)| rest)) as usize;
            if count > 2 && model.is_hard() {
                model.count_by_halves(
                    count..=count,
                    &own.map(|cell| shaded[cell]).collect::<Vec<_>>(),
                );
            } else {
                model.exactly(count, own.map(|cell| shaded[cell]));
            }
        }
        model.apart(&shaded);
        (shaded, lines)
    }
}
