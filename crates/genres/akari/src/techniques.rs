use quadrille_core::checks::rule;
use quadrille_engine::teach::{Form, NamedTechnique, Techniques};

use crate::{Akari, BULBS_FACING, UNLIT, pairs};

const RULES: &[&str] = &[rule::COUNT, BULBS_FACING, UNLIT];

const FINISHED_CLUE: NamedTechnique = NamedTechnique::new(
    "finished-clue",
    "Finished clue",
    10,
    "A number that has its bulbs takes no more. A 0 is finished from the start.",
);

const JUST_ENOUGH_ROOM: NamedTechnique = NamedTechnique::new(
    "just-enough-room",
    "Just enough room",
    10,
    "A number with only as many free cells as it lacks bulbs takes them all.",
)
.saying("{subject} needs every free cell beside it, so {moves}");

const ONLY_LIGHT: NamedTechnique = NamedTechnique::new(
    "only-light",
    "Only light",
    13,
    "Every cell must be lit. If only one place that could light it is free, a bulb goes there.",
)
.saying("nothing else can light {subject}, so {moves}");

const DIAGONAL: NamedTechnique = NamedTechnique::new(
    "diagonal",
    "Diagonal",
    16,
    "A bulb diagonal to a number lights two of its sides. That is too many for a 3, a 2 at an edge, a 1 in a corner, or any number that can spare only one.",
)
.saying("{tried} would light two sides of {subject}, which can spare only one, so {moves}");

const LEFT_DARK: NamedTechnique = NamedTechnique::new(
    "left-dark",
    "Left dark",
    24,
    "A bulb cannot go where it would light every place from which some other cell could be lit, but not that cell.",
)
.saying("{tried} would[ force {forced} and] rule out every place that can light {subject}, so {moves}");

const SHARED_CELLS: NamedTechnique = NamedTechnique::new(
    "shared-cells",
    "Shared cells",
    18,
    "Two diagonal numbers share two cells. If one needs a bulb there and the other can take only one, as with 3 and 1, their other sides are decided.",
)
.saying("the {one} at {first} and the {other} at {last} share cells, and however both are met, {moves}")
.using(&[rule::COUNT, BULBS_FACING]);

const SHARED_LANES: NamedTechnique = NamedTechnique::new(
    "shared-lanes",
    "Shared lanes",
    26,
    "Two numbers can face each other along two lanes, each of which holds one bulb at most. If each number needs one of the lanes, both are used up.",
)
.saying("the {one} at {first} and the {other} at {last} draw on the same lanes, and however both are met, {moves}")
.using(&[rule::COUNT, BULBS_FACING]);

const CLUE_LEFT_SHORT: NamedTechnique = NamedTechnique::new(
    "clue-left-short",
    "Clue left short",
    32,
    "A move is wrong if it, and the bulbs that it forces at once, give a number too few or too many.",
)
.saying("{tried} would[ force {forced} and] leave {subject} no way to get its number, so {moves}");

pub(crate) fn of(puzzle: &Akari) -> Techniques<'_> {
    Techniques::new()
        .levels([4.0, 5.6, 7.8])
        .form(&FINISHED_CLUE, Form::rule(rule::COUNT).emptying())
        .form(&JUST_ENOUGH_ROOM, Form::rule(rule::COUNT))
        .form(&ONLY_LIGHT, Form::rule(UNLIT))
        .form(&DIAGONAL, Form::would_break(rule::COUNT).after(&[BULBS_FACING], 1).emptying())
        .form(&LEFT_DARK, Form::would_break(UNLIT).after(RULES, 2))
        .form(&CLUE_LEFT_SHORT, Form::would_break(rule::COUNT).after(RULES, 3))
        .finder(&SHARED_CELLS, pairs::finder(puzzle, true))
        .finder(&SHARED_LANES, pairs::finder(puzzle, false))
}
