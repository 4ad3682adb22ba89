//! The last resort: a step that the solver vouches for.

use quadrille_engine::Lit;
use quadrille_engine::reasoning::Core;

use super::{Deduction, Path, Proof};
use crate::TutorError;

const COST: u32 = 1000;
/// Only this many steps of a puzzle get a search for what they rest on, each of so many dead ends.
pub(super) const MOST_SEARCHES: u32 = 12;
const EFFORT: u64 = 3000;
/// Only this many moves are compared, since following each can take as long as solving the rest.
const MOST_COMPARED: usize = 200;

impl Path<'_> {
    /// Makes the move of the goal from which most follows, so that few such steps are needed.
    pub(super) fn searched_step(&mut self) -> Result<Deduction, TutorError> {
        let open: Vec<Lit> =
            self.wanted.iter().copied().filter(|&it| !self.is_marked(it)).collect();
        let mut best = None;
        for &lit in open.iter().step_by(open.len().div_ceil(MOST_COMPARED).max(1)) {
            best = best.max(Some((self.consequences(lit)?, lit)));
        }
        let (_, lit) = best.ok_or(TutorError::NotTheSolution)?;
        let mut core = self.core_against(!lit)?;
        core.lits.retain(|&fact| fact != !lit);
        let proof = Proof::untold(!lit, core.lits, core.citations);
        Ok(Deduction::new(vec![(lit, proof)], COST))
    }

    fn core_against(&mut self, supposed: Lit) -> Result<Core, TutorError> {
        if !self.speaks {
            return Ok(Core::default());
        }
        let lits = [&self.facts[..], &[supposed]].concat();
        if let Some(searches) = self.searches.checked_sub(1) {
            self.searches = searches;
            if let Ok(core) = self.reasoner.refute(&lits, |_| true, EFFORT) {
                return core.ok_or(TutorError::NotTheSolution);
            }
        }
        // The goal was proved from all the clues, so they are a reason, if not a small one.
        Ok(Core { lits, citations: self.reasoner.citations().collect() })
    }
}
