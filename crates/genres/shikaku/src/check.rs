use quadrille_core::checks::{Pieces, counted, rule};
use quadrille_core::{Board, Violations};

use crate::Shikaku;

pub(crate) fn rules(puzzle: &Shikaku, board: &Board, found: &mut Violations) {
    let pieces = Pieces::check(board, found);
    pieces.one_clue_each(puzzle.clues.filled().map(|(cell, _)| cell), "clue", found);
    for (clue, area) in
        puzzle.clues.filled().filter_map(|(cell, amount)| Some((cell, amount.known()?)))
    {
        let (joined, enclosed) = (pieces.joined().around(clue), pieces.enclosed().around(clue));
        let Some(cells) =
            [(joined, joined.len() > area as usize), (enclosed, enclosed.len() < area as usize)]
                .into_iter()
                .find_map(|(cells, misses)| misses.then_some(cells))
        else {
            continue;
        };
        let message = format!(
            "The region of the {area} at {clue} needs {}, but has {}.",
            counted(area, "cell"),
            cells.len()
        );
        // A region with many clues would be listed once for each.
        let places = if cells.len() > 4 * area as usize + 64 { &[clue] } else { cells };
        found.add(rule::SIZE, places.iter().copied(), message);
    }
    for region in pieces.joined().iter().filter(|region| pieces.is_settled(region[0])) {
        let cols = region.iter().map(|cell| cell.col());
        let width = cols.clone().max().unwrap_or(0) - cols.min().unwrap_or(0) + 1;
        let height = region[region.len() - 1].row() - region[0].row() + 1;
        if width * height != region.len() {
            found.add(
                rule::SHAPE,
                region.iter().copied(),
                format!("The region at {} is not a rectangle.", region[0]),
            );
        }
    }
}
