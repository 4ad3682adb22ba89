//! The techniques of a pencil genre.

use quadrille_engine::{Limits, Solvable};
use quadrille_tutor::{Difficulty, Step, explain};

use crate::jobs::results::techniques::TechniqueEntry;
use crate::{AnyGenre, Document, PuzzleFile};

/// A small generated puzzle for each technique, with the technique's name as its `id`.
const EXAMPLES: &str = include_str!("examples.jsonl");

pub(super) fn techniques(genre: AnyGenre) -> Vec<TechniqueEntry> {
    let read =
        |text: &str| PuzzleFile::from_document_among(Document::parse(text).ok()?, &[genre]).ok();
    let Some(manual) = genre.example().and_then(read) else { return Vec::new() };
    let examples: Vec<PuzzleFile> = EXAMPLES.lines().filter_map(read).collect();
    let known = manual.puzzle().as_pencil().map(|puzzle| puzzle.techniques().list());
    let listed = known.into_iter().flatten().map(|technique| {
        let name = technique.name();
        let is_for_it = |file: &&PuzzleFile| {
            file.puzzle().info() == genre.info()
                && file.document().text("id").as_deref() == Some(name)
        };
        let file = examples.iter().find(is_for_it).unwrap_or(&manual);
        let level = Difficulty::of_technique(technique);
        let listed = TechniqueEntry::new(name, technique.title(), level, technique.text());
        match steps_up_to(name, file).as_deref() {
            Some([before @ .., step]) => {
                let moves = before.iter().flat_map(|step| step.moves()).copied();
                listed.with_example(file.puzzle(), moves, step.clone().into())
            }
            _ => listed,
        }
    });
    listed.collect()
}

/// The explanation of a puzzle as far as the first step with this name.
fn steps_up_to(name: &str, file: &PuzzleFile) -> Option<Vec<Step>> {
    let explanation = explain(file.puzzle().as_pencil()?, &Limits::none()).ok()?;
    let at = explanation.steps().iter().position(|step| step.name() == Some(name))?;
    Some(explanation.steps()[..=at].to_vec())
}
