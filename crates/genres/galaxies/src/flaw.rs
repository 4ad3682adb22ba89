use quadrille_core::Flaw;
use quadrille_core::checks::rule;

use crate::{Clue, Galaxies, SYMMETRY};

pub(crate) fn find(puzzle: &Galaxies) -> Option<Flaw> {
    no_centre(puzzle).or_else(|| unpaired_cell(puzzle))
}

fn no_centre(puzzle: &Galaxies) -> Option<Flaw> {
    let text = "every cell must be in a galaxy, but the grid has no centre";
    puzzle.centres().next().is_none().then(|| Flaw::new(rule::ONE_CLUE, text))
}

/// No search sees this: it would have to try every way to pair the cells.
pub(crate) fn unpaired_cell(Galaxies { clues }: &Galaxies) -> Option<Flaw> {
    let middles = clues.filled().filter(|&(_, clue)| clue == Clue::Middle).count();
    let others = clues.size().area() - middles;
    (others % 2 == 1).then(|| {
        let text = format!(
            "each cell without a centre in its middle pairs with the one opposite it in its \
             galaxy, but the number of such cells, {others}, is odd"
        );
        Flaw::new(SYMMETRY, text).with_clues(clues.filled().map(|(cell, _)| cell)).vague()
    })
}
