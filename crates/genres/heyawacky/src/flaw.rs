use std::collections::BTreeSet;

use quadrille_core::Flaw;
use quadrille_core::checks::{counted, rule};
use quadrille_grid::{Cell, Dir, Size};

use crate::Heyawacky;

pub(crate) fn find(Heyawacky { rooms, clues, .. }: &Heyawacky) -> Option<Flaw> {
    rooms.regions().iter().find_map(|cells| {
        let (count, clue) = cells.iter().filter_map(|&cell| Some((clues[cell]?, cell))).max()?;
        // Pairing never leaves room for fewer than this.
        if count as usize <= cells.len().div_ceil(2) {
            return None;
        }
        let room = most_shaded(cells, clues.size());
        (room < count).then(|| {
            let size = counted(cells.len() as u32, "cell");
            let fault = if cells.len() < count as usize {
                format!("it has only {size}")
            } else {
                format!("its {size} hold at most {room}, since no two may be side by side")
            };
            let text = format!(
                "the region with the {count} at {clue} needs {count} shaded cells, but {fault}"
            );
            Flaw::new(rule::COUNT, text).with_clues([clue])
        })
    })
}

/// Of two cells side by side at most one is shaded, so each such pair counts once.
fn most_shaded(cells: &[Cell], size: Size) -> u32 {
    let mut unpaired: BTreeSet<Cell> = cells.iter().copied().collect();
    let mut room = 0;
    while let Some(cell) = unpaired.pop_first() {
        let partners = [Dir::Right, Dir::Down].map(|dir| size.step(cell, dir));
        _ = partners.iter().flatten().any(|other| unpaired.remove(other));
        room += 1;
    }
    room
}
