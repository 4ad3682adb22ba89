//! Doing with fewer added clues.

use quadrille_engine::Interrupt;
use quadrille_grid::{Cell, Grid};

use super::Job;
use super::layers::{EMPTY, GRID, OPEN, PLAIN, REGIONS, layer};
use super::plan::Plan;
use super::start::Start;
use super::suggest::additions;
use super::work::Work;

const EFFORT_PER_ANSWER: u64 = 300;
const MOST_TRIES: usize = 48;
/// The search ends after so many tries in a row that save no clue.
const MOST_MISSES: usize = 10;
const PATIENCE: usize = 10;
/// With no more added clues than this, it is worth trying every single clue instead.
const FEW: usize = 4;

impl Job<'_> {
    /// Drops one added clue at a time, and looks for other values of the rest that make up for it.
    /// Each better puzzle becomes `best`.
    pub(super) fn reduce(&mut self, plan: &Plan, best: &mut Work) -> Result<(), Interrupt> {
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
                    Start::Found(_, work) if fewer.is_kept_by(&work) => {
                        self.settle(&fewer, work, PATIENCE)?
                    }
                    _ => None,
                },
                None => None,
            };
            match found.filter(|work| self.is_proved(work)) {
                Some(work) => (*best, misses) = (work, 0),
                None => misses += 1,
            }
        }
        self.try_one_clue(best)
    }

    fn try_one_clue(&mut self, best: &mut Work) -> Result<(), Interrupt> {
        let draft = &self.draft;
        let is_whole = !draft.has_free_cells() && draft.sketch.open_cells().next().is_none();
        let added = draft.added(best);
        if is_whole
            && draft.genre.reopens
            && !draft.is_symmetric()
            && (2..=FEW).contains(&added.len())
        {
            let wanted = |work: &Work| draft.is_answered(work) && draft.is_kept_by(work);
            let found = additions(draft, &wanted, &self.search.limits);
            self.search.go_on()?;
            self.search.dice.pick(found.iter()).into_iter().for_each(|work| *best = work.clone());
        }
        Ok(())
    }
}

/// The draft that has a `?` for each clue that `work` chose, but none at `dropped` and its images.
fn reopened(plan: &Plan, work: &Work, dropped: Cell) -> Option<Plan> {
    let (document, size, dropped) = (work.document(), plan.size(), plan.images(dropped));
    let chosen = layer(&document, GRID, size);
    let tokens = Grid::from_fn(size, |cell| {
        match (plan.sketch.tokens[cell].as_str(), chosen[cell].as_str()) {
            (kept, _) if dropped.contains(&cell) => kept.to_owned(),
            (EMPTY | PLAIN, token) if ![EMPTY, PLAIN].contains(&token) => OPEN.to_owned(),
            (EMPTY, token) | (token, _) => token.to_owned(),
        }
    });
    Some(plan.redrawn(&tokens, &layer(&document, REGIONS, size))?.allowing(true, false))
}
