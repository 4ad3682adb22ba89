use quadrille_core::checks::rule;
use quadrille_engine::teach::{Form, NamedTechnique, Techniques};

use crate::choices::{Drops, finder};
use crate::{Lits, SAME_SHAPE};

const RULES: &[&str] = &[rule::SHAPE, rule::SQUARE, SAME_SHAPE, rule::CONNECTED];

const COMMON_CELLS: NamedTechnique = NamedTechnique::new(
    "common-cells",
    "Common cells",
    10,
    "List the pieces that fit a region. A cell that all of them cover is shaded, and one that none covers is not.",
)
.saying("the region at {region} can take {left|just one piece,|only} {shapes or}, {left|so|and whichever way it lies} {moves}")
.using(&[rule::SHAPE]);

/// The same, in a region with too many pieces to list.
const COMMON_CELLS_UNLISTED: NamedTechnique =
    COMMON_CELLS.saying("whichever piece {subject} takes, {moves}");

const SQUARE_PIECES: NamedTechnique = NamedTechnique::new(
    "square-pieces",
    "Pieces that make a 2×2",
    15,
    "Drop the pieces of a region that would complete a shaded 2×2 square, and keep what the rest share.",
)
.saying("in the region at {region}, {dropped} {dropped|piece|pieces} would complete a shaded square. That leaves {shapes or}, so {moves}")
.using(&[rule::SHAPE, rule::SQUARE]);

const TWINS: NamedTechnique = NamedTechnique::new(
    "twins",
    "Twin pieces",
    17,
    "Drop the pieces of a region that would touch a finished piece of the same shape, and keep what the rest share.",
)
.saying("in the region at {region}, {dropped} {dropped|piece|pieces} would touch the same shape in the {others|region|regions} at {others or}. That leaves {shapes or}, so {moves}")
.using(&[rule::SHAPE, rule::SQUARE, SAME_SHAPE]);

const ISOLATED_PIECES: NamedTechnique = NamedTechnique::new(
    "isolated-pieces",
    "Isolated pieces",
    20,
    "Every piece touches another. Drop those of a region that have only unshaded cells round them, and keep what the rest share.",
)
.saying("in the region at {region}, {dropped} {dropped|piece|pieces} could touch no other. That leaves {shapes or}, so {moves}")
.using(RULES);

const NEIGHBOUR_LEFT_EMPTY: NamedTechnique = NamedTechnique::new(
    "no-piece-for-a-neighbour",
    "No piece for a neighbour",
    24,
    "Drop a piece if every piece of some region beside it would then make a 2×2 square or touch its twin.",
)
.saying("in the region at {region}, {dropped} {dropped|piece|pieces} would leave no piece for the region at {others or}. That leaves {shapes or}, so {moves}")
.using(RULES);

const BRIDGE: NamedTechnique = NamedTechnique::new(
    "bridge",
    "Bridge",
    28,
    "A region's piece may be the only way to connect some shaded cells. It cannot go where it would fail to reach them.",
)
.saying("after {tried}, no piece could keep the shaded cells connected, so {moves}");

pub(crate) fn of(puzzle: &Lits) -> Techniques<'_> {
    Techniques::new()
        .levels([4.2, 5.6, 7.8])
        .form(&COMMON_CELLS_UNLISTED, Form::rule(rule::SHAPE))
        .of_no_square()
        .of_connected()
        .finder(&COMMON_CELLS, finder(puzzle, Drops::Marks))
        .finder(&SQUARE_PIECES, finder(puzzle, Drops::Squares))
        .finder(&TWINS, finder(puzzle, Drops::Twins))
        .finder(&ISOLATED_PIECES, finder(puzzle, Drops::Isolated))
        .finder(&NEIGHBOUR_LEFT_EMPTY, finder(puzzle, Drops::Neighbours))
        .form(&BRIDGE, Form::would_break(rule::CONNECTED).after(RULES, 2))
        .form(&BRIDGE, Form::would_break(rule::SHAPE).after(RULES, 2).through(rule::CONNECTED))
}
