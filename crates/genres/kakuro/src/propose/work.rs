//! A quick estimate of where the tutor would have work, from solving with the basic techniques.

use quadrille_engine::propose::Draft;
use quadrille_grid::{Cell, Dir, Grid};

use super::filling::CANDIDATES;
use crate::{CrossSums, Run};

/// About what a step adds to the sum behind the rating: crossing two sums, and any that is harder.
const CROSSING: u32 = 3;
const HARDER: u32 = 40;
/// A large grid has many such steps, and some of them turn out to need a supposition.
const HARDER_ON_LARGE: u32 = 200;

pub(super) fn estimate<const GAPS: bool>(draft: &Draft<CrossSums<GAPS>>) -> Vec<(Cell, u32)> {
    let digit = |cell| draft.answer().number(cell).unwrap_or(0) as usize;
    let runs: Vec<Run> = draft.puzzle().runs().collect();
    let mut crossing = Grid::new(draft.answer().size(), [0; 2]);
    // For each run: its open cells, what they add up to, and as bits the digits that it has.
    let mut rests = Vec::new();
    for (index, run) in runs.iter().enumerate() {
        run.cells().for_each(|cell| crossing[cell][usize::from(run.dir == Dir::Down)] = index);
        rests.push((run.len, run.cells().map(digit).sum::<usize>(), 0_u16));
    }
    let mut open: Vec<Cell> =
        crossing.size().cells().filter(|&it| draft.puzzle().is_white(it)).collect();
    let mut is_beside_gap = Grid::new(crossing.size(), false);
    let is_large = crossing.size().area() > 144;
    let (mut work, mut most) = (Vec::new(), 0);
    while !open.is_empty() {
        let (before, mut may_work) = (open.len(), most > 0);
        open.retain(|&cell| {
            let both = crossing[cell].map(|run| rests[run]);
            let is_remainder = both.iter().any(|&(len, sum, _)| len == 1 || sum == 0);
            let [across, down] =
                both.map(|(len, sum, used)| CANDIDATES[usize::from(GAPS)][len][sum] & !(used & !1));
            let is_forced = (across & down & !u16::from(is_beside_gap[cell])).count_ones() == 1;
            if !is_remainder {
                if !may_work || !is_forced && most == CROSSING {
                    return true;
                }
                work.push((cell, if most == HARDER && is_large { HARDER_ON_LARGE } else { most }));
                may_work = false;
            }
            for run in crossing[cell] {
                let (len, sum, used) = rests[run];
                rests[run] = (len - 1, sum - digit(cell), used | 1 << digit(cell));
            }
            for other in crossing.size().neighbours(cell).filter(|_| digit(cell) == 0) {
                is_beside_gap[other] = true;
            }
            false
        });
        most = match most {
            _ if open.len() < before => 0,
            0 => CROSSING,
            _ => HARDER,
        };
    }
    work
}
