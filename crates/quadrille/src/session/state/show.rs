//! Making the view.

use quadrille_core::scene::Highlight;
use quadrille_core::{Controls, Draw, Scene, Violation};

use super::{Digits, Session};
use crate::jobs::capitalised;
use crate::session::hint::Hint;
use crate::session::saved;
use crate::session::task::Goal;
use crate::session::view::{ShownHint, View};

impl Session {
    /// What there is to show now.
    pub fn view(&self) -> View {
        let is_thinking = self.awaited.is_some_and(|request| request.goal != Goal::Review);
        let lists_faults =
            self.shows_faults && self.ending.is_none() && self.hint.is_none() && !is_thinking;
        let faults = self.report.violations().iter().filter(|_| lists_faults);
        let shown = |hint: &Hint| ShownHint {
            text: hint.shown.text.clone(),
            can_be_played: !hint.moves().is_empty(),
            next: hint.offer().map(String::from),
        };
        let (scene, state) = (self.scene(), self.game.state());
        View {
            title: saved::title(&self.file),
            cursor_text: quadrille_render::describe(&scene, self.cursor),
            scene,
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
                [] => self.playable().panel(state),
                review => review.to_vec(),
            },
            scoring: self.scoring(),
            is_ruling_out: self.digits == Digits::RuleOut,
            is_noting_candidates: self.digits == Digits::NoteCandidates,
            shows_faults: self.shows_faults,
            can_undo: self.game.undo_count() > 0
                && !self.has_ended_for_good()
                && !self.branches.is_at_start(&self.game),
            can_redo: self.game.redo_count() > 0 && self.ending.is_none(),
            branches: state.as_pencil().map(|_| self.branches.count()),
            tools: self.playable().tools(),
            pieces: if self.ending.is_none() { self.playable().pieces(state) } else { Vec::new() },
            result: self.playable().result(state).map(|result| match self.is_practice {
                true => format!("{result} (practice)"),
                false => result,
            }),
            legend: self.playable().legend(state),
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
        let mut scene = match (&preview, &self.hint) {
            (Some(preview), _) => puzzle.draw(preview),
            (None, Some(hint)) => hint.shown.scene.clone(),
            (None, None) => {
                let mut scene = puzzle.draw(state);
                let faults = self.report.violations().iter().filter(|_| self.shows_faults);
                scene.highlight(faults.flat_map(Violation::places).copied(), Highlight::Fault);
                scene
            }
        };
        if let Some(board) = preview.as_ref().unwrap_or(state).as_pencil() {
            scene.highlight(self.branches.tried(board), Highlight::Trial);
        }
        scene.highlight([self.cursor], Highlight::Cursor);
        scene
    }
}
