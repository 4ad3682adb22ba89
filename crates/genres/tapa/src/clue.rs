use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use quadrille_core::{Amount, Token};

/// The lengths of the shaded stretches round a cell: one to four numbers, written `1,3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    lengths: [Amount; 4],
    count: u8,
}

impl Clue {
    /// The clue with these lengths. There is none for an empty list, for more than four, or for a
    /// 0 among others.
    pub fn new(lengths: &[Amount]) -> Option<Clue> {
        let mut clue = Clue { lengths: [Amount::Unknown; 4], count: lengths.len() as u8 };
        clue.lengths.get_mut(..lengths.len())?.copy_from_slice(lengths);
        (lengths.len() == 1 || (lengths.len() > 1 && !lengths.contains(&Amount::Exactly(0))))
            .then_some(clue)
    }

    /// The lengths, as they were given.
    pub fn lengths(&self) -> &[Amount] {
        &self.lengths[..self.count.into()]
    }

    pub(crate) fn sorted(mut self) -> Clue {
        self.lengths[..self.count.into()].sort_unstable();
        self
    }

    /// Every way to shade the ring round this clue, with a bit for each cell, clockwise.
    pub(crate) fn shadings(self, allow_zero: bool) -> impl Iterator<Item = u8> {
        let describes = self.describes(allow_zero);
        let groups = &*SHADINGS;
        // A bit for each group that fits.
        let mut fitting = groups
            .iter()
            .rev()
            .fold(0_u32, |bits, group| bits << 1 | u32::from(describes(group.0)));
        let next = move || {
            let (_, shadings) = groups.get(fitting.trailing_zeros() as usize)?;
            fitting &= fitting - 1;
            Some(shadings)
        };
        std::iter::from_fn(next).flatten().copied()
    }

    /// Whether `shading` is one of its [shadings](Clue::shadings).
    pub(crate) fn allows(self, shading: u8, allow_zero: bool) -> bool {
        self.describes(allow_zero)(STRETCHES[usize::from(shading)])
    }

    /// The test of whether some stretches fit this clue.
    #[inline]
    fn describes(self, allow_zero: bool) -> impl Fn(Stretches) -> bool {
        let (mut told, mut counts) = (Stretches::NONE, (self.count, self.count));
        for amount in self.lengths() {
            match amount {
                Amount::Exactly(0) => counts = (0, 0),
                Amount::Exactly(length) => told = told.with(*length),
                Amount::Unknown if allow_zero && self.count == 1 => counts.0 = 0,
                Amount::Unknown => {}
            }
        }
        move |stretches| (counts.0..=counts.1).contains(&stretches.count) & stretches.include(told)
    }
}

/// The lengths of the shaded stretches in a ring.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Stretches {
    count: u8,
    /// Four bits for each length, with how many have it. No ring has the last, 9.
    by_length: u64,
}

impl Stretches {
    const NONE: Stretches = Stretches { count: 0, by_length: 0 };

    const fn with(self, length: u32) -> Stretches {
        let length = if length > 9 { 9 } else { length };
        Stretches { count: self.count + 1, by_length: self.by_length + (1 << (4 * length)) }
    }

    /// Whether each of `others` is among these. No count is above 4, so a high bit is borrowed
    /// just where one falls short.
    #[inline]
    fn include(self, others: Stretches) -> bool {
        const HIGH_BITS: u64 = 0x88_8888_8888;
        ((self.by_length | HIGH_BITS) - others.by_length) & HIGH_BITS == HIGH_BITS
    }
}

/// The stretches of each shading of a ring.
static STRETCHES: [Stretches; 256] = {
    let mut table = [Stretches::NONE; 256];
    let mut shading = u8::MAX;
    while shading > 0 {
        // Start at an unshaded cell, so that no stretch wraps round.
        let mut rest = shading.rotate_right(shading.trailing_ones()) as u32;
        while rest > 0 {
            rest >>= rest.trailing_zeros();
            table[shading as usize] = table[shading as usize].with(rest.trailing_ones());
            rest >>= rest.trailing_ones();
        }
        shading -= 1;
    }
    table
};

/// The shadings of a ring, grouped by their stretches.
static SHADINGS: LazyLock<Vec<(Stretches, Vec<u8>)>> = LazyLock::new(|| {
    let mut groups: BTreeMap<Stretches, Vec<u8>> = BTreeMap::new();
    for (shading, &stretches) in (0..=u8::MAX).zip(&STRETCHES) {
        groups.entry(stretches).or_default().push(shading);
    }
    groups.into_iter().collect()
});

impl Token for Clue {
    fn from_token(token: &str) -> Option<Clue> {
        // No stretch is longer than 8, so `12` is a 1 and a 2.
        let is_run_together =
            token.len() <= 4 && token.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b'?'));
        let lengths: Option<Vec<Amount>> = if is_run_together {
            token.split_inclusive(|_| true).map(Amount::from_token).collect()
        } else {
            // A spreadsheet makes 1.3 of 1,3, but it also makes dates, which are no clues.
            let is_short = token.split(['.', '/', '-']).all(|length| length.len() == 1);
            let separators: &[char] = if is_short { &['.', '/', '-'] } else { &[','] };
            token.split(separators).map(Amount::from_token).collect()
        };
        Clue::new(&lengths?)
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The zero keeps an impossible length from being read back as several.
        if let [Amount::Exactly(length @ 11..10_000)] = self.lengths()
            && !length.to_string().contains('0')
        {
            return write!(f, "0{length}");
        }
        f.write_str(&self.lengths().iter().map(Amount::to_string).collect::<Vec<_>>().join(","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_clue_has_the_shadings_that_it_describes() {
        let count =
            |token, allow_zero| Clue::from_token(token).unwrap().shadings(allow_zero).count();
        let counts = ["0", "3", "8", "9", "1,1", "1,3", "3,3", "1,1,1,1", "?", "5,?"]
            .map(|token| count(token, false));
        assert_eq!(counts, [1, 8, 1, 0, 20, 24, 4, 2, 57, 8]);
        assert_eq!(count("?", true), 58);
    }

    #[test]
    fn digits_that_run_together_are_separate_lengths() {
        let written = |token| Clue::from_token(token).unwrap().to_string();
        let typed = ["12", "111", "1111", "2?", "??", "1.3", "1/3", "8", "10", "012"].map(written);
        assert_eq!(Clue::from_token("2026-01-03"), None);
        assert_eq!(
            typed,
            ["1,2", "1,1,1", "1,1,1,1", "2,?", "?,?", "1,3", "1,3", "8", "10", "012"]
        );
    }
}
