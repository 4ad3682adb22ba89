//! Ondulo as a genre that is chosen at run time.

use std::hash::BuildHasher;

use quadrille_core::Genre;
use quadrille_grid::Symmetry;
use quadrille_ondulo::Ondulo;

use crate::{AnyGenre, AnyPuzzle};

pub(crate) const GENRE: AnyGenre = AnyGenre::new(Ondulo::INFO, |reader| {
    let puzzle = reader.puzzle::<Ondulo>()?;
    // Its `solution` is no board, so it stays in the document, but its faults count now.
    puzzle.read_solution(reader);
    Some((AnyPuzzle::Ondulo(puzzle), None))
});

#[cfg(feature = "jobs")]
pub(crate) fn is_ondulo(genre: AnyGenre) -> bool {
    genre.info() == GENRE.info()
}

/// The same whatever the order of the modules and signals, and however the field is turned.
pub(crate) fn fingerprint(puzzle: &Ondulo) -> u64 {
    let hash = |symmetry| {
        let puzzle = puzzle.transformed(symmetry);
        let mut modules = puzzle.given().modules();
        modules.sort();
        let signals = puzzle.given().signals().iter().map(|&signal| signal.min(signal.reversed()));
        let signals: std::collections::BTreeSet<_> = signals.collect();
        let hidden = puzzle.field().filter(|_| puzzle.is_hidden());
        foldhash::quality::FixedState::default().hash_one((modules, signals, hidden))
    };
    Symmetry::all().map(hash).min().unwrap_or_default()
}
