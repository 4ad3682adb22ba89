use quadrille_core::{Amount, ClueId, Pencil};
use quadrille_engine::Limits;
use quadrille_engine::propose::{Brief, ClueSymmetry, Dice, Draft, Propose, Route};
use quadrille_grid::{Cell, Corner, Dir, Edge, Grid, Place, Size};

use crate::Slitherlink;

impl Propose for Slitherlink {
    const SYMMETRY: Option<ClueSymmetry> = Some(ClueSymmetry::HalfTurn);

    fn propose(brief: &Brief, dice: &mut Dice, _: &Limits<'_>) -> Option<Draft<Self>> {
        let size = brief.size();
        // Each cell of the route's grid stands for a corner of the puzzle's.
        let corners = Size::new(size.rows() + 1, size.cols() + 1).ok()?;

        let route = Route::random(corners, dice, score)?;
        let is_drawn = |edge: &Edge| {
            let start: Corner = edge.corners()[0];
            let dir = if edge.is_vertical() { Dir::Down } else { Dir::Right };
            route.leaves(Cell::new(start.row(), start.col()), dir)
        };
        let sides = |cell: Cell| cell.edges().into_iter().filter(is_drawn).count() as u32;
        let clues = Grid::from_fn(size, |cell| Some(Amount::Exactly(sides(cell))));
        Draft::marked(Slitherlink { clues }, size.edges().filter(is_drawn))
    }

    /// With fewer clues, an easy or medium puzzle would nearly always be a level harder.
    fn is_too_bare(draft: &Draft<Self>, brief: &Brief) -> bool {
        let (area, clues) = (brief.size().area(), draft.puzzle().clues.filled().count());
        brief.is_graded() && area >= 80 && 100 * clues < brief.by_level([48, 46, 0, 0]) * area
    }

    /// The 2s tend to go first and the 0s and 3s last, since those say the most.
    fn spare_clues(draft: &Draft<Self>, brief: &Brief, dice: &mut Dice) -> Vec<Vec<ClueId>> {
        let weight = |clue: &ClueId| match clue.place() {
            Place::Cell(cell) => match draft.puzzle().clues[cell].and_then(Amount::known) {
                Some(2) => 0,
                Some(1) => 1,
                _ => 3,
            },
            Place::Edge(_) => 0,
        };
        let mut groups = dice.shuffled(brief.symmetric_groups(draft.puzzle().clue_ids()));
        groups.sort_by_cached_key(|group| {
            4 * group.iter().map(weight).sum::<usize>() / group.len() + dice.below(16)
        });
        groups
    }
}

/// A loop that bends often gives the 3s and 0s that a solver starts from, rather than rows of 2s.
fn score(route: &Route, corner: Cell) -> i32 {
    let (row, col) = (corner.row(), corner.col());
    let (right, below) = (Cell::new(row, col + 1), Cell::new(row + 1, col));
    let sides =
        [(corner, Dir::Right), (corner, Dir::Down), (right, Dir::Down), (below, Dir::Right)];
    let number = sides.into_iter().filter(|&(from, dir)| route.leaves(from, dir)).count();
    let is_cell = route.size().contains(right) && route.size().contains(below);
    let bend = match (route.visits(corner), route.is_straight(corner)) {
        (true, false) => 3,
        (true, true) => 1,
        (false, _) => 0,
    };
    bend + if is_cell { [2, 0, 0, 1, 0][number] } else { 0 }
}
