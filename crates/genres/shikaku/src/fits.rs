//! The rectangles that still fit each clue, given the marks on a board.

use std::cell::RefCell;
use std::rc::Rc;

use quadrille_core::{Amount, Board, Mark, Move};
use quadrille_engine::teach::{Finding, Term};
use quadrille_grid::{Cell, Dir, Edge};

use crate::Shikaku;
use crate::rectangles::{self, Budget, Candidates, Rectangle};

/// Nobody goes through a clue's rectangles if they have more cells than this between them.
const MOST_CELLS_LISTED: usize = 20_000;
/// The finders do without a puzzle whose rectangles take more work and memory than this to list.
const EFFORT: usize = 1 << 25;

struct Effort(usize);

impl Budget for Effort {
    fn reserve(&mut self, bytes: usize) -> bool {
        self.proceed(bytes)
    }

    fn proceed(&mut self, work: usize) -> bool {
        self.0 = self.0.saturating_sub(work);
        self.0 > 0
    }
}

/// A clue and its rectangles.
pub(crate) struct Fit {
    pub(crate) clue: Cell,
    amount: Amount,
    /// Those that the marks allow. If there are too many to list, it is one that holds them all.
    pub(crate) left: Vec<Rectangle>,
    pub(crate) is_listed: bool,
    /// The others, each with a mark that rules it out.
    dropped: Vec<(Rectangle, Edge)>,
}

/// Each clue's fit, in reading order.
pub(crate) struct Fits<'p> {
    pub(crate) puzzle: &'p Shikaku,
    pub(crate) all: Vec<Fit>,
}

impl<'p> Fits<'p> {
    pub(crate) fn new(puzzle: &'p Shikaku) -> Fits<'p> {
        let candidates = rectangles::candidates(&puzzle.clues, &mut Effort(EFFORT));
        let fit = |((clue, amount), candidates)| {
            let (left, is_listed) = match candidates {
                Candidates::AnyWithin(hull) => (vec![hull], false),
                Candidates::Listed(all) => {
                    if all.iter().map(|it| it.area()).sum::<usize>() <= MOST_CELLS_LISTED {
                        (all, true)
                    } else {
                        (all.into_iter().reduce(Rectangle::hull).into_iter().collect(), false)
                    }
                }
            };
            Fit { clue, amount, left, is_listed, dropped: Vec::new() }
        };
        let all = puzzle.clues.filled().zip(candidates.unwrap_or_default()).map(fit).collect();
        Fits { puzzle, all }
    }

    /// Drops the rectangles that `board` rules out. It has every mark of the boards before it.
    pub(crate) fn narrow(&mut self, board: &Board) {
        for Fit { left, dropped, .. } in self.all.iter_mut().filter(|fit| fit.is_listed) {
            left.retain(|&rectangle| {
                let mark = obstacle(rectangle, board);
                dropped.extend(mark.map(|edge| (rectangle, edge)));
                mark.is_none()
            });
        }
    }

    /// The listed clues that have several rectangles left.
    pub(crate) fn open(&self) -> impl Iterator<Item = &Fit> {
        self.all.iter().filter(|fit| fit.is_listed && fit.left.len() > 1)
    }

    /// The clues near enough to have had a rectangle over `cell`.
    pub(crate) fn around(&self, cell: Cell) -> impl Iterator<Item = &Fit> {
        let at = |clue| self.all.binary_search_by_key(&clue, |fit| fit.clue).ok();
        self.puzzle.in_sight(cell).into_iter().filter_map(at).map(|at| &self.all[at])
    }

    /// Makes `finding` rest on why `fit` has lost those of its rectangles that `matter`.
    pub(crate) fn citing(
        &self,
        finding: Finding,
        fit: &Fit,
        matter: impl Fn(Rectangle) -> bool,
    ) -> Finding {
        let marks = fit.dropped.iter().filter(|&&(it, _)| matter(it)).map(|&(_, edge)| edge);
        finding.from_clues(self.puzzle.with_blockers(fit.clue)).from_marks(marks)
    }

    /// Makes `finding` rest on why no other rectangles cover `cell` than those that are left.
    pub(crate) fn citing_cover(&self, finding: Finding, cell: Cell) -> Finding {
        self.around(cell).fold(finding, |finding, fit| {
            let dropped = fit.dropped.iter().map(|(rectangle, _)| rectangle);
            if dropped.chain(&fit.left).any(|it| it.contains(cell)) {
                self.citing(finding, fit, |it| it.contains(cell))
            } else {
                finding.from_clues([fit.clue])
            }
        })
    }

    /// The finding that `fit` has one of `kept`, if that shows anything new: a whole rectangle, with
    /// `height`, `width`, `from` and `to`, or else the part that they share, with `first` and `last`.
    pub(crate) fn finding(&self, fit: &Fit, kept: &[Rectangle], board: &Board) -> Option<Finding> {
        let shared = kept.iter().copied().reduce(Rectangle::overlap)?;
        let is_whole = kept.len() == 1;
        let mut moves: Vec<(Edge, Mark)> = marks(shared).collect();
        moves.retain(|&(edge, _)| board.get(edge) == Mark::Undecided);
        moves.retain(|&(_, mark)| is_whole || mark == Mark::Empty);
        if moves.iter().all(|&(_, mark)| is_whole && mark == Mark::Empty) {
            return None;
        }
        let number = fit.amount.known().map_or(Term::Words(vec!["?"]), Term::Number);
        let finding = Finding::new(moves.into_iter().map(|(edge, mark)| Move::set(edge, mark)));
        let finding =
            self.citing(finding, fit, |_| true).with("number", number).with("clue", fit.clue);
        let Rectangle { top, left, bottom, right } = shared;
        let (first, last) = (Cell::new(top, left), Cell::new(bottom - 1, right - 1));
        if !is_whole {
            return Some(finding.with("first", first).with("last", last));
        }
        let finding =
            finding.with("height", (bottom - top) as u32).with("width", (right - left) as u32);
        Some(if first == last { finding } else { finding.with("from", first).with("to", last) })
    }
}

/// The edges round and within a rectangle, with the marks that it gives them.
fn marks(rectangle: Rectangle) -> impl Iterator<Item = (Edge, Mark)> {
    let Rectangle { top, left, bottom, right } = rectangle;
    let mark = |is_border| if is_border { Mark::Line } else { Mark::Empty };
    rectangle.cells().flat_map(move |cell| {
        let sides = [
            (cell.row() == top).then_some((Dir::Up, Mark::Line)),
            (cell.col() == left).then_some((Dir::Left, Mark::Line)),
            Some((Dir::Down, mark(cell.row() + 1 == bottom))),
            Some((Dir::Right, mark(cell.col() + 1 == right))),
        ];
        sides.into_iter().flatten().map(move |(dir, mark)| (Edge::of(cell, dir), mark))
    })
}

/// A mark that rules `rectangle` out. A border comes first, as every player draws those.
fn obstacle(rectangle: Rectangle, board: &Board) -> Option<Edge> {
    let is_inner = |edge| board.size().sides(edge).iter().all(Option::is_some);
    let clashes =
        marks(rectangle).filter(|&(edge, mark)| !board.allows(edge, mark) && is_inner(edge));
    clashes.min_by_key(|&(_, mark)| mark == Mark::Line).map(|(edge, _)| edge)
}

/// The fits that a puzzle's finders share. They are listed when the first one looks.
pub(crate) struct SharedFits<'p>(&'p Shikaku, Rc<RefCell<Option<Fits<'p>>>>);

impl<'p> SharedFits<'p> {
    pub(crate) fn new(puzzle: &'p Shikaku) -> SharedFits<'p> {
        SharedFits(puzzle, Rc::default())
    }

    pub(crate) fn finder<F: Fn(&Fits<'_>, &Board, &mut Vec<Finding>)>(
        &self,
        find: F,
    ) -> impl FnMut(&Board, &mut Vec<Finding>) + use<'p, F> {
        let (puzzle, shared) = (self.0, Rc::clone(&self.1));
        move |board, found| {
            let mut fits = shared.borrow_mut();
            let fits = fits.get_or_insert_with(|| Fits::new(puzzle));
            fits.narrow(board);
            find(fits, board, found);
        }
    }
}
