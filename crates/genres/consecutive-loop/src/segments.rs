//! The part of the loop that a solver would have drawn, and the reason for each edge of it.

use std::collections::BTreeMap;

use quadrille_engine::teach::Finding;
use quadrille_grid::{Cell, Dir, Edge};

use crate::ConsecutiveLoop;
use crate::candidates::Candidates;

/// Segments cannot be marked, so no more deductions than this lead up to one.
const MOST_DEDUCTIONS: u32 = 6;

/// Why an edge is known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Why {
    Given,
    /// It runs into the frame.
    Frame,
    /// The digits on either side decide it.
    Digits,
    OneWayOn,
    /// A segment there would be a dead end or a branch.
    Blocked,
}

#[derive(Clone)]
pub(crate) struct Known {
    pub(crate) is_segment: bool,
    pub(crate) why: Why,
    /// The edges from which it follows.
    pub(crate) from: Vec<Edge>,
    /// How many deductions it takes.
    pub(crate) deductions: u32,
}

pub(crate) struct Segments<'b> {
    pub(crate) candidates: Candidates<'b>,
    pub(crate) known: BTreeMap<Edge, Known>,
}

impl<'b> Segments<'b> {
    pub(crate) fn new(puzzle: &ConsecutiveLoop, candidates: Candidates<'b>) -> Segments<'b> {
        let mut segments = Segments { candidates, known: BTreeMap::new() };
        for (edge, cells) in puzzle.clues.size().inner_edges() {
            let known = segments.at_a_glance(puzzle, edge, cells);
            segments.known.extend(known.map(|known| (edge, known)));
        }
        // The shortest reason for each edge is found first.
        for most in 1..=MOST_DEDUCTIONS {
            let arms = puzzle.clues.size().corners().filter_map(|corner| {
                let arms = Dir::ALL.map(|dir| puzzle.clues.size().arm(corner, dir));
                let [Some(up), Some(right), Some(down), Some(left)] = arms else { return None };
                Some([up, right, down, left])
            });
            let found: Vec<_> = arms.flat_map(|arms| segments.at_corner(arms)).collect();
            segments.known.extend(found.into_iter().filter(|(_, it)| it.deductions <= most));
        }
        segments
    }

    fn at_a_glance(
        &self,
        puzzle: &ConsecutiveLoop,
        edge: Edge,
        [a, b]: [Cell; 2],
    ) -> Option<Known> {
        let (candidates, size) = (&self.candidates, puzzle.clues.size());
        let is_on_frame = |it| Dir::ALL.into_iter().any(|dir| size.arm(it, dir).is_none());
        let is_possible = |is_segment| {
            candidates.partners(candidates.cells[a], is_segment) & candidates.cells[b] != 0
        };
        let (is_segment, why) = match (is_possible(true), is_possible(false)) {
            _ if puzzle.lines.contains(&edge) => (true, Why::Given),
            _ if edge.corners().into_iter().any(is_on_frame) => (false, Why::Frame),
            (true, true) => return None,
            (is_segment, _) => (is_segment, Why::Digits),
        };
        let is_open = [a, b].into_iter().any(|cell| candidates.board.number(cell).is_none());
        let deductions = u32::from(why == Why::Digits && is_open);
        Some(Known { is_segment, why, from: Vec::new(), deductions })
    }

    /// What follows for the unknown ones of the four edges at a corner.
    fn at_corner(&self, arms: [Edge; 4]) -> Vec<(Edge, Known)> {
        let those = |state: Option<bool>| -> Vec<Edge> {
            let has_state = |arm: &Edge| self.known.get(arm).map(|it| it.is_segment) == state;
            arms.into_iter().filter(has_state).collect()
        };
        let (on, off, open) = (those(Some(true)), those(Some(false)), those(None));
        let (why, from) = match (on.len(), off.len()) {
            (2, _) => (Why::Blocked, on),
            (0, 3) => (Why::Blocked, off),
            (1, 2) => (Why::OneWayOn, [on, off].concat()),
            _ => return Vec::new(),
        };
        let deductions = 1 + from.iter().map(|edge| self.known[edge].deductions).sum::<u32>();
        let known = Known { is_segment: why == Why::OneWayOn, why, from, deductions };
        open.into_iter().map(|edge| (edge, known.clone())).collect()
    }

    /// Makes `finding` rest on all that shows the known edge `edge`.
    pub(crate) fn showing(&self, finding: Finding, edge: Edge) -> Finding {
        let (known, candidates) = (&self.known[&edge], &self.candidates);
        match (known.why, candidates.board.size().sides(edge)) {
            (Why::Given, _) => finding.from_clues([edge]),
            (Why::Digits, [Some(a), Some(b)]) => {
                // Start from the side that is known better.
                let mut cells = [a, b];
                cells.sort_by_key(|&cell| candidates.cells[cell].count_ones());
                let [near, far] = cells;
                let held = candidates.cells[near];
                let finding = candidates.ruling_out(finding, near, candidates.all & !held);
                let against = candidates.partners(held, !known.is_segment);
                let finding = candidates.ruling_out(finding, far, against);
                if known.is_segment && known.deductions > 0 {
                    candidates.differing(finding, a, b)
                } else {
                    finding
                }
            }
            _ => known.from.iter().fold(finding, |finding, &edge| self.showing(finding, edge)),
        }
    }
}
