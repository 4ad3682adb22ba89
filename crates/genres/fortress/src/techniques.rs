use quadrille_core::checks::rule;
use quadrille_engine::teach::{Form, NamedTechnique, Techniques};

use crate::{Fortress, GUARDS, subsets};

const LAST_GUARD: NamedTechnique = NamedTechnique::new(
    "last-guard",
    "Last guard",
    10,
    "The wall covers one guard in each row and column. If only one is left, that is the one.",
)
.saying("{subject} has no other guard for the wall, so {moves}");

const WALL_AND_GUARDS: NamedTechnique = NamedTechnique::new(
    "wall-and-guards",
    "Wall against the guards",
    24,
    "A move is wrong if the next cell or two of the wall, and the cells that they rule out, give a row or a column two guards or none.",
)
.saying("{tried} fails, as [it means {forced}, and then ]{breach}. So {moves}");

const STRANDED_GUARD: NamedTechnique = NamedTechnique::new(
    "stranded-guard",
    "Stranded guard",
    22,
    "A guard on the wall rules out the others in its row and column. It is wrong if that leaves the wall a dead end.",
)
.saying("{tried} would rule out the other guards in line with it[ and mean {forced}], and then {breach}, so {moves}");

const LINES_OF_GUARDS: NamedTechnique = NamedTechnique::new(
    "lines-of-guards",
    "Rows against columns",
    20,
    "If the free guards of two rows stand in two columns, those rows supply both columns, whose other guards stay off the wall. The same goes for three, and the other way round.",
)
.saying("the free guards of {lines} all stand in {crossing}, which can take no others, so {moves}")
.using(&[GUARDS]);

pub(crate) fn of(puzzle: &Fortress) -> Techniques<'_> {
    const SHAPE: &[&str] = &[rule::LOOSE_END, rule::DIAGONAL_TOUCH, rule::BRANCH, rule::SQUARE];
    Techniques::new()
        .levels([5.0, 6.5, 8.0])
        .form(&LAST_GUARD, Form::rule(GUARDS).filling())
        .of_chain()
        .form(&WALL_AND_GUARDS, Form::would_break(GUARDS).after(SHAPE, 2))
        .form(&STRANDED_GUARD, Form::would_break(rule::LOOSE_END).after(&[GUARDS], 2).emptying())
        .finder(&LINES_OF_GUARDS, |board, found| subsets::find(puzzle, board, found))
}
