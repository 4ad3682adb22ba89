use quadrille_core::checks::{self, counted, rule};
use quadrille_core::{Amount, Board, Mark, Violations};
use quadrille_grid::Regions;

use crate::Nurikabe;

pub(crate) fn rules(puzzle: &Nurikabe, board: &Board, found: &mut Violations) {
    let islands = Regions::components(board.size(), |cell| board.get(cell) == Mark::Empty);
    let wider = (!board.is_complete())
        .then(|| Regions::components(board.size(), |cell| board.allows(cell, Mark::Empty)));
    let spaces = wider.as_ref().unwrap_or(&islands);
    for island in islands.iter() {
        let mut clues = island.iter().filter_map(|&cell| Some((cell, puzzle.clues[cell]?)));
        let cells = island.iter().copied();
        match (clues.next(), clues.next()) {
            (Some((first, _)), Some((second, _))) => {
                found.add(
                    rule::ONE_CLUE,
                    cells,
                    format!("The clues at {first} and {second} are in one island."),
                );
            }
            (Some((clue, Amount::Exactly(area))), None) => {
                let (least, most) = (island.len(), spaces.around(clue).len());
                if !(least..=most).contains(&(area as usize)) {
                    let has = if least > area as usize || least == most {
                        format!("has {least}")
                    } else {
                        format!("has room for only {most}")
                    };
                    found.add(
                        rule::SIZE,
                        cells,
                        format!(
                            "The island of the {area} at {clue} needs {}, but {has}.",
                            counted(area, "cell")
                        ),
                    );
                }
            }
            _ => {}
        }
    }
    for space in
        spaces.iter().filter(|space| space.iter().all(|&cell| puzzle.clues[cell].is_none()))
    {
        let mut unshaded =
            space.iter().copied().filter(|&cell| board.get(cell) == Mark::Empty).peekable();
        if let Some(&first) = unshaded.peek() {
            found.add(rule::ONE_CLUE, unshaded, format!("The island at {first} has no clue."));
        }
    }
    checks::connected(board, Mark::Shaded, found);
    checks::no_square(board, found);
}
