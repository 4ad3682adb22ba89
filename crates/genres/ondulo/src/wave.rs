//! How a wave travels among modules.

use crate::geometry::{CELLS, Footprint, SIZE};
use crate::signal::{Answer, PORTS, Signature, answer};
use crate::{Colour, Port};

// A heading has the index of the side that the wave comes from. So flipping the low bit
// reverses it, and flipping the high bit turns it as a falling diagonal does.
const DOWN: usize = 0;
const UP: usize = 1;
const RIGHT: usize = 2;
const LEFT: usize = 3;

/// For each heading and cell, the cells beyond it as far as the edge.
static BEYOND: [[u64; CELLS]; 4] = {
    let mut beyond = [[0; CELLS]; 4];
    let mut cell = 0;
    while cell < CELLS {
        let (row, column) = (0xff << (cell / SIZE * SIZE), 0x0101_0101_0101_0101 << (cell % SIZE));
        let before: u64 = (1 << cell) - 1;
        let after = !before << 1;
        beyond[DOWN][cell] = column & after;
        beyond[UP][cell] = column & before;
        beyond[RIGHT][cell] = row & after;
        beyond[LEFT][cell] = row & before;
        cell += 1;
    }
    beyond
};

/// A wave on its way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wave {
    entry: Port,
    heading: usize,
    /// A cell of the row or column that it runs along.
    from: usize,
    /// The cells that it has yet to cross on this heading.
    ahead: u64,
    touched: u64,
}

impl Wave {
    pub(crate) fn entering(entry: Port) -> Self {
        let (heading, offset) = (entry.side_index(), entry.offset());
        let from =
            [offset, CELLS - SIZE + offset, offset * SIZE, offset * SIZE + SIZE - 1][heading];
        Self { entry, heading, from, ahead: BEYOND[heading][from] | 1 << from, touched: 0 }
    }

    /// The first of `cells` that lies ahead.
    pub(crate) fn first_of(&self, cells: u64) -> Option<usize> {
        let ahead = self.ahead & cells;
        let last = ahead.checked_ilog2()?;
        Some(if self.heading & 1 == 0 { ahead.trailing_zeros() } else { last } as usize)
    }

    /// Goes straight through `cell`.
    pub(crate) fn cross(&mut self, cell: usize) {
        self.ahead = BEYOND[self.heading][cell];
    }

    /// The port straight ahead.
    pub(crate) fn exit(&self) -> Port {
        let offset = if self.heading < RIGHT { self.from % SIZE } else { self.from / SIZE };
        Port::on(self.heading ^ 1, offset)
    }

    pub(crate) fn entry(&self) -> Port {
        self.entry
    }
}

/// Modules as a wave meets them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Board {
    pub(crate) covered: u64,
    /// For each heading, the cells that show it a slanted face.
    slanted: [u64; 4],
    /// The cells whose slanted face is the rising diagonal.
    rising: u64,
    /// The cells of red, blue, yellow and white modules.
    coloured: [u64; 4],
}

impl Board {
    pub(crate) fn add(&mut self, footprint: &Footprint, colour: Colour) {
        let [top_left, top_right, bottom_right, bottom_left] = footprint.halves;
        self.covered |= footprint.covered;
        self.slanted[DOWN] |= bottom_left | bottom_right;
        self.slanted[UP] |= top_left | top_right;
        self.slanted[RIGHT] |= top_right | bottom_right;
        self.slanted[LEFT] |= top_left | bottom_left;
        self.rising |= top_left | bottom_right;
        self.coloured[colour as usize] |= footprint.covered;
    }

    /// Turns the wave at a covered `cell`, or says `false` if a straight face sends it back.
    /// On its way back it meets nothing new, so it need not be followed.
    pub(crate) fn deflect(&self, wave: &mut Wave, cell: usize) -> bool {
        wave.touched |= 1 << cell;
        if self.slanted[wave.heading % 4] >> cell & 1 == 0 {
            return false;
        }
        wave.heading = (wave.heading ^ 2 ^ (self.rising >> cell & 1) as usize) % 4;
        wave.from = cell;
        wave.cross(cell);
        true
    }

    pub(crate) fn answer_at(&self, wave: &Wave, exit: Port) -> Answer {
        let bit = |colour: usize| u8::from(self.coloured[colour] & wave.touched != 0) << colour;
        answer(exit, bit(0) | bit(1) | bit(2))
    }

    /// Follows a wave to its end, and names each cell where it meets a module.
    pub(crate) fn follow(&self, mut wave: Wave, mut meet: impl FnMut(usize)) -> Answer {
        while let Some(cell) = wave.first_of(self.covered) {
            meet(cell);
            if !self.deflect(&mut wave, cell) {
                return self.answer_at(&wave, wave.entry);
            }
        }
        self.answer_at(&wave, wave.exit())
    }

    pub(crate) fn answer(&self, entry: Port) -> Answer {
        self.follow(Wave::entering(entry), |_| {})
    }

    pub(crate) fn signature(&self) -> Signature {
        let mut signature = [0; PORTS];
        for port in Port::all() {
            signature[port.index()] = self.answer(port);
        }
        signature
    }
}
