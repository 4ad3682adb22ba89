//! Leaving out the steps that lead nowhere.

use std::collections::BTreeSet;

use quadrille_core::Move;
use quadrille_engine::Lit;
use quadrille_engine::reasoning::Reasoner;

use super::{Deduction, Part, Path};
use crate::TutorError;

/// Leaves out the notes that no later step rests on, and those in a cell that their step fills. If
/// the steps `solve` the puzzle, so too with a step that only marks empties.
pub(crate) fn drop_unused(deductions: &mut Vec<Deduction>, solve: bool, reasoner: &Reasoner<'_>) {
    let mut used: BTreeSet<Lit> = BTreeSet::new();
    for deduction in deductions.iter_mut().rev() {
        let moves = deduction.parts.iter().filter_map(|&(lit, _)| reasoner.meaning(lit));
        let filled: Vec<_> =
            moves.filter(|step| matches!(step, Move::Set(..))).map(Move::place).collect();
        deduction.parts.retain(|&(lit, _)| match reasoner.meaning(lit) {
            Some(Move::Exclude(cell, _)) => used.contains(&lit) && !filled.contains(&cell.into()),
            _ => true,
        });
        let is_used = deduction.all_parts().any(|(lit, _)| used.contains(lit));
        if solve && !is_used && !deduction.fills(reasoner) {
            deduction.parts.clear();
        } else {
            used.extend(deduction.all_parts().flat_map(|(_, proof)| &proof.facts));
        }
    }
    deductions.retain(|deduction| !deduction.parts.is_empty());
}

/// A hint tells no more steps than this, and looks no further ahead than this for its mark.
const MOST_STEPS_TOLD: usize = 3;
const MOST_STEPS_AHEAD: usize = 24;

impl Path<'_> {
    /// The steps of a hint. Their obvious empties are only those that they rest on.
    ///
    /// For a player who `marks_empties`, it is the next step. For any other, it is the first few of
    /// the steps that lead to the next line, shaded cell, object or number.
    pub(crate) fn hint(&mut self, marks_empties: bool) -> Result<Vec<Deduction>, TutorError> {
        let start = self.obvious_step()?;
        let looks_ahead = start.is_some() || !marks_empties;
        let Some(first) = self.next()? else { return Ok(start.into_iter().collect()) };
        let mut steps = vec![first];
        while looks_ahead
            && steps.len() < MOST_STEPS_AHEAD
            && steps.last().is_some_and(|last| !last.fills(&self.reasoner))
            && let Some(next) = self.next_step(false)?
        {
            steps.push(next);
        }
        if steps.last().is_some_and(|last| !last.fills(&self.reasoner)) {
            steps.truncate(1);
        }
        let mut obvious: Vec<Part> = start.iter().flat_map(Deduction::all_parts).cloned().collect();
        let mut steps = leading_to_last(steps, &mut obvious);
        // A supposition is enough to take in by itself.
        let plain = steps.iter().take_while(|step| !step.supposes(&self.reasoner)).count();
        steps.truncate(plain.clamp(1, MOST_STEPS_TOLD));
        for step in &mut steps {
            step.obvious = Needed::of(&step.parts).among(&obvious);
            obvious.retain(|(lit, _)| step.all_parts().all(|(made, _)| made != lit));
        }
        Ok(steps)
    }
}

/// The last of `steps` and those that it rests on. The obvious empties of all move to `obvious`.
fn leading_to_last(mut steps: Vec<Deduction>, obvious: &mut Vec<Part>) -> Vec<Deduction> {
    let Some(last) = steps.last() else { return steps };
    let mut needed = Needed::of(&last.parts);
    // A step that follows a line rests on its own obvious empties.
    needed.among(&last.obvious);
    let mut is_kept = vec![true];
    for step in steps.iter().rev().skip(1) {
        needed.among(&step.obvious);
        let is_needed = step.parts.iter().any(|(lit, _)| needed.0.contains(lit));
        if is_needed {
            needed.0.extend(Needed::of(&step.parts).0);
            needed.among(&step.obvious);
        }
        is_kept.push(is_needed);
    }
    steps.retain_mut(|step| {
        obvious.append(&mut step.obvious);
        is_kept.pop().unwrap_or(true)
    });
    steps
}

/// The marks that some moves rest on.
struct Needed(BTreeSet<Lit>);

impl Needed {
    fn of<'a>(parts: impl IntoIterator<Item = &'a Part>) -> Needed {
        Needed(parts.into_iter().flat_map(|(_, proof)| &proof.facts).copied().collect())
    }

    /// Those of `earlier` that are needed. What they rest on is then needed too.
    fn among(&mut self, earlier: &[Part]) -> Vec<Part> {
        let mut found = Vec::new();
        for part in earlier.iter().rev() {
            if self.0.contains(&part.0) {
                self.0.extend(&part.1.facts);
                found.push(part.clone());
            }
        }
        found.reverse();
        found
    }
}
