//! The job that turns a draft into a puzzle.

mod options;
mod words;

pub use options::CompleteOptions;
use quadrille_core::scene::Highlight;
use quadrille_core::{Document, Problem, ReadError};
use quadrille_engine::Limits;
use quadrille_generator::complete::{self, Completion, Unfinished};

use super::figure::Figure;
use super::load::{self, Solution};
use super::origin::Origin;
use super::reply::{Header, JobResult, Refusal};
use super::results::completed::Completed;
use super::results::generated::NewPuzzle;
use super::source::Source;
use crate::{AnyGenre, PuzzleFile};

/// Turns a draft into a puzzle that has exactly one solution, with as few more clues as it can.
///
/// In a draft, `?` is a clue whose value is to be chosen, or a cell with no region yet. Its clues,
/// its regions and its `solution`, whole or partial, are all kept.
///
/// ```
/// # #[cfg(feature = "nurikabe")] {
/// use quadrille::engine::Limits;
/// use quadrille::jobs::{self, CompleteOptions, Source};
///
/// let draft = Source::from("genre = 'nurikabe'\ngrid = ['3 . . .', '. . . ?', '. . . .', '. . . .']");
/// let completed = jobs::complete(&draft, &CompleteOptions::new(1), &Limits::none())?;
/// assert!(completed.puzzle().document().text("grid").is_some_and(|grid| grid.starts_with('3')));
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the source is invalid or its genre does not take the options. If part of the draft is in the
/// way, which the refusal names. If the limits are reached, or the search gives up.
pub fn complete(
    source: &Source,
    options: &CompleteOptions,
    limits: &Limits<'_>,
) -> JobResult<Completed> {
    let mut header = Header::of(source);
    match run(source, options, limits, &mut header) {
        Ok(completed) => Ok(header.reply(completed)),
        Err(refusal) => Err(header.refuse(refusal)),
    }
}

fn run(
    source: &Source,
    options: &CompleteOptions,
    limits: &Limits<'_>,
    header: &mut Header,
) -> Result<Completed, Refusal> {
    let read = read(source, header);
    let invalid = |error| Refusal::invalid(&header.origin, error);
    let (genre, document, draft) = read.map_err(invalid)?;
    let (completion, is_whole) = complete::complete(&draft, &options.0, limits);
    header.notes.extend(is_whole.map(words::reading).map(Problem::new));
    let completion =
        completion.map_err(|unmet| words::refusal(unmet, options, &header.origin, limits))?;
    if completion.is_hurried {
        header.notes.push(Problem::new(words::HURRIED));
    }
    let file = PuzzleFile::from_document_as(completion.puzzle.clone(), genre)
        .map_err(|error| Refusal::invalid(&header.origin, error))?;
    let cells = |clues: &[(_, String)]| clues.iter().map(|&(cell, _)| cell).collect::<Vec<_>>();
    let kinds = [
        (cells(&completion.added), Highlight::Conclusion, "added"),
        (
            [cells(&completion.chosen), completion.placed.clone()].concat(),
            Highlight::Reason,
            "chosen",
        ),
    ];
    let marked = kinds.into_iter().filter(|(cells, ..)| !cells.is_empty());
    let figure = marked.fold(Figure::blank(file.puzzle()), |figure, (cells, why, meaning)| {
        figure.with_marks(cells, why).with_legend(why, meaning)
    });
    let id = format!("{}-{}", genre.info().id(), options.0.seed);
    let document = finished(document, &completion, &id, options, &header.origin);
    let puzzle = NewPuzzle::completed(file.puzzle().clone(), document, id);
    Ok(Completed { puzzle, sentences: words::changes(&completion), figure })
}

fn read(
    source: &Source,
    header: &mut Header,
) -> Result<(AnyGenre, Document, Unfinished), ReadError> {
    let (document, marks) = load::document(source, Solution::Read, header)?;
    let genre = crate::file::genre_of(&document, &source.genres())?;
    let name = genre.info().name();
    let completer = genre
        .completer
        .ok_or_else(|| Problem::new(format!("a draft of {name} cannot be completed")))?;
    let (draft, warnings) = Unfinished::read(completer, &document)?;
    header.warnings.extend(warnings);
    if marks.is_some() && document.get("solution").is_none() {
        header.warnings.push(Problem::new(
            "the marks on the board are ignored; to keep them, write them as a `solution`",
        ));
    }
    Ok((genre, document, draft))
}

/// The draft's file with the finished puzzle in it.
fn finished(
    mut draft: Document,
    completion: &Completion,
    id: &str,
    options: &CompleteOptions,
    origin: &Origin,
) -> Document {
    // These spoke of the draft, or are written again if they still hold.
    for key in ["difficulty", "game", "solution", "walls"] {
        draft.remove(key);
    }
    // A folder's name is the setter's own affair.
    let name =
        origin.input().rsplit(['/', '\\']).next().filter(|_| !origin.input().contains("://"));
    let source = format!("quadrille complete {} {options}", name.unwrap_or(origin.input()));
    for (key, value) in [("id", id), ("source", &source)] {
        if draft.get(key).is_none() {
            draft.set(key, value);
        }
    }
    if let Some(rating) = completion.rating {
        draft.set("difficulty", rating.difficulty().name());
    }
    draft.rewritten(completion.puzzle.clone(), Some(&completion.solution))
}
