//! The ways to fill one region.

use quadrille_core::{Board, Mark};
use quadrille_engine::teach::{Finding, Packing};
use quadrille_grid::{Cell, Grid};

use crate::Heyawacky;

/// The rules that a way must keep. Each includes those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Keeps {
    Apart,
    Connected,
    Stretches,
}

/// Finds what all the ways of each numbered region share.
pub(crate) fn finder(puzzle: &Heyawacky, keeps: Keeps) -> impl FnMut(&Board, &mut Vec<Finding>) {
    let mut stretches: Option<Grid<Vec<Vec<Cell>>>> = None;
    move |board, found| {
        let stretches = stretches.get_or_insert_with(|| stretches_by_start(puzzle, keeps));
        let chains = (keeps >= Keeps::Connected).then(|| Chains::of(board));
        for (clue, count) in puzzle.clues.filled() {
            let room = puzzle.rooms.regions().around(clue);
            let (mut met, mut crossed): (Vec<usize>, Vec<&[Cell]>) = (Vec::new(), Vec::new());
            let accepts = |way: &[Cell]| {
                let is_unshaded = |cell: &Cell| match board.get(*cell) {
                    Mark::Undecided if room.contains(cell) => !way.contains(cell),
                    Mark::Undecided => way.iter().any(|it| it.distance(*cell) == 1),
                    mark => mark == Mark::Empty,
                };
                let mut near = room.iter().flat_map(|&cell| &stretches[cell]);
                if chains.as_ref().is_some_and(|chains| chains.are_closed_by(way, &mut met)) {
                    return false;
                }
                let too_long = near.find(|stretch| stretch.iter().all(is_unshaded));
                crossed.extend(too_long.map(Vec::as_slice));
                too_long.is_none()
            };
            let Some(packing) = Packing::of_shading(board, room, count, accepts) else { continue };
            let shaded = chains.iter().flat_map(|chains| chains.cells_of(&met));
            let finding = packing.finding().from_clues([clue]).from_marks(shaded);
            let finding = finding.from_marks(crossed.concat()).within(crossed.concat());
            found.push(finding.with("clue", clue).with("count", count));
        }
    }
}

/// The stretches that are too long to be unshaded, each under its second cell, which lies in the
/// region that it runs right across.
fn stretches_by_start(puzzle: &Heyawacky, keeps: Keeps) -> Grid<Vec<Vec<Cell>>> {
    let mut stretches = Grid::new(puzzle.clues.size(), Vec::new());
    if keeps == Keeps::Stretches {
        puzzle.for_each_long_stretch(|stretch| stretches[stretch[1]].push(stretch.to_vec()));
    }
    stretches
}

/// The shaded cells, in chains that touch at corners. A chain that closes, or reaches the edge of
/// the board twice, parts the unshaded cells.
struct Chains(Grid<Option<usize>>);

/// The number of the chains that reach the edge.
const EDGE: usize = usize::MAX;

impl Chains {
    fn of(board: &Board) -> Chains {
        let size = board.size();
        let mut chains = Chains(Grid::new(size, None));
        let shaded = size.cells().filter(|&cell| board.get(cell) == Mark::Shaded);
        let on_edge = shaded.clone().filter(|&cell| size.neighbours(cell).count() < 4);
        for (first, chain) in
            on_edge.map(|it| (it, EDGE)).chain(shaded.map(|it| (it, size.index(it))))
        {
            let mut waiting = vec![first];
            while let Some(cell) = waiting.pop() {
                if board.get(cell) == Mark::Shaded && chains.0[cell].is_none() {
                    chains.0[cell] = Some(chain);
                    waiting.extend(chains.diagonals(cell));
                }
            }
        }
        chains
    }

    fn diagonals(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let size = self.0.size();
        [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter().filter_map(move |by| size.offset(cell, by))
    }

    /// Whether shading `way` closes a chain. If so, the chains that it meets are added to `met`.
    fn are_closed_by(&self, way: &[Cell], met: &mut Vec<usize>) -> bool {
        let size = self.0.size();
        // Each chain or new cell that has been joined to a later one.
        let mut joined: Vec<(usize, usize)> = Vec::new();
        for (at, &cell) in way.iter().enumerate() {
            let chain = |it| self.0[it].or(way[..at].contains(&it).then(|| size.index(it)));
            let edge = (size.neighbours(cell).count() < 4).then_some(EDGE);
            for other in self.diagonals(cell).filter_map(chain).chain(edge) {
                let last =
                    joined.iter().fold(other, |it, &(from, to)| if it == from { to } else { it });
                if last == size.index(cell) {
                    met.extend(joined.iter().map(|&(from, _)| from));
                    met.sort_unstable();
                    met.dedup();
                    return true;
                }
                joined.push((last, size.index(cell)));
            }
        }
        false
    }

    fn cells_of(&self, chains: &[usize]) -> impl Iterator<Item = Cell> {
        self.0.filled().filter(|(_, chain)| chains.contains(chain)).map(|(cell, _)| cell)
    }
}
