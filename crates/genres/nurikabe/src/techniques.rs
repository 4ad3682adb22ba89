use quadrille_core::checks::rule;
use quadrille_engine::teach::{Argument, Form, NamedTechnique, Techniques};

use crate::{Nurikabe, islands};

const REACH: &[&str] = &[rule::SIZE, rule::ONE_CLUE];
const RULES: &[&str] = &[rule::SIZE, rule::ONE_CLUE, rule::SQUARE, rule::CONNECTED];

const FINISHED_ISLAND: NamedTechnique = NamedTechnique::new(
    "finished-island",
    "Finished island",
    10,
    "An island that has all its cells is closed off with shaded ones. A 1 is finished from the start.",
)
.saying("{subject} is complete, so {moves}");

const BETWEEN_ISLANDS: NamedTechnique = NamedTechnique::new(
    "between-islands",
    "Between islands",
    10,
    "Islands may not touch, so a cell beside two of them is shaded. That holds between clues that are diagonal or one cell apart.",
)
.saying("the islands of {clues} may not touch, so {moves}")
.using(&[rule::ONE_CLUE]);

const ISLAND_WAY_OUT: NamedTechnique = NamedTechnique::new(
    "island-way-out",
    "Island's way out",
    11,
    "An island that is still too small takes each cell without which it would have too little room.",
)
.saying("{subject} has no other way to grow, so {moves}");

const UNREACHABLE: NamedTechnique = NamedTechnique::new(
    "unreachable",
    "Unreachable cell",
    15,
    "A cell that no island can reach is shaded.",
)
.saying("no island can get there, so {moves}");

const LAST_CELL: NamedTechnique = NamedTechnique::new(
    "last-cell",
    "Last cell of an island",
    16,
    "An island with one cell to go will be closed off once it has it. A cell that touches each of its choices is shaded either way.",
)
.saying("the island of {clue} ends at {choices or}, and one cell touches both, so {moves}")
.using(REACH);

const ONLY_ISLAND: NamedTechnique = NamedTechnique::new(
    "only-island",
    "Only island in reach",
    22,
    "An unshaded cell belongs to the one island that can reach it. That island must go there, and may have no cells left to go elsewhere.",
);

const ISLAND_LEFT_SHORT: NamedTechnique = NamedTechnique::new(
    "island-left-short",
    "Island left short",
    28,
    "A move is wrong if it leaves an island too little room, or sends two islands through one gap.",
)
.saying("{tried} would[ force {forced} and] leave {subject} without the cells that it needs, so {moves}");

const SEA_CUT: NamedTechnique = NamedTechnique::new(
    "sea-cut",
    "Sea cut in two",
    28,
    "A move is wrong if it, or the way that an island then has to grow, cuts some shaded cells off from the rest.",
)
.saying("{tried} would[ force {forced} and] cut the shaded cells in two, so {moves}");

const POOL_OUT_OF_REACH: NamedTechnique = NamedTechnique::new(
    "pool-out-of-reach",
    "Pool out of reach",
    30,
    "Every 2×2 square needs an unshaded cell, and some island must reach it. A move is wrong if it leaves none that can.",
)
.saying("{tried} would[ force {forced} and] leave a 2×2 square that no island can reach, so {moves}");

pub(crate) fn of(puzzle: &Nurikabe) -> Techniques<'_> {
    let size = |argument| Form::rule(rule::SIZE).by(argument);
    Techniques::new()
        .levels([5.5, 6.4, 7.9])
        .finder(&BETWEEN_ISLANDS, |board, found| islands::gaps(puzzle, board, found))
        .form(&FINISHED_ISLAND, size(Argument::Complete))
        .form(&ISLAND_WAY_OUT, size(Argument::Grows).emptying())
        .finder(&LAST_CELL, |board, found| islands::last_cells(puzzle, board, found))
        .form(&UNREACHABLE, Form::rule(rule::ONE_CLUE).filling().after(&[rule::SIZE], 6).repeated())
        .form(&ONLY_ISLAND, Form::rule(rule::SIZE).after(REACH, 4).through(rule::ONE_CLUE))
        .form(&ONLY_ISLAND, Form::rule(rule::ONE_CLUE).after(REACH, 4))
        .of_no_square()
        .of_connected()
        .form(&ISLAND_LEFT_SHORT, Form::would_break(rule::SIZE).after(RULES, 2))
        .form(&SEA_CUT, Form::would_break(rule::CONNECTED).after(REACH, 2))
        .form(
            &POOL_OUT_OF_REACH,
            Form::would_break(rule::ONE_CLUE).after(RULES, 4).through(rule::SQUARE),
        )
}
