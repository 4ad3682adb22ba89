//! Many fields at once: some modules placed, and a set of spots for each of the others.

use crate::Module;
use crate::geometry::{self, Geometry, Spot, Spots, bits};
use crate::wave::Board;
use std::ops::ControlFlow;

/// The four modules of a game, with their tables at hand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Kit {
    pub(crate) modules: [Module; 4],
    pub(crate) geometry: [&'static Geometry; 4],
    /// For each slot, the other slots that hold an identical module.
    twins: [u64; 4],
}

impl Kit {
    pub(crate) fn new(modules: [Module; 4]) -> Self {
        let twins = std::array::from_fn(|slot| {
            let twins = (0..4).filter(|&other| other != slot && modules[other] == modules[slot]);
            twins.fold(0, |mask, other| mask | 1 << other)
        });
        Self { modules, geometry: modules.map(|module| geometry::of(module.shape())), twins }
    }

    pub(crate) fn board(&self, spots: [Spot; 4]) -> Board {
        let mut board = Board::default();
        for (slot, spot) in spots.into_iter().enumerate() {
            self.add(&mut board, slot, spot);
        }
        board
    }

    pub(crate) fn add(&self, board: &mut Board, slot: usize, spot: Spot) {
        board.add(self.geometry[slot].footprint(spot), self.modules[slot].colour());
    }
}

/// The fields in which each free module takes one of its options and no two overlap.
///
/// Free twins always have the same options, and take them in ascending order, so that swapping
/// them does not make another field.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bundle {
    /// Meaningful for the slots that are not free.
    pub(crate) spots: [Spot; 4],
    /// Meaningful for the free slots.
    pub(crate) options: [Spots; 4],
    pub(crate) free: u64,
}

impl Bundle {
    pub(crate) fn everything(kit: &Kit) -> Self {
        let options = kit.geometry.map(|geometry| geometry.legal);
        Self { spots: Default::default(), options, free: 0b1111 }
    }

    /// The free slots, with one standing for all its twins.
    pub(crate) fn distinct_free(&self, kit: &Kit) -> impl Iterator<Item = usize> {
        let free = self.free;
        bits(free).filter(move |&slot| kit.twins[slot] & free & ((1 << slot) - 1) == 0)
    }

    /// Places a module, and leaves its twins free to stand anywhere else.
    #[inline]
    pub(crate) fn place(&self, kit: &Kit, slot: usize, spot: Spot) -> Self {
        let shape = kit.modules[slot].shape();
        let mut placed = *self;
        placed.spots[slot] = spot;
        placed.free &= !(1 << slot);
        for (options, geometry) in placed.options.iter_mut().zip(kit.geometry) {
            *options = options.without(geometry.overlapped_by(shape, spot));
        }
        placed
    }

    /// Keeps the free modules off `cell`.
    pub(crate) fn clear(&mut self, kit: &Kit, cell: usize) {
        for (options, geometry) in self.options.iter_mut().zip(kit.geometry) {
            *options = options.without(&geometry.covering[cell]);
        }
    }

    /// Whether a free module has nowhere left to stand.
    pub(crate) fn is_stuck(&self) -> bool {
        bits(self.free).any(|slot| self.options[slot].is_empty())
    }

    /// Places the first free module, so that its twins must come after it.
    #[inline]
    fn place_in_order(&self, kit: &Kit, slot: usize, spot: Spot) -> Self {
        let mut placed = self.place(kit, slot, spot);
        for twin in bits(kit.twins[slot] & placed.free) {
            placed.options[twin] = placed.options[twin].without(&Spots::before(spot));
        }
        placed
    }

    /// Visits every field once, in runs that differ only in their last module.
    pub(crate) fn runs<B>(
        &self,
        kit: &Kit,
        visit: &mut impl FnMut(Run) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let slot = self.free.trailing_zeros() as usize % 4;
        let (spots, options) = (self.spots, self.options[slot]);
        match self.free.count_ones() {
            0 => visit(Run { spots, slot, options: Spots::only(spots[slot]) }),
            1 => visit(Run { spots, slot, options }),
            2 => {
                // The innermost loop, so it narrows only the one set that is left.
                let (shape, last) = (kit.modules[slot].shape(), self.free.ilog2() as usize);
                let mut run = Run { spots, slot: last, options };
                for spot in options {
                    let overlapped = kit.geometry[last].overlapped_by(shape, spot);
                    run.spots[slot] = spot;
                    run.options = self.options[last].without(overlapped);
                    if kit.twins[slot] >> last & 1 == 1 {
                        run.options = run.options.without(&Spots::before(spot));
                    }
                    visit(run)?;
                }
                ControlFlow::Continue(())
            }
            _ => { options }
                .try_for_each(|spot| self.place_in_order(kit, slot, spot).runs(kit, visit)),
        }
    }

    pub(crate) fn count(&self, kit: &Kit) -> u64 {
        let mut count = 0;
        let _ = self.runs(kit, &mut |run| {
            count += run.options.len();
            ControlFlow::<()>::Continue(())
        });
        count
    }
}

/// The fields that have three modules on `spots` and the one of `slot` on any of `options`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    spots: [Spot; 4],
    slot: usize,
    pub(crate) options: Spots,
}

impl Run {
    pub(crate) fn with(mut self, spot: Spot) -> [Spot; 4] {
        self.spots[self.slot] = spot;
        self.spots
    }
}
