use quadrille_core::{Amount, Board, ClueId, Mark};
use quadrille_engine::complete::{Complete, Spec, tokens};
use quadrille_engine::propose::{Dice, Draft, Route};
use quadrille_engine::{Lit, Model};
use quadrille_grid::{Cell, Dir, Grid};

use crate::{Clue, Yajilin};

impl Complete for Yajilin {
    fn stand_in(token: &str) -> String {
        if token == "?" { "#" } else { token }.to_owned()
    }

    /// A cell that is neither shaded nor on the loop may yet get a clue.
    fn loose_model(&self, spec: &Spec, model: &mut Model<'_>) {
        let (shaded, lines) = self.add_shading(model);
        let visits = shaded.map(|&shaded| {
            let visits = if spec.exact { !shaded } else { model.fresh() };
            model.implies(visits, !shaded);
            visits
        });
        if !spec.exact && !spec.last_resort {
            // Otherwise a short loop and a crowd of clues would do.
            let clued = Grid::from_fn(shaded.size(), |cell| match self.clues[cell] {
                None => model.all([!visits[cell], !shaded[cell]]),
                Some(_) => Lit::FALSE,
            });
            model.apart(&clued);
        }
        model.cell_loop(&lines, |cell| self.clues[cell].is_none().then(|| visits[cell]));
    }

    fn fill(
        &self,
        spec: &Spec,
        answer: &Board,
        like: Option<&Self>,
        dice: &mut Dice,
    ) -> Option<Draft<Self>> {
        let (size, route) = (answer.size(), Route::of(answer));
        let is_shaded = |cell: &Cell| answer.get(*cell) == Mark::Shaded;
        let seen = |cell, dir| size.ray(cell, dir).filter(is_shaded).count();
        let aim = |puzzle: &Yajilin, cell| match puzzle.clues[cell] {
            Some(Clue::Arrow(_, dir)) => Some(dir),
            _ => None,
        };
        let clues = spec.clues(&self.clues, |cell| {
            if route.visits(cell) || is_shaded(&cell) {
                return None;
            }
            let interest = |dir| size.ray(cell, dir).count().min(3) * (1 + 2 * seen(cell, dir));
            let dir = aim(self, cell).or(like.and_then(|like| aim(like, cell)));
            let dir =
                dir.or_else(|| Dir::ALL.get(dice.weighted(&Dir::ALL.map(interest))).copied())?;
            Some(Clue::Arrow(Amount::Exactly(seen(cell, dir) as u32), dir))
        })?;
        Some(Draft::new(Yajilin { clues }, answer.clone()))
    }

    fn removable(_: &Draft<Self>) -> Vec<ClueId> {
        Vec::new()
    }

    fn tokens(&self, cell: Cell) -> Vec<String> {
        let arrows = |dir| {
            let room = self.clues.size().ray(cell, dir).count().div_ceil(2).min(5) as u32;
            let counts = (0..=room).filter(move |_| room > 0);
            counts.map(move |count| Clue::Arrow(Amount::Exactly(count), dir))
        };
        tokens(Dir::ALL.into_iter().flat_map(arrows))
    }
}
