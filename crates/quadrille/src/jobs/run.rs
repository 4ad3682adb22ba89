//! The jobs: each reads its source, hands the puzzle to its family, and wraps up the result.

use quadrille_engine::Limits;
use quadrille_engine::propose::Dice;

use super::attempt::Attempt;
use super::family::{Family, family};
use super::load::{self, Loaded, Solution};
use super::options::{
    DrawOptions, ExplainOptions, GenerateOptions, HintOptions, SolveOptions, Target, VerifyOptions,
};
use super::reply::{JobOutput, JobResult, Refusal};
use super::results::checked::Checked;
use super::results::converted::Converted;
use super::results::drawn::Drawn;
use super::results::explained::Explained;
use super::results::generated::{GenerateFailure, NewPuzzle};
use super::results::hinted::Hinted;
use super::results::opened::Opened;
use super::results::rules::Rules;
use super::results::solved::Solved;
use super::results::techniques::TechniqueList;
use super::results::values::timed;
use super::results::verified::Verified;
use super::source::Source;
use crate::{AnyGenre, AnyPencil, AnyState, PuzzleFile};

fn run<T: JobOutput>(
    source: &Source,
    solution: Solution,
    job: impl FnOnce(&dyn Family, &Loaded) -> Result<T, Refusal>,
) -> JobResult<T> {
    load::run(source, solution, |loaded| job(family(loaded.file.puzzle()), loaded))
}

/// Reads a puzzle, for a [`Session`](crate::session::Session) or for the typed API.
///
/// # Errors
/// If the source is invalid, or the limits have been reached.
pub fn open(source: &Source, limits: &Limits<'_>) -> JobResult<Opened> {
    let Loaded { header, file, marks } = Loaded::new(source, Solution::Read)?;
    match Refusal::unless_in_time(limits) {
        Ok(()) => Ok(header.reply(Opened { file, marks })),
        Err(refusal) => Err(header.refuse(refusal)),
    }
}

/// Finds a solution, and says whether it is the only one. The file's own `solution` is never read.
///
/// # Errors
/// If the source is invalid. Reaching a limit is a verdict.
pub fn solve(source: &Source, options: &SolveOptions, limits: &Limits<'_>) -> JobResult<Solved> {
    run(source, Solution::Withhold, |puzzle, _| {
        let (solved, ms) = timed(limits, || puzzle.solve(options, limits));
        Ok(Solved { ms, ..solved })
    })
}

/// Judges a puzzle as an editor would: it must have exactly one solution, and the author's, if the
/// file has one, must be that one. Pass the replies of a batch to [`Duplicates`](super::Duplicates).
///
/// The diagnosis, the search for redundant clues and the rating each start the timeout of `limits`
/// again. None of them changes the verdict.
///
/// # Errors
/// If the source is invalid. Reaching a limit is a verdict.
pub fn verify(
    source: &Source,
    options: &VerifyOptions,
    limits: &Limits<'_>,
) -> JobResult<Verified> {
    run(source, Solution::Read, |puzzle, loaded| {
        let mut verified = puzzle.verify(loaded, options, limits);
        verified.fingerprint = loaded.file.puzzle().fingerprint();
        let passes = verified.judgement().passes();
        if passes && options.redundant {
            verified.set_redundant(puzzle.redundant(&limits.restarted(limits.timeout())));
        }
        if passes && options.rate {
            verified.set_rating(puzzle.rate(&limits.restarted(limits.timeout())));
        }
        Ok(verified)
    })
}

fn progress(
    puzzle: &dyn Family,
    loaded: &Loaded,
    attempt: Option<&Source>,
    limits: &Limits<'_>,
) -> Result<Option<AnyState>, Refusal> {
    let attempt = attempt.map(|source| Attempt::read(source, loaded)).transpose()?;
    puzzle.progress(loaded, attempt, limits)
}

/// Judges an attempt by the rules alone. An attempt is marks or moves as text, a saved game, or a
/// file with an answer. Without one, it judges the marks or the answer of the puzzle's own file.
///
/// # Errors
/// If the source or the attempt is invalid, there is nothing to judge, or the limits are reached.
pub fn check(source: &Source, attempt: Option<&Source>, limits: &Limits<'_>) -> JobResult<Checked> {
    let solution = if attempt.is_some() { Solution::Withhold } else { Solution::Read };
    run(source, solution, |puzzle, loaded| {
        let progress = progress(puzzle, loaded, attempt, limits)?;
        Refusal::unless_in_time(limits)?;
        puzzle.check(loaded, progress.as_ref())
    })
}

/// Points at the mistakes of an attempt, or else gives the next step and its reason. Without an
/// attempt, it starts from the marks of the puzzle's own file, or from the blank puzzle.
///
/// # Errors
/// If the source or the attempt is invalid, there is no solution, or the limits are reached.
pub fn hint(
    source: &Source,
    attempt: Option<&Source>,
    options: &HintOptions,
    limits: &Limits<'_>,
) -> JobResult<Hinted> {
    run(source, Solution::Withhold, |puzzle, loaded| {
        puzzle.hint(progress(puzzle, loaded, attempt, limits)?.as_ref(), options, limits)
    })
}

/// Solves step by step, and rates the difficulty. A saved game of Ondulo is reviewed instead.
///
/// # Errors
/// If the source is invalid, there is no solution to lead to, or the limits are reached.
pub fn explain(
    source: &Source,
    options: &ExplainOptions,
    limits: &Limits<'_>,
) -> JobResult<Explained> {
    run(source, Solution::Withhold, |puzzle, loaded| puzzle.explain(loaded, options, limits))
}

/// Draws a puzzle or its solution: as text or SVG, and with the `print` feature as PDF or PNG.
///
/// # Errors
/// If the source is invalid. If no solution is found within the limits, the result has no picture.
pub fn draw(source: &Source, options: &DrawOptions, limits: &Limits<'_>) -> JobResult<Drawn> {
    let solution = if options.solution { Solution::Read } else { Solution::Withhold };
    run(source, solution, |puzzle, loaded| {
        let title = loaded.header.origin.title();
        let genre = loaded.file.genre().info().name();
        let drawn = puzzle.depict(loaded, options.solution, limits)?;
        drawn.rendered(options, genre, title).map_err(|cause| loaded.refuse(cause))
    })
}

/// Rewrites a puzzle in another format.
///
/// # Errors
/// If the source is invalid, the format cannot hold the puzzle, or the limits have been reached.
pub fn convert(source: &Source, target: Target, limits: &Limits<'_>) -> JobResult<Converted> {
    let solution = if target == Target::Link { Solution::Withhold } else { Solution::Read };
    run(source, solution, |_, loaded| {
        Refusal::unless_in_time(limits)?;
        Converted::new(loaded, target, limits)
    })
}

/// Makes a new puzzle that has exactly one solution.
///
/// # Errors
/// If the genre does not take the options, or they cannot be met within the limits.
pub fn generate(
    genre: AnyGenre,
    options: &GenerateOptions,
    limits: &Limits<'_>,
) -> Result<NewPuzzle, GenerateFailure> {
    #[cfg(feature = "ondulo")]
    if crate::any_ondulo::is_ondulo(genre) {
        return generate_in::<quadrille_ondulo::Ondulo>(genre, options, limits);
    }
    generate_in::<AnyPencil>(genre, options, limits)
}

fn generate_in<F: Family>(
    genre: AnyGenre,
    options: &GenerateOptions,
    limits: &Limits<'_>,
) -> Result<NewPuzzle, GenerateFailure> {
    F::check_options(options).map_err(GenerateFailure::refused)?;
    let made = F::generate(genre, options, limits)
        .map_err(|cause| GenerateFailure::new(genre, options, cause, limits))?;
    Ok(NewPuzzle::new(made, options))
}

/// Endless seeds for a set of puzzles, starting with `first`. They do not simply count up, or the
/// sets of neighbouring seeds would share most of their puzzles.
pub fn seeds(first: u64) -> impl Iterator<Item = u64> + Send {
    let mut dice = Dice::new(!first);
    let mut part = move || dice.below(1_000_000) as u64;
    std::iter::once(first).chain(std::iter::repeat_with(move || part() * 1_000_000 + part()))
}

/// A genre's rules, with the example of its manual.
pub fn rules(genre: AnyGenre) -> Rules {
    let figures = || {
        let document = quadrille_core::Document::parse(genre.example()?).ok()?;
        let file = PuzzleFile::from_document_as(document, genre).ok()?;
        let answer = family(file.puzzle()).given_answer(&file)?;
        let blank = family(file.puzzle()).blank();
        Some(vec![blank.with_caption("Example"), answer.with_caption("Solution")])
    };
    Rules::new(genre, figures().unwrap_or_default())
}

/// A genre's named techniques, each with its level and an example.
pub fn techniques(genre: AnyGenre) -> TechniqueList {
    #[cfg(feature = "ondulo")]
    if crate::any_ondulo::is_ondulo(genre) {
        return TechniqueList::new(genre, quadrille_ondulo::Ondulo::techniques(genre));
    }
    TechniqueList::new(genre, AnyPencil::techniques(genre))
}
