use quadrille_core::Flaw;
use quadrille_core::checks::rule;

use crate::Galaxies;

pub(crate) fn find(puzzle: &Galaxies) -> Option<Flaw> {
    let text = "every cell must be in a galaxy, but the grid has no centre";
    puzzle.centres().next().is_none().then(|| Flaw::new(rule::ONE_CLUE, text))
}
