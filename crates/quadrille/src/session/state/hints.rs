//! Hints, and the slow work that finds them.

use quadrille_core::Draw;
use quadrille_core::scene::Highlight;

use super::Session;
use crate::session::hint::Hint;
use crate::session::input::Effect;
use crate::session::pointer::cursor_near_marks;
use crate::session::task::{Found, Goal, Request, Task, TaskResult};
use crate::session::view::Scoring;

impl Session {
    pub(super) fn think(&mut self, goal: Goal) {
        self.tasks += 1;
        let request = Request { number: self.tasks, goal };
        self.awaited = Some(request);
        let position = Box::new((self.game.puzzle().clone(), self.game.state().clone()));
        self.effects.push(Effect::Think(Task { request, position }));
    }

    pub(super) fn receive(&mut self, result: TaskResult) {
        let (Task { request, position }, found) = *result.0;
        // Another session numbers its tasks in the same way.
        let is_ours = (&position.0, &position.1) == (self.game.puzzle(), self.game.state());
        if self.awaited.take_if(|awaited| is_ours && *awaited == request).is_some() {
            match found {
                Found::Hint(hint) => self.show_hint(hint),
                Found::Review(review) => self.review = review,
            }
        }
    }

    pub(super) fn scoring(&self) -> Scoring {
        match (self.playable().has_score(), self.is_practice) {
            (false, _) => Scoring::None,
            (true, false) => Scoring::Scored,
            (true, true) => Scoring::Practice,
        }
    }

    /// Asks for up to so many more grades of help, or plays a hint that has none left.
    pub(super) fn ask_for_hint(&mut self, grades: u8) {
        if self.scoring() == Scoring::Scored {
            return self.say("A scored game has no hints. A practice game has the advisor.");
        }
        if let Some(mut hint) = self.hint.take() {
            if hint.advance(grades) {
                return self.show_hint(hint);
            } else if !hint.moves().is_empty() {
                self.propose(Ok(hint.moves().to_vec()));
                return;
            }
        }
        if self.awaited.is_none() {
            self.think(Goal::Hint(grades - 1));
        }
    }

    pub(super) fn show_what_remains(&mut self) {
        let broken = self.report.violations().first().map(|it| (it, Highlight::Fault));
        let unfinished = self.report.remaining().first().map(|it| (it, Highlight::Unfinished));
        if let Some((first, why)) = broken.or(unfinished) {
            let mut scene = self.game.puzzle().draw(self.game.state());
            scene.highlight(first.places().iter().copied(), why);
            self.show_hint(Hint::plain(format!("Still to do: {first}"), scene));
        }
    }

    /// The cursor goes to the hint, so that a front end that follows it brings the hint into sight.
    fn show_hint(&mut self, hint: Hint) {
        self.cursor =
            cursor_near_marks(self.game.puzzle(), &hint.shown.scene).unwrap_or(self.cursor);
        self.hint = Some(hint);
    }

    pub(super) fn drop_hint(&mut self) {
        self.hint = None;
        self.effects.extend(self.awaited.take().map(|_| Effect::StopThinking));
    }
}
