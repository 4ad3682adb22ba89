use crate::error::unstopped;
use crate::{Advice, Advisor, Field, Move, Ondulo, Placement, State, Stopped};
use quadrille_core::Puzzle;

/// Help for a player, from the known signals alone.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Hint {
    /// These modules overlap, or stand where no fitting field has them.
    Mistakes(Vec<Placement>),
    /// A good next move.
    Step(Move),
    /// There is nothing left to do.
    Solved,
    /// No field fits the signals, or the game was given up.
    Stuck,
}

impl Ondulo {
    /// Points at the mistakes, if there are any, and otherwise gives the advisor's move. Where
    /// the signals of a paper puzzle settle it, the move places just one more module.
    pub fn hint(&self, state: &State) -> Hint {
        unstopped(|stop| self.hint_until(state, stop))
    }

    /// The same, unless it is stopped.
    ///
    /// # Errors
    ///
    /// If `stop` says so first.
    pub fn hint_until(&self, state: &State, stop: &dyn Fn() -> bool) -> Result<Hint, Stopped> {
        if self.check(state).is_solved() {
            return Ok(Hint::Solved);
        } else if state.ending().is_some() {
            return Ok(Hint::Stuck);
        }
        let Some(advice) = Advisor::new().advise_until(state.knowledge(), stop)? else {
            return Ok(Hint::Stuck);
        };
        let mistakes = mistakes(state);
        if !mistakes.is_empty() {
            return Ok(Hint::Mistakes(mistakes));
        }
        let settled =
            matches!(advice, Advice::Submit(_)) && state.knowledge().solutions(2).len() == 1;
        Ok(if settled && !self.is_hidden() {
            next_module(state)
        } else {
            Hint::Step(advice.into())
        })
    }
}

fn mistakes(state: &State) -> Vec<Placement> {
    let mut placements = state.placements();
    if placements.is_empty() {
        return placements;
    }
    let (inference, overlapping) = (state.knowledge().infer(), state.overlapping_cells());
    placements.retain(|&placement| {
        placement.claimed_cells().any(|cell| overlapping.contains(&cell))
            || inference.placements().iter().all(|&(possible, _)| possible != placement)
    });
    // Each may be possible alone, and all four still break a signal.
    if placements.is_empty() && !state.violations().is_empty() {
        return state.placements();
    }
    placements
}

/// Goes on towards the field of the one class that the board is most like.
fn next_module(state: &State) -> Hint {
    let placed = state.placements();
    let strays = |field: &Field| -> Vec<Placement> {
        placed.iter().copied().filter(|placed| !field.placements().contains(placed)).collect()
    };
    let class = state.knowledge().fields(usize::MAX);
    let Some(field) = class.iter().min_by_key(|field| strays(field).len()) else {
        return Hint::Stuck;
    };
    let step = state.unplaced().find_map(|(slot, module)| {
        let mut missing = field.placements().into_iter().filter(|other| !placed.contains(other));
        let next = missing.find(|placement| placement.module() == module)?;
        Some(Move::Place { slot, at: next.at(), facing: next.facing() })
    });
    match step {
        Some(step) if strays(field).is_empty() => Hint::Step(step),
        _ => Hint::Mistakes(strays(field)),
    }
}
