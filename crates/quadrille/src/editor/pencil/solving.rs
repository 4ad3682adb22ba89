//! What the solver, the tutor and the generator say of the clues.

use quadrille_core::scene::{Highlight, Item};
use quadrille_core::{Board, Document, Mark, Puzzle};
use quadrille_engine::{Limits, Solvable, forced};
use quadrille_generator::complete::UserDraft;
use quadrille_grid::Place;

use super::PencilClues;
use crate::PuzzleFile;
use crate::editor::clues::Form;
use crate::editor::complete::Completion;
use crate::editor::findings::{Findings, Standing, SuggestedChange};
use crate::jobs::{self, Answer, CompleteOptions, Source, Suggestion, Verified};

/// While more than one place in so many is in doubt, marking them would hide the board.
const DOUBTS_SHOWN: usize = 4;

pub(super) fn find_forced(
    clues: &PencilClues,
    verified: Option<&Verified>,
    findings: &mut Findings,
    limits: &Limits<'_>,
) {
    match findings.standing {
        Standing::Unique => {
            findings.forced =
                verified.and_then(Verified::solution).and_then(Answer::as_board).cloned();
        }
        // Its solutions take that area for one region, which it is not going to be.
        Standing::Multiple if clues.areas.has_open() => {
            findings.forced = whatever_is_added(clues, limits)
        }
        Standing::Multiple => {
            findings.forced = in_every_solution(clues, limits);
            let doubts = findings.forced.iter().flat_map(few_doubts);
            findings.overlay.extend(doubts.map(|it| Item::Highlight(it, Highlight::Difference)));
        }
        // There the file's solution is at fault, and the clues may be finished.
        _ if verified.is_some_and(|it| !it.violations().is_empty()) => {}
        _ => {
            findings.forced = whatever_is_added(clues, limits);
            if findings.forced.is_some() && findings.standing == Standing::Broken {
                findings.standing = Standing::Early;
                findings.headline.push_str(" yet");
                let text =
                    "More clues may give it one, and the board shows what these force even so.";
                findings.sentences.push(text.to_owned());
            }
        }
    }
}

fn puzzle_file(clues: &PencilClues) -> Option<PuzzleFile> {
    PuzzleFile::from_document(clues.to_document(Form::Puzzle)).ok()
}

fn in_every_solution(clues: &PencilClues, limits: &Limits<'_>) -> Option<Board> {
    let file = puzzle_file(clues)?;
    let puzzle = file.puzzle().as_pencil()?;
    forced(puzzle, &puzzle.start(), limits).ok()?
}

fn whatever_is_added(clues: &PencilClues, limits: &Limits<'_>) -> Option<Board> {
    let (draft, _) =
        UserDraft::read(clues.genre.completer, &clues.to_document(Form::Draft)).ok()?;
    draft.forced(limits).ok()?
}

fn few_doubts(forced: &Board) -> Vec<Place> {
    let doubts = Vec::from_iter(forced.places().filter(|&it| forced.get(it) == Mark::Undecided));
    if doubts.len() * DOUBTS_SHOWN <= forced.places().count() { doubts } else { Vec::new() }
}

pub(super) fn changes(diagnosed: &Verified) -> Vec<SuggestedChange> {
    let change = |it: &Suggestion| SuggestedChange {
        text: it.text().to_owned(),
        clues: it.puzzle().to_json(),
    };
    diagnosed.suggestions().iter().map(change).collect()
}

pub(super) fn techniques(clues: &PencilClues) -> Vec<(&'static str, &'static str, u32)> {
    let file = puzzle_file(clues);
    let puzzle = file.as_ref().and_then(|file| file.puzzle().as_pencil());
    let all = puzzle.map(|puzzle| puzzle.techniques().list()).into_iter().flatten();
    all.map(|it| (it.name(), it.title(), it.cost())).collect()
}

pub(super) fn complete(
    clues: &PencilClues,
    file: Document,
    options: CompleteOptions,
    limits: &Limits<'_>,
) -> Result<Completion, String> {
    let options = if clues.genre.takes_symmetry { options } else { options.with_symmetry(None) };
    let completed =
        jobs::complete(&Source::from(file), &options, limits).map_err(|it| it.to_string())?;
    let text = Vec::from_iter(completed.sentences()).join(" ");
    Ok(Completion { clues: completed.puzzle().puzzle().to_document().to_json(), text })
}
