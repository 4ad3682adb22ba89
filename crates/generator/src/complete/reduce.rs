//! Doing with fewer added clues.

use quadrille_engine::Interrupt;
use quadrille_grid::{Cell, Grid};

use super::Job;
use super::candidate::Candidate;
use super::layers::{EMPTY, GRID, OPEN, PLAIN, REGIONS, layer};
use super::plan::Plan;
use super::start::Start;
use super::suggest::additions;
use crate::thin::Proof;

const EFFORT_PER_ANSWER: u64 = 300;
const EFFORT_PER_PUZZLE: u64 = 1_000;
const MOST_TRIES: usize = 48;
/// The search ends after so many tries in a row that save no clue.
const MOST_MISSES: usize = 10;
const PATIENCE: usize = 10;
/// With no more added clues than this, it is worth trying every single clue instead.
const FEW: usize = 4;

impl Job<'_> {
    /// Takes away what it can of the added clues, by the quickest means first. `best` stays a proved
    /// puzzle even if the limits are reached.
    pub(super) fn improve(&mut self, plan: &Plan, best: &mut Candidate) -> Result<(), Interrupt> {
        if self.draft.added(best).is_empty() {
            return Ok(());
        }
        self.effort = EFFORT_PER_PUZZLE;
        self.drop_spare(plan, best, Proof::Plain)?;
        self.drop_spare(plan, best, Proof::Search(30))?;
        // A plan with a symmetry may have fixed the places of the added clues.
        let unplaced = (plan.is_symmetric() && plan.genre.reopens).then(|| self.draft.clone());
        self.reduce(unplaced.as_ref().unwrap_or(plan), best)?;
        self.drop_spare(plan, best, Proof::Search(3_000))
    }

    fn drop_spare(
        &mut self,
        plan: &Plan,
        best: &mut Candidate,
        proof: Proof,
    ) -> Result<(), Interrupt> {
        let thinner = self.thin(plan, best.clone(), proof)?;
        if !thinner.is_like(best) && self.is_proved(&thinner) {
            *best = thinner;
        }
        self.search.go_on()
    }

    /// Drops one added clue at a time, and looks for other values of the rest that make up for it.
    /// Each better puzzle becomes `best`.
    fn reduce(&mut self, plan: &Plan, best: &mut Candidate) -> Result<(), Interrupt> {
        let (mut misses, mut untried) = (0, Vec::new());
        for _ in 0..MOST_TRIES {
            if !plan.genre.reopens || misses == MOST_MISSES {
                break;
            }
            let added = plan.added(best);
            untried.retain(|cell| added.contains(cell));
            if untried.is_empty() {
                untried = self.search.dice.shuffled(added);
            }
            let Some(dropped) = untried.pop() else { break };
            let found = match reopened(plan, best, dropped) {
                Some(fewer) => match self.fill_near(&fewer, Some(best), EFFORT_PER_ANSWER)? {
                    Start::Found(_, candidate) if fewer.is_kept_by(&candidate) => {
                        self.settle(&fewer, candidate, PATIENCE)?
                    }
                    _ => None,
                },
                None => None,
            };
            match found.filter(|candidate| self.is_proved(candidate)) {
                Some(candidate) => (*best, misses) = (candidate, 0),
                None => misses += 1,
            }
        }
        self.try_one_clue(best)
    }

    fn try_one_clue(&mut self, best: &mut Candidate) -> Result<(), Interrupt> {
        let draft = &self.draft;
        let is_whole = !draft.spec.has_free_cells() && draft.spec.open_cells().next().is_none();
        let added = draft.added(best);
        if is_whole
            && draft.genre.reopens
            && !draft.is_symmetric()
            && (2..=FEW).contains(&added.len())
        {
            let wanted =
                |candidate: &Candidate| draft.is_answered(candidate) && draft.is_kept_by(candidate);
            let found = additions(draft, &wanted, &self.search.limits);
            self.search.go_on()?;
            self.search
                .dice
                .pick(found.iter())
                .into_iter()
                .for_each(|candidate| *best = candidate.clone());
        }
        Ok(())
    }
}

/// The draft that has a `?` for each clue that `candidate` chose, but none at `dropped` and its images.
fn reopened(plan: &Plan, candidate: &Candidate, dropped: Cell) -> Option<Plan> {
    let (document, size, dropped) = (candidate.document(), plan.size(), plan.images(dropped));
    let chosen = layer(&document, GRID, size);
    let tokens = Grid::from_fn(size, |cell| {
        match (plan.spec.tokens[cell].as_str(), chosen[cell].as_str()) {
            (kept, _) if dropped.contains(&cell) => kept.to_owned(),
            (EMPTY | PLAIN, token) if ![EMPTY, PLAIN].contains(&token) => OPEN.to_owned(),
            (EMPTY, token) | (token, _) => token.to_owned(),
        }
    });
    Some(
        plan.redrawn(&tokens, &layer(&document, REGIONS, size))?
            .with_exact(true)
            .with_last_resort(false),
    )
}
