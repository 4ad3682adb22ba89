use quadrille_core::Flaw;
use quadrille_grid::{Cell, Dir, Size};

use crate::{BLACK_PEARL, Clue, Masyu, WHITE_PEARL};

pub(crate) fn find(Masyu { clues }: &Masyu) -> Option<Flaw> {
    clues.filled().find_map(|(cell, pearl)| too_near_the_frame(cell, pearl, clues.size()))
}

fn too_near_the_frame(cell: Cell, pearl: Clue, size: Size) -> Option<Flaw> {
    let room = |dir| size.ray(cell, dir).take(2).count();
    let axes = [(Dir::Up, "up or down"), (Dir::Left, "left or right")];
    if pearl == Clue::White {
        let is_cornered = axes.iter().all(|&(dir, _)| room(dir).min(room(dir.opposite())) == 0);
        return is_cornered.then(|| {
            let text = format!(
                "the loop must go straight through the white pearl at {cell}, which is in a corner"
            );
            Flaw::new(WHITE_PEARL, text).with_clues([cell])
        });
    }
    let (_, ways) = axes.iter().find(|&&(dir, _)| room(dir).max(room(dir.opposite())) < 2)?;
    let text = format!(
        "the loop must run two cells {ways} from the black pearl at {cell}, \
         and the board ends sooner"
    );
    Some(Flaw::new(BLACK_PEARL, text).with_clues([cell]))
}
