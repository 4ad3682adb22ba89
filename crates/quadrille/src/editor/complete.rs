//! Completing the draft of an editor.

use quadrille_core::Document;
use quadrille_engine::Limits;
use serde::Serialize;

use super::draft::Draft;
use crate::jobs::CompleteOptions;

/// A draft that has been made unique.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Completion {
    /// For [`Edit::Replace`](super::Edit::Replace).
    pub clues: String,
    /// What was added.
    pub text: String,
}

/// Completes the draft of an editor's [task](super::Editor::task).
///
/// # Errors
/// With what stood in the way.
pub fn complete(
    task: &str,
    options: CompleteOptions,
    limits: &Limits<'_>,
) -> Result<Completion, String> {
    let file = Document::parse(task).map_err(|error| error.to_string())?;
    let draft = Draft::from_document(file.clone()).map_err(|error| error.to_string())?;
    draft.clues.complete(file, options, limits)
}
