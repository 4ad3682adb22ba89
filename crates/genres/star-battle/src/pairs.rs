//! Covering two lines side by side with 2×2 blocks, each of which has room for one star.

use quadrille_core::Board;
use quadrille_engine::teach::{Finding, Term};
use quadrille_grid::Cell;

use crate::techniques::{BLOCKS_IN_A_REGION, TOO_FEW_BLOCKS};
use crate::units::{Lines, Unit, Units, empties, listed, packed, touch};

/// Where as many blocks cover two lines as they lack stars, each block has one.
pub(crate) fn blocks(units: &Units, board: &Board, found: &mut Vec<(usize, Finding)>) {
    for (lines, crossing) in units.lines.iter().zip(units.lines.iter().rev()) {
        for (first, pair) in lines.units.windows(2).enumerate() {
            let mut free = free_cells(pair, crossing.index);
            // Covering from the other end may give other blocks.
            for _ in 0..2 {
                free.reverse();
                let blocks = cover(&free, crossing.index);
                if blocks.len() != pair[0].lacks + pair[1].lacks {
                    continue;
                }
                let mut starts: Vec<Cell> =
                    blocks.iter().filter_map(|it| it.iter().min()).copied().collect();
                starts.sort_by_key(|&cell| (crossing.index)(cell));
                let told = |finding| {
                    told(finding, lines, first, blocks.len())
                        .with("blocks", Term::Cells(starts.clone()))
                };
                let moves = blocks.iter().flat_map(|block| packed(board, block, 1)).collect();
                found.extend(listed(moves).map(|(rank, finding)| (rank, told(finding))));
                for region in &units.regions {
                    found.extend(filled(region, &blocks).map(|(rank, it)| (rank, told(it))));
                }
            }
        }
    }
}

/// The cells where a star would leave two lines fewer blocks than they lack stars.
pub(crate) fn too_few_blocks(units: &Units, _: &Board, found: &mut Vec<(usize, Finding)>) {
    for (lines, crossing) in units.lines.iter().zip(units.lines.iter().rev()) {
        for (first, pair) in lines.units.windows(2).enumerate() {
            let (free, lacks) = (free_cells(pair, crossing.index), pair[0].lacks + pair[1].lacks);
            let is_blocking = |&star: &Cell| {
                let left: Vec<Cell> = free.iter().copied().filter(|&it| !touch(it, star)).collect();
                cover(&left, crossing.index).len() + usize::from(free.contains(&star)) < lacks
            };
            let near = lines.units.iter().take(first + 3).skip(first.saturating_sub(1));
            let blockers = near.flat_map(|line| &line.free).copied().filter(is_blocking);
            if let Some((rank, finding)) = listed(empties(blockers)) {
                let finding = told(finding, lines, first, lacks).saying(TOO_FEW_BLOCKS);
                found.push((rank, finding));
            }
        }
    }
}

fn free_cells(pair: &[Unit], along: fn(Cell) -> usize) -> Vec<Cell> {
    let mut free: Vec<Cell> = pair.iter().flat_map(|line| &line.free).copied().collect();
    free.sort_by_key(|&cell| along(cell));
    free
}

/// Makes `finding` rest on the line `first` and the next, which lack `count` stars.
fn told(finding: Finding, lines: &Lines, first: usize, count: usize) -> Finding {
    let finding = lines.units[first].supports(lines.units[first + 1].supports(finding));
    finding.with("lines", (lines.term)(vec![first, first + 1])).with("count", count as u32)
}

/// The fewest blocks that cover `free`, which is in order `along` the lines.
fn cover(mut free: &[Cell], along: fn(Cell) -> usize) -> Vec<&[Cell]> {
    let mut blocks = Vec::new();
    while let Some(&start) = free.first() {
        let count = free.partition_point(|&cell| along(cell).abs_diff(along(start)) <= 1);
        blocks.push(&free[..count]);
        free = &free[count..];
    }
    blocks
}

/// The rest of a region is empty if the blocks within it have all its stars.
fn filled(region: &Unit, blocks: &[&[Cell]]) -> Option<(usize, Finding)> {
    let is_within = |block: &&[Cell]| block.iter().all(|cell| region.free.contains(cell));
    let within: Vec<&[Cell]> = blocks.iter().copied().filter(is_within).collect();
    if within.len() != region.lacks {
        return None;
    }
    let taken = within.concat();
    let rest = region.free.iter().copied().filter(|cell| !taken.contains(cell));
    let (rank, finding) = listed(empties(rest))?;
    let finding = region.limits(finding).saying(BLOCKS_IN_A_REGION);
    Some((rank, finding.with("region", region.cells[0]).with("taken", Term::Area(taken))))
}
