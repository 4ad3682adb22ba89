use quadrille_engine::Model;
use quadrille_grid::Grid;

use crate::Run;

/// A set of digits: bit `d` is the digit `d`, and bit 0 is a gap.
pub(crate) type Digits = u16;

pub(crate) const GAP: Digits = 1;
pub(crate) const ALL_DIGITS: Digits = 0b11_1111_1110;

/// For each sum, the sets of digits that make it. No sum has more than 23.
static BY_SUM: [([Digits; 23], usize); 46] = {
    let mut table = [([0; 23], 0); 46];
    let mut set = 0;
    while set <= ALL_DIGITS {
        let (mut sum, mut digit) = (0, 1);
        while digit <= 9 {
            sum += digit * (set as usize >> digit & 1);
            digit += 1;
        }
        table[sum].0[table[sum].1] = set;
        table[sum].1 += 1;
        set += 2;
    }
    table
};

/// The sets of digits that `run` could hold by its length and its sum, which it must have.
pub(crate) fn combinations(run: Run, gaps: bool) -> Vec<Digits> {
    let counts = if gaps { run.len / 2 } else { run.len }..=run.len;
    let with_sum = run
        .sum
        .and_then(|(_, sum)| BY_SUM.get(sum as usize))
        .map_or(&[][..], |(sets, len)| &sets[..*len]);
    with_sum.iter().copied().filter(|set| counts.contains(&(set.count_ones() as usize))).collect()
}

/// Narrows the digits of each cell and the combinations of each run until they agree. Sets of bits
/// do in a few microseconds what would take thousands of clauses.
pub(crate) fn narrow(
    runs: &mut [(Run, Vec<Digits>)],
    digits: &mut Grid<Digits>,
    model: &mut Model<'_>,
) {
    let mut changed_in = digits.map(|_| 0_u32);
    let mut progress = true;
    for round in 1.. {
        if !std::mem::take(&mut progress) || !model.proceed(runs.len()) {
            return;
        }
        for (run, combinations) in
            runs.iter_mut().filter(|(run, _)| run.sum.is_some() && run.len <= LONGEST)
        {
            if run.cells().all(|cell| changed_in[cell] + 1 < round) {
                continue;
            }
            let (mut before, mut after) = ([0; LONGEST], [0; LONGEST]);
            run.cells().zip(&mut before).for_each(|(cell, slot)| *slot = digits[cell]);
            combinations.retain(|&combination| {
                let fitted = fit(combination, before, run.len);
                fitted
                    .iter()
                    .flatten()
                    .zip(&mut after)
                    .for_each(|(fitted, after)| *after |= fitted);
                fitted.is_some()
            });
            for (cell, after) in run.cells().zip(after) {
                if std::mem::replace(&mut digits[cell], after) != after {
                    changed_in[cell] = round;
                    progress = true;
                }
            }
        }
    }
}

/// Nine digits with a gap before, between and after them.
pub(crate) const LONGEST: usize = 19;

/// What each of `len` cells can still hold if together they hold just `combination`.
fn fit(combination: Digits, mut cells: [Digits; LONGEST], len: usize) -> Option<[Digits; LONGEST]> {
    let has_gaps = (combination.count_ones() as usize) < len;
    cells[..len].iter_mut().for_each(|cell| *cell &= combination | Digits::from(has_gaps));
    loop {
        let (mut anywhere, mut twice, mut placed) = (0, 0, 0);
        for &cell in &cells[..len] {
            twice |= anywhere & cell;
            anywhere |= cell;
            if cell == 0 || (cell.is_power_of_two() && placed & cell != 0) {
                return None;
            } else if cell.is_power_of_two() {
                placed |= cell & !GAP;
            }
        }
        if anywhere & !GAP != combination {
            return None;
        }
        let mut changed = false;
        for cell in cells[..len].iter_mut().filter(|cell| !cell.is_power_of_two()) {
            let only_here = *cell & !twice & !GAP;
            if only_here.count_ones() > 1 {
                return None;
            }
            let narrowed = if only_here == 0 { *cell & !placed } else { only_here };
            changed |= std::mem::replace(cell, narrowed) != narrowed;
        }
        if !changed {
            return Some(cells);
        }
    }
}
