//! What every pencil genre gives a session.

use quadrille_core::controls::Key;
use quadrille_core::{AnswerKind, Draw, Move, Object, Pencil, Puzzle, Report, Scene};
use quadrille_engine::Solvable;

use super::aim::Targets;
use super::playable::Playable;
use super::view::Tools;
use crate::jobs::Step;
use crate::{AnyMove, AnyPencil, AnyState};

impl Playable for AnyPencil {
    fn ending(&self, _: &AnyState, report: &Report) -> Option<String> {
        report.is_solved().then(|| "Solved! Every rule holds.".to_owned())
    }

    fn moves_to(&self, state: &AnyState) -> Vec<AnyMove> {
        let start = self.start();
        let is_new = |step: &Move| !matches!(*step, Move::Set(at, mark) if start.get(at) == mark);
        let moves = state.as_pencil().into_iter().flat_map(|board| board.moves());
        moves.filter(is_new).map(Into::into).collect()
    }

    /// Without the player's notes, as an answer is printed.
    fn draw_ending(&self, state: &AnyState) -> Option<Scene> {
        state.as_pencil().map(|board| self.draw(&board.clone().completed()))
    }

    fn largest_number(&self) -> u32 {
        if let AnswerKind::Numbers(largest) = self.answer_kind() { largest } else { 0 }
    }

    fn targets(&self) -> Targets {
        Targets::Marks(self.answer_kind(), self.size())
    }

    fn tools(&self) -> Tools {
        let (buttons, tip) = match self.answer_kind() {
            AnswerKind::Numbers(largest) => {
                return Tools {
                    digits: (1..=largest.min(9)).chain((largest > 9).then_some(0)).collect(),
                    keys: vec![("Empty", Key::Letter('x')), ("Clear", Key::Erase)],
                    tip: "Tap a cell, then a digit. Drag a number to copy it.",
                    ..Tools::default()
                };
            }
            AnswerKind::Shading => (["Shade", "Empty"], "Tap or drag to shade cells."),
            AnswerKind::Objects(Object::Bulb) => (["Bulb", "Empty"], "Tap a cell to place a bulb."),
            AnswerKind::Objects(_) => (["Star", "Empty"], "Tap a cell to place a star."),
            AnswerKind::ShadedLoop => {
                (["Draw", "Empty"], "Drag from cell to cell to draw. Tap to shade.")
            }
            AnswerKind::LatticeLoop => (["Line", "No line"], "Drag from dot to dot to draw."),
            AnswerKind::Partition => (
                ["Border", "No border"],
                "Drag along the grid to draw, or from cell to cell for a rectangle.",
            ),
            _ => (["Line", "No line"], "Drag from cell to cell to draw."),
        };
        Tools { buttons: Some(buttons), tip, ..Tools::default() }
    }

    fn technique_of(&self, step: &Step) -> Option<String> {
        let named = self.techniques().list().into_iter().find(|it| step.name() == Some(it.name()));
        Some(match named {
            Some(technique) => format!("{}. {}", technique.title(), technique.text()),
            None if step.is_hard() => "Suppose a mark, and follow it to a broken rule.".to_owned(),
            None if step.name().is_some() => "One rule on its own decides something.".to_owned(),
            None => "A few rules or clues together decide something.".to_owned(),
        })
    }
}
