//! The job that turns a draft into a puzzle.

mod options;
mod words;

pub use options::CompleteOptions;
use quadrille_core::scene::Highlight;
use quadrille_core::{Document, Pencil, Problem, ReadError, Reader};
use quadrille_engine::Limits;
use quadrille_generator::complete::{self, Completion, UserDraft};
use quadrille_grid::Grid;

use super::figure::Figure;
use super::load::{self, Solution};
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
    let outcome = complete::complete(&draft, &options.0, limits);
    header.notes.extend(outcome.is_picture_whole.map(words::reading).map(Problem::new));
    let completion =
        outcome.result.map_err(|unmet| words::refusal(unmet, options, &header.origin, limits))?;
    if completion.is_cut_short {
        header.notes.push(Problem::new(words::CUT_SHORT));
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
    let command = command(source, options);
    if document.get("source").is_some() {
        let note = format!("the draft's `source` is kept; `{command}` makes this puzzle again");
        header.notes.push(Problem::new(note));
    }
    let document = finished(document, &completion, &id, &command);
    let puzzle = NewPuzzle::completed(file.puzzle().clone(), document, id);
    Ok(Completed { puzzle, sentences: words::changes(&completion), figure })
}

fn read(
    source: &Source,
    header: &mut Header,
) -> Result<(AnyGenre, Document, UserDraft), ReadError> {
    let (mut document, marks) = load::document(source, Solution::Read, header)?;
    let genre = crate::file::genre_of(&document, &source.genres())?;
    let name = genre.info().name();
    let completer = genre
        .completer
        .ok_or_else(|| Problem::new(format!("a draft of {name} cannot be completed")))?;
    add_blank_layers(&mut document, genre);
    let (draft, warnings) = UserDraft::read(*completer, &document)?;
    header.warnings.extend(warnings);
    if marks.is_some() && document.get("solution").is_none() {
        header.warnings.push(Problem::new(
            "the marks on the board are ignored; to keep them, write them as a `solution`",
        ));
    }
    Ok((genre, document, draft))
}

/// The document of a draft in any format, with the layers that it may leave out.
#[cfg(feature = "editor")]
pub(crate) fn draft_document(source: &Source) -> Result<Document, ReadError> {
    let (mut document, _) = load::document(source, Solution::Read, &mut Header::of(source))?;
    let genre = crate::file::genre_of(&document, &[])?;
    add_blank_layers(&mut document, genre);
    Ok(document)
}

/// Gives a draft that is only a `solution` the layers that the genre's example has.
fn add_blank_layers(draft: &mut Document, genre: AnyGenre) -> Option<()> {
    const BLANKS: [(&str, &str); 2] = [("grid", "."), ("regions", "?")];
    BLANKS.iter().all(|(key, _)| draft.get(key).is_none()).then_some(())?;
    let example =
        PuzzleFile::from_document_as(Document::parse(genre.example()?).ok()?, genre).ok()?;
    let size = Reader::new(draft).picture_size(example.puzzle().as_pencil()?.answer_kind())?;
    for (key, blank) in BLANKS.into_iter().filter(|(key, _)| example.document().get(key).is_some())
    {
        draft.set_grid(key, &Grid::new(size, Some(blank.to_owned())));
    }
    Some(())
}

/// The command that makes the same puzzle. It names no folder, since the file may be published.
fn command(source: &Source, options: &CompleteOptions) -> String {
    let input = source.origin().input();
    let name = input.rsplit(['/', '\\']).next().filter(|_| !input.contains("://")).unwrap_or(input);
    let genre = source.genre.map(|genre| format!(" --genre {}", genre.info().id()));
    let stars = source.stars.map(|stars| format!(" --stars {stars}"));
    format!(
        "quadrille complete {name}{}{} {options}",
        genre.unwrap_or_default(),
        stars.unwrap_or_default()
    )
}

/// The draft's file with the finished puzzle in it.
fn finished(mut draft: Document, completion: &Completion, id: &str, command: &str) -> Document {
    let Completion { added, chosen, placed, .. } = completion;
    if !(added.is_empty() && chosen.is_empty() && placed.is_empty()) {
        draft.remove("difficulty");
    }
    // A game belongs to the draft, and the other two are written anew.
    for key in ["game", "solution", "walls"] {
        draft.remove(key);
    }
    for (key, value) in [("id", id), ("source", command)] {
        if draft.get(key).is_none() {
            draft.set(key, value);
        }
    }
    if let Some(rating) = completion.rating {
        draft.set("difficulty", rating.difficulty().name());
    }
    draft.rewritten(completion.puzzle.clone(), Some(&completion.solution))
}
