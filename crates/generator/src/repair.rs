//! Changing a draft at the places that a judge finds fault with.
//!
//! Judging takes time in proportion to the board, and a change has most of its effect nearby. So
//! each round makes several changes far apart, judges them at once, and keeps those that did good
//! where they were made.

use quadrille_engine::Interrupt;
use quadrille_grid::Cell;
use quadrille_tutor::Rating;

use crate::any_draft::AnyDraft;
use crate::change::Change;
use crate::search::Search;
use crate::thin::Thinned;

/// The changes of one round are at least this many rows or columns apart.
const SPACING: usize = 6;
const TRIES_PER_PLACE: usize = 8;

/// Something that is wrong at some cells.
pub(crate) struct Trouble {
    pub(crate) cells: Vec<Cell>,
    pub(crate) weight: u64,
}

/// A change, with the cells where it was made.
type Placed = (Vec<Cell>, Change);

/// What a judge says of a draft.
pub(crate) struct Review {
    pub(crate) troubles: Vec<Trouble>,
    /// About how much of their weight must go. At 0 the draft will do.
    pub(crate) excess: u64,
    pub(crate) rating: Option<Rating>,
}

impl Review {
    pub(crate) fn weight(&self) -> u64 {
        self.troubles.iter().map(|trouble| trouble.weight).sum()
    }

    /// For each change, the weight of the troubles that are nearest to it.
    fn weights_near(&self, changes: &[Placed]) -> Vec<u64> {
        let mut weights = vec![0; changes.len()];
        for trouble in &self.troubles {
            let distance = |(cells, _): &Placed| apart(cells, &trouble.cells[..1]);
            let nearest = changes.iter().map(distance).zip(0..).min();
            if let Some((_, index)) = nearest.filter(|&(distance, _)| distance <= SPACING) {
                weights[index] += trouble.weight;
            }
        }
        weights
    }
}

pub(crate) type Judge<'j, 'a> = &'j dyn Fn(&AnyDraft<'a>) -> Result<Review, Interrupt>;

/// A quick count of a draft's faults. A change that adds to them is not worth the judge's time.
pub(crate) type Screen<'j, 'a> = &'j dyn Fn(&AnyDraft<'a>) -> Result<usize, Interrupt>;

impl<'a> Search<'a> {
    /// Changes `draft` until `judge` is content or no change helps, and gives its last review.
    pub(crate) fn repair(
        &mut self,
        stage: &'static str,
        mut draft: Thinned<'a>,
        judge: Judge<'_, 'a>,
        screen: Option<Screen<'_, 'a>>,
    ) -> Result<(Thinned<'a>, Review), Interrupt> {
        let mut review = judge(&draft.draft)?;
        let (first_excess, mut idle) = (review.excess, 0);
        // A large draft has cost more to get this far. A judge that needs a screen is slow, and a
        // new draft is then soon the better way.
        let area = self.brief.size().area();
        let patience = if screen.is_some() { 15 + area / 8 } else { 40 + area / 3 };
        while review.excess > 0 && idle < patience {
            idle += 1;
            self.go_on()?;
            self.report(stage, first_excess.saturating_sub(review.excess), first_excess);
            let (mut tried, changes) = self.try_changes(&draft, &review, screen, idle)?;
            if changes.is_empty() {
                continue;
            }
            let mut verdict = judge(&tried.draft)?;
            let (before, after) = (review.weights_near(&changes), verdict.weights_near(&changes));
            // A clue is put back only for a gain, so that the puzzle stays thin.
            let helps = |&index: &usize| match changes[index].1 {
                Change::Restore(_) => after[index] < before[index] || idle > 10,
                Change::Vary(..) => after[index] <= before[index],
            };
            let kept: Vec<usize> = (0..changes.len()).filter(helps).collect();
            if kept.len() < changes.len() && !kept.is_empty() && verdict.excess > 0 {
                let redo =
                    |draft, index: usize| self.apply(&draft, &changes[index].1).unwrap_or(draft);
                tried = kept.into_iter().fold(draft.clone(), redo);
                verdict = judge(&tried.draft)?;
            } else if kept.is_empty() && verdict.excess > 0 {
                continue;
            }
            let is_no_worse = verdict.weight() <= review.weight();
            if is_no_worse && verdict.excess < u64::MAX || verdict.excess == 0 {
                idle = if verdict.weight() < review.weight() { 0 } else { idle };
                (draft, review) = (tried, verdict);
            }
        }
        Ok((draft, review))
    }

    /// Makes changes at troubles that are far apart, the heavier the likelier.
    fn try_changes(
        &mut self,
        draft: &Thinned<'a>,
        review: &Review,
        screen: Option<Screen<'_, 'a>>,
        idle: usize,
    ) -> Result<(Thinned<'a>, Vec<Placed>), Interrupt> {
        let (mut draft, mut changes) = (draft.clone(), Vec::new());
        let mut weights: Vec<usize> = review.troubles.iter().map(|it| it.weight as usize).collect();
        let faults = |it: &Thinned<'a>| screen.map_or(Ok(0), |screen| screen(&it.draft));
        let (mut aimed_at, mut most_faults) = (0, None);
        while let Some(trouble) = review.troubles.get(self.dice.weighted(&weights)) {
            let cells: Vec<Cell> = self.brief.images(trouble.cells[0]).collect();
            for (weight, other) in weights.iter_mut().zip(&review.troubles) {
                *weight *= usize::from(apart(&cells, &other.cells[..1]) >= SPACING);
            }
            for _ in 0..TRIES_PER_PLACE {
                let change = self.change_near(&draft, &trouble.cells, idle);
                let Some(changed) = self.apply(&draft, &change) else { continue };
                if let Change::Vary(..) = change {
                    let before = most_faults.map_or_else(|| faults(&draft), Ok)?;
                    let after = faults(&changed)?;
                    most_faults = Some(before.min(after));
                    if after > before {
                        continue;
                    }
                } else {
                    // More clues than it takes would leave the puzzle too easy.
                    aimed_at += trouble.weight;
                }
                changes.push((cells, change));
                draft = changed;
                break;
            }
            if aimed_at >= review.excess && review.rating.is_some() {
                break;
            }
        }
        Ok((draft, changes))
    }
}

/// The fewest rows or columns between a cell of one list and a cell of the other.
fn apart(some: &[Cell], others: &[Cell]) -> usize {
    let between = |a: Cell, b: Cell| a.row().abs_diff(b.row()).max(a.col().abs_diff(b.col()));
    let all = some.iter().flat_map(|&a| others.iter().map(move |&b| between(a, b)));
    all.min().unwrap_or(0)
}
