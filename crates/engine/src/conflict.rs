//! Which clues of a puzzle without a solution contradict each other.

use std::sync::atomic::{AtomicU64, Ordering};

use quadrille_core::ClueId;
use quadrille_grid::Place;

use crate::diagnose::without;
use crate::limits::{Budget, WORK_BETWEEN_POLLS};
use crate::model::{Built, Mode, Scope};
use crate::search::Sat;
use crate::solve::with_solutions;
use crate::{Citation, Interrupt, Limits, Lit, Model, Solvable};

/// Making the set smaller may take this much work for each cell, and this much on any board. Unlike
/// a time limit, that gives the same set on every machine.
const WORK_PER_CELL: u64 = 200_000;
const LEAST_WORK: u64 = 60_000_000;
/// One try may take this share of it.
const HARD_TRIES: u64 = 3;
/// A part of the board stays in the set if this many dead ends cannot show the others to be enough.
const EFFORT_PER_PART: u64 = 1_000;
/// A set that some argument rests on has little to spare, so it is shrunk in runs this much shorter.
const RUNS_IN_A_CORE: usize = 12;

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
/// If the limits are reached while the set is being made smaller, or that proves very hard, it is
/// given as it stands.
///
/// # Errors
/// If the limits are reached before the contradiction is shown.
pub fn conflict<P: Solvable + Clone>(
    puzzle: &P,
    limits: &Limits<'_>,
) -> Result<Option<Vec<Place>>, Interrupt> {
    if !has_none(puzzle, limits)? {
        return Ok(None);
    }
    Ok(Some(blame(puzzle, &[], limits)?.places))
}

/// As [`conflict`], for a puzzle that is known to have no solution. It tries the clues at
/// `suspects` first, and says how far it got.
pub fn blame<P: Solvable + Clone>(
    puzzle: &P,
    suspects: &[Place],
    limits: &Limits<'_>,
) -> Result<Blame, Interrupt> {
    let allowance = Allowance::new(puzzle.size().area(), limits);
    let try_out = |puzzle: &P| allowance.for_one_try(|limits| has_none(puzzle, limits));
    let mut clues = puzzle.clue_ids();
    // A large puzzle with half of its clues is slow to solve, so it pays to start from a few.
    let enough = |places: &[Place]| {
        let (kept, dropped): (Vec<ClueId>, Vec<ClueId>) =
            clues.iter().partition(|clue| places.contains(&clue.place()));
        let weaker = (!kept.is_empty()).then(|| without(puzzle, &dropped))?;
        (dropped.is_empty() || try_out(&weaker) == Ok(true)).then_some((kept, weaker))
    };
    let cited = || {
        let core = allowance.for_one_try(|limits| cited_conflict(puzzle, None, limits));
        enough(&core.ok()?.places)
    };
    let (mut weakest, mut first_run) = (puzzle.clone(), clues.len());
    if let Some(fewer) = enough(suspects).or_else(|| (clues.len() > 1).then(cited)?) {
        (clues, weakest) = fewer;
        first_run = clues.len().div_ceil(RUNS_IN_A_CORE);
    }
    let (clues, doubt) = shrink(clues, first_run, &allowance, |kept, dropped| {
        let weaker = without(&weakest, dropped);
        let can_drop = try_out(&weaker)?;
        if can_drop {
            weakest = weaker;
        }
        Ok(can_drop.then(|| kept.to_vec()))
    });
    let mut blame = if clues.is_empty() {
        cited_conflict(&weakest, Some(&Allowance::new(puzzle.size().area(), limits)), limits)?
    } else {
        Blame::new(clues.iter().map(|clue| clue.place()).collect(), doubt, limits)
    };
    blame.places.sort_unstable();
    blame.places.dedup();
    Ok(blame)
}

impl Blame {
    /// `doubt` is what kept a place from being tested. It may be the allowance.
    fn new(places: Vec<Place>, doubt: Option<Interrupt>, limits: &Limits<'_>) -> Blame {
        let interrupt = doubt.filter(|&it| it == Interrupt::TooLarge || limits.should_stop());
        Blame { places, parts: Vec::new(), is_minimal: doubt.is_none(), interrupt }
    }
}

/// The work that making a set smaller may take, over all its searches.
struct Allowance<'a> {
    limits: &'a Limits<'a>,
    total: u64,
    spent: AtomicU64,
}

impl<'a> Allowance<'a> {
    fn new(cells: usize, limits: &'a Limits<'a>) -> Allowance<'a> {
        let total = LEAST_WORK.max(WORK_PER_CELL * cells as u64);
        Allowance { limits, total, spent: AtomicU64::new(0) }
    }

    /// Counts `work`, and returns all that has been counted.
    fn spend(&self, work: u64) -> u64 {
        self.spent.fetch_add(work, Ordering::Relaxed) + work
    }

    fn is_spent(&self) -> bool {
        self.spend(0) >= self.total || self.limits.should_stop()
    }

    fn for_one_try<T>(&self, search: impl FnOnce(&Limits<'_>) -> T) -> T {
        let most = self.spend(0) + self.total / HARD_TRIES;
        let stop = || self.spend(WORK_BETWEEN_POLLS) > most || self.limits.should_stop();
        search(&self.limits.with_stop(&stop))
    }
}

fn has_none<P: Solvable>(puzzle: &P, limits: &Limits<'_>) -> Result<bool, Interrupt> {
    with_solutions(puzzle, None, limits, |solutions| Ok(solutions.next()?.is_none()))
}

/// Drops ever shorter runs of `items`, wherever `still_enough(kept, dropped)` gives some of those
/// kept. If an item stays without an answer, it also returns why.
fn shrink<T: Clone + PartialEq>(
    mut items: Vec<T>,
    mut run: usize,
    allowance: &Allowance<'_>,
    mut still_enough: impl FnMut(&[T], &[T]) -> Result<Option<Vec<T>>, Interrupt>,
) -> (Vec<T>, Option<Interrupt>) {
    let mut doubt = None;
    while run > 0 {
        let mut start = 0;
        while start < items.len() {
            if allowance.is_spent() {
                return (items, Some(Interrupt::Stopped));
            }
            let end = items.len().min(start + run);
            let kept = [&items[..start], &items[end..]].concat();
            match still_enough(&kept, &items[start..end]) {
                Ok(Some(fewer)) => {
                    start = fewer.iter().take_while(|item| items[..start].contains(item)).count();
                    items = fewer;
                }
                Err(interrupt) if run == 1 => (start, doubt) = (end, Some(interrupt)),
                _ => start = end,
            }
        }
        run = if run == 1 { 0 } else { run.div_ceil(2) };
    }
    (items, doubt)
}

/// The places of a set of citations that contradict each other under the general rules. With an
/// `allowance`, the same search goes on to make the set smaller.
fn cited_conflict<P: Solvable>(
    puzzle: &P,
    allowance: Option<&Allowance<'_>>,
    limits: &Limits<'_>,
) -> Result<Blame, Interrupt> {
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
        None => smaller_core(&mut Sat::new(propagation, &budget), &guards, allowance, &budget)?,
    };
    let mut blame = Blame::new(Vec::new(), doubt, limits);
    let is_in_core = |(guard, _): &(Lit, Citation)| core.binary_search(guard).is_ok();
    for (_, Citation(cited)) in local.into_iter().filter(is_in_core) {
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

/// Some of `guards`, in order, that cannot all be true, and what kept one from being tested.
fn smaller_core(
    sat: &mut Sat<'_>,
    guards: &[Lit],
    allowance: Option<&Allowance<'_>>,
    budget: &Budget<'_>,
) -> Result<(Vec<Lit>, Option<Interrupt>), Interrupt> {
    let Some(allowance) = allowance else { return sat.solve(guards).map(|_| (sat.core(), None)) };
    let ask = |sat: &mut Sat<'_>, guards: &[Lit]| {
        let before = budget.work();
        let is_solvable = sat.solve_within(guards, EFFORT_PER_PART);
        allowance.spend(budget.work() - before);
        is_solvable
    };
    // A cited model has no shortcuts, so it may not find again what gave the verdict.
    while ask(sat, guards)?.is_none() {
        if allowance.is_spent() {
            return Ok((guards.to_vec(), Some(Interrupt::Stopped)));
        }
    }
    let core = sat.core();
    let first_run = core.len().div_ceil(RUNS_IN_A_CORE);
    Ok(shrink(core, first_run, allowance, |kept, _| {
        // A rule that is not asked for would only make a solution harder to find.
        sat.prefer(guards.iter().map(|&guard| !guard));
        Ok((!ask(sat, kept)?.ok_or(Interrupt::Stopped)?).then(|| sat.core()))
    }))
}
