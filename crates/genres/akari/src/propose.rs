use quadrille_core::{ClueId, Pencil};
use quadrille_engine::Limits;
use quadrille_engine::propose::{Brief, ClueSymmetry, Dice, Draft, Propose};
use quadrille_grid::{Cell, Dir, Grid};

use crate::{Akari, Clue};

impl Propose for Akari {
    const SYMMETRY: Option<ClueSymmetry> = Some(ClueSymmetry::HalfTurn);

    fn propose(brief: &Brief, dice: &mut Dice, _: &Limits<'_>) -> Option<Draft<Self>> {
        let size = brief.size();
        let mut puzzle = Akari { clues: Grid::new(size, None) };
        let wanted = size.area() * (brief.by_level([21, 20, 18, 17]) + dice.below(5)) / 100;
        let mut walls = 0;
        while walls < wanted {
            // Taking the more open of a few cells spreads the walls over the board.
            let openness = |&cell: &Cell| {
                Dir::ALL.map(|dir| puzzle.beam(cell, dir).take(3).count()).iter().sum::<usize>()
            };
            let chosen = [(); 2].map(|()| dice.cell(size)).into_iter().max_by_key(openness)?;
            for cell in brief.symmetry().images(size, chosen) {
                walls += usize::from(puzzle.clues[cell].replace(Clue::Wall).is_none());
            }
        }
        light(puzzle, Vec::new(), dice)
    }

    fn vary(draft: &Draft<Self>, at: Cell, brief: &Brief, dice: &mut Dice) -> Option<Draft<Self>> {
        let size = brief.size();
        let mut puzzle = draft.puzzle().clone();
        if dice.percent(30) {
            let changed = dice.cell_near(size, at, 1);
            let wall = puzzle.clues[changed].is_none().then_some(Clue::Wall);
            brief
                .symmetry()
                .images(size, changed)
                .into_iter()
                .for_each(|cell| puzzle.clues[cell] = wall);
        }
        let kept = size.cells().filter(|&cell| draft.fills(cell) && cell.distance(at) > 2);
        light(puzzle, kept.collect(), dice)
    }

    /// The symmetry is in the walls, whichever of them have numbers.
    fn spare_clues(draft: &Draft<Self>, _: &Brief, dice: &mut Dice) -> Vec<Vec<ClueId>> {
        dice.shuffled(draft.puzzle().clue_ids().into_iter().map(|clue| vec![clue]))
    }
}

/// Lights the grid, with the bulbs in `kept` where they still fit, and numbers every wall.
fn light(puzzle: Akari, kept: Vec<Cell>, dice: &mut Dice) -> Option<Draft<Akari>> {
    let size = puzzle.size();
    let is_wall = |cell: Cell| puzzle.clues[cell].is_some();
    // A bulb beside a wall can be pinned down by a number.
    let (by_walls, in_the_open): (Vec<_>, Vec<_>) = dice
        .shuffled(size.cells())
        .into_iter()
        .partition(|&cell| size.neighbours(cell).any(is_wall));
    let (mut bulbs, mut lit) = (Grid::new(size, false), Grid::new(size, false));
    for cell in kept.into_iter().chain(by_walls).chain(in_the_open) {
        if !is_wall(cell) && !lit[cell] {
            (bulbs[cell], lit[cell]) = (true, true);
            Dir::ALL
                .into_iter()
                .flat_map(|dir| puzzle.beam(cell, dir))
                .for_each(|cell| lit[cell] = true);
        }
    }
    let count =
        |cell| Clue::Count(size.neighbours(cell).filter(|&other| bulbs[other]).count() as u32);
    let clues = Grid::from_fn(size, |cell| is_wall(cell).then(|| count(cell)));
    Draft::marked(Akari { clues }, size.cells().filter(|&cell| bulbs[cell]))
}
