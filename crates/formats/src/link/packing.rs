//! What reading and writing a link's body agree on.

use std::ops::Range;

use quadrille_grid::{Cell, Grid};

/// The letters from this one to `z` stand for 1, 2, … empty places.
#[derive(Clone, Copy)]
pub(super) struct Gaps(u8);

pub(super) const GAPS: Gaps = Gaps(b'g');
pub(super) const LETTER_GAPS: Gaps = Gaps(b'a');
pub(super) const SUM_GAPS: Gaps = Gaps(b'k');

impl Gaps {
    pub(super) fn length(self, letter: char) -> Option<usize> {
        (char::from(self.0)..='z').contains(&letter).then(|| usize::from(letter as u8 - self.0) + 1)
    }

    pub(super) fn write(self, mut length: usize, body: &mut String) {
        while length > 0 {
            let step = length.min(usize::from(b'z' - self.0) + 1);
            body.push(char::from(self.0 + step as u8 - 1));
            length -= step;
        }
    }
}

/// How a number of `least` or more is written: the prefix, then the number less the offset in hex.
pub(super) struct NumberForm {
    pub(super) least: u32,
    pub(super) prefix: char,
    pub(super) digits: usize,
    pub(super) offset: u32,
}

pub(super) const NUMBER_FORMS: [NumberForm; 6] = [
    NumberForm { least: 16, prefix: '-', digits: 2, offset: 0 },
    NumberForm { least: 256, prefix: '+', digits: 3, offset: 0 },
    NumberForm { least: 4096, prefix: '=', digits: 3, offset: 4096 },
    NumberForm { least: 8192, prefix: '@', digits: 3, offset: 8192 },
    NumberForm { least: 12240, prefix: '*', digits: 4, offset: 12240 },
    NumberForm { least: 77776, prefix: '$', digits: 5, offset: 77776 },
];

/// How a Tapa clue of `count` stretches is written: as digits in `base`, with 0 for `?`, added to
/// `first` and put in two characters.
pub(super) struct StretchForm {
    pub(super) count: u32,
    pub(super) base: u32,
    pub(super) first: u32,
}

pub(super) const STRETCH_FORMS: [StretchForm; 3] = [
    StretchForm { count: 2, base: 6, first: 360 },
    StretchForm { count: 3, base: 4, first: 396 },
    StretchForm { count: 4, base: 2, first: 460 },
];

impl StretchForm {
    pub(super) fn codes(&self) -> Range<u32> {
        self.first..self.first + self.base.pow(self.count)
    }
}

/// The sum that a character stands for, where 0 is none.
pub(super) fn sum_of(letter: char) -> Option<u32> {
    match letter {
        '-' => Some(0),
        'A'..='Z' => letter.to_digit(36).map(|digit| digit + 10),
        _ => letter.to_digit(20),
    }
}

pub(super) fn sum_letter(sum: u32) -> Option<char> {
    match sum {
        0 => Some('-'),
        1..20 => char::from_digit(sum, 20),
        _ => char::from_digit(sum - 10, 36).map(|letter| letter.to_ascii_uppercase()),
    }
}

/// The blocks of a Kakuro's first row, then of its first column, that have a run after them, each
/// with whether that goes down.
pub(super) fn outer_blocks(tokens: &Grid<Option<String>>) -> Vec<(Cell, bool)> {
    let size = tokens.size();
    let is_white = |cell: &Cell| tokens[*cell].is_none();
    let above = size.row(1).skip(1).filter(is_white).map(|cell| (Cell::new(0, cell.col()), true));
    let before = size.col(1).skip(1).filter(is_white).map(|cell| (Cell::new(cell.row(), 0), false));
    above.chain(before).collect()
}
