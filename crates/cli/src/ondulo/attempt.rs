//! A player's progress at Ondulo: moves one a line, a saved game, or a file with the modules placed.

use quadrille::ondulo::{Move, Ondulo, State};
use quadrille::{Game, Location, Problem, Puzzle};

use crate::batch::Answer;
use crate::input::{Attempt, AttemptArgs, Loaded, Unreadable};

/// The attempt that was named, or else the puzzle's own file if it is a saved game.
pub(super) fn state(args: &AttemptArgs, loaded: &Loaded, puzzle: &Ondulo) -> Answer<Option<State>> {
    let other = match args.read(loaded)? {
        None => return saved(loaded, puzzle),
        Some(Attempt::File(other)) => other,
        Some(Attempt::Text(origin, text)) => {
            let state = played(puzzle, &text).map_err(|problem| Unreadable::new(&origin, problem));
            return state.map(Some);
        }
    };
    let theirs = super::only(&other)?;
    let another = || other.refuse("this is an attempt at another puzzle");
    if let Some(state) = saved(&other, theirs)? {
        return if theirs == puzzle { Ok(Some(state)) } else { Err(another()) };
    }
    let field = super::answers(&other, theirs).pop();
    let field = field.ok_or_else(|| other.refuse("this attempt places no module"))?;
    puzzle.laid_out(&field).map(Some).map_err(|_| another())
}

pub(super) fn saved(loaded: &Loaded, puzzle: &Ondulo) -> Answer<Option<State>> {
    let document = loaded.file.document();
    let game = document.get("game").map(|_| Game::resume(puzzle.clone(), document)).transpose();
    let game = game.map_err(|error| Unreadable::new(&loaded.origin, error))?;
    Ok(game.map(|game| game.state().clone()))
}

fn played(puzzle: &Ondulo, text: &str) -> Result<State, Problem> {
    let (mut state, mut start) = (puzzle.start(), 0);
    for line in text.split_inclusive('\n') {
        let bytes = start..start + line.trim_end().len();
        start += line.len();
        play(puzzle, &mut state, line.trim())
            .map_err(|cause| Problem::new(cause).at(Location::new(text, bytes)))?;
    }
    Ok(state)
}

/// A bare `submit` submits the board as it stands.
fn play(puzzle: &Ondulo, state: &mut State, line: &str) -> Result<(), String> {
    let step = match line {
        "" => return Ok(()),
        _ if line.eq_ignore_ascii_case("submit") => {
            state.submission().map_err(|e| e.to_string())?
        }
        _ => line.parse::<Move>().map_err(|error| error.to_string())?,
    };
    puzzle.play(state, step).map_err(|refusal| refusal.to_string())
}
