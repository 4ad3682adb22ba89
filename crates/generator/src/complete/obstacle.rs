//! Finding the part of a draft that no answer allows.

use quadrille_core::{Mark, Move};
use quadrille_engine::Interrupt;
use quadrille_grid::{Cell, Grid, Place, Regions};

use super::Job;
use super::layers::{EMPTY, OPEN, PLAIN};
use super::plan::Plan;

const EFFORT_PER_PART: u64 = 2_000;

/// Parts of a draft that no answer allows together. With none at all, the grid itself allows none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Obstacle {
    /// The clues, each with its token. That is `?` if no value would do there.
    pub clues: Vec<(Cell, String)>,
    /// The cells of each region.
    pub regions: Vec<Vec<Cell>>,
    /// The places of the marks of `solution`.
    pub marks: Vec<Place>,
    /// Whether there would be an answer if clues could be added.
    pub needs_more_clues: bool,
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
        let (plan, labels) = (self.allowing(self.sketch.exact, true), self.labels());
        let regions =
            Regions::from_labels(&labels.map(|label| (label != PLAIN).then(|| label.clone())));
        // A region that a free cell could join has no known shape.
        let beside = self
            .size()
            .cells()
            .filter(|&cell| self.size().neighbours(cell).any(|it| self.sketch.free[it]));
        let mut freed = labels;
        beside
            .flat_map(|cell| regions.around(cell))
            .for_each(|&cell| OPEN.clone_into(&mut freed[cell]));
        self.has_free_cells()
            .then(|| plan.redrawn(&plan.sketch.tokens, &freed))
            .flatten()
            .unwrap_or(plan)
    }

    fn without(&self, parts: &[Part]) -> Option<Plan> {
        let (mut tokens, before, mut picture) =
            (self.sketch.tokens.clone(), self.labels(), self.sketch.picture.clone());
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
        plan.sketch.picture = picture;
        Some(plan)
    }

    fn regions(&self) -> Regions {
        let is_region = |label: &&String| ![OPEN, PLAIN, EMPTY].contains(&label.as_str());
        Regions::by_label(&self.labels().map(|label| Some(label).filter(is_region).cloned()))
    }

    fn marks(&self) -> Vec<Place> {
        let picture = &self.sketch.picture;
        picture.places().filter(|&place| picture.get(place) != Mark::Undecided).collect()
    }
}

impl Job<'_> {
    /// Whether a search of so much `effort` shows that `plan` allows no answer.
    pub(super) fn is_impossible(&mut self, plan: &Plan, effort: u64) -> Result<bool, Interrupt> {
        let limits = self.search.limits.with_effort(effort);
        match plan.with_loose(|loose| loose.answer(None, &mut self.search.dice, &limits)) {
            Err(Interrupt::Stopped) => self.search.go_on().map(|()| false),
            found => Ok(found?.is_none()),
        }
    }

    /// Takes parts out of `plan`, which allows no answer, for as long as it still allows none. If
    /// the limits are reached, more parts are left than need be.
    pub(super) fn obstacle(&mut self, plan: &Plan) -> Obstacle {
        let roomy = plan.allowing(false, true);
        let needs_more_clues =
            plan.sketch.exact && self.is_impossible(&roomy, EFFORT_PER_PART) != Ok(true);
        let mut plan = if needs_more_clues { plan.clone() } else { roomy };
        let clues: Vec<Cell> =
            plan.size().cells().filter(|&cell| plan.sketch.tokens[cell] != EMPTY).collect();
        let valued = clues
            .iter()
            .filter(|&&cell| plan.sketch.tokens[cell] != PLAIN && !plan.sketch.is_open(cell));
        let marks: Vec<Part> = plan.marks().into_iter().map(Part::Mark).collect();
        let kinds: [Vec<Part>; 4] = [
            clues
                .iter()
                .filter(|_| !needs_more_clues && plan.genre.reopens)
                .map(|&cell| Part::Clue(cell))
                .collect(),
            valued.map(|&cell| Part::Value(cell)).collect(),
            plan.regions().iter().map(|cells| Part::Region(cells[0])).collect(),
            marks.clone(),
        ];
        // The picture is not blamed if the rest is at fault alone, nor the rest if the picture is.
        self.drop_all(&mut plan, &marks);
        for mut parts in kinds {
            parts.retain(
                |part| !matches!(*part, Part::Value(cell) if plan.sketch.tokens[cell] == EMPTY),
            );
            self.drop_parts(&mut plan, &parts);
        }
        let is_named = |cell: &Cell| {
            let token = &plan.sketch.tokens[*cell];
            let stays_anyway = needs_more_clues || !plan.genre.reopens;
            token != EMPTY && !(stays_anyway && [OPEN, PLAIN].contains(&token.as_str()))
        };
        Obstacle {
            clues: clues
                .into_iter()
                .filter(is_named)
                .map(|cell| (cell, plan.sketch.tokens[cell].clone()))
                .collect(),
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
