//! What can be seen from one run, or from the runs that cross it, without trying combinations.

use quadrille_core::{Mark, Move};
use quadrille_engine::teach::{Finding, Term};

use crate::Run;
use crate::candidates::{Digits, GAP, members};
use crate::open_run::OpenRun;
use crate::sums::{MAIN, OTHER, Sums, filling, listed};

/// What `run` decides by itself.
fn by_itself<const GAPS: bool>(sums: &Sums<'_, GAPS>, run: Run) -> Option<Finding> {
    let moves = sums.free(run).filter_map(|cell| filling(cell, sums.own(run, cell)));
    let moves: Vec<Move> = moves.collect();
    (!moves.is_empty()).then(|| sums.naming(Finding::new(moves), run, MAIN))
}

/// Finds the runs with one cell left, or with nothing left of their sum.
pub(crate) fn remainders<const GAPS: bool>(sums: &Sums<'_, GAPS>, found: &mut Vec<Finding>) {
    for &run in &sums.runs {
        let sentence = match (sums.rest(run), sums.free(run).count()) {
            (Some(0), _) => "the {sum} {way} at {block} needs nothing more, so {moves}",
            (Some(_), 1) => {
                if run.len == 1 {
                    "the {sum} {way} has only one cell, so {moves}"
                } else {
                    "the {sum} {way} lacks {amount}, so {moves}"
                }
            }
            (None, 1) => "the {sum} {way} at {block} has every other digit, so {moves}",
            _ => continue,
        };
        found.extend(by_itself(sums, run).map(|finding| finding.saying(sentence)));
    }
}

/// Finds the runs whose gaps have so few places that some cells are decided.
pub(crate) fn spaced_gaps<const GAPS: bool>(sums: &Sums<'_, GAPS>, found: &mut Vec<Finding>) {
    found.extend(sums.runs.iter().filter_map(|&run| by_itself(sums, run)));
}

/// Finds the cells in which the two runs agree on one digit only.
pub(crate) fn shared_digits<const GAPS: bool>(sums: &Sums<'_, GAPS>, found: &mut Vec<Finding>) {
    for &run in &sums.runs {
        for cell in sums.free(run) {
            let Some((other, theirs)) = sums.crossing(run, cell) else { continue };
            let own = sums.own(run, cell);
            let noted = own & theirs & sums.noted(cell);
            let Some(step) = filling(cell, own & theirs & !noted) else { continue };
            // The run with the shorter list is told first, and only its list is told.
            if !(2..=theirs.count_ones()).contains(&own.count_ones()) {
                continue;
            }
            let finding = sums.naming(Finding::new([step]), run, MAIN).with("own", listed(own));
            let finding = finding.from_marks((noted != 0).then_some(cell));
            let finding = finding.with("noted", listed(noted)).costing(own.count_ones() / 2);
            found.push(match own & !theirs & !sums.noted(cell) {
                0 if noted != 0 => {
                    let finding = finding.with("out", listed(own & sums.noted(cell)));
                    finding.saying(BY_NOTES)
                }
                _ => sums.naming(finding, other, OTHER).with("both", listed(own & theirs)),
            });
        }
    }
}

const BY_NOTES: &str = "the [{remaining} ]{amount} {way} allows {own or} in {places}, which cannot be {out or}, so {moves}";

/// Finds the digits that a run needs, and that only one of its cells can hold.
pub(crate) fn last_places<const GAPS: bool>(sums: &Sums<'_, GAPS>, found: &mut Vec<Finding>) {
    for &run in &sums.runs {
        let Some(open) = OpenRun::<GAPS>::new(run, &sums.digits) else { continue };
        let needed = open.combinations().into_iter().reduce(|a, b| a & b).unwrap_or(0);
        for digit in members(needed) {
            let cells = sums.free(run).filter(|&cell| sums.own(run, cell) >> digit & 1 == 1);
            let (places, others): (Vec<_>, Vec<_>) =
                cells.partition(|&cell| sums.outside(run, cell) >> digit & 1 == 1);
            let [place] = places[..] else { continue };
            let finding = Finding::new([Move::set(place, Mark::Number(digit))]);
            let finding = sums.naming(finding, run, MAIN).with("digit", digit);
            let finding = finding.with("others", Term::Area(others.clone()));
            let finding = finding.costing(others.len() as u32);
            found.push(
                others.iter().fold(finding, |it, &at| sums.ruling_out(it, run, at, 1 << digit)),
            );
        }
    }
}

/// Finds two cells of a run that can only hold the same two digits.
pub(crate) fn pairs<const GAPS: bool>(sums: &Sums<'_, GAPS>, found: &mut Vec<Finding>) {
    for &run in &sums.runs {
        let left = |cell| sums.own(run, cell) & sums.outside(run, cell);
        let is_pair = |digits: Digits| digits.count_ones() == 2 && digits & GAP == 0;
        for a in sums.free(run).filter(|&cell| is_pair(left(cell))) {
            let pair = left(a);
            let Some(b) = sums.free(run).find(|&b| b > a && left(b) == pair) else { continue };
            let notes = sums.free(run).filter(|&cell| cell != a && cell != b).flat_map(|cell| {
                members(left(cell) & pair).map(move |digit| Move::Exclude(cell, digit))
            });
            let finding = sums.naming(Finding::new(notes), run, MAIN).with("pair", listed(pair));
            let finding = finding.with("cells", Term::Cells(vec![a, b]));
            found.push([a, b].into_iter().fold(finding, |it, cell| {
                match sums.own(run, cell) & !pair {
                    0 => it,
                    others => sums.ruling_out(it, run, cell, others),
                }
            }));
        }
    }
}
