//! The view of an editor.

use quadrille_core::scene::{Fill, Highlight, Item};
use quadrille_core::{Board, Scene};
use quadrille_render::describe;

use super::Editor;
use crate::editor::clues::Clues;
use crate::editor::pencil::SYMMETRIES;
use crate::editor::view::EditorView;

/// The palest tint.
const OPEN_AREA: Fill = Fill::Heat(0.1);

impl Editor {
    /// All that there is to show.
    pub fn view(&self) -> EditorView {
        let (clues, hand) = (&self.draft.clues, &self.hand);
        let dragged = self.dragged();
        let shown = dragged.as_ref().unwrap_or(clues);
        let (drawn, open) = (self.scene(&**shown), shown.open_cells());
        let there = match describe(&drawn, hand.cursor) {
            there if there.is_empty() => "blank".to_owned(),
            there => there,
        };
        let is_open = open.iter().any(|&cell| hand.cursor == cell.into());
        let area = if is_open { ", in an area to divide" } else { "" };
        let mut scene = Scene::new(drawn.size());
        scene.set_ruling(drawn.ruling());
        scene.extend(open.into_iter().map(|cell| Item::Fill(cell, OPEN_AREA)));
        scene.extend(drawn.items().iter().cloned());
        scene.highlight([hand.cursor], Highlight::Cursor);
        let text = |key| self.draft.about.text(key).unwrap_or_default().into_owned();
        EditorView {
            genre: self.draft.genre.info().id(),
            heading: self.draft.heading(),
            title: text("title"),
            author: text("author"),
            size: clues.size(),
            cursor: format!("{}: {there}{area}", clues.name_of(hand.cursor)),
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

    fn scene(&self, clues: &dyn Clues) -> Scene {
        let (marks, overlay) = self.shown_step().unwrap_or_else(|| {
            (self.forced.clone(), self.findings.as_ref().map_or(&[], |it| &it.overlay))
        });
        let mut scene = clues.draw(marks.as_ref()).unwrap_or_else(|_| Scene::new(clues.size()));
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
        clues.draw(None).is_ok().then_some(clues)
    }
}
