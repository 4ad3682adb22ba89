use quadrille_core::checks;
use quadrille_core::{Board, Mark, Violations};
use quadrille_grid::{Dir, Edge};

use crate::{BLACK_PEARL, Clue, Masyu, WHITE_PEARL};

pub(crate) fn rules(puzzle: &Masyu, board: &Board, found: &mut Violations) {
    let leaves = |cell, dir| board.get(Edge::of(cell, dir)) == Mark::Line;
    let turns =
        |cell| Dir::ALL.into_iter().any(|dir| leaves(cell, dir) && leaves(cell, dir.clockwise()));
    let crosses = |cell, dir: Dir| leaves(cell, dir) && leaves(cell, dir.opposite());
    for (cell, pearl) in puzzle.clues.filled() {
        checks::visits(board, cell, "the pearl at", found);
        let next = |dir| board.size().step(cell, dir).filter(|_| leaves(cell, dir));
        let runs_on = |dir| next(dir).is_some_and(|next| crosses(next, dir));
        let fault = match pearl {
            Clue::White if turns(cell) => "turns at",
            Clue::White
                if [Dir::Up, Dir::Left]
                    .into_iter()
                    .any(|dir| runs_on(dir) && runs_on(dir.opposite())) =>
            {
                "turns on neither side of"
            }
            Clue::Black if crosses(cell, Dir::Up) || crosses(cell, Dir::Left) => {
                "goes straight through"
            }
            Clue::Black if Dir::ALL.into_iter().filter_map(next).any(turns) => "turns right beside",
            _ => continue,
        };
        let (rule, colour) =
            if pearl == Clue::White { (WHITE_PEARL, "white") } else { (BLACK_PEARL, "black") };
        found.add(rule, [cell], format!("The loop {fault} the {colour} pearl at {cell}."));
    }
    checks::one_loop(board, found);
}
