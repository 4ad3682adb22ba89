use quadrille_core::checks::{counted, rule};
use quadrille_core::{Board, Mark, Violations};
use quadrille_grid::Regions;

pub(crate) fn rules(board: &Board, found: &mut Violations) {
    let size = board.size();
    for cell in size.cells().filter(|&cell| board.get(cell) == Mark::Empty) {
        found.add(rule::EMPTY_CELL, [cell], format!("{cell} needs a number."));
    }
    let groups = Regions::flood(
        size,
        |cell| board.number(cell).is_some(),
        |a, b| board.get(a) == board.get(b),
    );
    for group in groups.iter() {
        let number = board.number(group[0]).unwrap_or(0);
        let can_grow = || {
            group
                .iter()
                .flat_map(|&cell| size.neighbours(cell))
                .any(|cell| board.get(cell) == Mark::Undecided)
        };
        if group.len() > number as usize || (group.len() < number as usize && !can_grow()) {
            let message = format!(
                "The group of {number}s at {} has {}.",
                group[0],
                counted(group.len() as u32, "cell")
            );
            found.add(rule::SIZE, group.iter().copied(), message);
        }
    }
}
