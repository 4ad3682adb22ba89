use quadrille_engine::Limits;
use quadrille_engine::propose::{Brief, Dice, Draft, Propose, random_rectangles, stays_connected};
use quadrille_grid::{Cell, Dir, Grid, Regions};

use crate::Heyawacky;

impl Propose for Heyawacky {
    fn propose(brief: &Brief, dice: &mut Dice, _: &Limits<'_>) -> Option<Draft<Self>> {
        let size = brief.size();
        let mut rooms = random_rectangles(size, brief.by_level([4, 4, 5, 5]), dice);
        let mut white = Grid::new(size, true);
        // Break each stretch that is too long with a shaded cell or else by joining two rooms.
        while let Some(stretch) = dice.pick(long_stretches(&rooms, &white).iter()) {
            let mut cells = dice.shuffled(stretch.iter().copied());
            cells.sort_by_key(|&cell| !stretch[1..stretch.len() - 1].contains(&cell));
            if !cells.into_iter().any(|cell| shade(&mut white, cell)) {
                let ends = [[stretch[0], stretch[1]], [stretch[stretch.len() - 1], stretch[1]]];
                let pair = ends.into_iter().min_by_key(|&[end, _]| rooms.around(end).len())?;
                rooms = joined(&rooms, pair);
            }
        }
        // A shading with no room to spare leaves few other solutions.
        for cell in dice.shuffled(size.cells()) {
            shade(&mut white, cell);
        }
        numbered(rooms, |cell| !white[cell])
    }

    /// Cuts a room in two, or gives a cell to the room beside it.
    fn vary(draft: &Draft<Self>, at: Cell, brief: &Brief, dice: &mut Dice) -> Option<Draft<Self>> {
        let rooms = draft.puzzle().rooms.regions();
        let mut labels = rooms.labels();
        let other = dice.pick(brief.size().neighbours(at))?;
        if labels[other] == labels[at] {
            let cut_off =
                rooms.around(at).iter().filter(|cell| cell.distance(at) < cell.distance(other));
            cut_off.for_each(|&cell| labels[cell] = Some(rooms.count()));
        } else {
            labels[at] = labels[other];
        }
        numbered(Regions::from_labels(&labels), |cell| draft.fills(cell))
    }
}

fn shade(white: &mut Grid<bool>, cell: Cell) -> bool {
    let fits = white[cell]
        && white.size().neighbours(cell).all(|other| white[other])
        && stays_connected(white, cell);
    white[cell] &= !fits;
    fits
}

/// The shortest straight stretches of white cells that cross two borders.
fn long_stretches(rooms: &Regions, white: &Grid<bool>) -> Vec<Vec<Cell>> {
    let size = rooms.size();
    let stretch = |(first, dir)| {
        let middle = rooms.id(size.step(first, dir)?);
        if !white[first] || middle == rooms.id(first) {
            return None;
        }
        let beyond = size
            .ray(first, dir)
            .take_while(|&cell| white[cell])
            .position(|cell| rooms.id(cell) != middle)?;
        Some([first].into_iter().chain(size.ray(first, dir).take(beyond + 1)).collect())
    };
    size.cells()
        .flat_map(|cell| [(cell, Dir::Right), (cell, Dir::Down)])
        .filter_map(stretch)
        .collect()
}

fn joined(rooms: &Regions, [a, b]: [Cell; 2]) -> Regions {
    let mut labels = rooms.labels();
    rooms.around(a).iter().for_each(|&cell| labels[cell] = rooms.id(b));
    Regions::from_labels(&labels)
}

fn numbered(rooms: Regions, is_shaded: impl Fn(Cell) -> bool) -> Option<Draft<Heyawacky>> {
    let size = rooms.size();
    let mut clues = Grid::new(size, None);
    for room in rooms.iter() {
        clues[room[0]] = Some(room.iter().filter(|&&cell| is_shaded(cell)).count() as u32);
    }
    let puzzle = Heyawacky { rooms: rooms.into(), clues, reentry: false };
    Draft::marked(puzzle, size.cells().filter(|&cell| is_shaded(cell)))
}
