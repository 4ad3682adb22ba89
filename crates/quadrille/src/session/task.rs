//! The slow work of a session, which its front end runs wherever it likes.

use quadrille_core::{Document, ReadError};
use quadrille_engine::Limits;
use serde::{Deserialize, Serialize};

use super::hint::Hint;
use super::playable::playable;
use super::view::Row;
use crate::{AnyPuzzle, AnyState, PuzzleFile};

/// Looking for a hint, or reviewing a game that is over. It holds all that it needs, so it can go to
/// another thread or, through serde, to a worker that runs the same release.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "StoredTask", try_from = "StoredTask")]
pub struct Task {
    pub(super) request: Request,
    pub(super) position: Box<(AnyPuzzle, AnyState)>,
}

/// Tells a session's tasks apart, so that the result of an earlier one is not taken for the last's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Request {
    pub(super) number: u64,
    pub(super) goal: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Goal {
    /// A hint, to be shown after skipping so many of its grades.
    Hint(u8),
    Review,
}

/// The result of a [`Task`], for the session that set it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TaskResult(pub(super) Box<(Task, Found)>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Found {
    Hint(Hint),
    Review(Vec<Row>),
}

impl Task {
    /// Does the work. If the limits are reached, the session says that there is no hint, or shows
    /// no review.
    pub fn run(self, limits: &Limits<'_>) -> TaskResult {
        let (puzzle, state) = &*self.position;
        let found = match self.request.goal {
            Goal::Hint(skipped) => {
                let mut hint = Hint::find(puzzle, state, limits);
                hint.advance(skipped);
                Found::Hint(hint)
            }
            Goal::Review => Found::Review(playable(puzzle).review(state, limits)),
        };
        TaskResult(Box::new((self, found)))
    }
}

#[derive(Serialize, Deserialize)]
struct StoredTask(Request, Document, AnyState);

impl From<Task> for StoredTask {
    fn from(task: Task) -> StoredTask {
        let (puzzle, state) = *task.position;
        StoredTask(task.request, puzzle.to_document(), state)
    }
}

impl TryFrom<StoredTask> for Task {
    type Error = ReadError;

    fn try_from(StoredTask(request, puzzle, state): StoredTask) -> Result<Task, ReadError> {
        let puzzle = PuzzleFile::from_document(puzzle)?.puzzle().clone();
        Ok(Task { request, position: Box::new((puzzle, state)) })
    }
}
