use quadrille_core::checks::rule;
use quadrille_engine::teach::{Form, NamedTechnique, Techniques};

use crate::rings::{self, Test};
use crate::{STRETCHES, Tapa};

const ONLY_WAY: NamedTechnique = NamedTechnique::new(
    "only-way",
    "Only way",
    10,
    "Some clues can be met in only one way: an 8; a 5, a 2,2 or a 1,1,1 at an edge; a 3 or a 1,1 in a corner. So can many others, once a few of their cells are known.",
)
.saying("the clue at {clue} can be met in only one way, so {moves}")
.using(&[STRETCHES]);

const SHARED_CELLS: NamedTechnique = NamedTechnique::new(
    "shared-cells",
    "Shared cells",
    12,
    "List the ways to shade round a clue, and keep what all of them share.",
)
.saying("whichever way the clue at {clue} is met, {moves}")
.using(&[STRETCHES]);

/// It costs more than the two above, so that they make every move of a clue that is not finished.
const FINISHED_CLUE: NamedTechnique = NamedTechnique::new(
    "finished-clue",
    "Finished clue",
    13,
    "A clue that has all its shaded cells takes no more. A 0 is finished from the start.",
);

const CLUE_AND_SQUARE: NamedTechnique = NamedTechnique::new(
    "clue-and-2x2",
    "Clue against a 2×2",
    17,
    "Of the ways to shade round a clue, drop those that fill a 2×2 square with the shaded cells beside them.",
)
.saying("the clue at {clue} must be met without filling a 2×2 square, so {moves}")
.using(&[STRETCHES, rule::SQUARE]);

const SHUT_IN: NamedTechnique = NamedTechnique::new(
    "shut-in",
    "Shut in",
    20,
    "Of the ways to shade round a clue, drop those that leave shaded cells no way out. A stretch of 1 cannot lie between its clue and the border.",
)
.saying("the clue at {clue} must leave each shaded cell a way out, and fill no 2×2 square, so {moves}")
.using(&[STRETCHES, rule::SQUARE, rule::CONNECTED]);

const TWO_CLUES: NamedTechnique = NamedTechnique::new(
    "two-clues",
    "Two clues",
    24,
    "Clues close together must agree on the cells that they share, and fill no 2×2 square between them. Drop the ways of one that leave the other none.",
)
.saying("the clue at {clue} must leave a way to meet the one at {other}, so {moves}")
.using(&[STRETCHES, rule::SQUARE]);

const FORCED_SQUARE: NamedTechnique = NamedTechnique::new(
    "forced-2x2",
    "Forced 2×2",
    24,
    "A move is wrong if the only ways out that it leaves would fill a 2×2 square.",
)
.saying(
    "after {tried}, staying connected would mean [{forced} and ]filling a 2×2 square, so {moves}",
);

const NARROW_PASSAGE: NamedTechnique = NamedTechnique::new(
    "narrow-passage",
    "Narrow passage",
    28,
    "Shaded cells that must get past a clue need a long enough stretch. A move is wrong if it leaves the clue barring their only way.",
)
.saying("{moves}, or else staying connected would mean [{forced}, and ]breaking {subject}");

const CUT_IN_TWO: NamedTechnique = NamedTechnique::new(
    "cut-in-two",
    "Cut in two",
    26,
    "A move is wrong if the cells that a clue or two must then leave unshaded cut the shaded cells in two.",
)
.saying("{tried} would cut the shaded cells in two[, whichever way {others} {others|is|are} met], so {moves}");

pub(crate) fn of(puzzle: &Tapa) -> Techniques<'_> {
    Techniques::new()
        .levels([4.6, 6.2, 8.2])
        .form(&FINISHED_CLUE, Form::rule(STRETCHES))
        .of_no_square()
        .of_connected()
        .form(&FORCED_SQUARE, Form::would_break(rule::SQUARE).after(&[rule::CONNECTED], 2))
        .form(&CUT_IN_TWO, Form::would_break(rule::CONNECTED).after(&[STRETCHES], 2))
        .form(&NARROW_PASSAGE, Form::would_break(STRETCHES).after(&[rule::CONNECTED], 2))
        .finder(&ONLY_WAY, rings::finder(puzzle, Test::Single))
        .finder(&SHARED_CELLS, rings::finder(puzzle, Test::Any))
        .finder(&CLUE_AND_SQUARE, rings::finder(puzzle, Test::NoSquare))
        .finder(&SHUT_IN, rings::finder(puzzle, Test::WayOut))
        .finder(&TWO_CLUES, rings::finder(puzzle, Test::Neighbour))
}
