mod rooms;

use quadrille_core::{ClueId, Pencil};
use quadrille_engine::Limits;
use quadrille_engine::propose::{
    Brief, Dice, Draft, Propose, RoomShape, random_rectangles, stays_connected,
};
use quadrille_grid::{Cell, Dir, Grid, Place, Regions};

use self::rooms::{cut, extended};
use crate::Heyawacky;

/// No more than one room in so many has no shaded cell.
const ROOMS_PER_ZERO: usize = 10;

impl Propose for Heyawacky {
    const SHAPES_ROOMS: bool = true;

    fn propose(brief: &Brief, dice: &mut Dice, _: &Limits<'_>) -> Option<Draft<Self>> {
        let rooms = random_rectangles(brief.size(), brief.by_level_and_size([4, 5, 5, 5]), dice);
        furnish(rooms, Grid::new(brief.size(), true), brief, dice)
    }

    /// Cuts a room in two, gives a cell to the room beside it, or shades some cells anew.
    fn vary(draft: &Draft<Self>, at: Cell, brief: &Brief, dice: &mut Dice) -> Option<Draft<Self>> {
        let (size, rooms) = (brief.size(), draft.puzzle().rooms.regions());
        let mut white = Grid::from_fn(size, |cell| !draft.fills(cell));
        let other = dice.pick(size.neighbours(at))?;
        let rooms = if dice.percent(25) {
            size.ring(at).into_iter().flatten().for_each(|cell| white[cell] = true);
            shade(&mut white, at);
            rooms.clone()
        } else if rooms.id(other) == rooms.id(at) {
            cut(rooms, at, other)
        } else {
            extended(rooms, other, &[at], brief, dice)
        };
        let changed = furnish(rooms, white, brief, dice)?;
        (padding(changed.puzzle()) <= padding(draft.puzzle())).then_some(changed)
    }

    /// The 0s go first. They say so much that they would otherwise be most of what is left.
    fn spare_clues(draft: &Draft<Self>, _: &Brief, dice: &mut Dice) -> Vec<Vec<ClueId>> {
        let puzzle = draft.puzzle();
        let mut clues = dice.shuffled(puzzle.clue_ids());
        clues.sort_by_key(
            |it| !matches!(it.place(), Place::Cell(at) if puzzle.clues[at] == Some(0)),
        );
        clues.into_iter().map(|clue| vec![clue]).collect()
    }
}

/// How many more rooms, and rooms of one cell, there are than in a published puzzle.
fn padding(puzzle: &Heyawacky) -> usize {
    let rooms = puzzle.rooms.regions();
    let specks = rooms.iter().filter(|room| room.len() == 1).count();
    let most_rooms = (2 * rooms.size().area() / 9).max(8);
    specks.saturating_sub((rooms.count() / 10).max(2)) + rooms.count().saturating_sub(most_rooms)
}

/// Shades more cells, and joins rooms if it must, until the shading is an answer with few 0s.
fn furnish(
    mut rooms: Regions,
    mut white: Grid<bool>,
    brief: &Brief,
    dice: &mut Dice,
) -> Option<Draft<Heyawacky>> {
    let size = brief.size();
    for _ in 0..size.area() {
        let Some(stretch) = dice.pick(long_stretches(&rooms, &white).iter()).cloned() else {
            // A shading with no room to spare leaves few other solutions.
            let mut cells = dice.shuffled(size.cells());
            cells.sort_by_cached_key(|&cell| rooms.around(cell).iter().any(|&it| !white[it]));
            cells.into_iter().for_each(|cell| _ = shade(&mut white, cell));
            let empty: Vec<_> =
                rooms.iter().filter(|it| it.iter().all(|&cell| white[cell])).collect();
            if empty.len() <= (rooms.count() / ROOMS_PER_ZERO).max(1) {
                return numbered(rooms, |cell| !white[cell]);
            }
            let room = dice.pick(empty.into_iter())?;
            let beside = room.iter().flat_map(|&cell| size.neighbours(cell));
            let taker = dice.pick(beside.filter(|cell| !room.contains(cell)))?;
            rooms = extended(&rooms, taker, room, brief, dice);
            continue;
        };
        let mut cells = dice.shuffled(stretch.iter().copied());
        cells.sort_by_key(|&cell| !stretch[1..stretch.len() - 1].contains(&cell));
        if !cells.into_iter().any(|cell| shade(&mut white, cell)) {
            let ends = [stretch[0], stretch[stretch.len() - 1]];
            let end = ends.into_iter().min_by_key(|&end| rooms.around(end).len())?;
            let is_rectangular = brief.rooms() == RoomShape::Rectangles;
            let taken = if is_rectangular { &[end] } else { rooms.around(end) };
            rooms = extended(&rooms, stretch[1], taken, brief, dice);
        }
    }
    None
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

fn numbered(rooms: Regions, is_shaded: impl Fn(Cell) -> bool) -> Option<Draft<Heyawacky>> {
    let size = rooms.size();
    let mut clues = Grid::new(size, None);
    for room in rooms.iter() {
        clues[room[0]] = Some(room.iter().filter(|&&cell| is_shaded(cell)).count() as u32);
    }
    let puzzle = Heyawacky { rooms: rooms.into(), clues, reentry: false };
    Draft::marked(puzzle, size.cells().filter(|&cell| is_shaded(cell)))
}
