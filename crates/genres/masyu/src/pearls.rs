//! What the lines and crosses next to one pearl leave it.

use quadrille_core::{Board, Mark, Move};
use quadrille_engine::teach::{Finding, Term};
use quadrille_grid::{Cell, Dir, Edge};

use crate::{Clue, Masyu};

/// The two edges of a straight line from `cell`, if both are between cells.
fn arm(board: &Board, cell: Cell, dir: Dir) -> Option<[Edge; 2]> {
    let next = board.size().step(cell, dir)?;
    board.size().step(next, dir).map(|_| [Edge::of(cell, dir), Edge::of(next, dir)])
}

/// The marks that keep the loop from running straight for two cells from `cell`, if any do.
fn obstacle(board: &Board, cell: Cell, dir: Dir) -> Option<Vec<Edge>> {
    let Some([near, far]) = arm(board, cell, dir) else { return Some(Vec::new()) };
    let next = board.size().step(cell, dir)?;
    let beside = [dir.clockwise(), dir.clockwise().opposite()].map(|side| Edge::of(next, side));
    let crossed = [far, near].into_iter().find(|&edge| board.get(edge) == Mark::Empty);
    let in_the_way = beside.into_iter().find(|&edge| board.get(edge) == Mark::Line);
    in_the_way.or(crossed).map(|edge| vec![edge])
}

fn pearls(puzzle: &Masyu, colour: Clue) -> impl Iterator<Item = Cell> {
    puzzle.clues.filled().filter(move |&(_, pearl)| pearl == colour).map(|(cell, _)| cell)
}

/// A black pearl has an arm on each axis. It gets the ones that are begun, or have no alternative.
pub(crate) fn black(puzzle: &Masyu, board: &Board, found: &mut Vec<Finding>) {
    for pearl in pearls(puzzle, Clue::Black) {
        let (mut lines, mut marks, mut blocked) = (Vec::new(), Vec::new(), Vec::new());
        for dir in Dir::ALL {
            let is_open = |arm: &[Edge; 2]| arm.iter().any(|&it| board.get(it) == Mark::Undecided);
            let Some(edges) = arm(board, pearl, dir).filter(is_open) else { continue };
            if board.get(edges[0]) == Mark::Line {
                marks.push(edges[0]);
            } else if let Some(obstacle) = obstacle(board, pearl, dir.opposite()) {
                marks.extend(obstacle);
                blocked.push(dir.opposite());
            } else {
                continue;
            }
            lines.extend(edges);
        }
        if !lines.is_empty() {
            let finding = Finding::new(lines.into_iter().map(|edge| Move::set(edge, Mark::Line)));
            let finding = finding.from_clues([pearl]).from_marks(marks).with("pearl", pearl);
            found.push(finding.with("blocked", Term::Dirs(blocked)));
        }
    }
}

/// A white pearl that cannot be passed along one axis, since the loop could not turn on either side.
pub(crate) fn white_without_a_turn(puzzle: &Masyu, board: &Board, found: &mut Vec<Finding>) {
    for pearl in pearls(puzzle, Clue::White) {
        if pearl.edges().into_iter().any(|edge| board.get(edge) != Mark::Undecided) {
            continue;
        }
        for dir in [Dir::Up, Dir::Left] {
            let across = [dir.clockwise(), dir.clockwise().opposite()];
            // Why the loop could not turn in the next cell: a line, a white pearl or two crosses.
            let straight = |dir: Dir| -> Option<(Vec<Edge>, Option<Cell>)> {
                let next = board.size().step(pearl, dir)?;
                let (far, sides) = (Edge::of(next, dir), across.map(|side| Edge::of(next, side)));
                if board.get(far) == Mark::Line {
                    Some((vec![far], None))
                } else if puzzle.clues[next] == Some(Clue::White) {
                    Some((Vec::new(), Some(next)))
                } else {
                    sides
                        .iter()
                        .all(|&it| board.get(it) == Mark::Empty)
                        .then(|| (sides.to_vec(), None))
                }
            };
            let Some((a, b)) = straight(dir).zip(straight(dir.opposite())) else { continue };
            let moves = across.map(|side| Move::set(Edge::of(pearl, side), Mark::Line));
            let finding = Finding::new(moves).from_clues([pearl].into_iter().chain(a.1).chain(b.1));
            let finding = finding.from_marks([a.0, b.0].concat()).with("pearl", pearl);
            found.push(finding.with("sides", Term::Dirs(vec![dir, dir.opposite()])));
        }
    }
}
