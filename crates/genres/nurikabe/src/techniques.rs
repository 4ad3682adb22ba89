use quadrille_core::checks::rule;
use quadrille_core::{Board, Mark, Move};
use quadrille_engine::teach::{Argument, Finding, Form, NamedTechnique, Techniques, Term};
use quadrille_grid::{Cell, Regions};

use crate::Nurikabe;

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

const ISLAND_CORNER: NamedTechnique = NamedTechnique::new(
    "island-corner",
    "Beside every way",
    17,
    "A cell is shaded if an island will touch it and cannot take it, such as the cell between the two choices for its last cell.",
)
.saying("{subject} will touch {places} and cannot take {places|it|them}, so {moves}");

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
    "An island may not grow so that it cuts some shaded cells off from the rest.",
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
        .finder(&BETWEEN_ISLANDS, |board, found| between_islands(puzzle, board, found))
        .form(&FINISHED_ISLAND, size(Argument::Complete))
        .form(&ISLAND_WAY_OUT, size(Argument::Grows))
        .form(&ISLAND_CORNER, Form::rule(rule::SIZE).filling())
        .form(&UNREACHABLE, Form::rule(rule::ONE_CLUE).filling().after(&[rule::SIZE], 6).repeated())
        .form(&ONLY_ISLAND, Form::rule(rule::SIZE).after(REACH, 4))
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

fn between_islands(puzzle: &Nurikabe, board: &Board, found: &mut Vec<Finding>) {
    let size = board.size();
    let islands = Regions::components(size, |cell| board.get(cell) == Mark::Empty);
    let clue_in = |cells: &[Cell]| cells.iter().copied().find(|&cell| puzzle.clues[cell].is_some());
    let clues: Vec<Option<Cell>> = islands.iter().map(clue_in).collect();
    let mut gaps: Vec<([Cell; 2], Cell)> = Vec::new();
    for cell in size.cells().filter(|&cell| board.get(cell) == Mark::Undecided) {
        let beside = size.neighbours(cell).filter_map(|other| clues[islands.id(other)?]);
        let pair = beside.clone().min().zip(beside.max()).filter(|(first, last)| first != last);
        gaps.extend(pair.map(|pair| (pair.into(), cell)));
    }
    gaps.sort_unstable();
    for gap in gaps.chunk_by(|a, b| a.0 == b.0) {
        let (pair, moves) = (gap[0].0, gap.iter().map(|&(_, cell)| Move::set(cell, Mark::Shaded)));
        let cells = pair.into_iter().flat_map(|clue| islands.around(clue).iter().copied());
        let finding = Finding::new(moves).from_clues(pair).from_marks(cells);
        found.push(finding.with("clues", Term::Cells(pair.to_vec())));
    }
}
