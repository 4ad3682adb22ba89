//! What the islands on a board show at a glance.

use quadrille_core::{Board, Mark, Move};
use quadrille_engine::teach::{Finding, Term};
use quadrille_grid::{Cell, Regions};

use crate::Nurikabe;

/// The cells that are beside two islands.
pub(crate) fn gaps(puzzle: &Nurikabe, board: &Board, found: &mut Vec<Finding>) {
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

/// The cell that touches both choices of an island that lacks one cell.
pub(crate) fn last_cells(puzzle: &Nurikabe, board: &Board, found: &mut Vec<Finding>) {
    let size = board.size();
    let islands = Regions::components(size, |cell| board.get(cell) == Mark::Empty);
    for (clue, amount) in puzzle.clues.filled() {
        let island = islands.around(clue);
        if amount.known() != Some(island.len() as u32 + 1) {
            continue;
        }
        let near = island.iter().flat_map(|&cell| size.neighbours(cell));
        let mut choices: Vec<Cell> =
            near.clone().filter(|&it| board.get(it) == Mark::Undecided).collect();
        choices.sort_unstable();
        choices.dedup();
        if let [a, b] = choices[..] {
            let between =
                size.neighbours(a).filter(|it| it.distance(b) == 1 && !island.contains(it));
            let finding = Finding::new(between.map(|cell| Move::set(cell, Mark::Shaded)));
            let finding = finding.from_clues([clue]).from_marks(near.chain([clue]));
            found.push(finding.with("clue", clue).with("choices", Term::Cells(choices)));
        }
    }
}
