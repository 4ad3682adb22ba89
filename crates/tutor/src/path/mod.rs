//! Choosing the steps: always the cheapest argument found for a move not yet made.
//!
//! Literals that are moves are held back until a step makes them, so each argument starts from
//! marks on the board. All other literals are deduced freely, and become part of the arguments.

mod cases;
mod contradiction;
mod deduction;
mod direct;
mod findings;
mod naming;
mod needed;
mod notes;
mod obvious;
mod offers;
mod proof;
mod search;
mod shorten;
mod suppose;

use std::collections::VecDeque;

pub(crate) use contradiction::Contradiction;
pub(crate) use deduction::{Deduction, Part};
use findings::Findings;
pub(crate) use needed::drop_unused;
pub(crate) use obvious::is_obvious;
use offers::Offer;
use proof::{Ground, Walker};
pub(crate) use proof::{Link, Proof, Support};
use quadrille_core::{Board, Mark, Move};
use quadrille_engine::reasoning::{Cause, Reasoner};
use quadrille_engine::teach::Techniques;
use quadrille_engine::{Limits, Lit, Solvable};
use quadrille_grid::Place;
pub(crate) use shorten::shortest_contradiction;

use crate::TutorError;

/// The way from a board to `goal`, one step at a time.
pub(crate) struct Path<'a> {
    board: Board,
    goal: &'a Board,
    /// Whether the steps will be put in words. They are the same steps either way.
    speaks: bool,
    /// Whether a step may suppose something that no technique names.
    pub(crate) supposes: bool,
    reasoner: Reasoner<'a>,
    techniques: Techniques<'a>,
    findings: Findings,
    walker: Walker,
    /// What is marked on the board, in order, and for each literal whether it is.
    facts: Vec<Lit>,
    is_fact: Vec<bool>,
    /// The marks of the goal that are still to be made.
    wanted: Vec<Lit>,
    /// The moves that follow without supposing anything.
    offers: Vec<Offer>,
    /// Whether marks have been made since some hidden literal got its reason.
    is_stale: bool,
    has_hidden: bool,
    /// What the suppositions so far have cost, in literals deduced.
    effort: usize,
    /// How much more may be spent on cases, and how many more searches may be made.
    effort_for_cases: usize,
    searches: u32,
    ready: VecDeque<Deduction>,
}

impl<'a> Path<'a> {
    /// `goal` holds what all solutions that agree with `board` share.
    pub(crate) fn new<P: Solvable + ?Sized>(
        puzzle: &'a P,
        board: &Board,
        goal: &'a Board,
        speaks: bool,
        limits: &Limits<'a>,
    ) -> Result<Path<'a>, TutorError> {
        let reasoner =
            Reasoner::new(puzzle, goal, speaks, limits)?.ok_or(TutorError::NoSolution)?;
        let on = |board: &Board, lit| reasoner.meaning(lit).is_some_and(|step| holds(board, step));
        let facts: Vec<Lit> = reasoner.lits().filter(|&lit| on(board, lit)).collect();
        let mut is_fact = vec![false; reasoner.lits().len()];
        facts.iter().for_each(|&lit| is_fact[Reasoner::index(lit)] = true);
        // A puzzle is solved once all that is left is empty.
        let is_complete = goal.is_complete();
        let matters =
            |lit| !is_complete || !matches!(reasoner.meaning(lit), Some(Move::Set(_, Mark::Empty)));
        let is_wanted = |&lit: &Lit| on(goal, lit) && !on(board, lit) && matters(lit);
        let mut techniques = puzzle.techniques();
        techniques.finders.sort_by_key(|(technique, _)| technique.cost());
        let mut path = Path {
            findings: Findings::new(techniques.finders.len(), &reasoner),
            techniques,
            board: board.clone(),
            goal,
            speaks,
            supposes: true,
            effort: 0,
            effort_for_cases: cases::EFFORT_PER_PUZZLE,
            searches: search::MOST_SEARCHES,
            walker: Walker::new(&reasoner, board.kind()),
            wanted: reasoner.lits().filter(is_wanted).collect(),
            reasoner,
            facts,
            is_fact,
            offers: Vec::new(),
            is_stale: false,
            has_hidden: false,
            ready: VecDeque::new(),
        };
        path.restart();
        Ok(path)
    }

    pub(crate) fn reasoner(&self) -> &Reasoner<'a> {
        &self.reasoner
    }

    /// The scores from which a puzzle of this genre is medium, hard and expert, if it says.
    pub(crate) fn levels(&self) -> Option<[f64; 3]> {
        self.techniques.levels
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.ready.is_empty() && self.wanted.is_empty()
    }

    pub(crate) fn next(&mut self) -> Result<Option<Deduction>, TutorError> {
        self.next_step(true)
    }

    /// The next step. Unless `tries_cases`, it gives up where that would take cases or a search.
    pub(crate) fn next_step(&mut self, tries_cases: bool) -> Result<Option<Deduction>, TutorError> {
        if self.ready.is_empty() && !self.wanted.is_empty() {
            if let Some(step) = self.obvious_step()? {
                return self.folded_into_next(step, tries_cases).map(Some);
            } else if !self.take_plain_step()? && self.supposes {
                let mut found = self.supposed_step()?;
                if found.is_none() && tries_cases {
                    found = Some(self.step_by_cases()?.map_or_else(|| self.searched_step(), Ok)?);
                }
                found.map(|deduction| self.take_after_notes(deduction)).transpose()?;
            }
        }
        Ok(self.ready.pop_front())
    }

    /// Makes one of the goal's marks with no reason, if any is left, and gives its place.
    pub(crate) fn give_away(&mut self) -> Result<Option<Place>, TutorError> {
        let Some(lit) = self.wanted.last().copied() else { return Ok(None) };
        self.mark(lit);
        self.mark_obvious(&mut Vec::new())?;
        Ok(self.reasoner.meaning(lit).map(Move::place))
    }

    /// Takes the cheapest step that needs no supposition, and says whether there was one. The
    /// techniques are tried in order of cost, for as long as they could give a cheaper one.
    fn take_plain_step(&mut self) -> Result<bool, TutorError> {
        let offer = self.best_offer()?;
        let mut most = offer.map_or(u32::MAX, |at| self.offers[at].rank());
        let forms = self.techniques.forms.iter().filter(|(_, form)| form.looks_ahead);
        let look_ahead = forms.map(|(technique, _)| (technique.cost(), None)).min();
        let finders = self.techniques.finders.iter().enumerate();
        let mut turns: Vec<_> = finders.map(|(at, (it, _))| (it.cost(), Some(at))).collect();
        turns.extend(look_ahead);
        turns.sort_unstable();
        let mut best = None;
        for (least, finder) in turns {
            let found = match finder {
                _ if least > most => break,
                Some(finder) => self.found_step(finder)?,
                None => self.look_ahead()?,
            };
            if let Some(step) = found.filter(|step| step.cost <= most) {
                most = step.cost.saturating_sub(1);
                best = Some(step);
            }
        }
        match (best, offer) {
            (Some(step), _) => self.take_after_notes(step)?,
            (None, Some(at)) => self.take_offer(at)?,
            (None, None) => return Ok(false),
        }
        Ok(true)
    }

    fn mark_all(&mut self, deduction: &Deduction) {
        deduction.parts.iter().for_each(|&(lit, _)| self.mark(lit));
    }

    /// Queues a step whose moves are marked, with the obvious empties that they give.
    fn finish(&mut self, mut deduction: Deduction) -> Result<(), TutorError> {
        self.mark_obvious(&mut deduction.obvious)?;
        self.ready.push_back(deduction);
        Ok(())
    }

    fn mark(&mut self, lit: Lit) {
        let applied = self.reasoner.meaning(lit).map(|step| self.board.apply(step));
        debug_assert_eq!(applied, Some(Ok(())));
        self.reasoner.assume(lit);
        self.facts.push(lit);
        self.is_fact[Reasoner::index(lit)] = true;
        while self.wanted.last().is_some_and(|&lit| self.is_marked(lit)) {
            self.wanted.pop();
        }
        self.is_stale |= self.has_hidden;
    }

    fn is_marked(&self, lit: Lit) -> bool {
        self.is_fact[Reasoner::index(lit)]
    }

    /// The argument for `cause`, back to the marks and to the notes on the trail before `notes_before`.
    fn prove(&mut self, cause: Cause, notes_before: usize, ground: Ground<'_>) -> Option<Proof> {
        let is_fact = |reasoner: &Reasoner<'_>, lit| {
            self.is_fact[Reasoner::index(lit)]
                || notes::is_note(reasoner, &self.board, lit)
                    && reasoner.position(lit) < Some(notes_before)
        };
        self.walker.prove(&mut self.reasoner, cause, is_fact, ground)
    }

    /// Deduces afresh from the marks, which gives hidden literals their shortest reasons.
    fn restart(&mut self) {
        self.reasoner.restart();
        self.offers.clear();
        self.offer_fixed_moves();
        self.facts.iter().for_each(|&lit| self.reasoner.assume(lit));
        (self.is_stale, self.has_hidden) = (false, false);
    }
}

fn holds(board: &Board, step: Move) -> bool {
    match step {
        Move::Set(place, mark) => board.get(place) == mark,
        Move::Exclude(cell, number) => board.excluded(cell).any(|other| other == number),
        _ => false,
    }
}
