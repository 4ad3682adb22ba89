use quadrille_core::checks::rule;
use quadrille_engine::teach::{Form, NamedTechnique, Techniques};

use crate::packed::{self, Keeps};
use crate::{Heyawacky, LONG_STRETCH};

const RULES: &[&str] = &[rule::COUNT, rule::ADJACENT, rule::CONNECTED, LONG_STRETCH];

const FINISHED_REGION: NamedTechnique = NamedTechnique::new(
    "finished-region",
    "Finished region",
    10,
    "A region that has its shaded cells takes no more. A 0 is finished from the start.",
);

const JUST_ENOUGH_ROOM: NamedTechnique = NamedTechnique::new(
    "just-enough-room",
    "Just enough room",
    10,
    "A region with only as many free cells as it lacks shaded ones takes them all.",
)
.saying("{subject} has no other cell, so {moves}");

const TWO_BORDERS: NamedTechnique = NamedTechnique::new(
    "long-stretch",
    "Long stretch",
    11,
    "A straight stretch of unshaded cells may not cross two borders (in the other reading of the rules, three regions). If one cell is left to break it, that cell is shaded.",
)
.saying("{subject} is too long to be all unshaded, so {moves}");

const PACKED_REGION: NamedTechnique = NamedTechnique::new(
    "packed-region",
    "Packed region",
    12,
    "List the ways to fill a region without shaded cells touching, and keep what all share. There is only one for 2 in 1×3, 3 in 1×5 and 5 in 3×3.",
)
.saying("the {count} at {clue} must keep its shaded cells apart, so {moves}")
.using(&[rule::COUNT, rule::ADJACENT]);

const PACKED_AT_THE_BORDER: NamedTechnique = NamedTechnique::new(
    "packed-at-a-wall",
    "Packed at a wall",
    15,
    "Of a region's ways, drop those that shut unshaded cells in against the border or other shaded cells. One is left for 2 in a corner 2×2, and for 3 in a 2×3 along the edge.",
)
.saying("the {count} at {clue} must keep its shaded cells apart and shut no cell in, so {moves}")
.using(&[rule::COUNT, rule::ADJACENT, rule::CONNECTED]);

const PACKED_WITH_STRETCHES: NamedTechnique = NamedTechnique::new(
    "packed-with-stretches",
    "Stretches through a region",
    24,
    "A long stretch that only a region can break uses up one of its shaded cells. Drop the region's ways that leave one unbroken.",
)
.saying("the {count} at {clue} must break each long stretch across it, and shut no cell in, so {moves}")
.using(RULES);

const SHUT_IN: NamedTechnique = NamedTechnique::new(
    "shut-in",
    "Shut in",
    15,
    "The cells beside a shaded one are unshaded, and need a way out. A diagonal chain of shaded cells may not close, or run from wall to wall.",
)
.saying("{tried} would shut in a cell beside it, so {moves}");

const STRETCH_LEFT_OPEN: NamedTechnique = NamedTechnique::new(
    "stretch-left-open",
    "Stretch left open",
    24,
    "A long stretch needs a shaded cell. A cell is unshaded if shading it would rule out each one that is left, by touching it or by making it the only way out.",
)
.saying("{tried} would[ force {forced} and] leave no cell that can break {subject}, so {moves}");

const REGION_LEFT_SHORT: NamedTechnique = NamedTechnique::new(
    "region-left-short",
    "Region left short",
    26,
    "A cell is unshaded if shading it would take too many of a region's cells, by touching them or by making them the only way out.",
)
.saying("{tried} would[ force {forced} and] leave {subject} no way to get its number, so {moves}");

const FORCED_CUT: NamedTechnique = NamedTechnique::new(
    "forced-cut",
    "Forced cut",
    27,
    "A move is wrong if the cell that a stretch or a region then has to shade cuts the unshaded cells in two.",
)
.saying("{tried} would[ force {forced} and] cut the unshaded cells in two, so {moves}");

const FORCED_TOUCH: NamedTechnique = NamedTechnique::new(
    "forced-touch",
    "Forced touch",
    28,
    "A move is wrong if the cells that long stretches or regions then have to shade would touch. That is common in stretches side by side.",
)
.saying("{tried} would force {forced}[, for {others}], but shaded cells may not touch, so {moves}");

pub(crate) fn of(puzzle: &Heyawacky) -> Techniques<'_> {
    Techniques::new()
        .levels([4.8, 6.6, 8.5])
        .form(&FINISHED_REGION, Form::rule(rule::COUNT).emptying())
        .form(&JUST_ENOUGH_ROOM, Form::rule(rule::COUNT))
        .form(&TWO_BORDERS, Form::rule(LONG_STRETCH))
        .of_connected()
        .form(&SHUT_IN, Form::would_break(rule::CONNECTED).after(&[rule::ADJACENT], 1).emptying())
        .form(&STRETCH_LEFT_OPEN, Form::would_break(LONG_STRETCH).after(RULES, 3))
        .form(&REGION_LEFT_SHORT, Form::would_break(rule::COUNT).after(RULES, 3))
        .form(&FORCED_CUT, Form::would_break(rule::CONNECTED).after(RULES, 3))
        .form(
            &FORCED_TOUCH,
            Form::would_break(rule::ADJACENT).after(RULES, 4).through(LONG_STRETCH),
        )
        .finder(&PACKED_REGION, packed::finder(puzzle, Keeps::Apart))
        .finder(&PACKED_AT_THE_BORDER, packed::finder(puzzle, Keeps::Connected))
        .finder(&PACKED_WITH_STRETCHES, packed::finder(puzzle, Keeps::Stretches))
}
