//! The columns of a page, and the sizes that cells may have.

use crate::picture::scale_for;

/// How tiles share a page.
#[derive(Clone, Copy, Debug)]
pub(super) struct Format {
    pub(super) columns: usize,
    /// The most tiles on a page. Without it, rows are as tall as their pictures and no taller.
    pub(super) per_page: Option<usize>,
    pub(super) smallest: f32,
    pub(super) largest: f32,
    pub(super) gap: f32,
}

impl Format {
    pub(super) const SOLUTIONS: Format = Format {
        columns: 4,
        per_page: None,
        smallest: scale_for(3.2),
        largest: scale_for(5.5),
        gap: 12.0,
    };

    /// Whoever asks for a number of puzzles accepts smaller cells to get it.
    pub(super) fn puzzles(per_page: Option<usize>) -> Format {
        let count = per_page.unwrap_or(4).max(1);
        let (columns, largest) = match count {
            ..=2 => (1, 16.0),
            3..=8 => (2, 12.0),
            _ => (3, 12.0),
        };
        let smallest = scale_for(if per_page.is_some() { 4.8 } else { 6.5 });
        Format { columns, per_page: Some(count), smallest, largest: scale_for(largest), gap: 24.0 }
    }

    /// The width of so many columns, on a page whose text is `whole` wide.
    pub(super) fn width(self, columns: usize, whole: f32) -> f32 {
        (whole + self.gap) * columns as f32 / self.columns as f32 - self.gap
    }
}
