//! Drawing the clues, whether or not they make a puzzle.

use quadrille_core::scene::{Item, Stroke, Symbol};
use quadrille_core::{Board, Draw, IllegalMove, Puzzle, Scene};
use quadrille_grid::Cell;

use super::{BLOCK, EMPTY, PencilClues};

impl PencilClues {
    /// The cells whose token has a `?` that no finished puzzle can have.
    pub(super) fn cells_to_choose(&self) -> impl Iterator<Item = Cell> {
        let is_open = |token: &str| token.contains('?') && self.genre.spelling(token).is_none();
        self.tokens.iter().filter(move |(_, token)| is_open(token)).map(|(cell, _)| cell)
    }

    pub(super) fn scene(&self, marks: Option<&Board>) -> Result<Scene, IllegalMove> {
        let mut tokens = self.tokens.clone();
        for cell in self.cells_to_choose() {
            let is_block = (self.genre.stand_in)(&tokens[cell]) == BLOCK;
            if is_block { BLOCK } else { EMPTY }.clone_into(&mut tokens[cell]);
        }
        let puzzle = self.alone(&tokens).map_err(IllegalMove::new)?;
        let mut board = puzzle.start();
        let moves = marks.filter(|it| it.size() == self.size()).into_iter().flat_map(Board::moves);
        moves.for_each(|step| puzzle.play(&mut board, step).unwrap_or_default());
        let drawn = puzzle.draw(&board);

        let mut scene = Scene::new(self.size());
        scene.set_ruling(drawn.ruling());
        let is_false_border = |item: &&Item| {
            self.genre.borders().is_some() && matches!(item, Item::Stroke(_, Stroke::Border))
        };
        scene.extend(drawn.items().iter().filter(|item| !is_false_border(item)).cloned());
        scene.extend(self.areas.lines().into_iter().map(|edge| Item::Stroke(edge, Stroke::Border)));
        scene.add_numbers_of_split_regions(&self.areas.regions);
        let text = |cell| Item::Symbol(cell, Symbol::Text(self.tokens[cell].clone()));
        scene.extend(self.cells_to_choose().map(text));
        Ok(scene)
    }
}
