use quadrille_core::Board;
use quadrille_core::checks::rule;
use quadrille_engine::teach::{Finding, NamedTechnique, Techniques};

use crate::candidates::Candidates;
use crate::segments::{Segments, Why};
use crate::{ConsecutiveLoop, SEGMENT, neighbours};

const NO_LOOP_RULES: &[&str] = &[SEGMENT, rule::ONCE_PER_LINE];
const LOOP_RULES: &[&str] = &[SEGMENT, rule::ONCE_PER_LINE, rule::LOOSE_END, rule::BRANCH];

const GIVEN_SEGMENT: NamedTechnique = NamedTechnique::new(
    "given-segment",
    "Given segment",
    10,
    "The digits on either side of a segment differ by 1.",
)
.saying(
    "{to} differs by 1 from {from}, which is {held or}[, and it cannot be {taken or}], so {moves}",
)
.using(NO_LOOP_RULES);

const ALONG_THE_FRAME: NamedTechnique = NamedTechnique::new(
    "along-the-frame",
    "Along the frame",
    10,
    "A segment that ran into the frame would be a dead end, so neighbours along the frame never differ by 1.",
)
.saying("a segment between {to}[ ({choices or})] and the {held or} at {from} would end at the frame, so {moves}")
.using(LOOP_RULES);

const ONE_WAY_ON: NamedTechnique = NamedTechnique::new(
    "one-way-on",
    "One way on",
    12,
    "A loop has no ends. Where it has only one way to go on, the digits on either side of that way differ by 1.",
)
.saying("the loop[, {followed} as far as it is forced,] has to go on between {to} and the {held or} at {from}[. {to} cannot be {taken or}], so {moves}")
.using(LOOP_RULES);

const NO_SEGMENT: NamedTechnique = NamedTechnique::new(
    "no-segment",
    "No segment",
    12,
    "Where a segment would be a dead end or would branch the loop, the digits on either side do not differ by 1.",
)
.saying("the loop[, {followed} as far as it is forced,] would {fault} between {to}[ ({choices or})] and the {held or} at {from}, so {moves}")
.using(LOOP_RULES);

pub(crate) fn of(puzzle: &ConsecutiveLoop) -> Techniques<'_> {
    let across = |why| {
        move |board: &Board, found: &mut Vec<Finding>| {
            neighbours::across(&Segments::new(puzzle, Candidates::new(board)), why, found)
        }
    };
    Techniques::new()
        .levels([4.5, 6.5, 8.5])
        .of_once_per_line()
        .finder(&GIVEN_SEGMENT, across(Why::Given))
        .finder(&ALONG_THE_FRAME, across(Why::Frame))
        .finder(&ONE_WAY_ON, across(Why::OneWayOn))
        .finder(&NO_SEGMENT, across(Why::Blocked))
}
