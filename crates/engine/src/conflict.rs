//! Which clues of a puzzle without a solution contradict each other.

use quadrille_core::ClueId;
use quadrille_grid::Place;

use crate::diagnose::without;
use crate::limits::Budget;
use crate::model::{Built, Mode, Scope};
use crate::search::Sat;
use crate::solve::with_solutions;
use crate::{Citation, Interrupt, Limits, Lit, Model, Solvable};

/// A clue stays in the set if this many dead ends cannot show the others to be enough.
const EFFORT_PER_TRY: u64 = 5_000;

/// What [`blame`] found.
#[derive(Clone, Debug)]
pub struct Blame {
    /// As [`conflict`] gives them.
    pub places: Vec<Place>,
    /// If they are not clues, the names of the regions and lines that they make up.
    pub parts: Vec<String>,
    /// Whether each was shown to be needed.
    pub is_minimal: bool,
    /// The limit that ended the search for fewer, if one did.
    pub interrupt: Option<Interrupt>,
}

/// A small set of clues that already contradict each other, or `None` if there is a solution.
/// Where the fault is not in clues that can be dropped, it gives the cells of the regions or other
/// parts of the board that do, and nothing if the bare grid has no solution.
///
/// If the limits are reached while the set is being made smaller, it is given as it stands.
///
/// # Errors
/// If the limits are reached before the contradiction is shown.
pub fn conflict<P: Solvable + Clone>(
    puzzle: &P,
    limits: &Limits<'_>,
) -> Result<Option<Vec<Place>>, Interrupt> {
    Ok(blame(puzzle, &[], limits)?.map(|blame| blame.places))
}

/// As [`conflict`], but it tries the clues at `suspects` first, and says how far it got.
pub fn blame<P: Solvable + Clone>(
    puzzle: &P,
    suspects: &[Place],
    limits: &Limits<'_>,
) -> Result<Option<Blame>, Interrupt> {
    if !has_none(puzzle, limits)? {
        return Ok(None);
    }
    let per_try = limits.with_effort(EFFORT_PER_TRY);
    let mut clues = puzzle.clue_ids();
    // A large puzzle with half of its clues is slow to solve, so it pays to start from a few.
    let enough = |places: &[Place]| {
        let (kept, dropped): (Vec<ClueId>, Vec<ClueId>) =
            clues.iter().partition(|clue| places.contains(&clue.place()));
        let is_enough = !kept.is_empty()
            && !dropped.is_empty()
            && has_none(&without(puzzle, &dropped), &per_try) == Ok(true);
        is_enough.then(|| (kept, without(puzzle, &dropped)))
    };
    let cited = || enough(&cited_conflict(puzzle, &per_try).ok()?.places);
    let mut weakest = puzzle.clone();
    if let Some(fewer) = enough(suspects).or_else(|| (clues.len() > 1).then(cited)?) {
        (clues, weakest) = fewer;
    }
    let (clues, doubt) = shrink(clues, limits, |_, dropped| {
        let weaker = without(&weakest, dropped);
        let can_drop = has_none(&weaker, &per_try)?;
        if can_drop {
            weakest = weaker;
        }
        Ok(can_drop)
    });
    let mut blame = if clues.is_empty() {
        cited_conflict(&weakest, limits)?
    } else {
        Blame::new(clues.iter().map(|clue| clue.place()).collect(), doubt, limits)
    };
    blame.places.sort_unstable();
    blame.places.dedup();
    Ok(Some(blame))
}

impl Blame {
    /// `doubt` is what kept a place from being tested. It may be the effort of a single try.
    fn new(places: Vec<Place>, doubt: Option<Interrupt>, limits: &Limits<'_>) -> Blame {
        let interrupt = doubt.filter(|&it| it == Interrupt::TooLarge || limits.should_stop());
        Blame { places, parts: Vec::new(), is_minimal: doubt.is_none(), interrupt }
    }
}

fn has_none<P: Solvable>(puzzle: &P, limits: &Limits<'_>) -> Result<bool, Interrupt> {
    with_solutions(puzzle, None, limits, |solutions| Ok(solutions.next()?.is_none()))
}

/// Drops ever smaller runs of `items`, wherever `can_drop(kept, dropped)` agrees. If an item stays
/// without an answer, it also returns why.
fn shrink<T: Clone>(
    mut items: Vec<T>,
    limits: &Limits<'_>,
    mut can_drop: impl FnMut(&[T], &[T]) -> Result<bool, Interrupt>,
) -> (Vec<T>, Option<Interrupt>) {
    let (mut run, mut doubt) = (items.len(), None);
    while run > 0 {
        let mut start = 0;
        while start < items.len() {
            if limits.should_stop() {
                return (items, Some(Interrupt::Stopped));
            }
            let end = items.len().min(start + run);
            let kept = [&items[..start], &items[end..]].concat();
            match can_drop(&kept, &items[start..end]) {
                Ok(true) => items = kept,
                Err(interrupt) if run == 1 => (start, doubt) = (end, Some(interrupt)),
                _ => start = end,
            }
        }
        run = if run == 1 { 0 } else { run.div_ceil(2) };
    }
    (items, doubt)
}

/// The places of a small set of citations that contradict each other under the general rules.
fn cited_conflict<P: Solvable>(puzzle: &P, limits: &Limits<'_>) -> Result<Blame, Interrupt> {
    let nowhere = Ok(Blame::new(Vec::new(), None, limits));
    let Built { propagation, citations, budget, .. } =
        Model::of(puzzle, Mode::Cited, Budget::new(limits)).build()?;
    let Some(mut propagation) = propagation else { return nowhere };
    let (general, local): (Vec<_>, Vec<_>) =
        citations.into_iter().partition(|(_, citation)| citation.0.scope == Scope::General);
    let mut consistent = propagation.run(&budget).is_ok();
    for (guard, _) in general {
        let trail = &propagation.network.trail;
        consistent = consistent
            && (trail.is_true(guard)
                || (trail.is_open(guard) && propagation.assume(guard, &budget).is_ok()));
    }
    if !consistent {
        return nowhere;
    }
    let guards: Vec<Lit> = local.iter().map(|&(guard, _)| guard).collect();
    let impossible = guards.iter().find(|&&guard| propagation.network.trail.is_false(guard));
    let (core, doubt) = match impossible {
        Some(&impossible) => (vec![impossible], None),
        None => {
            let mut sat = Sat::new(propagation, &budget)?;
            sat.solve(&guards)?;
            shrink(sat.core(), limits, |kept, _| {
                budget.check()?;
                Ok(!sat.solve(kept)?)
            })
        }
    };
    let mut blame = Blame::new(Vec::new(), doubt, limits);
    for (_, Citation(cited)) in local.into_iter().filter(|(guard, _)| core.contains(guard)) {
        let is_area = matches!(cited.scope, Scope::Area(_));
        match cited.scope {
            Scope::Clue(places) => blame.places.extend(places),
            Scope::Area(cells) => blame.places.extend(cells.into_iter().map(Place::Cell)),
            Scope::General => {}
        }
        let name = cited.subject.filter(|_| is_area).or(cited.count.map(|_| cited.text));
        blame.parts.extend(name.filter(|name| !blame.parts.contains(name)));
    }
    Ok(blame)
}
