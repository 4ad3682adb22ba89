//! What a segment, or the lack of one, says about the digits on either side.

use quadrille_core::{Mark, Move};
use quadrille_engine::teach::{Finding, Term};
use quadrille_grid::{Cell, Edge};

use crate::candidates::{Digits, members};
use crate::segments::{Segments, Why};

/// A step that only makes notes costs this much more, so that it waits for those that fill cells.
const NOTES: u32 = 4;
const COST_OF_A_DEDUCTION: u32 = 2;

/// Looks across each edge that is known for the reason `why`.
pub(crate) fn across(segments: &Segments<'_>, why: Why, found: &mut Vec<Finding>) {
    for (&edge, _) in segments.known.iter().filter(|(_, known)| known.why == why) {
        if let [Some(a), Some(b)] = segments.candidates.board.size().sides(edge) {
            found.extend([(a, b), (b, a)].into_iter().filter_map(|it| narrow(segments, edge, it)));
        }
    }
}

/// What the digits of `from` leave for `to`, if that is news.
fn narrow(segments: &Segments<'_>, edge: Edge, (from, to): (Cell, Cell)) -> Option<Finding> {
    let (known, candidates) = (&segments.known[&edge], &segments.candidates);
    let (held, before) = (candidates.cells[from], candidates.cells[to]);
    let partners = candidates.partners(held, known.is_segment);
    let (left, lost) = (before & partners, before & !partners);
    (lost != 0).then_some(())?;
    let (finding, barred) = if left.is_power_of_two() {
        let finding = Finding::new([Move::set(to, Mark::Number(left.ilog2()))]);
        let taken = partners & !left;
        let finding = candidates.ruling_out(finding, to, taken);
        let told = if known.is_segment { ("taken", taken) } else { ("choices", before) };
        (finding.with(told.0, listed(told.1)), candidates.all & !held)
    } else {
        let finding = Finding::new(members(lost).map(|digit| Move::Exclude(to, digit)));
        (finding.costing(NOTES), candidates.partners(lost, known.is_segment))
    };
    let mut finding = candidates.ruling_out(segments.showing(finding, edge), from, barred);
    if !known.is_segment {
        finding = candidates.differing(finding, from, to);
    }
    let leading_up = known.deductions.saturating_sub(1);
    let followed = Term::Words(if leading_up > 0 { vec!["followed"] } else { Vec::new() });
    let finding = finding.with("from", from).with("to", to).with("held", listed(held));
    let cost = COST_OF_A_DEDUCTION * leading_up + held.count_ones() - 1;
    let is_branch = known.from.iter().all(|edge| segments.known[edge].is_segment);
    let fault = Term::Words(vec![if is_branch { "branch" } else { "reach a dead end" }]);
    Some(finding.with("followed", followed).with("fault", fault).costing(cost))
}

fn listed(digits: Digits) -> Term {
    Term::Numbers(members(digits).collect())
}
