use crate::names::serde_as_text;
use crate::{Advice, Colour, Error, Facing, Field, Module, Placement, Port};
use quadrille_core::Notation;
use quadrille_grid::Cell;
use std::fmt;
use std::str::FromStr;

/// One thing that a player does.
///
/// A `slot` is a module's index in [`Knowledge::modules`](crate::Knowledge::modules). In text
/// it counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Send a wave in: `probe T4`. Final.
    Probe(Port),
    /// Put a module on the board, or move it: `place 1 r2c2 horizontal`.
    Place {
        /// Which module.
        slot: usize,
        /// The top left cell of its box.
        at: Cell,
        /// Which way it is turned; `None` for a diamond.
        facing: Option<Facing>,
    },
    /// Give the module in a slot a quarter turn clockwise: `turn 1`.
    Turn(usize),
    /// Take the module in a slot off the board: `remove 1`.
    Remove(usize),
    /// Claim that this is the field: `submit red bar r2c2 horizontal, blue diamond r3c6, …`.
    /// Final. [`State::submission`](crate::State::submission) makes it from the board.
    Submit(Field),
    /// End the game and reveal the field: `give up`. Final.
    GiveUp,
}

impl Notation for Move {
    fn is_final(&self) -> bool {
        matches!(self, Self::Probe(_) | Self::Submit(_) | Self::GiveUp)
    }
}

impl From<Advice> for Move {
    fn from(advice: Advice) -> Self {
        match advice {
            Advice::Probe(port) => Self::Probe(port),
            Advice::Submit(field) => Self::Submit(field),
        }
    }
}

fn position(at: Cell, facing: Option<Facing>) -> String {
    facing.map_or_else(|| at.to_string(), |facing| format!("{at} {facing}"))
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = |slot: usize| slot.saturating_add(1);
        match *self {
            Self::Probe(port) => write!(f, "probe {port}"),
            Self::Place { slot, at, facing } => {
                write!(f, "place {} {}", number(slot), position(at, facing))
            }
            Self::Turn(slot) => write!(f, "turn {}", number(slot)),
            Self::Remove(slot) => write!(f, "remove {}", number(slot)),
            Self::Submit(field) => {
                let written =
                    |p: Placement| format!("{} {}", p.module, position(p.at(), p.facing()));
                write!(f, "submit {}", field.placements().map(written).join(", "))
            }
            Self::GiveUp => f.write_str("give up"),
        }
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let malformed = || Error::NotAMove(text.to_owned());
        let slot = |word: &str| match word.parse() {
            Ok(number @ 1..=4usize) => Ok(number - 1),
            _ => Err(malformed()),
        };
        let position = |words: &[&str]| {
            let [at, facing @ ..] = words else { return Err(malformed()) };
            let facing = (!facing.is_empty()).then(|| facing.join(" ").parse()).transpose()?;
            Ok((at.parse().map_err(|_| malformed())?, facing))
        };
        let placement = |words: &[&str]| {
            let cell = words.iter().position(|word| word.parse::<Cell>().is_ok());
            let (name, rest) = words.split_at(cell.ok_or_else(malformed)?);
            let (at, facing) = position(rest)?;
            let name: Vec<&str> = name.iter().flat_map(|word| word.split('-')).collect();
            let module = match name[..] {
                // French puts the colour last.
                [ref shape @ .., colour]
                    if !shape.is_empty() && colour.parse::<Colour>().is_ok() =>
                {
                    Module::new(shape.join("-").parse()?, colour.parse()?)
                }
                [colour, ref shape @ ..] if !shape.is_empty() => {
                    Module::new(shape.join("-").parse()?, colour.parse()?)
                }
                _ => return Err(malformed()),
            };
            module.place(at, facing)
        };
        let spaced = text.to_lowercase().replace(',', " , ");
        match spaced.split_whitespace().collect::<Vec<_>>()[..] {
            ["probe", port] => Ok(Self::Probe(port.to_uppercase().parse()?)),
            ["place", number, ref rest @ ..] => {
                let (at, facing) = position(rest)?;
                Ok(Self::Place { slot: slot(number)?, at, facing })
            }
            ["turn", number] => slot(number).map(Self::Turn),
            ["remove", number] => slot(number).map(Self::Remove),
            ["submit", ref rest @ ..] => {
                let placements = rest.split(|&word| word == ",").map(placement);
                let placements = placements.collect::<Result<Vec<_>, _>>()?;
                Field::new(placements.try_into().map_err(|_| malformed())?).map(Self::Submit)
            }
            ["give", "up"] | ["give-up"] => Ok(Self::GiveUp),
            _ => Err(malformed()),
        }
    }
}
serde_as_text!(Move);
