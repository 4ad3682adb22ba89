use super::{Reasoner, Scope, Wording};
use crate::limits::Budget;
use crate::model::{Built, Model};
use crate::search::Sat;
use crate::{Interrupt, Lit};

/// What a contradiction rests on.
#[derive(Clone, Debug, Default)]
pub struct Core {
    /// The literals, of those that were assumed.
    pub lits: Vec<Lit>,
    /// The numbers of the citations. Every general one that was admitted is among them.
    pub citations: Vec<u32>,
}

impl Reasoner<'_> {
    /// Shows by a search of up to `effort` dead ends that `lits` cannot all be true under the
    /// citations that `admits` lets in. `None` if they can. The trail plays no part.
    pub fn refute(
        &self,
        lits: &[Lit],
        admits: impl Fn(&Wording) -> bool,
        effort: u64,
    ) -> Result<Option<Core>, Interrupt> {
        let budget = Budget::new(&self.limits.with_effort(effort));
        let mut model = Model::to_teach(self.start.clone(), self.goal.clone(), false, budget);
        (self.add_rules)(&mut model);
        let mut core = Core::default();
        let mut assumed = lits.to_vec();
        model.define();
        for (id, (guard, citation)) in (0..).zip(&self.citations) {
            if !model.proceed(1) {
                break;
            } else if !admits(&citation.0) {
                model.require(!*guard);
            } else if citation.0.scope == Scope::General {
                model.require(*guard);
                core.citations.push(id);
            } else {
                assumed.push(*guard);
            }
        }
        let Built { propagation, budget, .. } = model.build()?;
        let Some(mut propagation) = propagation else { return Ok(Some(core)) };
        if propagation.run(&budget).is_err() {
            return Ok(Some(core));
        }
        let trail = &propagation.network.trail;
        let blamed = match assumed.iter().find(|&&lit| trail.is_false(lit)) {
            Some(&impossible) => vec![impossible],
            None => {
                assumed.retain(|&lit| trail.is_open(lit));
                let mut sat = Sat::new(propagation, &budget);
                if sat.solve(&assumed)? {
                    return Ok(None);
                }
                sat.core()
            }
        };
        for lit in blamed {
            match self.guarded_by(lit) {
                Some(id) => core.citations.push(id),
                None => core.lits.push(lit),
            }
        }
        Ok(Some(core))
    }
}
