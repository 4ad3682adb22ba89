use quadrille_engine::{Citation, Lit, Model, Solvable};

use crate::{ORDER, Snail};

impl Solvable for Snail {
    fn model(&self, model: &mut Model<'_>) {
        let numbers = model.numbers(self.digits, |_, _| true);
        model.once_per_line(&numbers);
        // For each digit, the literal that it is the next to come. At both ends that is 1.
        let at_ends: Vec<Lit> = (1..=self.digits).map(|digit| Lit::constant(digit == 1)).collect();
        let mut before = at_ends.clone();
        for (step, &cell) in self.path.iter().enumerate() {
            let after = if step + 1 == self.path.len() {
                at_ends.clone()
            } else {
                before.iter().map(|_| model.fresh()).collect()
            };
            model.define();
            model.exactly(1, after.iter().copied());
            model.cite(|| {
                Citation::general(ORDER, "the digits must come in order along the snail")
                    .if_broken(format!("the digits along the snail are out of order at {cell}"))
            });
            let empty = numbers.is_empty(cell);
            for at in 0..before.len() {
                let (here, following) = (numbers.is(cell, at as u32 + 1), (at + 1) % before.len());
                model.implies(here, before[at]);
                model.implies(here, after[following]);
                model.clause([!before[at], empty, here]);
                model.clause([!after[following], empty, here]);
                model.clause([!before[at], after[at], here]);
                model.clause([!after[following], before[following], here]);
                model.clause([!empty, !before[at], after[at]]);
                model.clause([!empty, before[at], !after[at]]);
            }
            before = after;
        }
    }
}
