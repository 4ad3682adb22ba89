use quadrille_engine::teach::Techniques;
use quadrille_engine::{Citation, Lit, Model, Solvable};

use crate::narrow::{Candidates, Digits};
use crate::{ORDER, Snail, techniques};

impl Solvable for Snail {
    fn model(&self, model: &mut Model<'_>) {
        let mut possible = Candidates::all(self);
        if model.wants_shortcuts() && possible.narrow(self, model).is_none() {
            return model.require(Lit::FALSE);
        }
        let numbers =
            model.numbers(self.digits, |cell, digit| possible.cells[cell] >> digit & 1 == 1);
        model.once_per_line(&numbers);
        // For each digit, the literal that it is the next to come. At both ends that is 1.
        let (mut before, mut after) = (Vec::new(), Vec::new());
        self.choose(possible.next[0], true, &mut after, model);
        for (step, &cell) in self.path.iter().enumerate() {
            std::mem::swap(&mut before, &mut after);
            self.choose(possible.next[step + 1], step + 1 == self.path.len(), &mut after, model);
            let sets = [possible.next[step], possible.cells[cell], possible.next[step + 1]];
            if sets.iter().all(|set| set.is_power_of_two()) {
                continue;
            }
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
        }
    }

    fn techniques(&self) -> Techniques<'_> {
        techniques::of(self)
    }
}

impl Snail {
    /// Fills `lits` with a literal for each digit, which is false unless it is `possible`.
    fn choose(&self, possible: Digits, is_end: bool, lits: &mut Vec<Lit>, model: &mut Model<'_>) {
        let is_decided = is_end || (model.wants_shortcuts() && possible.is_power_of_two());
        lits.clear();
        lits.extend((1..self.digits + 1).map(|digit| match possible >> digit & 1 == 1 {
            true if !is_decided => model.fresh(),
            is_possible => Lit::constant(is_possible),
        }));
    }
}
