use quadrille_core::checks::counted;
use quadrille_engine::{Citation, Lit, Model, Solvable};

use crate::{STRETCHES, Tapa};

impl Solvable for Tapa {
    fn model(&self, model: &mut Model<'_>) {
        let shaded = model.cells();
        for (cell, clue) in self.clues.filled() {
            model.flaw(|| {
                let least = clue.shadings(self.allow_zero).map(u8::count_ones).min()?;
                let (clues, free): (Vec<_>, Vec<_>) = shaded
                    .size()
                    .ring(cell)
                    .into_iter()
                    .flatten()
                    .partition(|&it| self.clues[it].is_some());
                (free.len() < least as usize).then(|| {
                    let (needed, room) =
                        (counted(least, "shaded cell"), counted(free.len() as u32, "free cell"));
                    let text =
                        format!("the {clue} at {cell} needs {needed}, but has {room} round it");
                    Citation::clue(STRETCHES, [cell].into_iter().chain(clues), text)
                })
            });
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
