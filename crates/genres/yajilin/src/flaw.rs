use quadrille_core::Flaw;
use quadrille_core::checks::{counted, rule};
use quadrille_grid::{Cell, Dir};

use crate::Yajilin;

pub(crate) fn find(puzzle: &Yajilin) -> Option<Flaw> {
    puzzle.counts().find_map(|(clue, count, dir)| too_large(puzzle, clue, count, dir))
}

fn too_large(Yajilin { clues }: &Yajilin, clue: Cell, count: u32, dir: Dir) -> Option<Flaw> {
    // Shaded cells are not side by side, so the most come from shading each cell that can be.
    let (mut free, mut room, mut is_shaded) = (0, 0, false);
    let mut ray = clues.size().ray(clue, dir);
    while room < count
        && let Some(cell) = ray.next()
    {
        is_shaded = !is_shaded && clues[cell].is_none();
        free += u32::from(clues[cell].is_none());
        room += u32::from(is_shaded);
    }
    (room < count).then(|| {
        let fault = match free {
            0 => "its arrow points at no free cell".to_owned(),
            1 => "its arrow points at only 1 free cell".to_owned(),
            _ => format!(
                "the {free} free cells along its arrow hold at most {room}, \
                 since no two may be side by side"
            ),
        };
        let needed = counted(count, "shaded cell");
        let text = format!("the {count} at {clue} needs {needed}, but {fault}");
        Flaw::new(rule::COUNT, text).with_clues([clue])
    })
}
