use quadrille_core::checks::rule;
use quadrille_engine::teach::{Form, NamedTechnique, Techniques};

use crate::{DoubleBack, VISITS, visits};

const FOUR_CROSSINGS: NamedTechnique = NamedTechnique::new(
    "four-crossings",
    "Four crossings",
    11,
    "Two visits cross a region's border four times. If only four places are left for that, the loop takes them all.",
)
.saying("{subject} has only four ways in and out, so {moves}");

const RULES: &[&str] = &[VISITS, rule::UNVISITED, rule::BRANCH, rule::LOOSE_END, rule::GIVEN];

const TWO_VISITS: NamedTechnique = NamedTechnique::new(
    "two-visits",
    "Two visits",
    18,
    "List the ways to cover a small region in two visits, and keep what all share. In a region of three cells, one visit takes a cell at an end and the other takes the rest.",
)
.saying("whichever way two visits cover the region at {region}, {moves}")
.using(RULES);

const NEIGHBOURING_CELLS: NamedTechnique = NamedTechnique::new(
    "neighbouring-cells",
    "Cells next door",
    28,
    "Of the ways to visit a region twice, drop those that give a cell just outside it three lines, or leave it no way through.",
)
.saying("the two visits to the region at {region} must let the loop pass once through each cell next to it, so {moves}")
.using(RULES);

pub(crate) fn of(puzzle: &DoubleBack) -> Techniques<'_> {
    Techniques::new()
        .levels([4.4, 5.8, 7.2])
        .form(&FOUR_CROSSINGS, Form::rule(VISITS).filling())
        .of_loops()
        .finder(&TWO_VISITS, visits::finder(puzzle, false))
        .finder(&NEIGHBOURING_CELLS, visits::finder(puzzle, true))
}
