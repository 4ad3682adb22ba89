//! The sets of digits that make each sum.

use crate::Run;

/// A set of digits: bit `d` is the digit `d`, and bit 0 is a gap.
pub(crate) type Digits = u16;

pub(crate) const GAP: Digits = 1;
pub(crate) const ALL_DIGITS: Digits = 0b11_1111_1110;

/// Nine digits with a gap before, between and after them.
pub(crate) const LONGEST: usize = 19;

/// The ways to make one sum with one number of digits, in order. There are at most 12, and the rest
/// is [`NO_SET`], so that all can be tried at once.
pub(crate) type Sets = [Digits; 16];

/// No cells can hold this.
pub(crate) const NO_SET: Digits = Digits::MAX;

/// By the number of digits and their sum.
static SETS: [[Sets; 46]; 10] = {
    let mut table = [[[NO_SET; 16]; 46]; 10];
    let mut set = 0;
    while set <= ALL_DIGITS {
        let (mut sum, mut digit, mut slot) = (0, 1, 0);
        while digit <= 9 {
            sum += digit * (set as usize >> digit & 1);
            digit += 1;
        }
        let sets = &mut table[set.count_ones() as usize][sum];
        while sets[slot] != NO_SET {
            slot += 1;
        }
        sets[slot] = set;
        set += 2;
    }
    table
};

/// The sets of `count` digits that add up to `sum`.
#[inline]
pub(crate) fn sets(count: usize, sum: u32) -> &'static Sets {
    SETS.get(count).and_then(|by_sum| by_sum.get(sum as usize)).unwrap_or(&[NO_SET; 16])
}

/// The sets of digits that `run` could hold by its length and its sum, in order. None without a sum.
pub(crate) fn combinations(run: Run, gaps: bool) -> Vec<Digits> {
    let Some((_, sum)) = run.sum else { return Vec::new() };
    let counts = if gaps { run.len / 2 } else { run.len }..=run.len;
    let mut found: Vec<Digits> =
        counts.flat_map(|count| sets(count, sum)).copied().filter(|&set| set != NO_SET).collect();
    found.sort_unstable();
    found
}

/// The digits in a set, in order.
#[inline]
pub(crate) fn members(digits: Digits) -> impl Iterator<Item = u32> {
    let mut left = digits & ALL_DIGITS;
    std::iter::from_fn(move || {
        let digit = (left != 0).then(|| left.trailing_zeros())?;
        left &= left - 1;
        Some(digit)
    })
}
