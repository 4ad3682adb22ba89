use quadrille_core::checks::rule;
use quadrille_engine::teach::{Form, NamedTechnique, Techniques};

use crate::fits::SharedFits;
use crate::{Shikaku, finders};

const COVER_RULES: &[&str] = &[rule::SIZE, rule::ONE_CLUE];

const ONLY_RECTANGLE: NamedTechnique = NamedTechnique::new(
    "only-rectangle",
    "Only rectangle",
    10,
    "A number's rectangle has that area, and holds no other number. Often only one fits: try primes and large numbers first.",
)
.saying("the {number} at {clue} fits only as {height} by {width}[, from {from} to {to}]")
.using(&[rule::SIZE]);

const ONLY_CLUE: NamedTechnique = NamedTechnique::new(
    "only-clue",
    "Only number in reach",
    14,
    "Every cell is in some rectangle. If only one number can reach a cell, its rectangle goes there. Try the corners first.",
)
.saying("only the {number} at {clue} can reach {cell}, so it [is {height} by {width}][, from {from} to {to}][covers at least {first} to {last}]")
.using(COVER_RULES);

const SHARED_CELLS: NamedTechnique = NamedTechnique::new(
    "shared-cells",
    "Shared cells",
    16,
    "The cells that all of a number's rectangles cover are that number's, and no other can use them.",
)
.saying("however the {number} at {clue} fits, it covers {first} to {last}")
.using(&[rule::SIZE]);

const SHARED_BORDER: NamedTechnique = NamedTechnique::new(
    "shared-border",
    "Shared border",
    16,
    "A border that all of a number's rectangles have can be drawn before the rectangle is known.",
);

const OUT_OF_REACH: NamedTechnique = NamedTechnique::new(
    "out-of-reach",
    "Out of reach",
    20,
    "Two cells side by side are parted if no number can reach both.",
);
const PARTED: NamedTechnique =
    OUT_OF_REACH.saying("no number can reach the cells on both sides, so {moves}");

const STRANDED_CELL: NamedTechnique = NamedTechnique::new(
    "stranded-cell",
    "Stranded cell",
    30,
    "A rectangle is wrong if it leaves out a cell, and blocks every other rectangle that could cover it.",
)
.saying("the {number} at {clue} must leave some way to cover {cells}, so it [is {height} by {width}][, from {from} to {to}][covers at least {first} to {last}]")
.using(COVER_RULES);

pub(crate) fn of(puzzle: &Shikaku) -> Techniques<'_> {
    let fits = SharedFits::new(puzzle);
    Techniques::new()
        .levels([3.0, 4.2, 5.8])
        .form(&SHARED_BORDER, Form::rule(rule::SIZE))
        .form(&SHARED_BORDER, Form::rule(rule::SHAPE))
        .form(&PARTED, Form::rule(rule::ONE_CLUE).filling())
        .form(&OUT_OF_REACH, Form::rule(rule::ONE_CLUE))
        .finder(&ONLY_RECTANGLE, fits.finder(finders::only_rectangles))
        .finder(&ONLY_CLUE, fits.finder(finders::only_clues(true)))
        .finder(&ONLY_CLUE, fits.finder(finders::only_clues(false)))
        .finder(&SHARED_CELLS, fits.finder(finders::shared_cells))
        .finder(&STRANDED_CELL, fits.finder(finders::stranded_cells))
}
