//! Telling what kind of attempt a text is. Each family of genres reads the moves for itself.

use quadrille_core::{Document, Problem};
use quadrille_formats::{Format, decode};

use super::load::{Loaded, Solution};
use super::origin::Origin;
use super::reply::Refusal;
use super::source::{Content, Source};

pub(super) const ANOTHER_PUZZLE: &str = "this is an attempt at another puzzle";

#[derive(Debug)]
pub(crate) enum Attempt {
    /// A layer, moves, or both.
    Text(Origin, String),
    /// A saved game, a pzprv3 file, or a puzzle file with an answer.
    File(Box<Loaded>),
}

impl Attempt {
    pub(super) fn read(source: &Source, puzzle: &Loaded) -> Result<Attempt, Refusal> {
        if let Content::File(bytes) = &source.content {
            let text = decode(bytes);
            let format = Format::detect(&text, None);
            if !matches!(format, Format::PuzzleFile | Format::Collection | Format::Pzprv3) {
                if text.len() > Document::MAX_BYTES {
                    let problem = Problem::new("the attempt is longer than the limit of 4 MiB");
                    return Err(Refusal::invalid(&source.origin, problem));
                }
                return Ok(Attempt::Text(source.origin.clone(), text.into_owned()));
            }
        }
        let source = source.clone().with_extra_genres(&[puzzle.file.genre()]);
        match Loaded::new(&source, Solution::Read) {
            Ok(loaded) => Ok(Attempt::File(Box::new(loaded))),
            Err(refused) => Err(refused.into_result()),
        }
    }
}
