//! Dropping rectangles before they get literals. Most are dropped, which keeps the model small.

use quadrille_engine::Model;
use quadrille_grid::Size;

use crate::rectangles::{Candidates, Rectangle};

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

/// Drops the rectangles that cover a cell which every rectangle of another clue covers, while that
/// gets anywhere.
pub(crate) fn prune(candidates: &mut [Candidates], size: Size, model: &mut Model<'_>) {
    const NOTHING: Rectangle = Rectangle { top: 0, left: 0, bottom: 0, right: 0 };
    let mut taken = Cells::new(size);
    // Each clue that has a choice, with what it has taken.
    let mut open = Vec::with_capacity(candidates.len());
    open.extend(candidates.iter_mut().filter_map(|candidates| match candidates {
        Candidates::Listed(rectangles) => Some((rectangles, NOTHING)),
        Candidates::AnyWithin(_) => None,
    }));
    let mut progress = true;
    while std::mem::take(&mut progress) {
        open.retain_mut(|(rectangles, own)| {
            if !model.proceed(
                rectangles.len() * rectangles.first().map_or(0, |it| it.area().min(size.rows())),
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
