use quadrille_core::{Amount, Board, ClueId};
use quadrille_engine::complete::{Complete, Spec, tokens};
use quadrille_engine::propose::{Dice, Draft};
use quadrille_engine::{EdgeLits, Lit, Model, Solvable};
use quadrille_grid::{Cell, Dir, Edge};

use crate::Shikaku;

impl Complete for Shikaku {
    fn stand_in(token: &str) -> String {
        token.to_owned()
    }

    /// A rectangle with no number may yet get one.
    fn loose_model(&self, spec: &Spec, model: &mut Model<'_>) {
        if spec.exact {
            return self.model(model);
        }
        let (size, borders) = (self.clues.size(), model.edges());
        // The parts are rectangles if no border ends or bends at a corner.
        for [first, .., last] in size.squares() {
            let ([_, up, left, _], [right, _, _, down]) =
                (borders.around(first), borders.around(last));
            for (arm, onward, sides) in [
                (up, down, [left, right]),
                (down, up, [left, right]),
                (left, right, [up, down]),
                (right, left, [up, down]),
            ] {
                sides.into_iter().for_each(|side| model.clause([!arm, onward, side]));
            }
        }
        for (clue, amount) in self.clues.filled() {
            if let Some(area) = amount.known() {
                self.add_rectangle(clue, area as usize, &borders, model);
            }
            for (other, _) in self.clues.filled().take_while(|&(other, _)| other < clue) {
                model.clause(between(other, clue).map(|edge| borders[edge]));
            }
            if !model.proceed(size.area()) {
                return;
            }
        }
    }

    fn fill(
        &self,
        spec: &Spec,
        answer: &Board,
        like: Option<&Self>,
        dice: &mut Dice,
    ) -> Option<Draft<Self>> {
        let clues = spec.areas(&answer.regions(), like.map(Shikaku::clues), dice)?;
        Some(Draft::new(Shikaku { clues }, answer.clone()))
    }

    fn removable(_: &Draft<Self>) -> Vec<ClueId> {
        Vec::new()
    }

    /// A further number would only make the areas too large, unless some are not told.
    fn tokens(&self, _: Cell) -> Vec<String> {
        let has_untold = self.clues.values().contains(&Some(Amount::Unknown));
        tokens((1..=24).filter(|_| has_untold))
    }
}

impl Shikaku {
    /// `clue` is in a rectangle of this area, which its top row and its left column fix.
    fn add_rectangle(&self, clue: Cell, area: usize, borders: &EdgeLits, model: &mut Model<'_>) {
        let size = self.clues.size();
        let starts = |at: usize, len: usize, side: usize| {
            (at.saturating_sub(len - 1)..=at).filter(move |first| first + len <= side)
        };
        let mut ways = Vec::new();
        for rows in (1..=area.min(size.rows())).filter(|&rows| area.is_multiple_of(rows)) {
            let cols = area / rows;
            for row in starts(clue.row(), rows, size.rows()) {
                for col in starts(clue.col(), cols, size.cols()) {
                    let (first, way) = (Cell::new(row, col), model.fresh());
                    for (dir, len) in [(Dir::Right, cols), (Dir::Down, rows)] {
                        model.implies(way, borders[Edge::of(first, dir.opposite())]);
                        let cells = [first].into_iter().chain(size.ray(first, dir));
                        for (at, cell) in (1..=len).zip(cells) {
                            let border: Lit = borders[Edge::of(cell, dir)];
                            model.implies(way, border.when(at == len));
                        }
                    }
                    ways.push(way);
                }
            }
        }
        model.clause(ways);
    }
}

/// The edges on a way from `a` down, and then across to `b`, which is in no earlier row.
fn between(a: Cell, b: Cell) -> impl Iterator<Item = Edge> {
    let down = (a.row()..b.row()).map(move |row| Edge::of(Cell::new(row, a.col()), Dir::Down));
    let across = a.col().min(b.col())..a.col().max(b.col());
    down.chain(across.map(move |col| Edge::of(Cell::new(b.row(), col), Dir::Right)))
}
