//! The pieces that a region has left, and what they share.

use std::cell::LazyCell;

use quadrille_core::{Board, Mark, Move};
use quadrille_engine::teach::{Finding, Term};
use quadrille_grid::{Cell, Regions};

use crate::Lits;
use crate::model::NAMES;
use crate::pieces::{self, Piece};

/// Nobody goes through more pieces than this.
const MOST_PIECES: usize = 120;

/// Why pieces are dropped. Each includes those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Drops {
    /// They do not fit the marks in the region.
    Marks,
    /// They make a shaded 2×2 square.
    Squares,
    /// They touch a finished piece of the same shape.
    Twins,
    /// They cannot meet the piece of any other region.
    Isolated,
    /// They leave a region beside them no piece.
    Neighbours,
}

pub(crate) fn finder(puzzle: &Lits, drops: Drops) -> impl FnMut(&Board, &mut Vec<Finding>) {
    let regions = puzzle.rooms.regions();
    let all = LazyCell::new(move || {
        (0..regions.count()).map(|id| pieces::fitting(&puzzle.rooms, id)).collect::<Vec<_>>()
    });
    move |board, found| {
        let is_open =
            |id: &usize| regions.cells(*id).iter().any(|&it| board.get(it) == Mark::Undecided);
        let fitting = |(pieces, region): (&Vec<Piece>, &[Cell])| -> Vec<Piece> {
            let shaded = region.iter().filter(|&&cell| board.get(cell) == Mark::Shaded).count();
            let fits = |piece: &Piece| {
                let marks = piece.cells().map(|cell| board.get(cell));
                !marks.contains(&Mark::Empty)
                    && marks.iter().filter(|&&it| it == Mark::Shaded).count() == shaded
            };
            pieces.iter().copied().filter(fits).collect()
        };
        let choices =
            Choices { regions, board, left: all.iter().zip(regions.iter()).map(fitting).collect() };
        found.extend(
            (0..regions.count()).filter(is_open).filter_map(|id| choices.finding(id, drops)),
        );
    }
}

struct Choices<'a> {
    regions: &'a Regions,
    board: &'a Board,
    /// For each region, the pieces that fit its marks.
    left: Vec<Vec<Piece>>,
}

/// What the dropping of some pieces rests on.
#[derive(Default)]
struct Grounds {
    marks: Vec<Cell>,
    regions: Vec<usize>,
    /// Those of the regions that the sentence names.
    named: Vec<usize>,
}

impl Choices<'_> {
    fn finding(&self, id: usize, drops: Drops) -> Option<Finding> {
        let all = Some(&self.left[id]).filter(|all| all.len() <= MOST_PIECES)?;
        let (region, mut grounds) = (self.regions.cells(id), Grounds::default());
        let mut kept = all.clone();
        // How many were left before the technique's own reason.
        let mut before = kept.len();
        for stage in [Drops::Squares, Drops::Twins, Drops::Isolated, Drops::Neighbours] {
            if stage <= drops {
                before = kept.len();
                grounds.regions.append(&mut grounds.named);
                kept.retain(|&piece| !self.is_dropped(piece, id, stage, &mut grounds));
            }
        }
        let mark = |&cell: &Cell| match kept.iter().filter(|piece| piece.covers(cell)).count() {
            // The rest of a finished region goes without saying.
            0 if kept.len() > 1 => Some(Move::set(cell, Mark::Empty)),
            count => (count == kept.len()).then(|| Move::set(cell, Mark::Shaded)),
        };
        let open = region.iter().filter(|&&cell| self.board.get(cell) == Mark::Undecided);
        let moves: Vec<Move> = open.filter_map(mark).collect();
        if moves.is_empty() || drops > Drops::Marks && before == kept.len() {
            return None;
        }
        let mut others: Vec<Cell> =
            grounds.named.iter().map(|&it| self.regions.cells(it)[0]).collect();
        others.sort_unstable();
        others.dedup();
        let shapes = (0..4).filter(|&shape| kept.iter().any(|piece| piece.shape() == shape));
        let used = grounds
            .regions
            .iter()
            .chain(&grounds.named)
            .chain([&id])
            .flat_map(|&id| self.regions.cells(id))
            .copied();
        let finding =
            Finding::new(moves).within(used.clone()).from_marks(used.chain(grounds.marks.clone()));
        Some(
            finding
                .with("region", region[0])
                .with("others", Term::Cells(others))
                .with("dropped", (before - kept.len()) as u32)
                .with("left", kept.len() as u32)
                .with("shapes", Term::Words(shapes.map(|shape| NAMES[shape]).collect()))
                .costing(if drops == Drops::Marks { 0 } else { all.len() as u32 / 3 }),
        )
    }

    fn is_dropped(&self, piece: Piece, id: usize, stage: Drops, grounds: &mut Grounds) -> bool {
        let beside = piece.cells().into_iter().flat_map(|cell| self.board.size().neighbours(cell));
        let mut outside =
            beside.clone().filter(|&cell| self.regions.id(cell).is_some_and(|it| it != id));
        let pieces_at = |cell| self.regions.id(cell).map(|other| (other, &self.left[other][..]));
        match stage {
            Drops::Marks => false,
            Drops::Squares => self.makes_a_square(&[piece], &mut grounds.marks),
            Drops::Twins => {
                let twin = outside.find_map(|cell| match pieces_at(cell)? {
                    (other, &[only]) if only.covers(cell) && only.shape() == piece.shape() => {
                        Some(other)
                    }
                    _ => None,
                });
                grounds.named.extend(twin);
                twin.is_some()
            }
            Drops::Isolated => {
                let is_isolated = self.regions.count() > 1
                    && outside.clone().all(|it| self.board.get(it) == Mark::Empty);
                if is_isolated {
                    grounds.marks.extend(beside);
                    // The other piece that it would be cut off from.
                    grounds.regions.push((id + 1) % self.regions.count());
                }
                is_isolated
            }
            Drops::Neighbours => outside.filter_map(pieces_at).any(|(other, pieces)| {
                let mut behind = Grounds::default();
                let is_blocked = |&next: &Piece| {
                    let touches = || {
                        next.cells()
                            .iter()
                            .any(|a| piece.cells().iter().any(|b| a.distance(*b) == 1))
                    };
                    next.shape() == piece.shape() && touches()
                        || self.makes_a_square(&[next, piece], &mut behind.marks)
                        || self.is_dropped(next, other, Drops::Twins, &mut behind)
                };
                let has_none = pieces.len() <= MOST_PIECES && pieces.iter().all(is_blocked);
                if has_none {
                    grounds.marks.extend(behind.marks);
                    grounds.named.push(other);
                    grounds.regions.extend(behind.named);
                }
                has_none
            }),
        }
    }

    /// Whether the first of `pieces` completes a square with the others and with the shaded cells,
    /// which are then added to `marks`.
    fn makes_a_square(&self, pieces: &[Piece], marks: &mut Vec<Cell>) -> bool {
        let is_shaded = |cell: &Cell| {
            self.board.get(*cell) == Mark::Shaded || pieces.iter().any(|piece| piece.covers(*cell))
        };
        let size = self.board.size();
        let square = pieces[0].cells().into_iter().find_map(|cell| {
            [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter().find_map(|(rows, cols)| {
                let [a, b, c] = [(rows, 0), (0, cols), (rows, cols)]
                    .map(|by| size.offset(cell, by).filter(is_shaded));
                Some([a?, b?, c?])
            })
        });
        marks.extend(square.into_iter().flatten());
        square.is_some()
    }
}
