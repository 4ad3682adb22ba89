//! Fitting a draft to what is asked of it.

use quadrille_engine::propose::{Brief, ClueSymmetry};
use quadrille_tutor::Difficulty;

use super::Unmet;
use super::layers::{OPEN, PLAIN};
use super::plan::Plan;
use crate::request::{size_objection, symmetry_objection};

/// How a draft is to be completed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// With one release, a draft and equal options give equal puzzles.
    pub seed: u64,
    /// Whether clues go only where the draft has them.
    pub exact: bool,
    /// The level that the tutor must give it.
    pub difficulty: Option<Difficulty>,
    /// How the places of its clues must repeat.
    pub symmetry: Option<ClueSymmetry>,
}

impl Plan {
    /// The plan with its brief, and with a clue at each image of a clue.
    pub(super) fn with_options(&self, options: &Options) -> Result<Plan, Unmet> {
        let (size, symmetry) = (self.size(), options.symmetry.unwrap_or(ClueSymmetry::None));
        let misfit = symmetry_objection(symmetry, size, self.genre.takes_symmetry);
        if let Some(why) = size_objection(size).or(misfit.map(String::from)) {
            return Err(Unmet::Refused(why));
        }
        let document = self.base.document();
        let setting = self.genre.setting.map(|setting| {
            document
                .text(setting.name())
                .and_then(|value| value.parse().ok())
                .unwrap_or(setting.usual(size))
        });
        // The style of hard puzzles has the fewest clues.
        let style = options.difficulty.unwrap_or(Difficulty::Hard) as usize;
        let mut plan = self.with_exact(options.exact);
        plan.spec.brief = Brief::new(size, symmetry, setting.unwrap_or(0), style);
        if options.difficulty.is_none() {
            plan.spec.brief = plan.spec.brief.ungraded();
        }
        let mut tokens = plan.spec.tokens.clone();
        while let Some([cell, image]) = plan.unmatched(&tokens) {
            if options.exact {
                return Err(Unmet::Asymmetric([cell, image]));
            }
            tokens[image] = if tokens[cell] == PLAIN { PLAIN } else { OPEN }.to_owned();
        }
        Ok(plan.redrawn(&tokens, &plan.labels()).unwrap_or(plan))
    }
}
