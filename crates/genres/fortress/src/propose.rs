use quadrille_core::ClueId;
use quadrille_engine::Limits;
use quadrille_engine::propose::{Brief, Dice, Draft, Propose, random_chain};
use quadrille_grid::{Cell, Grid};

use crate::{Clue, Fortress};

impl Propose for Fortress {
    fn objection(brief: &Brief) -> Option<String> {
        brief.objection_unless_square(4, 32)
    }

    fn propose(brief: &Brief, dice: &mut Dice, limits: &Limits<'_>) -> Option<Draft<Self>> {
        let size = brief.size();
        let wall = random_chain(size, true, dice, limits)?;
        let wall = dice.shuffled(wall);
        let mut posts = vec![None; size.cols()];
        for row in dice.shuffled(0..size.rows()) {
            post_guard(row, &wall, &mut posts, &mut vec![false; size.cols()]).then_some(())?;
        }
        // Many guards off the wall make it plain to see, and a large grid needs them to be unique.
        let share = if size.rows() > 10 { 70 } else { brief.by_level([70, 0, 0, 0]) };
        let mut clues = Grid::from_fn(size, |_| dice.percent(share).then_some(Clue::Guard));
        wall.iter().for_each(|&cell| clues[cell] = None);
        posts.into_iter().flatten().for_each(|cell| clues[cell] = Some(Clue::Guard));
        Draft::marked(Fortress { clues }, wall)
    }

    /// Adds or removes a guard that is off the wall.
    fn vary(draft: &Draft<Self>, at: Cell, _: &Brief, _: &mut Dice) -> Option<Draft<Self>> {
        let mut clues = draft.puzzle().clues.clone();
        clues[at] = clues[at].xor(Some(Clue::Guard));
        (!draft.fills(at)).then(|| draft.with(Fortress { clues }))
    }

    fn spare_clues(draft: &Draft<Self>, _: &Brief, dice: &mut Dice) -> Vec<Vec<ClueId>> {
        let off_wall = draft.puzzle().clues.filled().filter(|&(cell, _)| !draft.fills(cell));
        dice.shuffled(off_wall.map(|(cell, _)| vec![ClueId::at(cell)]))
    }

    fn remove_clue(&mut self, clue: ClueId) {
        clue.replace_in(&mut self.clues, None);
    }
}

/// Finds a cell of the wall in `row` whose column has no post, moving other posts if need be.
pub(crate) fn post_guard(
    row: usize,
    wall: &[Cell],
    posts: &mut [Option<Cell>],
    tried: &mut [bool],
) -> bool {
    wall.iter().filter(|cell| cell.row() == row).any(|&cell| {
        let col = cell.col();
        let is_free = !std::mem::replace(&mut tried[col], true)
            && posts[col].is_none_or(|held| post_guard(held.row(), wall, posts, tried));
        if is_free {
            posts[col] = Some(cell);
        }
        is_free
    })
}
