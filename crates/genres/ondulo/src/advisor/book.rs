//! The opening book: probes for the usual modules while too many fields fit to look far ahead.
//!
//! `examples/opening_book.rs` writes it. A line is the white module's shape, the signals and
//! the port to probe, with red, blue and yellow given to the other shapes in their order. One
//! line serves all six ways to swap those colours and all eight ways to turn the field.

use crate::{Colour, Knowledge, Port, Shape, Signal, Tint};
use quadrille_grid::Symmetry;
use std::collections::BTreeMap;
use std::sync::LazyLock;

type Position = (Shape, Vec<Signal>);

const LINES: &str = include_str!("book.txt");

static BOOK: LazyLock<BTreeMap<Position, Port>> =
    LazyLock::new(|| LINES.lines().filter_map(parse).collect());

fn parse(line: &str) -> Option<(Position, Port)> {
    let mut parts = line.split(';');
    let (white, port) = (parts.next()?.parse().ok()?, parts.next_back()?.parse().ok()?);
    let signals = parts.map(str::parse).collect::<Result<Vec<_>, _>>().ok()?;
    Some((position(white, signals), port))
}

fn position(white: Shape, signals: impl IntoIterator<Item = Signal>) -> Position {
    let mut signals: Vec<_> = signals.into_iter().map(Signal::undirected).collect();
    signals.sort();
    (white, signals)
}

/// The book's probe, if it has one.
pub(super) fn probe(knowledge: &Knowledge) -> Option<Port> {
    let mut modules = knowledge.modules();
    modules.sort();
    let has = |colour: &Colour| modules.iter().any(|module| module.colour() == *colour);
    if modules.map(|module| module.shape()) != Shape::ALL || !Colour::ALL.iter().all(has) {
        return None;
    }
    let white = modules.iter().find(|module| module.colour() == Colour::White)?.shape();
    let tints =
        modules.iter().map(|module| module.colour().tint() as usize).filter(|&bit| bit != 0);
    let recoloured = |tint: Tint| {
        let touched = tints.clone().enumerate().filter(|(_, bit)| tint as usize & bit != 0);
        Tint::ALL[touched.map(|(place, _)| 1 << place).sum::<usize>()]
    };
    Symmetry::all().find_map(|symmetry| {
        let signals = knowledge.signals().iter().map(|signal| {
            Signal::new(signal.entry(), signal.exit(), recoloured(signal.tint()))
                .transformed(symmetry)
        });
        let probe = *BOOK.get(&position(white, signals))?;
        Port::all().find(|port| port.transformed(symmetry) == probe)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Field, Module};

    #[test]
    fn every_line_is_read_and_probes_an_open_port() {
        for line in LINES.lines() {
            let ((_, signals), port) = parse(line).expect(line);
            assert!(signals.iter().all(|known| known.entry() != port && known.exit() != port));
        }
        assert!(Shape::ALL.iter().all(|&white| BOOK.contains_key(&(white, Vec::new()))));
    }

    /// Turned or recoloured, an opening must split the fields just as it does in the book.
    #[test]
    fn the_book_follows_turns_and_colours() {
        let sizes = |knowledge: &Knowledge| {
            let outcomes = knowledge.outcomes(probe(knowledge)?);
            let mut sizes: Vec<u64> = outcomes.into_iter().map(|(_, fields)| fields).collect();
            sizes.sort();
            Some(sizes)
        };
        let opened = |field: Field, symmetry| {
            let blank = Knowledge::new(field.modules());
            blank.with_signals([field.probe(probe(&blank).unwrap()).transformed(symmetry)])
        };
        let mut compared = 0;
        for (seed, symmetry) in (0..16).zip(Symmetry::all().cycle()) {
            let field = Field::random(seed);
            let recoloured = field.placements().map(|mut placement| {
                let colour = [Colour::Yellow, Colour::Red, Colour::Blue, Colour::White];
                let module = placement.module;
                placement.module = Module::new(module.shape(), colour[module.colour() as usize]);
                placement
            });
            let expected = sizes(&opened(field, Symmetry::IDENTITY));
            assert_eq!(sizes(&opened(Field::new(recoloured).unwrap(), symmetry)), expected);
            compared += usize::from(expected.is_some());
        }
        assert!(compared > 8);
    }
}
