//! Counting the stars that regions have in a band of rows or columns.

use quadrille_core::Board;
use quadrille_engine::teach::{Finding, Term};
use quadrille_grid::Cell;

use crate::units::{Lines, Unit, Units, listed, packed, ranked, room};

/// Nobody counts more regions or lines than this at once.
const MOST_COUNTED: usize = 6;
/// Lines that are not side by side are tried only on boards up to this wide.
const LARGEST_SCATTERED: usize = 12;

/// What is counted for each region.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Share {
    /// All its stars, if it has no free cell outside the band.
    Confined,
    /// All its stars, if it has any free cell in the band.
    Meeting,
    /// The stars for which it has no room outside the band.
    Least,
    /// The stars for which it has room in the band.
    Most,
}

/// A region that lacks stars, cut by a band.
struct Part<'a> {
    region: &'a Unit,
    inside: Vec<Cell>,
    outside: Vec<Cell>,
    share: usize,
}

/// Where the regions' shares add up to what a band lacks, each has just its share there.
pub(crate) fn finder(share: Share) -> impl Fn(&Units, &Board, &mut Vec<(usize, Finding)>) {
    move |units, board, found| {
        for lines in &units.lines {
            for band in bands(lines) {
                found.extend(count(share, lines, &band, &units.regions, board));
            }
        }
    }
}

/// Runs of unfinished lines, and any two or three of them.
fn bands(lines: &Lines) -> Vec<Vec<usize>> {
    let open: Vec<usize> = (0..lines.units.len()).filter(|&at| lines.units[at].lacks > 0).collect();
    let mut bands: Vec<Vec<usize>> =
        (1..=MOST_COUNTED).flat_map(|width| open.windows(width)).map(<[_]>::to_vec).collect();
    if lines.units.len() <= LARGEST_SCATTERED {
        for (first, &a) in open.iter().enumerate() {
            for (last, &c) in open.iter().enumerate().skip(first + 2) {
                bands.push(vec![a, c]);
                if last > first + 2 {
                    bands.extend(open[first + 1..last].iter().map(|&b| vec![a, b, c]));
                }
            }
        }
    }
    bands
}

fn part<'a>(kind: Share, region: &'a Unit, is_in: impl Fn(&Cell) -> bool) -> Part<'a> {
    let (inside, outside): (Vec<Cell>, Vec<Cell>) = region.free.iter().copied().partition(is_in);
    let share = match kind {
        _ if inside.is_empty() => 0,
        Share::Confined if !outside.is_empty() => 0,
        Share::Confined | Share::Meeting => region.lacks,
        Share::Least => region.lacks - room(&outside, region.lacks),
        Share::Most => room(&inside, region.lacks),
    };
    Part { region, inside, outside, share }
}

fn count(
    kind: Share,
    lines: &Lines,
    band: &[usize],
    regions: &[Unit],
    board: &Board,
) -> Option<(usize, Finding)> {
    let is_in = |cell: &Cell| band.contains(&(lines.index)(*cell));
    let meeting = regions.iter().filter(|region| region.free.iter().any(is_in));
    let parts: Vec<Part<'_>> = meeting.map(|region| part(kind, region, is_in)).collect();
    let counted: Vec<&Part<'_>> = parts.iter().filter(|part| part.share > 0).collect();
    let lacks: usize = band.iter().map(|&at| lines.units[at].lacks).sum();
    if counted.len() > MOST_COUNTED || counted.iter().map(|it| it.share).sum::<usize>() != lacks {
        return None;
    }
    let is_whole = matches!(kind, Share::Confined | Share::Meeting);
    let mut moves = Vec::new();
    for Part { region, inside, outside, share } in &parts {
        if *share == 0 || !is_whole && !outside.is_empty() {
            moves.extend(packed(board, inside, *share));
        }
        if *share > 0 {
            moves.extend(packed(board, outside, region.lacks - share));
        }
    }
    let (rank, mut finding) = if is_whole { ranked(moves)? } else { listed(moves)? };
    // Only the marks that the count needs, so that a hint has fewer earlier steps to tell.
    for line in band.iter().map(|&at| &lines.units[at]) {
        finding = match kind {
            Share::Confined | Share::Least => line.limits(finding),
            Share::Meeting | Share::Most => line.supports(finding),
        };
    }
    for Part { region, .. } in &counted {
        finding = match kind {
            Share::Confined => region
                .limits(finding)
                .from_marks(region.cells.iter().copied().filter(|it| !is_in(it))),
            Share::Meeting => region.limits(finding),
            Share::Least | Share::Most => region.supports(finding),
        };
    }
    let gaps = band.windows(2).filter(|pair| pair[1] > pair[0] + 1).count();
    // The dearer kinds stay apart in cost, or a finding could wait until its numbers are out of date.
    let effort = (counted.len() - 1 + gaps).min(5) * if is_whole { 2 } else { 1 };
    let finding = finding
        .with("regions", Term::Cells(counted.iter().map(|it| it.region.cells[0]).collect()))
        .with("shares", Term::Numbers(counted.iter().map(|it| it.share as u32).collect()))
        .with("lines", (lines.term)(band.to_vec()))
        .with("count", lacks as u32);
    Some((rank + effort, finding.costing(effort as u32)))
}
