//! Making the view.

use quadrille_core::scene::Highlight;
use quadrille_core::{Controls, Draw, Scene, Violation};

use super::Session;
use crate::jobs::capitalised;
use crate::session::saved;
use crate::session::task::{Goal, Hint};
use crate::session::view::{ShownHint, View};

impl Session {
    /// What there is to show now.
    pub fn view(&self) -> View {
        let is_thinking = self.awaited.is_some_and(|request| request.goal == Goal::Hint);
        let lists_faults =
            self.shows_faults && self.ending.is_none() && self.hint.is_none() && !is_thinking;
        let faults = self.report.violations().iter().filter(|_| lists_faults);
        let shown = |hint: &Hint| ShownHint {
            text: hint.text.clone(),
            can_be_played: !hint.moves.is_empty(),
        };
        View {
            title: saved::title(&self.file),
            scene: self.scene(),
            cursor: self.cursor,
            cursor_name: self.playable().name_of(self.cursor),
            is_solved: self.report.is_solved(),
            ending: self.ending.clone(),
            question: self.unconfirmed.map(|step| format!("{}?", capitalised(step))),
            message: self.message.clone(),
            hint: self.hint.as_ref().map(shown),
            is_thinking,
            faults: faults.map(Violation::to_string).collect(),
            panel: match &self.review[..] {
                [] => self.playable().panel(self.game.state()),
                review => review.to_vec(),
            },
            scoring: self.scoring(),
            is_ruling_out: self.is_ruling_out,
            bindings: self
                .game
                .puzzle()
                .bindings()
                .iter()
                .map(|&(key, does)| (key.into(), does.into()))
                .collect(),
        }
    }

    fn scene(&self) -> Scene {
        let (puzzle, state) = (self.game.puzzle(), self.game.state());
        if self.ending.is_some() {
            return self.playable().draw_ending(state).unwrap_or_else(|| puzzle.draw(state));
        }
        let preview = self.drag.as_ref().and_then(|drag| drag.preview(&self.game));
        let mut scene = match (preview, &self.hint) {
            (Some(preview), _) => puzzle.draw(&preview),
            (None, Some(hint)) => hint.scene.clone(),
            (None, None) => {
                let mut scene = puzzle.draw(state);
                let faults = self.report.violations().iter().filter(|_| self.shows_faults);
                scene.highlight(faults.flat_map(Violation::places).copied(), Highlight::Fault);
                scene
            }
        };
        scene.highlight([self.cursor], Highlight::Cursor);
        scene
    }
}
