//! Finding the part of a draft that no answer allows.

use quadrille_core::{Mark, Move};
use quadrille_engine::Interrupt;
use quadrille_grid::{Cell, Grid, Place, Regions};

use super::Job;
use super::layers::{EMPTY, OPEN, PLAIN, is_region};
use super::plan::Plan;

const EFFORT_PER_PART: u64 = 2_000;

/// Parts of a draft that no answer allows together. With none at all, the grid itself allows none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Obstacle {
    /// The clues, each with its token in the draft.
    pub clues: Vec<(Cell, String)>,
    /// The cells that need a clue only for the symmetry.
    pub images: Vec<Cell>,
    /// The cells of each region.
    pub regions: Vec<Vec<Cell>>,
    /// The places of the marks of `solution`.
    pub marks: Vec<Place>,
    /// Whether there would be an answer if clues could be added.
    pub needs_more_clues: bool,
    /// The genre's [`NOT_ADDED`](quadrille_engine::complete::Complete::NOT_ADDED).
    pub not_added: Option<&'static str>,
}

#[derive(Clone, Copy)]
enum Part {
    Mark(Place),
    Region(Cell),
    Value(Cell),
    Clue(Cell),
}

impl Plan {
    /// The plan that allows every answer that any way to complete this one does.
    pub(super) fn loosest(&self) -> Plan {
        let plan = self.with_last_resort(true);
        if !self.spec.has_free_cells() {
            return plan;
        }
        let labels = self.labels();
        let regions =
            Regions::from_labels(&labels.map(|label| (label != PLAIN).then(|| label.clone())));
        // A region that a free cell could join has no known shape.
        let beside = self
            .size()
            .cells()
            .filter(|&cell| self.size().neighbours(cell).any(|it| self.spec.free[it]));
        let mut freed = labels;
        beside
            .flat_map(|cell| regions.around(cell))
            .for_each(|&cell| OPEN.clone_into(&mut freed[cell]));
        plan.redrawn(&plan.spec.tokens, &freed).unwrap_or(plan)
    }

    fn without(&self, parts: &[Part]) -> Option<Plan> {
        let (mut tokens, before, mut picture) =
            (self.spec.tokens.clone(), self.labels(), self.spec.picture.clone());
        let mut labels = before.clone();
        for &part in parts {
            match part {
                Part::Mark(place) => picture.apply(Move::Set(place, Mark::Undecided)).ok()?,
                Part::Region(first) => {
                    let open = |cell| {
                        if before[cell] == before[first] { OPEN } else { &labels[cell] }.to_owned()
                    };
                    labels = Grid::from_fn(self.size(), open);
                }
                Part::Value(cell) => OPEN.clone_into(&mut tokens[cell]),
                Part::Clue(cell) => EMPTY.clone_into(&mut tokens[cell]),
            }
        }
        let mut plan = self.redrawn(&tokens, &labels)?;
        plan.spec.picture = picture;
        Some(plan)
    }

    fn regions(&self) -> Regions {
        Regions::by_label(&self.labels().map(|label| is_region(label).then(|| label.clone())))
    }

    fn marks(&self) -> Vec<Place> {
        let picture = &self.spec.picture;
        picture.places().filter(|&place| picture.get(place) != Mark::Undecided).collect()
    }
}

impl Job<'_> {
    /// Whether a search of so much `effort` shows that `plan` allows no answer.
    pub(super) fn is_impossible(&mut self, plan: &Plan, effort: u64) -> Result<bool, Interrupt> {
        let limits = self.search.limits.with_effort(effort);
        let found = plan.with_loose(|loose| loose.answer(None, &mut self.search.dice, &limits));
        Ok(matches!(self.search.within_effort(found)?, Some(None)))
    }

    /// Takes parts out of `plan`, which allows no answer, for as long as it still allows none. If
    /// the limits are reached, more parts are left than need be.
    pub(super) fn obstacle(&mut self, plan: &Plan) -> Obstacle {
        let inexact = plan.with_exact(false);
        let needs_more_clues =
            plan.spec.exact && self.is_impossible(&inexact, EFFORT_PER_PART) != Ok(true);
        let mut plan = if needs_more_clues { plan.clone() } else { inexact };
        let clues: Vec<Cell> =
            plan.size().cells().filter(|&cell| plan.spec.tokens[cell] != EMPTY).collect();
        // Where clues cannot be written as `?` again, that is a block, and a given is no block.
        let is_given = |cell: &Cell| {
            !plan.genre.reopens && matches!(plan.base.puzzle().given(*cell), Some(Mark::Number(_)))
        };
        let can_go = |cell: &Cell| is_given(cell) || (!needs_more_clues && plan.genre.reopens);
        let has_value = |cell: &Cell| {
            plan.spec.tokens[*cell] != PLAIN && !plan.spec.is_open(*cell) && !is_given(cell)
        };
        let marks: Vec<Part> = plan.marks().into_iter().map(Part::Mark).collect();
        let kinds: [Vec<Part>; 4] = [
            clues.iter().copied().filter(can_go).map(Part::Clue).collect(),
            clues.iter().copied().filter(has_value).map(Part::Value).collect(),
            plan.regions().iter().map(|cells| Part::Region(cells[0])).collect(),
            marks.clone(),
        ];
        // The picture is not blamed if the rest is at fault alone, nor the rest if the picture is.
        self.drop_all(&mut plan, &marks);
        for mut parts in kinds {
            parts.retain(
                |part| !matches!(*part, Part::Value(cell) if plan.spec.tokens[cell] == EMPTY),
            );
            self.drop_parts(&mut plan, &parts);
        }
        let is_named = |cell: &Cell| {
            let token = &plan.spec.tokens[*cell];
            let stays_anyway = needs_more_clues || !plan.genre.reopens;
            token != EMPTY && !(stays_anyway && [OPEN, PLAIN].contains(&token.as_str()))
        };
        Obstacle {
            clues: clues
                .into_iter()
                .filter(is_named)
                .map(|cell| (cell, plan.spec.tokens[cell].clone()))
                .collect(),
            images: Vec::new(),
            not_added: plan.genre.not_added,
            regions: plan.regions().iter().map(<[Cell]>::to_vec).collect(),
            marks: plan.marks(),
            needs_more_clues,
        }
    }

    /// Drops all of `parts` if it can, and else what it can of each half.
    fn drop_parts(&mut self, plan: &mut Plan, parts: &[Part]) {
        if self.search.go_on().is_ok() && !self.drop_all(plan, parts) && parts.len() > 1 {
            parts.chunks(parts.len().div_ceil(2)).for_each(|half| self.drop_parts(plan, half));
        }
    }

    /// Drops `parts` if there is still no answer without them, and tells whether it did.
    fn drop_all(&mut self, plan: &mut Plan, parts: &[Part]) -> bool {
        let fewer = plan.without(parts).filter(|_| !parts.is_empty());
        let fewer = fewer.filter(|fewer| self.is_impossible(fewer, EFFORT_PER_PART) == Ok(true));
        fewer.map(|fewer| *plan = fewer).is_some()
    }
}
