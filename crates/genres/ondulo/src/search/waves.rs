//! Finds the fields that fit some signals by sending their waves through a field not yet built.
//!
//! At each cell that a wave reaches, either a free module covers it, and is then placed, or none
//! does. Modules that no wave meets are never placed, so millions of fields come as one bundle.

use super::bundle::{Bundle, Kit};
use crate::signal::Answer;
use crate::wave::{Board, Wave};
use crate::{Port, Signal};
use std::cmp::Reverse;
use std::ops::ControlFlow;

/// A wave to send, and the answer that it must give, if that is known.
type Demand = (Port, Option<Answer>);

/// Visits disjoint bundles that together hold exactly the fields that fit `signals`.
///
/// With a port to `ask`, all fields of a bundle give one answer there, which is passed along.
pub(crate) fn bundles(
    kit: &Kit,
    signals: &[Signal],
    ask: Option<Port>,
    visit: &mut dyn FnMut(&Bundle, Answer) -> ControlFlow<()>,
) {
    let mut signals = signals.to_vec();
    signals.sort_by_key(|&signal| (Reverse(strength(signal)), signal.undirected()));
    let known = signals.iter().map(|signal| signal.undirected());
    let known = known.map(|signal| (signal.entry(), Some(signal.answer)));
    let demands: Vec<_> = known.chain(ask.map(|port| (port, None))).collect();
    let _ = Search { kit, visit }.send(&demands, &Bundle::everything(kit), &Board::default(), 0);
}

/// Roughly how much a signal rules out. The strongest go first, to keep the search narrow.
fn strength(signal: Signal) -> u32 {
    let colours = (signal.tint() as u8).count_ones();
    2 * colours + if signal.is_return() { 0 } else { 3 }
}

struct Search<'a> {
    kit: &'a Kit,
    visit: &'a mut dyn FnMut(&Bundle, Answer) -> ControlFlow<()>,
}

impl Search<'_> {
    fn send(
        &mut self,
        demands: &[Demand],
        bundle: &Bundle,
        board: &Board,
        last: Answer,
    ) -> ControlFlow<()> {
        match demands.first() {
            Some(&(port, _)) => self.advance(demands, Wave::entering(port), *bundle, board),
            None => (self.visit)(bundle, last),
        }
    }

    /// Carries the wave of the first demand to its end, in every way that it can go.
    fn advance(
        &mut self,
        demands: &[Demand],
        mut wave: Wave,
        mut bundle: Bundle,
        board: &Board,
    ) -> ControlFlow<()> {
        let answer = loop {
            if bundle.free == 0 {
                break board.follow(wave, |_| {});
            }
            let Some(cell) = wave.first_of(u64::MAX) else {
                break board.answer_at(&wave, wave.exit());
            };
            if board.covered >> cell & 1 == 1 {
                if !board.deflect(&mut wave, cell) {
                    break board.answer_at(&wave, wave.entry());
                }
                continue;
            }
            self.cover(demands, wave, &bundle, board, cell)?;
            bundle.clear(self.kit, cell);
            if bundle.is_stuck() {
                return ControlFlow::Continue(());
            }
            wave.cross(cell);
        };
        if demands[0].1.is_some_and(|wanted| wanted != answer) {
            return ControlFlow::Continue(());
        }
        self.send(&demands[1..], &bundle, board, answer)
    }

    /// Tries each way for a free module to cover `cell`, just ahead of the wave.
    fn cover(
        &mut self,
        demands: &[Demand],
        wave: Wave,
        bundle: &Bundle,
        board: &Board,
        cell: usize,
    ) -> ControlFlow<()> {
        let kit = self.kit;
        let allowed = demands[0].1.unwrap_or(u8::MAX);
        for slot in bundle.distinct_free(kit) {
            if kit.modules[slot].colour().tint() as u8 & !allowed != 0 {
                continue;
            }
            for spot in bundle.options[slot].within(&kit.geometry[slot].covering[cell]) {
                let placed = bundle.place(kit, slot, spot);
                if !placed.is_stuck() {
                    let mut board = *board;
                    kit.add(&mut board, slot, spot);
                    self.advance(demands, wave, placed, &board)?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}
