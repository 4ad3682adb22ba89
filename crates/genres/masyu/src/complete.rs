use quadrille_core::Board;
use quadrille_engine::Model;
use quadrille_engine::complete::{Complete, Spec, tokens};
use quadrille_engine::propose::{Dice, Draft, Route};
use quadrille_grid::{Cell, Dir, Edge};

use crate::model::beyond;
use crate::propose::pearl;
use crate::{Clue, Masyu};

impl Complete for Masyu {
    fn loose_model(&self, spec: &Spec, model: &mut Model<'_>) {
        let lines = self.add_rules(model);
        for cell in spec.open_cells() {
            let arm = |dir| lines[Edge::of(cell, dir)];
            let beyond = |dir| beyond(&lines, self.clues.size(), cell, dir);
            model.clause(lines.around(cell));
            for dir in Dir::ALL {
                // Where the loop goes straight the pearl is white, and where it turns, black.
                let back = dir.opposite();
                model.clause([!arm(dir), !arm(back), !beyond(dir), !beyond(back)]);
                model.clause([!arm(dir), arm(back), beyond(dir)]);
            }
        }
    }

    fn fill(
        &self,
        spec: &Spec,
        answer: &Board,
        _: Option<&Self>,
        _: &mut Dice,
    ) -> Option<Draft<Self>> {
        let route = Route::of(answer);
        let clues = spec.clues(&self.clues, |cell| pearl(&route, cell))?;
        Some(Draft::new(Masyu { clues }, answer.clone()))
    }

    fn tokens(&self, _: Cell) -> Vec<String> {
        tokens([Clue::White, Clue::Black])
    }
}
