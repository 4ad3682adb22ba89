//! The named arguments, each about two waves that meet one module and nothing else.

use super::{Position, Technique};
use crate::geometry;
use crate::search::Group;
use crate::wave::Board;
use crate::{Module, Placement, Shape, Signal};

/// Two waves that meet the same module once each, and no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    /// The argument that applies.
    pub technique: Technique,
    /// Their signals, each seen from the end that the argument speaks of.
    pub signals: [Signal; 2],
    /// What they meet.
    pub module: Module,
    /// What follows for it.
    pub position: Position,
}

impl Pair {
    /// The argument that these signals would make, if `module` alone were to give both.
    pub(super) fn suggested(module: Module, first: Signal, second: Signal) -> Option<Self> {
        if [first, second].iter().any(|signal| signal.tint() != module.colour().tint()) {
            return None;
        }
        let ends = |signal: Signal| [signal, signal.reversed()];
        let mut views = ends(first).into_iter().flat_map(|a| ends(second).map(|b| [a, b]));
        let (technique, signals) =
            views.find_map(|signals| Some((technique(module.shape(), signals)?, signals)))?;
        let spots = geometry::of(module.shape()).legal;
        let mut places = (spots.map(|spot| Placement { module, spot }))
            .filter(|&placement| gives_alone(placement, signals))
            .peekable();
        places.peek()?;
        Some(Self { technique, signals, module, position: Position::shared_by(places) })
    }

    pub(super) fn holds_in(&self, group: &Group<'_>) -> bool {
        let [first, second] = self.signals.map(|signal| group.route(signal));
        matches!((&first[..], &second[..]), ([(_, a)], [(_, b)]) if a == b && a.module == self.module)
    }
}

fn technique(shape: Shape, [a, b]: [Signal; 2]) -> Option<Technique> {
    let is_vertical = |side: usize| side < 2;
    let (from_a, from_b) = (a.entry().side_index(), b.entry().side_index());
    let (to_a, to_b) = (a.exit().side_index(), b.exit().side_index());
    let are_parallel = is_vertical(from_a) == is_vertical(from_b);
    let both_return = a.is_return() && b.is_return();
    let turn_together = from_a == from_b && is_vertical(from_a) != is_vertical(to_a);
    let (technique, applies) = match shape {
        Shape::Bar => {
            let are_apart = a.entry().offset() != b.entry().offset();
            (Technique::TwoReturns, both_return && are_parallel && are_apart)
        }
        Shape::Diamond => (Technique::DiamondTip, turn_together && to_a ^ 1 == to_b),
        _ if both_return => (Technique::RightAngle, !are_parallel),
        _ => (Technique::Hypotenuse, turn_together && to_a == to_b),
    };
    applies.then_some(technique)
}

fn gives_alone(placement: Placement, signals: [Signal; 2]) -> bool {
    let mut board = Board::default();
    board.add(placement.footprint(), placement.module.colour());
    signals.iter().all(|signal| board.answer(signal.entry()) == signal.answer)
}
