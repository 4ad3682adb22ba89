use quadrille_core::checks::rows_and_columns;
use quadrille_core::{Board, ClueId, Mark};
use quadrille_engine::complete::{Complete, Spec, tokens};
use quadrille_engine::propose::{Dice, Draft};
use quadrille_engine::{Lit, Model, Solvable};
use quadrille_grid::{Cell, Grid};

use crate::propose::post_guard;
use crate::{Clue, Fortress};

impl Complete for Fortress {
    fn stand_in(token: &str) -> String {
        token.replace('?', "o")
    }

    /// Any cell of the wall may yet get the guard of its row and column.
    fn loose_model(&self, spec: &Spec, model: &mut Model<'_>) {
        if spec.exact {
            return self.model(model);
        }
        let wall = model.cells();
        let posts = Grid::from_fn(wall.size(), |cell| {
            let post = self.clues[cell].map_or_else(|| model.fresh(), |_| wall[cell]);
            model.implies(post, wall[cell]);
            post
        });
        // Left to the search, this would be a pigeonhole proof.
        model.require(Lit::constant(wall.size().rows() == wall.size().cols()));
        for (_, _, cells) in rows_and_columns(wall.size()) {
            model.exactly(1, cells.iter().map(|&cell| posts[cell]));
        }
        model.chain(&wall, None, "wall");
    }

    fn fill(
        &self,
        spec: &Spec,
        answer: &Board,
        like: Option<&Self>,
        dice: &mut Dice,
    ) -> Option<Draft<Self>> {
        let size = answer.size();
        let is_wall = |cell: &Cell| answer.get(*cell) == Mark::Shaded;
        let liked = |cell: Cell| like.and_then(|like| like.clues[cell]);
        let mut clues = spec.clues(&self.clues, |cell| {
            self.clues[cell].or(liked(cell).filter(|_| !is_wall(&cell)))
        })?;
        let kept: Vec<Cell> = self.clues.filled().map(|(cell, _)| cell).filter(is_wall).collect();
        let is_unguarded = |cell: &Cell| {
            kept.iter().all(|post| post.row() != cell.row() && post.col() != cell.col())
        };
        let mut wall = dice.shuffled(size.cells().filter(is_wall).filter(is_unguarded));
        wall.sort_by_key(|&cell| liked(cell).is_none());
        let mut posts = vec![None; size.cols()];
        for row in (0..size.rows()).filter(|&row| kept.iter().all(|post| post.row() != row)) {
            post_guard(row, &wall, &mut posts, &mut vec![false; size.cols()]).then_some(())?;
        }
        posts.into_iter().flatten().for_each(|cell| clues[cell] = Some(Clue::Guard));
        Some(Draft::new(Fortress { clues }, answer.clone()))
    }

    fn removable(draft: &Draft<Self>) -> Vec<ClueId> {
        let off_wall = draft.puzzle().clues.filled().filter(|&(cell, _)| !draft.fills(cell));
        off_wall.map(|(cell, _)| ClueId::at(cell)).collect()
    }

    fn tokens(&self, _: Cell) -> Vec<String> {
        tokens([Clue::Guard])
    }
}
