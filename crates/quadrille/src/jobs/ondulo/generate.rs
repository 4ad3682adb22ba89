//! New fields and paper puzzles, at a level if one is wanted.

use quadrille_core::{Document, Genre};
use quadrille_engine::Limits;
use quadrille_generator::GenerateError;
use quadrille_ondulo::{Field, Ondulo};
use quadrille_tutor::Difficulty;

use super::solve::rate;
use super::timing::until_stopped;
use crate::AnyPuzzle;
use crate::jobs::family::Made;
use crate::jobs::options::GenerateOptions;

/// About one field in ten is expert, the rarest difficulty.
const MOST_DRAWS: u64 = 500;

pub(super) fn check_options(options: &GenerateOptions) -> Result<(), &'static str> {
    if options.size.is_some_and(|size| (size.rows(), size.cols()) != (8, 8)) {
        Err("an Ondulo field is always 8x8")
    } else if options.symmetry.is_some() || !options.settings.is_empty() {
        Err("Ondulo takes no --symmetry, --stars or --digits")
    } else if options.rooms.is_some() || options.technique.is_some() {
        Err("Ondulo takes no --rooms or --technique")
    } else if options.daily.is_some() && options.difficulty.is_some() {
        Err("the field of the day is the same for everyone, so its difficulty cannot be chosen")
    } else {
        Ok(())
    }
}

pub(super) fn generate(
    options: &GenerateOptions,
    limits: &Limits<'_>,
) -> Result<Made, GenerateError> {
    let wanted = options.difficulty;
    for draw in 0..MOST_DRAWS {
        let seed = if options.daily.is_some() { 0 } else { options.seed.wrapping_add(draw << 40) };
        let field = options.daily.map_or_else(|| Field::random(seed), Field::daily);
        let puzzle = until_stopped(limits, |stop| {
            if options.paper {
                Ondulo::paper_until(field, seed, fewest_signals(wanted), stop)
            } else {
                Ok(Ondulo::hiding(field))
            }
        })?;
        let rating = (options.rate || wanted.is_some()).then(|| rate(&puzzle, limits));
        let level = rating.transpose()?.map(|rating| rating.difficulty());
        if wanted.is_none() || wanted == level {
            let document = document(&puzzle, field, level, options);
            let puzzle = AnyPuzzle::Ondulo(puzzle);
            return Ok(Made { puzzle, document, flags: flags(options), shortfall: None });
        }
    }
    Err(GenerateError::Impossible(format!("none of {MOST_DRAWS} fields had that difficulty")))
}

/// A paper puzzle is rated by how many signals it has.
pub(super) fn fewest_signals(level: Option<Difficulty>) -> usize {
    match level {
        Some(Difficulty::Easy) => 14,
        Some(Difficulty::Medium) => 10,
        Some(Difficulty::Hard) => 7,
        _ => 0,
    }
}

fn document(
    puzzle: &Ondulo,
    field: Field,
    level: Option<Difficulty>,
    options: &GenerateOptions,
) -> Document {
    let mut document = Document::new(Ondulo::INFO.id());
    if let Some(date) = options.daily {
        document.set("title", format!("Field of the day, {date}"));
        document.set("date", date.to_string());
    }
    if let Some(level) = level {
        document.set("difficulty", level.name());
    }
    puzzle.write(&mut document);
    document.set("solution", field);
    document
}

fn flags(options: &GenerateOptions) -> String {
    let start = match options.daily {
        Some(date) => format!("--daily {date}"),
        None => format!("--seed {}", options.seed),
    };
    let level = options.difficulty.map(|level| format!(" --difficulty {level}"));
    format!("{start}{}{}", level.unwrap_or_default(), if options.paper { " --paper" } else { "" })
}
