use crate::geometry::{self, Spot};
use crate::signal::Signature;
use crate::wave::{Board, Wave};
use crate::{Error, Module, Placement, Port, Signal};
use quadrille_grid::Cell;

/// Four modules, each in its place and none overlapping another.
///
/// Fields are equal when they hold the same placements, in whatever order.
#[derive(Clone, Copy, Debug, Eq, serde::Serialize, serde::Deserialize)]
#[serde(into = "[Placement; 4]", try_from = "[Placement; 4]")]
pub struct Field {
    placements: [Placement; 4],
}

impl Field {
    /// The field of these placements.
    ///
    /// # Errors
    ///
    /// If two boxes overlap.
    pub fn new(placements: [Placement; 4]) -> Result<Self, Error> {
        match overlaps(&placements).next() {
            Some((first, second, shared)) => {
                let cell = geometry::cell(shared.trailing_zeros() as usize);
                Err(Error::Overlap { first, second, cell })
            }
            None => Ok(Self { placements }),
        }
    }

    /// The caller knows that the spots are legal and apart.
    pub(crate) fn from_spots(modules: [Module; 4], spots: [Spot; 4]) -> Self {
        let placement = |slot: usize| Placement { module: modules[slot], spot: spots[slot] };
        Self { placements: std::array::from_fn(placement) }
    }

    /// Where each module stands.
    pub fn placements(&self) -> [Placement; 4] {
        self.placements
    }

    /// The shapes and colours, without their places.
    pub fn modules(&self) -> [Module; 4] {
        self.placements.map(Placement::module)
    }

    /// Sends a wave in at `port`.
    pub fn probe(&self, port: Port) -> Signal {
        Signal::answered(port, self.board().answer(port))
    }

    /// The signal of every port, in the order of [`Port::all`].
    pub fn signals(&self) -> [Signal; 32] {
        let signature = self.signature();
        std::array::from_fn(|index| Signal::answered(Port::from_index(index), signature[index]))
    }

    /// Whether all 32 signals agree, so that either field is a right answer for the other.
    pub fn same_signals(&self, other: &Self) -> bool {
        self.signature() == other.signature()
    }

    /// The cells where a wave from `port` meets a module, in order. It runs straight between
    /// them. A return is listed as far as the straight face that sends it back.
    pub fn path(&self, port: Port) -> Vec<Cell> {
        let mut path = Vec::new();
        self.board().follow(Wave::entering(port), |cell| path.push(geometry::cell(cell)));
        path
    }

    pub(crate) fn signature(&self) -> Signature {
        self.board().signature()
    }

    /// The same field, listed as `modules` are.
    pub(crate) fn in_order_of(&self, modules: [Module; 4]) -> Result<Self, Error> {
        let mut placements = self.placements;
        for (slot, module) in modules.into_iter().enumerate() {
            let found = (slot..4).find(|&other| placements[other].module == module);
            placements.swap(slot, found.ok_or(Error::OtherModules)?);
        }
        Ok(Self { placements })
    }

    fn sorted(&self) -> [Placement; 4] {
        let mut placements = self.placements;
        placements.sort();
        placements
    }

    fn board(&self) -> Board {
        let mut board = Board::default();
        for placement in self.placements {
            board.add(placement.footprint(), placement.module.colour());
        }
        board
    }
}

/// Each pair of placements whose boxes overlap, with the cells that they share.
pub(crate) fn overlaps(
    placements: &[Placement],
) -> impl Iterator<Item = (Placement, Placement, u64)> {
    let pairs = placements.iter().enumerate().flat_map(move |(index, &first)| {
        placements[index + 1..].iter().map(move |&second| {
            (first, second, first.footprint().claimed & second.footprint().claimed)
        })
    });
    pairs.filter(|&(_, _, shared)| shared != 0)
}

impl PartialEq for Field {
    fn eq(&self, other: &Self) -> bool {
        self.sorted() == other.sorted()
    }
}

impl std::hash::Hash for Field {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.sorted().hash(state);
    }
}

impl From<Field> for [Placement; 4] {
    fn from(field: Field) -> Self {
        field.placements
    }
}

impl TryFrom<[Placement; 4]> for Field {
    type Error = Error;

    fn try_from(placements: [Placement; 4]) -> Result<Self, Error> {
        Self::new(placements)
    }
}
