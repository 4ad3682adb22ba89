use quadrille_core::Board;
use quadrille_core::checks::rule;
use quadrille_engine::teach::{Finding, Form, NamedTechnique, Techniques};

use crate::order::{self, Keep};
use crate::ways::Reading;
use crate::{ORDER, Snail};

const RULES: &[&str] = &[ORDER, rule::ONCE_PER_LINE];

/// A step that only makes notes costs this much more, so that it waits for those that fill cells.
const NOTES: u32 = 4;

const BETWEEN: NamedTechnique = NamedTechnique::new(
    "between",
    "Between two digits",
    10,
    "Between two known digits come just those that count from one to the other, unless a whole further round fits.",
)
.saying("between the [{from} at {first}][{start}] and the [{to} at {last}][{end}] [only {digits|a|the digits} {digits}][{none}] can come, so {moves}")
.using(RULES);

const NEXT_DIGIT: NamedTechnique = NamedTechnique::new(
    "next-digit",
    "Next digit",
    11,
    "The cell next to a known digit holds the digit that is next in order, or nothing. The cell beyond holds one of the next two, and so on. The same goes for both ends of the snail.",
)
.using(RULES);

const LINE_IN_ORDER: NamedTechnique = NamedTechnique::new(
    "line-in-order",
    "Line in order",
    16,
    "A row or column needs all its digits, and where the snail runs along it they come in order. Keep what all ways to fit them share.",
)
.saying("{line} has to fit in its {missing} without breaking the order of the snail, so {moves}")
.using(RULES);

const CLAIMED_DIGIT: NamedTechnique = NamedTechnique::new(
    "claimed-digit",
    "Claimed digit",
    22,
    "If a stretch of the snail needs a digit and can only have it in one row or column, the rest of that line cannot have it.",
)
.saying("the snail needs the {digits} of {line} between the [{from} at {first}][{start}] and the [{to} at {last}][{end}], so {moves}")
.using(RULES);

const ROUNDS: NamedTechnique = NamedTechnique::new(
    "counting-rounds",
    "Counting rounds",
    24,
    "Between two known digits there may be room for a further round of all the digits. Keep what holds with it and without it.",
)
.saying("{counts or} digits come between the [{from} at {first}][{start}] and the [{to} at {last}][{end}], and however they fit, {moves}")
.using(RULES);

const IN_ORDER: NamedTechnique = NamedTechnique::new(
    "in-order",
    "In order",
    36,
    "A digit cannot stand where the cells before or after it have no way to go on counting.",
);

pub(crate) fn of(puzzle: &Snail) -> Techniques<'_> {
    let marks_then_notes = |find: fn(&Reading<'_>, Keep, &mut Vec<Finding>)| {
        move |board: &Board, found: &mut Vec<Finding>| {
            let (reading, mut notes) = (Reading::new(puzzle, board), Vec::new());
            find(&reading, |ways| ways.marks(), found);
            find(&reading, |ways| ways.notes(), &mut notes);
            found.extend(notes.into_iter().map(|finding| finding.costing(NOTES)));
        }
    };
    Techniques::new()
        .levels([4.3, 5.8, 7.8])
        .of_once_per_line()
        .of_empties_in_lines()
        .finder(&BETWEEN, marks_then_notes(order::between))
        .finder(&NEXT_DIGIT, marks_then_notes(order::next_digits))
        .finder(&LINE_IN_ORDER, marks_then_notes(order::lines))
        .finder(&CLAIMED_DIGIT, |board, found| order::claims(&Reading::new(puzzle, board), found))
        .finder(&ROUNDS, marks_then_notes(order::rounds))
        .form(&IN_ORDER, Form::rule(ORDER))
}
