//! Dropping rectangles before they get literals. Most are dropped, which keeps the model small.

use quadrille_engine::Model;
use quadrille_grid::{Grid, Size};

use crate::rectangles::{Candidates, Rectangle};

/// Looking for cells that one clue alone reaches takes a pass over the board, so it is done only so often.
const MOST_PASSES: usize = 12;
/// Nor is it done while the rectangles cover the board more times than this.
const MOST_LAYERS: usize = 32;

/// A clue that has a choice: its rectangles, and what they were last seen to have in common.
type Open<'a> = (&'a mut Vec<Rectangle>, Rectangle);

/// A set of cells, with a word for every 64 columns of a row.
struct Cells {
    words: Vec<u64>,
    rows: usize,
}

impl Cells {
    fn new(size: Size) -> Cells {
        Cells { words: vec![0; size.cols().div_ceil(64) * size.rows()], rows: size.rows() }
    }

    /// Visits the words that `rectangle` lies in, each with the bits of its columns.
    #[inline]
    fn visit(&mut self, rectangle: Rectangle, mut visit: impl FnMut(&mut u64, u64)) {
        let Rectangle { top, mut left, bottom, right } = rectangle;
        while left < right {
            let (start, width) = (left / 64 * self.rows, (right - left).min(64 - left % 64));
            let bits = u64::MAX >> (64 - width) << (left % 64);
            self.words[start + top..start + bottom].iter_mut().for_each(|word| visit(word, bits));
            left += width;
        }
    }

    #[inline]
    fn meets(&mut self, rectangle: Rectangle) -> bool {
        let mut shared = 0;
        self.visit(rectangle, |word, bits| shared |= *word & bits);
        shared != 0
    }

    /// Adds `rectangle` if it is outside the set, and removes it if it is inside.
    #[inline]
    fn toggle(&mut self, rectangle: Rectangle) {
        self.visit(rectangle, |word, bits| *word ^= bits);
    }
}

/// Drops the rectangles that cover a cell which another clue needs, or miss a cell which no other
/// clue reaches, while that gets anywhere.
pub(crate) fn prune(candidates: &mut [Candidates], size: Size, model: &mut Model<'_>) {
    const NOTHING: Rectangle = Rectangle { top: 0, left: 0, bottom: 0, right: 0 };
    let mut taken = Cells::new(size);
    let (mut open, clues) = (Vec::with_capacity(candidates.len()), candidates.len());
    open.extend(candidates.iter_mut().filter_map(|candidates| match candidates {
        Candidates::Listed(rectangles) => Some((rectangles, NOTHING)),
        Candidates::AnyWithin(_) => None,
    }));
    let passes = if open.len() == clues { MOST_PASSES } else { 0 };
    keep_apart(&mut open, &mut taken, model);
    for _ in 0..passes {
        if open.is_empty() || keep_covering(&mut open, size, model) != Some(true) {
            return;
        }
        keep_apart(&mut open, &mut taken, model);
    }
}

/// Keeps the rectangles that cover each cell which their clue alone reaches. Returns whether any were
/// dropped, or `None` if it did not look.
fn keep_covering(open: &mut [Open<'_>], size: Size, model: &mut Model<'_>) -> Option<bool> {
    const NOBODY: u32 = u32::MAX;
    const SEVERAL: u32 = u32::MAX - 1;
    let cells = open
        .iter()
        .flat_map(|(rectangles, _)| rectangles.iter())
        .fold(0_usize, |sum, it| sum.saturating_add(it.area()));
    (cells <= MOST_LAYERS * size.area() && model.proceed(cells + size.area())).then_some(())?;
    let mut reached_by = Grid::new(size, NOBODY);
    for (id, (rectangles, _)) in (0..).zip(&*open) {
        for rectangle in rectangles.iter() {
            for cell in rectangle.cells() {
                let is_alone = (reached_by[cell] == NOBODY) | (reached_by[cell] == id);
                reached_by[cell] = if is_alone { id } else { SEVERAL };
            }
        }
    }
    let mut needed: Vec<Rectangle> = open.iter().map(|&(_, common)| common).collect();
    for (cell, &id) in reached_by.iter().filter(|&(_, &id)| id < SEVERAL) {
        let (top, left) = (cell.row(), cell.col());
        needed[id as usize] =
            needed[id as usize].hull(Rectangle { top, left, bottom: top + 1, right: left + 1 });
    }
    let mut has_dropped = false;
    for ((rectangles, _), needed) in open.iter_mut().zip(needed) {
        let before = rectangles.len();
        rectangles.retain(|rectangle| rectangle.hull(needed).area() == rectangle.area());
        has_dropped |= rectangles.len() < before;
    }
    Some(has_dropped)
}

/// Keeps the rectangles that avoid what other clues have `taken`, and drops the clues that settle.
fn keep_apart(open: &mut Vec<Open<'_>>, taken: &mut Cells, model: &mut Model<'_>) {
    let mut progress = true;
    while std::mem::take(&mut progress) {
        open.retain_mut(|(rectangles, own)| {
            if !model.proceed(
                rectangles.len() * rectangles.first().map_or(0, |it| it.area().min(taken.rows)),
            ) {
                return false;
            }
            taken.toggle(*own);
            let mut kept = 0;
            for at in 0..rectangles.len() {
                rectangles[kept] = rectangles[at];
                kept += usize::from(!taken.meets(rectangles[at]));
            }
            rectangles.truncate(kept);
            let common = rectangles.iter().copied().reduce(Rectangle::overlap).unwrap_or(*own);
            progress |= common.area() > own.area();
            *own = common;
            taken.toggle(*own);
            kept > 1
        });
        // Deductions travel fast in the direction of the sweep.
        open.reverse();
    }
}
