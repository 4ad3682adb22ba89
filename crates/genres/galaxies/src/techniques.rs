use quadrille_core::Board;
use quadrille_core::checks::rule;
use quadrille_engine::teach::{Finding, Form, NamedTechnique, Techniques};

use crate::chart::Chart;
use crate::{CENTRE, Galaxies, SYMMETRY, borders, growth};

const MIRROR_RULES: &[&str] = &[CENTRE, SYMMETRY];
const ALL_RULES: &[&str] = &[CENTRE, SYMMETRY, rule::ONE_CLUE];

const OWN_CELLS: NamedTechnique = NamedTechnique::new(
    "own-cells",
    "Own cells",
    10,
    "A galaxy holds the one, two or four cells that its centre touches. Where those of two centres meet, there is a border.",
)
.saying("each galaxy holds the cells that its centre touches, so a border runs wherever those of two centres meet")
.using(&[CENTRE]);

const CLOSED_GALAXY: NamedTechnique = NamedTechnique::new(
    "closed-galaxy",
    "Closed galaxy",
    10,
    "A galaxy grows on both sides of its centre at once. If every way out is blocked on one side or the other, a border goes all round it.",
)
.saying("the {galaxies|galaxy|galaxies} at {galaxies} cannot grow on both sides at once, so a border goes round {galaxies|it|each}")
.using(MIRROR_RULES);

const ONLY_GALAXY: NamedTechnique = NamedTechnique::new(
    "only-galaxy",
    "Only galaxy",
    13,
    "A galaxy can hold a cell only if it can hold the one opposite too. If just one galaxy can, both cells join it. Try the corners first.",
)
.saying("only the galaxy at {galaxy} can hold {cells}. It takes {cells|that cell|them}, with {opposites} opposite[{closed|, and is complete|}]")
.using(ALL_RULES);

const MIRROR: NamedTechnique = NamedTechnique::new(
    "mirror",
    "Mirror",
    15,
    "A galaxy looks the same after a half turn. Each of its cells and borders, the frame included, has a twin on the far side of its centre.",
)
.saying("in the {galaxies|galaxy|galaxies} at {galaxies}, each cell and border is repeated on the far side of the centre")
.using(MIRROR_RULES);

const WAY_HOME: NamedTechnique = NamedTechnique::new(
    "way-home",
    "Way home",
    22,
    "A galaxy is in one piece. If only one galaxy can hold a far cell, it also holds the cells that every way there must pass.",
)
.saying("only the galaxy at {galaxy} can hold {goal}. To get there it takes {cells}, with {opposites} opposite[{closed|, and is complete|}]")
.using(ALL_RULES);

const DISTANT_CLAIM: NamedTechnique = NamedTechnique::new(
    "distant-claim",
    "Distant claim",
    28,
    "If only one galaxy can hold a far cell, it holds the cell opposite too, even before they are joined to it. That keeps other galaxies out.",
)
.saying("only the galaxy at {first} can hold {far}, so it has {claimed} opposite. Then only the galaxy at {galaxy} can hold {cells}. It takes {cells|that cell|them}, with {opposites} opposite[{closed|, and is complete|}]")
.using(ALL_RULES);

const OUT_OF_REACH: NamedTechnique = NamedTechnique::new(
    "out-of-reach",
    "Out of reach",
    24,
    "Two cells side by side are parted if no galaxy can hold both, and joined if every galaxy that can hold one has the other.",
);
const PARTED: NamedTechnique =
    OUT_OF_REACH.saying("no galaxy can hold the cells on both sides, so {moves}");

pub(crate) fn of(puzzle: &Galaxies) -> Techniques<'_> {
    let charted = |find: fn(&Chart<'_>, &mut Vec<Finding>)| {
        move |board: &Board, found: &mut Vec<Finding>| find(&Chart::new(puzzle, board), found)
    };
    Techniques::new()
        .levels([4.0, 4.7, 6.0])
        .form(&PARTED, Form::rule(rule::ONE_CLUE).filling())
        .form(&OUT_OF_REACH, Form::rule(rule::ONE_CLUE))
        .form(&OUT_OF_REACH, Form::rule(SYMMETRY))
        .finder(&OWN_CELLS, |board, found| borders::centres(puzzle, board, found))
        .finder(&CLOSED_GALAXY, charted(|chart, found| borders::mirror(chart, true, found)))
        .finder(&ONLY_GALAXY, charted(growth::only_galaxy))
        .finder(&MIRROR, charted(|chart, found| borders::mirror(chart, false, found)))
        .finder(&WAY_HOME, charted(growth::way_home))
        .finder(&DISTANT_CLAIM, charted(growth::distant_claim))
}
