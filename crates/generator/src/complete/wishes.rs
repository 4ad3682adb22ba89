//! Fitting a draft to what is asked of it.

use quadrille_engine::propose::{Brief, ClueSymmetry};
use quadrille_tutor::Difficulty;

use super::layers::{OPEN, PLAIN};
use super::plan::Plan;
use super::{Unmet, Wishes};
use crate::Request;

impl Plan {
    /// The plan with its brief, and with a clue at each image of a clue.
    pub(super) fn wished(&self, wishes: &Wishes) -> Result<Plan, Unmet> {
        let (size, symmetry) = (self.size(), wishes.symmetry.unwrap_or(ClueSymmetry::None));
        let (least, most) = (Request::MIN_SIDE, Request::MAX_SIDE);
        let refusal = match symmetry {
            _ if [size.rows(), size.cols()].iter().any(|side| !(least..=most).contains(side)) => {
                Some(format!("each side must be from {least} to {most} cells"))
            }
            ClueSymmetry::None => None,
            _ if !self.genre.takes_symmetry => {
                Some("this genre's clues cannot be placed in symmetry".into())
            }
            ClueSymmetry::QuarterTurn if size.rows() != size.cols() => {
                Some("a quarter-turn symmetry needs a square grid".into())
            }
            _ => None,
        };
        refusal.map_or(Ok(()), |why| Err(Unmet::Refused(why)))?;
        let document = self.base.document();
        let setting = self.genre.setting.map(|setting| {
            document
                .text(setting.name())
                .and_then(|value| value.parse().ok())
                .unwrap_or(setting.usual(size))
        });
        // The style of hard puzzles has the fewest clues.
        let style = wishes.difficulty.unwrap_or(Difficulty::Hard) as usize;
        let mut plan = self.allowing(wishes.exact, false);
        plan.sketch.brief = Brief::new(size, symmetry, setting.unwrap_or(0), style);
        if wishes.difficulty.is_none() {
            plan.sketch.brief = plan.sketch.brief.ungraded();
        }
        let mut tokens = plan.sketch.tokens.clone();
        while let Some([cell, image]) = plan.unmatched(&tokens) {
            if wishes.exact {
                return Err(Unmet::Asymmetric([cell, image]));
            }
            tokens[image] = if tokens[cell] == PLAIN { PLAIN } else { OPEN }.to_owned();
        }
        Ok(plan.redrawn(&tokens, &plan.labels()).unwrap_or(plan))
    }
}
