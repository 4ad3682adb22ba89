//! Steering a unique draft to a level by the genre's small random changes.

use quadrille_engine::Interrupt;
use quadrille_tutor::Difficulty;

use crate::any_draft::AnyDraft;
use crate::level::Rated;
use crate::search::Search;
use crate::thin::Thinned;

/// By level, how many changes in a row may get no nearer before a climb ends.
const PATIENCE: [usize; 4] = [40, 40, 40, 250];
const RIVALS_PER_CHANGE: usize = 8;
/// A smaller gain in the rating is no sign of getting anywhere.
const PROGRESS: f64 = 0.05;

impl<'a> Search<'a> {
    /// Makes random changes, and keeps those that raise the rating towards `level`. A draft that is
    /// above it is eased instead.
    pub(crate) fn climb(
        &mut self,
        level: Difficulty,
        mut draft: AnyDraft<'a>,
    ) -> Result<Rated<'a>, Interrupt> {
        let mut rating = self.rating(&draft, level)?;
        if rating.is_some_and(|rating| rating.difficulty() < level) {
            draft = self.entangle(draft)?;
            rating = self.rating(&draft, level)?;
        }
        let Some(mut rating) = rating else { return self.ease(level, Thinned::new(&draft, &[])) };
        let (mut idle, patience) = (0, self.brief.by_level(PATIENCE));
        while rating.difficulty() < level && idle < patience {
            idle += 1;
            self.report("making it harder", idle as u64, patience as u64);
            let Some(changed) = self.neighbour(&draft)? else { continue };
            if 2 * changed.left_open(&self.limits) < draft.left_open(&self.limits) {
                continue;
            }
            if let Some(rated) = self.rating(&changed, level)?.filter(|&rated| rated >= rating) {
                idle = if rated.value() - rating.value() > PROGRESS { 0 } else { idle };
                (draft, rating) = (changed, rated);
            }
        }
        Ok((rating.difficulty() == level).then_some((draft, rating)))
    }

    /// Changes a draft until plain deductions leave much of it open. Until then it is seldom hard,
    /// and that is far quicker to tell than its rating.
    fn entangle(&mut self, mut draft: AnyDraft<'a>) -> Result<AnyDraft<'a>, Interrupt> {
        let mut open = draft.left_open(&self.limits);
        for _ in 0..4 * self.brief.size().area() {
            if open >= self.brief.by_level([0, 10, 50, 70]) {
                break;
            }
            let Some(changed) = self.neighbour(&draft)? else { continue };
            let left = changed.left_open(&self.limits);
            if left >= open {
                (draft, open) = (changed, left);
            }
        }
        Ok(draft)
    }

    /// A unique draft that differs a little from this one.
    pub(crate) fn neighbour(
        &mut self,
        draft: &AnyDraft<'a>,
    ) -> Result<Option<AnyDraft<'a>>, Interrupt> {
        const TRIES: usize = 16;
        self.go_on()?;
        let changed = (0..TRIES).find_map(|_| {
            let at = self.dice.cell(self.brief.size());
            self.changed(draft, at)
        });
        changed.map_or(Ok(None), |changed| self.make_unique(changed, RIVALS_PER_CHANGE))
    }
}
