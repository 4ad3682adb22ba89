//! Why a puzzle is not unique, and which clues it can spare.

use quadrille_core::{Board, ClueId, Mark, Move};
use quadrille_grid::Place;

use crate::limits::Budget;
use crate::model::{Built, Mode, Scope};
use crate::search::Sat;
use crate::solve::with_solutions;
use crate::{Interrupt, Limits, Lit, Model, Solvable, Verdict, solve};

/// The marks that all solutions share, of those that keep the marks of `board`. `None` if there is
/// no such solution.
///
/// # Errors
/// If the limits are reached first.
pub fn forced<P: Solvable + ?Sized>(
    puzzle: &P,
    board: &Board,
    limits: &Limits<'_>,
) -> Result<Option<Board>, Interrupt> {
    with_solutions(puzzle, Some(board), limits, |solutions| {
        let Some(mut shared) = solutions.next()? else { return Ok(None) };
        loop {
            solutions.skip_unless_different_at(|place| shared.get(place) != Mark::Undecided);
            let Some(other) = solutions.next()? else { return Ok(Some(shared)) };
            for place in shared.differences(&other).collect::<Vec<_>>() {
                let cleared = shared.apply(Move::Set(place, Mark::Undecided));
                debug_assert_eq!(cleared, Ok(()));
            }
        }
    })
}

/// The clues that could each be dropped while the puzzle stays unique. None if it is not unique.
///
/// # Errors
/// If the limits are reached first.
pub fn redundant<P: Solvable + Clone>(
    puzzle: &P,
    limits: &Limits<'_>,
) -> Result<Vec<ClueId>, Interrupt> {
    let is_unique = |puzzle: &P| match solve(puzzle, limits).verdict() {
        Verdict::Timeout => Err(Interrupt::Stopped),
        Verdict::TooLarge => Err(Interrupt::TooLarge),
        verdict => Ok(verdict == Verdict::Unique),
    };
    let mut spare = Vec::new();
    if is_unique(puzzle)? {
        for clue in puzzle.clue_ids() {
            if is_unique(&without(puzzle, &[clue]))? {
                spare.push(clue);
            }
        }
    }
    Ok(spare)
}

fn without<P: Solvable + Clone>(puzzle: &P, clues: &[ClueId]) -> P {
    let mut weaker = puzzle.clone();
    clues.iter().for_each(|&clue| weaker.drop_clue(clue));
    weaker
}

/// A small set of clues that already contradict each other, or `None` if there is a solution.
/// Where the fault is not in clues that can be dropped, it gives the cells of the regions or other
/// parts of the board that do, and nothing if the bare grid has no solution.
///
/// # Errors
/// If the limits are reached before the contradiction is shown.
pub fn conflict<P: Solvable + Clone>(
    puzzle: &P,
    limits: &Limits<'_>,
) -> Result<Option<Vec<Place>>, Interrupt> {
    /// A clue stays in the set if that much search cannot show the others to be enough.
    const EFFORT_PER_TRY: u64 = 5_000;
    let has_none = |puzzle: &P, limits: &Limits<'_>| {
        with_solutions(puzzle, None, limits, |solutions| Ok(solutions.next()?.is_none()))
    };
    if !has_none(puzzle, limits)? {
        return Ok(None);
    }
    let mut weakest = puzzle.clone();
    let clues = shrink(puzzle.clue_ids(), |_, dropped| {
        let weaker = (!limits.should_stop()).then(|| without(&weakest, dropped));
        let weaker = weaker
            .filter(|weaker| has_none(weaker, &limits.with_effort(EFFORT_PER_TRY)) == Ok(true));
        weaker.map(|weaker| weakest = weaker).is_some()
    });
    let mut places: Vec<Place> = clues.iter().map(|clue| clue.place()).collect();
    if places.is_empty() {
        places = cited_conflict(&weakest, limits)?;
    }
    places.sort_unstable();
    places.dedup();
    Ok(Some(places))
}

/// Drops ever smaller runs of `items`, wherever `can_drop(kept, dropped)` agrees.
fn shrink<T: Clone>(mut items: Vec<T>, mut can_drop: impl FnMut(&[T], &[T]) -> bool) -> Vec<T> {
    let mut run = items.len();
    while run > 0 {
        let mut start = 0;
        while start < items.len() {
            let end = items.len().min(start + run);
            let kept = [&items[..start], &items[end..]].concat();
            if can_drop(&kept, &items[start..end]) {
                items = kept;
            } else {
                start = end;
            }
        }
        run = if run == 1 { 0 } else { run.div_ceil(2) };
    }
    items
}

/// The places of a small set of citations that contradict each other under the general rules.
fn cited_conflict<P: Solvable>(puzzle: &P, limits: &Limits<'_>) -> Result<Vec<Place>, Interrupt> {
    let Built { propagation, citations, budget, .. } =
        Model::of(puzzle, Mode::Cited, Budget::new(limits)).build()?;
    let Some(mut propagation) = propagation else { return Ok(Vec::new()) };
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
        return Ok(Vec::new());
    }
    let guards: Vec<Lit> = local.iter().map(|&(guard, _)| guard).collect();
    let core = match guards.iter().find(|&&guard| propagation.network.trail.is_false(guard)) {
        Some(&impossible) => vec![impossible],
        None => {
            let mut sat = Sat::new(propagation, &budget)?;
            sat.solve(&guards)?;
            shrink(sat.core(), |kept, _| sat.solve(kept) == Ok(false))
        }
    };
    let blamed = local.into_iter().filter(|(guard, _)| core.contains(guard));
    Ok(blamed
        .flat_map(|(_, citation)| match citation.0.scope {
            Scope::Clue(places) => places,
            Scope::Area(cells) => cells.into_iter().map(Place::Cell).collect(),
            Scope::General => Vec::new(),
        })
        .collect())
}
