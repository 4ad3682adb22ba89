//! The solved example that goes with a genre's rules.

use quadrille_engine::Limits;
use quadrille_grid::Size;
use quadrille_tutor::Difficulty;

use super::printable::{Printable, printable};
use crate::AnyGenre;
use crate::jobs::{GenerateOptions, Reply, Source, generate, seeds};

const MOST_TRIES: usize = 8;

/// The example of the genre's manual, or a new one if that would give one of `puzzles` away.
pub(super) fn unlike(
    genre: AnyGenre,
    puzzles: &[Reply<Printable>],
    limits: &Limits<'_>,
) -> Option<Printable> {
    let read = |text: &str| {
        let source = Source::new("example.toml", text).with_genre(genre);
        let example = printable(&source, &limits.restarted(limits.timeout())).ok()?.into_result();
        example.solution.is_some().then_some(example)
    };
    let is_new = |example: &Printable| {
        let is_same = |it: &Reply<Printable>| {
            it.genre.info() == genre.info()
                && (it.fingerprint == example.fingerprint || it.answer == example.answer)
        };
        !puzzles.iter().any(is_same)
    };
    let usual = read(genre.example()?)?;
    if is_new(&usual) {
        return Some(usual);
    }
    let size: Size = usual.solution.as_ref()?.scene().size();
    let made = seeds(1).take(MOST_TRIES).enumerate().filter_map(|(attempt, seed)| {
        // Small and easy if it can be, and else whatever the genre makes.
        let is_choosy = attempt < MOST_TRIES / 2;
        let options = GenerateOptions::new(seed)
            .with_size(is_choosy.then_some(size))
            .with_difficulty(is_choosy.then_some(Difficulty::Easy))
            .with_paper(usual.puzzle.as_pencil().is_none());
        read(&generate(genre, &options, &limits.restarted(limits.timeout())).ok()?.to_toml())
    });
    made.into_iter().find(is_new)
}
