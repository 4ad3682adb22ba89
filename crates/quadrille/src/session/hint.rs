//! A hint as grades, each of which tells more than the one before.

use quadrille_core::scene::Item;
use quadrille_core::{Draw, Scene};
use quadrille_engine::Limits;
use serde::{Deserialize, Serialize};

use super::playable::playable;
use crate::jobs::{Figure, HintOptions, HintStatus, Hinted, family};
use crate::{AnyMove, AnyPuzzle, AnyState};

/// Words and marks that show until the next move.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Hint {
    pub(super) shown: Grade,
    /// The grades to come, each with the words that offer it.
    later: Vec<(String, Grade)>,
    /// What following it would play.
    moves: Vec<AnyMove>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Grade {
    pub(super) text: String,
    /// Shown in place of the board.
    pub(super) scene: Scene,
}

impl Hint {
    /// One with a single grade, and no move.
    pub(super) fn plain(text: String, scene: Scene) -> Hint {
        Hint { shown: Grade { text, scene }, later: Vec::new(), moves: Vec::new() }
    }

    /// The hint for this position, at its first grade.
    pub(super) fn find(puzzle: &AnyPuzzle, state: &AnyState, limits: &Limits<'_>) -> Hint {
        let board = puzzle.draw(state);
        let hinted = match family(puzzle).hint(Some(state), &HintOptions::new(), limits) {
            Ok(hinted) => hinted,
            Err(refusal) => return Hint::plain(format!("There is no hint: {refusal}."), board),
        };
        let background = hinted.step().and_then(|_| playable(puzzle).hint_background(state));
        let grade = |hinted: &Hinted| {
            let scene = hinted.figure().map_or_else(|| board.clone(), Figure::scene);
            let Some((mut background, key)) = background.clone() else {
                return Grade { text: hinted.text().to_owned(), scene };
            };
            let marks = scene.items().iter().filter(|item| matches!(item, Item::Highlight(..)));
            background.extend(marks.cloned());
            Grade { text: format!("{} {key}", hinted.text()), scene: background }
        };
        let (nudge, full) = (hinted.as_nudge.as_deref().map(grade), grade(&hinted));
        let (shown, later) = match (hinted.status(), nudge) {
            (HintStatus::Mistakes, Some(nudge)) => (nudge, vec![("Show where", full)]),
            (_, Some(nudge)) => {
                let in_words = |text| Grade { text, scene: board.clone() };
                let technique = hinted.step().and_then(|step| playable(puzzle).technique_of(step));
                let technique = technique.map(|text| ("Name the technique", in_words(text)));
                let rest = [("Show the place", nudge), ("Show the reason", full)];
                (
                    in_words("No mistakes so far.".to_owned()),
                    technique.into_iter().chain(rest).collect(),
                )
            }
            (_, None) => (full, Vec::new()),
        };
        let later = later.into_iter().map(|(offer, grade)| (offer.to_owned(), grade)).collect();
        Hint { shown, later, moves: hinted.moves() }
    }

    /// Goes on by up to `count` grades, and says whether there was one.
    pub(super) fn advance(&mut self, count: u8) -> bool {
        let reached = self.later.drain(..usize::from(count).min(self.later.len())).next_back();
        reached.map(|(_, grade)| self.shown = grade).is_some()
    }

    /// What following it would play, once all is told.
    pub(super) fn moves(&self) -> &[AnyMove] {
        if self.later.is_empty() { &self.moves } else { &[] }
    }

    /// What asking for more would do.
    pub(super) fn offer(&self) -> Option<&str> {
        let last = (!self.moves.is_empty()).then_some("Make the move");
        self.later.first().map(|(offer, _)| offer.as_str()).or(last)
    }
}
