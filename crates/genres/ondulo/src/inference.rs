use crate::geometry::{self, CELLS, bits};
use crate::{Knowledge, Placement};
use quadrille_grid::Cell;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Classes are counted only up to this many fields, since each field must then be looked at.
const MOST_FIELDS_FOR_CLASSES: u64 = 100_000;

/// What follows from some [`Knowledge`], if every field that fits is as likely as any other.
/// All figures are exact.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(into = "StoredInference", from = "StoredInference")]
pub struct Inference {
    fields: u64,
    classes: Option<u64>,
    placements: Vec<(Placement, u64)>,
    covering: [u64; CELLS],
}

/// The rest follows from these. No count reaches 2³², so their sums cannot overflow.
#[derive(serde::Serialize, serde::Deserialize)]
struct StoredInference {
    classes: Option<u64>,
    placements: Vec<(Placement, u32)>,
}

impl From<Inference> for StoredInference {
    fn from(Inference { classes, placements, .. }: Inference) -> Self {
        let placements = placements.into_iter().map(|(placed, count)| (placed, count as u32));
        Self { classes, placements: placements.collect() }
    }
}

impl From<StoredInference> for Inference {
    fn from(StoredInference { classes, placements }: StoredInference) -> Self {
        let counts = placements.into_iter().map(|(placed, count)| (placed, count.into()));
        Self { classes, ..Self::of(counts.collect()) }
    }
}

impl Knowledge {
    /// Works out how many fields fit, what is certain and what is likely.
    pub fn infer(&self) -> Inference {
        let mut inference = self.infer_without_classes();
        if inference.fields <= MOST_FIELDS_FOR_CLASSES {
            inference.classes = Some(self.classes(inference.fields).len() as u64);
        }
        inference
    }

    pub(crate) fn infer_without_classes(&self) -> Inference {
        let mut tally = self.space().tally();
        // Twins may get the credit in turn, so subtract only once they are summed.
        let mut counts = BTreeMap::<Placement, u64>::new();
        let placements = || {
            let slots = self.modules().into_iter().enumerate();
            slots.flat_map(|(slot, module)| {
                geometry::of(module.shape())
                    .legal
                    .map(move |spot| (slot, Placement { module, spot }))
            })
        };
        for (slot, placement) in placements() {
            *counts.entry(placement).or_default() += tally[slot][placement.spot.index()];
        }
        for class in self.ruled_out() {
            tally = class.tally();
            for (slot, placement) in placements() {
                *counts.entry(placement).or_default() -= tally[slot][placement.spot.index()];
            }
        }
        Inference::of(counts)
    }
}

impl Inference {
    fn of(counts: BTreeMap<Placement, u64>) -> Self {
        let mut placements: Vec<_> = counts.into_iter().filter(|&(_, count)| count > 0).collect();
        placements.sort_by_key(|&(_, count)| Reverse(count));
        let mut covering = [0; CELLS];
        for (placement, count) in &placements {
            bits(placement.footprint().covered).for_each(|cell| covering[cell] += count);
        }
        let fields = placements.iter().map(|(_, count)| count).sum::<u64>() / 4;
        Self { fields, classes: None, placements, covering }
    }

    /// How many fields fit.
    pub fn fields(&self) -> u64 {
        self.fields
    }

    /// How many classes fit; `None` above 100,000 fields, where
    /// [`Knowledge::count_classes`] can still tell.
    pub fn classes(&self) -> Option<u64> {
        self.classes
    }

    /// Every placement that is still possible, with the number of fields that have it,
    /// likeliest first.
    pub fn placements(&self) -> &[(Placement, u64)] {
        &self.placements
    }

    /// The placements that every fitting field has.
    pub fn certain_placements(&self) -> impl Iterator<Item = Placement> {
        let certain = self.placements.iter().take_while(|&&(_, count)| count == self.fields);
        certain.map(|&(placement, _)| placement)
    }

    /// The chance, from 0 to 1, that a module covers `cell` wholly or by half.
    pub fn likelihood(&self, cell: Cell) -> f64 {
        let covering = geometry::index(cell).map_or(0, |index| self.covering[index]);
        covering as f64 / self.fields.max(1) as f64
    }

    /// The cells that are covered in every fitting field; none if no field fits.
    pub fn covered_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells_covered_by(self.fields)
    }

    /// The cells that are covered in no fitting field; none if no field fits.
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells_covered_by(0)
    }

    fn cells_covered_by(&self, fields: u64) -> impl Iterator<Item = Cell> {
        let cells =
            (0..CELLS).filter(move |&cell| self.fields > 0 && self.covering[cell] == fields);
        cells.map(geometry::cell)
    }
}
