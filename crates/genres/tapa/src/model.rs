use quadrille_engine::{Citation, Lit, Model, Solvable};

use crate::{STRETCHES, Tapa};

impl Solvable for Tapa {
    fn model(&self, model: &mut Model<'_>) {
        let shaded = model.cells();
        for (cell, clue) in self.clues.filled() {
            model.cite(|| {
                let subject = format!("the {clue} at {cell}");
                Citation::clue(STRETCHES, [cell], format!("whichever way {subject} is met"))
                    .if_broken(format!("there is no way to shade round {subject}"))
                    .about(subject)
            });
            let ring = shaded
                .size()
                .ring(cell)
                .map(|other| other.map_or(Lit::FALSE, |other| shaded[other]));
            model.one_of_patterns(ring, clue.shadings(self.allow_zero));
        }
        model.no_square(&shaded);
        model.connected(&shaded, "shaded");
    }
}
