//! The view of an editor.

use quadrille_core::scene::{Highlight, Item};
use quadrille_core::{Board, Scene};
use quadrille_render::describe;

use super::Editor;
use crate::editor::clues::Clues;
use crate::editor::pencil::SYMMETRIES;
use crate::editor::view::EditorView;

impl Editor {
    /// All that there is to show.
    pub fn view(&self) -> EditorView {
        let (clues, hand) = (&self.draft.clues, &self.hand);
        let mut scene = self.scene();
        let there = describe(&scene, hand.cursor);
        scene.highlight([hand.cursor], Highlight::Cursor);
        let text = |key| self.draft.about.text(key).unwrap_or_default().into_owned();
        EditorView {
            genre: self.draft.genre.info().id(),
            heading: self.draft.heading(),
            title: text("title"),
            author: text("author"),
            size: clues.size(),
            cursor: format!(
                "{}: {}",
                clues.name_of(hand.cursor),
                if there.is_empty() { "blank" } else { &there }
            ),
            scene,
            message: self.message.clone(),
            toolbox: clues.toolbox(),
            tool: hand.tool,
            symmetry: SYMMETRIES.iter().position(|it| it.0 == hand.symmetry).unwrap_or(0),
            step: self.step,
            can_undo: !self.past.is_empty(),
            can_redo: !self.future.is_empty(),
        }
    }

    fn scene(&self) -> Scene {
        let (marks, overlay) = self.shown_step().unwrap_or_else(|| {
            (self.forced.clone(), self.findings.as_ref().map_or(&[], |it| &it.overlay))
        });
        let draw = |clues: &dyn Clues| clues.draw(marks.as_ref()).ok();
        let scene = self.dragged().and_then(|it| draw(&*it)).or_else(|| draw(&*self.draft.clues));
        let mut scene = scene.unwrap_or_else(|| Scene::new(self.draft.clues.size()));
        scene.extend(overlay.iter().cloned());
        scene
    }

    /// The board after the step that is showing, and that step's marks.
    fn shown_step(&self) -> Option<(Option<Board>, &[Item])> {
        let findings = self.findings.as_ref()?;
        let steps = findings.path.get(..=self.step?)?;
        let board = findings.forced.as_ref().map(|solution| {
            let mut board = Board::new(solution.size(), solution.kind());
            let moves = steps.iter().flat_map(|step| &step.moves);
            moves.for_each(|&step| board.apply(step).unwrap_or_default());
            board
        });
        Some((board, &steps.last()?.overlay))
    }

    /// The clues that letting go now would make, once the pointer has moved.
    fn dragged(&self) -> Option<Box<dyn Clues>> {
        let (path, button) = Some(self.drag.as_ref()?.0.parts()).filter(|it| it.0.len() > 1)?;
        let mut clues = self.draft.clues.clone();
        clues.drag(&mut self.hand.clone(), path, button).ok()?;
        Some(clues)
    }
}
