//! Ports, the colours of waves, and signals.

use crate::Error;
use crate::geometry::SIZE;
use crate::names::{named, serde_as_text};
use quadrille_grid::{Cell, Dir, Edge};
use std::fmt;
use std::str::FromStr;

pub(crate) const PORTS: usize = 4 * SIZE;
const SIDES: [char; 4] = ['T', 'B', 'L', 'R'];

/// One of the 32 places on the edge where a wave enters or leaves, such as `T6`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Port(u8);

impl Port {
    /// Every port, in the order T1-T8, B1-B8, L1-L8, R1-R8.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..PORTS).map(Self::from_index)
    }

    /// Its place in [`Port::all`], from 0 to 31.
    pub fn index(self) -> usize {
        usize::from(self.0) % PORTS
    }

    pub(crate) fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) fn on(side: usize, offset: usize) -> Self {
        Self::from_index(side * SIZE + offset)
    }

    /// 0 to 3 for top, bottom, left and right.
    pub(crate) fn side_index(self) -> usize {
        self.index() / SIZE
    }

    /// The side of the field that it is on.
    pub fn side(self) -> Dir {
        [Dir::Up, Dir::Down, Dir::Left, Dir::Right][self.side_index()]
    }

    /// The first cell that a wave from here enters.
    pub fn cell(self) -> Cell {
        match self.side() {
            Dir::Up => Cell::new(0, self.offset()),
            Dir::Down => Cell::new(SIZE - 1, self.offset()),
            Dir::Left => Cell::new(self.offset(), 0),
            Dir::Right => Cell::new(self.offset(), SIZE - 1),
        }
    }

    /// Its piece of the frame.
    pub fn edge(self) -> Edge {
        Edge::of(self.cell(), self.side())
    }

    /// The port on a piece of the frame; `None` for any other edge.
    pub fn at(edge: Edge) -> Option<Self> {
        Self::all().find(|port| port.edge() == edge)
    }

    /// The column that a top or bottom port looks along, or the row of the others, from 0.
    pub(crate) fn offset(self) -> usize {
        self.index() % SIZE
    }
}

impl fmt::Display for Port {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", SIDES[self.side_index()], self.offset() + 1)
    }
}

impl fmt::Debug for Port {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Port {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if let &[letter, digit @ b'1'..=b'8'] = text.trim().as_bytes()
            && let letter = char::from(letter.to_ascii_uppercase())
            && let Some(side) = SIDES.iter().position(|&side| side == letter)
        {
            return Ok(Self::on(side, usize::from(digit - b'1')));
        }
        Err(Error::UnknownPort(text.to_owned()))
    }
}
serde_as_text!(Port);

// In this order a tint's discriminant has one bit each for red, blue and yellow.
named! {
    /// The colour of a wave: the mix of the modules that it touched.
    Tint as "wave colour" {
        /// It touched nothing, or only white modules.
        White = "white" | "blanc" | "blanche",
        /// Red alone.
        Red = "red" | "rouge",
        /// Blue alone.
        Blue = "blue" | "bleu" | "bleue",
        /// Red and blue.
        Violet = "violet" | "violette",
        /// Yellow alone.
        Yellow = "yellow" | "jaune",
        /// Red and yellow.
        Orange = "orange",
        /// Blue and yellow.
        Green = "green" | "vert" | "verte",
        /// Red, blue and yellow.
        Black = "black" | "noir" | "noire",
    }
}

/// Where a wave left and its tint, packed into a byte so that a field's 32 compare at once.
pub(crate) type Answer = u8;

/// The answer at every port. Fields of one class have the same signature.
pub(crate) type Signature = [Answer; PORTS];

pub(crate) fn answer(exit: Port, tint_bits: u8) -> Answer {
    exit.0 << 3 | tint_bits
}

/// What a probe tells: where the wave entered, where it left and its colour, such as `T6 L3 blue`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Signal {
    entry: Port,
    pub(crate) answer: Answer,
}

impl Signal {
    /// The signal of a wave from `entry` to `exit`.
    pub fn new(entry: Port, exit: Port, tint: Tint) -> Self {
        Self::answered(entry, answer(exit, tint as u8))
    }

    pub(crate) fn answered(entry: Port, answer: Answer) -> Self {
        Self { entry, answer }
    }

    /// Where the wave entered.
    pub fn entry(self) -> Port {
        self.entry
    }

    /// Where the wave left.
    pub fn exit(self) -> Port {
        Port(self.answer >> 3)
    }

    /// The colour that it left with.
    pub fn tint(self) -> Tint {
        Tint::ALL[usize::from(self.answer & 7)]
    }

    /// Whether the wave came back to where it entered.
    pub fn is_return(self) -> bool {
        self.entry == self.exit()
    }

    /// Whether the wave left by the port that faces its entry.
    pub(crate) fn goes_across(self) -> bool {
        self.exit() == Port::on(self.entry.side_index() ^ 1, self.entry.offset())
    }

    /// The same signal, seen from its other end.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self::new(self.exit(), self.entry, self.tint())
    }

    /// One spelling for a signal and its reverse.
    pub(crate) fn undirected(self) -> Self {
        self.min(self.reversed())
    }
}

impl fmt::Display for Signal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.entry, self.exit(), self.tint())
    }
}

impl fmt::Debug for Signal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Signal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let is_return =
            |word: &str| ["return", "retour"].iter().any(|it| it.eq_ignore_ascii_case(word));
        let (entry, exit, tint) = match text.split_whitespace().collect::<Vec<_>>()[..] {
            [entry, word, tint] | [entry, tint, word] if is_return(word) => (entry, entry, tint),
            [entry, exit, tint] => {
                return Ok(Self::new(entry.parse()?, exit.parse()?, tint.parse()?));
            }
            // As a game lists it.
            [entry, exit, tint, word] if is_return(word) && entry.eq_ignore_ascii_case(exit) => {
                (entry, exit, tint)
            }
            _ => return Err(Error::NotASignal(text.to_owned())),
        };
        Ok(Self::new(entry.parse()?, exit.parse()?, tint.trim_end_matches(',').parse()?))
    }
}
serde_as_text!(Signal);
