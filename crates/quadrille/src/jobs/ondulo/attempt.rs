//! The author's answers, and a player's progress: moves one a line, a saved game, or a file with the
//! modules placed.

use quadrille_core::{Location, Problem, Puzzle, Reader, Report};
use quadrille_engine::Limits;
use quadrille_ondulo::{Field, Move, Ondulo, State};

use super::timing::Limited;
use crate::jobs::attempt::{ANOTHER_PUZZLE, Attempt};
use crate::jobs::load::Loaded;
use crate::jobs::origin::Origin;
use crate::jobs::reply::Refusal;
use crate::{AnyPuzzle, PuzzleFile};

/// The puzzle of a file that must be an Ondulo.
pub(super) fn only_ondulo(loaded: &Loaded) -> Result<&Ondulo, Refusal> {
    match loaded.file.puzzle() {
        AnyPuzzle::Ondulo(puzzle) => Ok(puzzle),
        other => Err(loaded.refuse(format!("this command does not take {}", other.info().name()))),
    }
}

/// The places in `modules`, then the file's `solution`.
pub(super) fn answers(puzzle: &Ondulo, file: &PuzzleFile) -> Vec<Field> {
    let solution = puzzle.read_solution(&mut Reader::new(file.document()));
    puzzle.field().copied().into_iter().chain(solution).collect()
}

/// The first of the author's answers that breaks a rule.
pub(super) fn wrong_answer(puzzle: &Ondulo, answers: &[Field]) -> Option<(Field, Report)> {
    let judged =
        answers.iter().filter_map(|field| Some((*field, puzzle.check_answer(field).ok()?)));
    judged.into_iter().find(|(_, report)| !report.is_solved())
}

pub(super) fn state(
    puzzle: &Ondulo,
    loaded: &Loaded,
    attempt: Option<Attempt>,
    limits: &Limits<'_>,
) -> Result<Option<State>, Refusal> {
    match attempt {
        None => saved(puzzle, loaded, limits),
        Some(Attempt::Text(origin, text)) => of_moves(puzzle, &origin, &text, limits).map(Some),
        Some(Attempt::File(other)) => of_file(puzzle, &other, limits).map(Some),
    }
}

/// Where the moves of `loaded` lead, if it is a saved game.
pub(super) fn saved(
    puzzle: &Ondulo,
    loaded: &Loaded,
    limits: &Limits<'_>,
) -> Result<Option<State>, Refusal> {
    let state = loaded.saved_state(&Limited(puzzle, limits));
    state.or_else(|refusal| Refusal::unless_in_time(limits).and(Err(refusal)))
}

/// Unless it is a saved game, the file need only place the same modules.
fn of_file(puzzle: &Ondulo, other: &Loaded, limits: &Limits<'_>) -> Result<State, Refusal> {
    let theirs = only_ondulo(other)?;
    if let Some(state) = saved(theirs, other, limits)? {
        return if theirs == puzzle { Ok(state) } else { Err(other.refuse(ANOTHER_PUZZLE)) };
    }
    let field = answers(theirs, &other.file).pop();
    let field = field.ok_or_else(|| other.refuse("this attempt places no module"))?;
    puzzle.laid_out(&field).map_err(|_| other.refuse(ANOTHER_PUZZLE))
}

fn of_moves(
    puzzle: &Ondulo,
    origin: &Origin,
    text: &str,
    limits: &Limits<'_>,
) -> Result<State, Refusal> {
    let (mut state, mut start) = (puzzle.start(), 0);
    for line in text.split_inclusive('\n') {
        Refusal::unless_in_time(limits)?;
        let bytes = start..start + line.trim_end().len();
        start += line.len();
        play(puzzle, &mut state, line.trim()).map_err(|cause| {
            Refusal::invalid(origin, Problem::new(cause).at(Location::new(text, bytes)))
        })?;
    }
    Ok(state)
}

/// A bare `submit` submits the board as it stands.
fn play(puzzle: &Ondulo, state: &mut State, line: &str) -> Result<(), String> {
    let step = match line {
        "" => return Ok(()),
        _ if line.eq_ignore_ascii_case("submit") => {
            state.submission().map_err(|error| error.to_string())?
        }
        _ => line.parse::<Move>().map_err(|error| error.to_string())?,
    };
    puzzle.play(state, step).map_err(|refusal| refusal.to_string())
}
