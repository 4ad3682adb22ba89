use quadrille_core::Board;
use quadrille_core::checks::rule;
use quadrille_engine::teach::{Finding, Form, NamedTechnique, Techniques};

use crate::sums::Sums;
use crate::{CrossSums, REPEAT, SUM, crossing, fitting};

const REMAINDER: NamedTechnique = NamedTechnique::new(
    "remainder",
    "Remainder",
    10,
    "Take the digits of a run from its sum. Its last cell holds what is left.",
);

const NO_REPEAT: NamedTechnique = NamedTechnique::new(
    "no-repeat",
    "No repeat",
    10,
    "A digit that a run already has is ruled out in its other cells.",
);

const CROSSING: NamedTechnique = NamedTechnique::new(
    "crossing-sums",
    "Crossing sums",
    11,
    "Low and high sums allow few digits: 3 in two cells is 1+2, and 4 is 1+3. Where two runs cross, the cell holds a digit that both allow.",
)
.saying("the [{remaining} ]{amount} {way} allows {own or}, and of those the [{remaining2} ]{amount2} {way2} only {both or}[. A note rules out {noted}], so {moves}");

const SPACED_GAPS: NamedTechnique = NamedTechnique::new(
    "spaced-gaps",
    "Spaced gaps",
    12,
    "A small sum has few digits, so the rest of its run is gaps, and those may not touch.",
)
.saying("the [{remaining} {amount} of the ]{sum} {way} at {block} must keep its gaps apart and its digits different, so {moves}");

const LAST_PLACE: NamedTechnique = NamedTechnique::new(
    "last-place",
    "Last place",
    13,
    "If every combination for a sum has some digit, and the crossing runs allow it in only one cell, it goes there.",
)
.saying("the [{remaining} {amount} of the ]{sum} {way} at {block} always needs the digit {digit}[, which cannot go in {others or}], so {moves}");

/// It starts with what up to five cells can hold.
const FITTING: &str = "{cell1} is [{bound1} ]{digits1 or}\
    [, {cell2} is ][{bound2} ][{digits2 or}][, {cell3} is ][{bound3} ][{digits3 or}]\
    [, {cell4} is ][{bound4} ][{digits4 or}][ and {cell5} is ][{bound5} ][{digits5 or}]. \
    To make the [{remaining} {amount} of the ]{sum} {way} at {block}, {moves}";

const ONE_FIT: NamedTechnique = NamedTechnique::new(
    "one-fit",
    "Only one fit",
    14,
    "The crossing runs limit what the cells of a run can hold. Often just one digit in a cell then lets the run make its sum.",
)
.saying(FITTING);

const PAIR: NamedTechnique = NamedTechnique::new(
    "pair",
    "Pair",
    22,
    "Two cells of a run that can only hold the same two digits use up both.",
)
.saying(
    "{cells} can only be {pair or}, which uses up both in the {sum} {way} at {block}, so {moves}",
);

const NARROWING: NamedTechnique = NamedTechnique::new(
    "narrowing",
    "Narrowing",
    22,
    "Note the digits with which a run cannot make its sum, given what its other cells can hold. That narrows the crossing runs in turn.",
)
.saying(FITTING);

const COMBINATIONS: NamedTechnique = NamedTechnique::new(
    "combinations",
    "Combinations",
    34,
    "List the sets of different digits that make a sum, and keep those that its cells can hold.",
);

/// The technique with the rules of this genre.
const fn ruled<const GAPS: bool>(technique: NamedTechnique) -> NamedTechnique {
    technique.using(if GAPS { &[SUM, REPEAT, rule::ADJACENT] } else { &[SUM, REPEAT] })
}

pub(crate) fn of<const GAPS: bool>(puzzle: &CrossSums<GAPS>) -> Techniques<'_> {
    let reading = |find: fn(&Sums<'_, GAPS>, &mut Vec<Finding>)| {
        move |board: &Board, found: &mut Vec<Finding>| find(&Sums::new(puzzle.runs(), board), found)
    };
    let techniques = Techniques::new()
        .levels(if GAPS { [4.5, 6.2, 8.0] } else { [4.3, 5.2, 6.8] })
        .finder(&const { ruled::<GAPS>(REMAINDER) }, reading(crossing::remainders))
        .finder(&const { ruled::<GAPS>(CROSSING) }, reading(crossing::shared_digits))
        .finder(&const { ruled::<GAPS>(LAST_PLACE) }, reading(crossing::last_places))
        .finder(&const { ruled::<GAPS>(ONE_FIT) }, reading(fitting::digits))
        .finder(&const { ruled::<GAPS>(PAIR) }, reading(crossing::pairs))
        .finder(&const { ruled::<GAPS>(NARROWING) }, reading(fitting::notes))
        .form(&NO_REPEAT, Form::rule(REPEAT).emptying())
        .form(&COMBINATIONS, Form::rule(SUM))
        .form(&COMBINATIONS, Form::last_choice(&[REPEAT, rule::ADJACENT, rule::RANGE], 1));
    if !GAPS {
        return techniques;
    }
    techniques.finder(&const { ruled::<GAPS>(SPACED_GAPS) }, reading(crossing::spaced_gaps))
}
