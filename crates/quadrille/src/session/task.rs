//! The slow work of a session, which its front end runs wherever it likes.

use quadrille_core::scene::Item;
use quadrille_core::{Draw, Scene};
use quadrille_engine::Limits;

use super::playable::playable;
use super::view::Row;
use crate::jobs::{Figure, HintOptions, family};
use crate::{AnyMove, AnyPuzzle, AnyState};

/// Looking for a hint, or reviewing a game that is over. It holds all that it needs, so it can go to
/// another thread.
#[derive(Clone, Debug)]
pub struct Task {
    pub(super) request: Request,
    pub(super) position: Box<(AnyPuzzle, AnyState)>,
}

/// Tells a session's tasks apart, so that the result of an earlier one is not taken for the last's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Request {
    pub(super) number: u64,
    pub(super) goal: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    Hint,
    Review,
}

/// The result of a [`Task`], for the session that set it.
#[derive(Clone, Debug)]
pub struct TaskResult(pub(super) Box<(Task, Found)>);

#[derive(Clone, Debug)]
pub(super) enum Found {
    Hint(Hint),
    Review(Vec<Row>),
}

/// Words and marks that show until the next move.
#[derive(Clone, Debug)]
pub(super) struct Hint {
    pub(super) text: String,
    /// Shown in place of the board.
    pub(super) scene: Scene,
    /// What following it would play.
    pub(super) moves: Vec<AnyMove>,
}

impl Task {
    /// Does the work. If the limits are reached, the session says that there is no hint, or shows
    /// no review.
    pub fn run(self, limits: &Limits<'_>) -> TaskResult {
        let (puzzle, state) = &*self.position;
        let found = match self.request.goal {
            Goal::Hint => Found::Hint(hint(puzzle, state, limits)),
            Goal::Review => Found::Review(playable(puzzle).review(state, limits)),
        };
        TaskResult(Box::new((self, found)))
    }
}

fn hint(puzzle: &AnyPuzzle, state: &AnyState, limits: &Limits<'_>) -> Hint {
    let hinted = match family(puzzle).hint(Some(state), &HintOptions::new(), limits) {
        Ok(hinted) => hinted,
        Err(refusal) => {
            let text = format!("There is no hint: {refusal}.");
            return Hint { text, scene: puzzle.draw(state), moves: Vec::new() };
        }
    };
    let (text, moves) = (hinted.text().to_owned(), hinted.moves());
    let scene = hinted.figure().map_or_else(|| puzzle.draw(state), Figure::scene);
    match hinted.step().and_then(|_| playable(puzzle).hint_background(state)) {
        None => Hint { text, scene, moves },
        Some((mut background, key)) => {
            let marks = scene.items().iter().filter(|item| matches!(item, Item::Highlight(..)));
            background.extend(marks.cloned());
            Hint { text: format!("{text} {key}"), scene: background, moves }
        }
    }
}
