//! Claims about the hidden field, and what they rest on.

use super::{Pair, Position, Technique};
use crate::{Module, Placement, Signal};
use quadrille_grid::Cell;

/// A claim about the hidden field. Of identical modules, it speaks of any one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    /// The wave meets modules at these cells and no others. With none, its line is empty.
    Route(Signal, Vec<Cell>),
    /// Two waves make a named argument.
    Pair(Pair),
    /// A module has this place.
    Placed(Placement),
    /// A module has one of two places.
    Either([Placement; 2]),
    /// Part of a module's place is known.
    Partly(Module, Position),
    /// Modules cover these cells, wholly or by half.
    Covered(Vec<Cell>),
    /// No module covers these cells.
    Empty(Vec<Cell>),
}

impl Fact {
    /// The module that it is about.
    pub fn module(&self) -> Option<Module> {
        match *self {
            Self::Pair(Pair { module, .. }) | Self::Partly(module, _) => Some(module),
            Self::Placed(placement) | Self::Either([placement, _]) => Some(placement.module),
            Self::Route(..) | Self::Covered(_) | Self::Empty(_) => None,
        }
    }

    /// The signals whose waves it is about.
    pub fn waves(&self) -> &[Signal] {
        match self {
            Self::Route(signal, _) => std::slice::from_ref(signal),
            Self::Pair(pair) => &pair.signals,
            _ => &[],
        }
    }

    /// Whether it is about the wave of `signal`, from either end.
    pub fn is_about(&self, signal: Signal) -> bool {
        self.waves().iter().any(|wave| wave.undirected() == signal.undirected())
    }
}

/// Why to believe a fact.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Support {
    /// It holds in every field that gives these signals. They include those that it is about, and
    /// no other can be spared.
    Certain(Vec<Signal>),
    /// It holds in this share of the fields that give all the signals, rounded down.
    Likely {
        /// Less than 100.
        percent: u64,
    },
}

/// A fact and its support.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// What is claimed.
    pub fact: Fact,
    /// Why.
    pub support: Support,
}

impl Finding {
    /// The signals that make it certain; none if it is only likely.
    pub fn because(&self) -> &[Signal] {
        match &self.support {
            Support::Certain(signals) => signals,
            Support::Likely { .. } => &[],
        }
    }

    /// Whether it is certain, and says some or all of `placement`.
    pub(super) fn bears_on(&self, placement: Placement) -> bool {
        let agrees = match self.fact {
            Fact::Placed(placed) => placed == placement,
            Fact::Either(both) => both.contains(&placement),
            Fact::Pair(Pair { module, position, .. }) | Fact::Partly(module, position) => {
                module == placement.module && Position::from(placement).implies(position)
            }
            Fact::Route(..) | Fact::Covered(_) | Fact::Empty(_) => false,
        };
        agrees && matches!(self.support, Support::Certain(_))
    }

    /// The technique that finds it, if one does.
    pub fn technique(&self) -> Option<Technique> {
        match &self.fact {
            Fact::Route(_, cells) if cells.is_empty() => Some(Technique::EmptyLine),
            Fact::Pair(pair) => Some(pair.technique),
            Fact::Placed(_) if self.because().len() > 1 => Some(Technique::Elimination),
            _ => None,
        }
    }
}
