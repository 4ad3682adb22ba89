use quadrille_core::{Document, Puzzle};
use quadrille_tutor::Difficulty;
use serde::Serialize;

use super::step::Step;
use crate::jobs::figure::Figure;
use crate::{AnyGenre, AnyMove, AnyPuzzle};

/// The result of [`techniques`](crate::jobs::techniques).
#[derive(Clone, Debug, Serialize)]
pub struct TechniqueList {
    #[serde(flatten)]
    genre: AnyGenre,
    techniques: Vec<TechniqueEntry>,
}

impl TechniqueList {
    pub(in crate::jobs) fn new(
        genre: AnyGenre,
        mut techniques: Vec<TechniqueEntry>,
    ) -> TechniqueList {
        techniques.sort_by_key(TechniqueEntry::difficulty);
        TechniqueList { genre, techniques }
    }

    /// The genre's techniques, easiest first.
    pub fn techniques(&self) -> &[TechniqueEntry] {
        &self.techniques
    }
}

/// A way of reasoning that hints and explanations call by name.
#[derive(Clone, Debug, Serialize)]
pub struct TechniqueEntry {
    name: String,
    title: String,
    difficulty: Difficulty,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    example: Option<Example>,
}

#[derive(Clone, Debug, Serialize)]
struct Example {
    puzzle: Document,
    moves: Vec<AnyMove>,
    step: Step,
    #[serde(skip)]
    figure: Figure,
}

impl TechniqueEntry {
    pub(in crate::jobs) fn new(
        name: impl Into<String>,
        title: impl Into<String>,
        difficulty: Difficulty,
        text: impl Into<String>,
    ) -> TechniqueEntry {
        let (name, title, text) = (name.into(), title.into(), text.into());
        TechniqueEntry { name, title, difficulty, text, example: None }
    }

    /// With `step` as its example, taken after `moves`. The figure is the board after the step.
    pub(in crate::jobs) fn with_example(
        self,
        puzzle: &AnyPuzzle,
        moves: impl IntoIterator<Item: Into<AnyMove>>,
        step: Step,
    ) -> TechniqueEntry {
        let moves: Vec<AnyMove> = moves.into_iter().map(Into::into).collect();
        let mut state = puzzle.start();
        for next in moves.iter().copied().chain(step.moves()) {
            let played = puzzle.play(&mut state, next);
            debug_assert_eq!(played, Ok(()));
        }
        let figure = step.marked_on(Figure::of(puzzle, state));
        let example = Some(Example { puzzle: puzzle.to_document(), moves, step, figure });
        TechniqueEntry { example, ..self }
    }

    /// With the example's step marked on `board` instead.
    #[cfg(feature = "ondulo")]
    pub(in crate::jobs) fn drawn_on(mut self, board: Figure) -> TechniqueEntry {
        if let Some(example) = &mut self.example {
            example.figure = example.step.marked_on(board);
        }
        self
    }
}

impl TechniqueEntry {
    /// Its stable id, which is also the [name](Step::name) of its steps.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What people call it.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// How hard it is to see.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// Why it works.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// A step that uses it, and a board with that step marked.
    pub fn example(&self) -> Option<(&Step, &Figure)> {
        self.example.as_ref().map(|example| (&example.step, &example.figure))
    }
}
