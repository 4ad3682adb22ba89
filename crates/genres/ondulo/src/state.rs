use crate::score::{PROBE_COST, WRONG_SUBMISSION_COST};
use crate::stored::StoredState;
use crate::{Field, Knowledge, Module, Move, Placement, Signal, field, geometry};
use quadrille_core::{IllegalMove, Violations};
use quadrille_grid::Cell;

/// Something that a player paid for, or won by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Event {
    /// A probe gave this signal.
    Probed(Signal),
    /// This submission was wrong.
    Rejected(Field),
    /// This submission was right.
    Accepted(Field),
}

impl Event {
    /// What it cost: 1 for a probe, 2 for a wrong submission and nothing for a right one.
    pub fn cost(&self) -> u32 {
        match self {
            Self::Probed(_) => PROBE_COST,
            Self::Rejected(_) => WRONG_SUBMISSION_COST,
            Self::Accepted(_) => 0,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// A submission was right.
    Won,
    /// The player gave up.
    GivenUp,
}

/// A player's progress. It holds nothing of the hidden field until the game is over.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(into = "StoredState", try_from = "StoredState")]
pub struct State {
    /// What was known before the first move.
    pub(crate) given: Knowledge,
    pub(crate) knowledge: Knowledge,
    pub(crate) placed: [Option<Placement>; 4],
    pub(crate) events: Vec<Event>,
    pub(crate) ending: Option<Ending>,
    pub(crate) revealed: Option<Field>,
}

impl State {
    pub(crate) fn new(given: &Knowledge) -> Self {
        Self {
            given: given.clone(),
            knowledge: given.clone(),
            placed: [None; 4],
            events: Vec::new(),
            ending: None,
            revealed: None,
        }
    }

    /// All that the player knows: the input of inference and advice.
    pub fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    /// Where the player has put the module of each slot.
    pub fn placed(&self) -> [Option<Placement>; 4] {
        self.placed
    }

    /// The modules that are not yet on the board, with their slots.
    pub fn unplaced(&self) -> impl Iterator<Item = (usize, Module)> {
        let modules = self.knowledge.modules().into_iter().enumerate();
        modules.filter(|&(slot, _)| self.placed[slot].is_none())
    }

    /// The slot of the module whose box holds `cell`; of several, the one drawn on top.
    pub fn slot_at(&self, cell: Cell) -> Option<usize> {
        let holds = |placement: Placement| placement.claimed_cells().any(|other| other == cell);
        self.placed.iter().rposition(|placed| placed.is_some_and(holds))
    }

    /// The cells that two of the player's modules claim.
    pub fn overlapping_cells(&self) -> Vec<Cell> {
        let placements = self.placements();
        let shared = field::overlaps(&placements).fold(0, |all, (_, _, shared)| all | shared);
        geometry::cells(shared).collect()
    }

    /// The move that submits the board as it stands.
    ///
    /// # Errors
    ///
    /// Unless all four modules are placed and none overlaps another.
    pub fn submission(&self) -> Result<Move, IllegalMove> {
        self.field().map(Move::Submit)
    }

    /// The probes and submissions so far, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// What the probes and wrong submissions have cost so far.
    pub fn cost(&self) -> u32 {
        self.events.iter().map(Event::cost).sum()
    }

    /// The score, in per cent, for winning at the present cost.
    pub fn performance(&self) -> u32 {
        crate::performance(self.cost())
    }

    /// How the game ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The answer, once the game is over.
    pub fn revealed(&self) -> Option<&Field> {
        self.revealed.as_ref()
    }

    pub(crate) fn placements(&self) -> Vec<Placement> {
        self.placed.into_iter().flatten().collect()
    }

    pub(crate) fn field(&self) -> Result<Field, IllegalMove> {
        let placements = self.placements().try_into();
        let placements =
            placements.map_err(|_| IllegalMove::new("place all four modules first"))?;
        Field::new(placements).map_err(|overlap| IllegalMove::new(overlap.to_string()))
    }

    /// What is wrong with the board, whatever the hidden field may be.
    pub(crate) fn violations(&self) -> Violations {
        let mut violations = Violations::default();
        for (first, second, shared) in field::overlaps(&self.placements()) {
            let message = format!("The {first} and the {second} overlap.");
            violations.add("overlap", geometry::cells(shared), message);
        }
        let Ok(field) = self.field() else { return violations };
        for &signal in self.knowledge.signals() {
            let (entry, found) = (signal.entry(), field.probe(signal.entry()));
            if found != signal {
                let message = format!("The signal is {signal}, but these modules give {found}.");
                let path = std::iter::once(entry.cell()).chain(field.path(entry));
                violations.add("signal", path.collect::<std::collections::BTreeSet<_>>(), message);
            }
        }
        if self.knowledge.is_rejected(&field) {
            let cells = field.placements().into_iter().flat_map(Placement::covered_cells);
            let message = "These modules give the same 32 signals as a submission that was wrong.";
            violations.add("rejected", cells, message);
        }
        violations
    }
}
