//! Growing a galaxy by the cells that no other can hold.

use std::collections::BTreeSet;

use quadrille_engine::teach::{Finding, Term};
use quadrille_grid::{Cell, Grid};

use crate::chart::{Chart, Reasons};

/// Finding which galaxies can hold a cell takes time with the galaxies times the cells.
const LARGEST_AREA: usize = 2_500;
/// A step names no more cells than this on one side of a centre.
const MOST_CELLS: usize = 10;
/// Nobody traces the ways through a galaxy that may have more cells than this.
const LARGEST_TRACED: usize = 120;
/// No more cells than this are tried as a claim at one look.
const MOST_CLAIMS: usize = 24;

/// What each galaxy can get to.
struct Survey<'a> {
    chart: &'a Chart<'a>,
    reaches: Vec<Vec<Cell>>,
    /// How many galaxies can get to each cell.
    claims: Grid<u32>,
}

impl<'a> Survey<'a> {
    fn new(chart: &'a Chart<'a>) -> Option<Survey<'a>> {
        let size = chart.board.size();
        if size.area() > LARGEST_AREA {
            return None;
        }
        let reaches: Vec<_> =
            (0..chart.centres.len()).map(|id| chart.reach(id, |_| true)).collect();
        let mut claims = Grid::new(size, 0);
        reaches.iter().flatten().for_each(|&cell| claims[cell] += 1);
        Some(Survey { chart, reaches, claims })
    }

    /// Whether `cell` has no galaxy yet, and only one can get to it.
    fn is_unrivalled(&self, cell: Cell) -> bool {
        self.claims[cell] == 1 && self.chart.owners[cell].is_none()
    }

    fn unrivalled(&self, id: usize) -> impl Iterator<Item = Cell> {
        self.reaches[id].iter().copied().filter(|&cell| self.is_unrivalled(cell))
    }

    /// Adds why no galaxy but `id` can hold `cell`.
    fn explain(&self, id: usize, cell: Cell, reasons: &mut Reasons) {
        let chart = self.chart;
        reasons.centres.push(chart.home(id));
        for other in (0..chart.centres.len()).filter(|&other| other != id) {
            match chart.opposite(other, cell) {
                Some(opposite) if chart.owners[opposite].is_some_and(|it| it != other) => {
                    reasons.centres.push(chart.home(other));
                    chart.explain_owner(opposite, reasons);
                }
                Some(_) => chart.explain_reach(other, &self.reaches[other], reasons),
                None => {}
            }
        }
    }

    /// Those of the `sure` cells that link up with a galaxy, through each other and their opposites.
    /// It gives one cell of each opposite pair, the nearest first.
    fn linked(&self, id: usize, sure: &[Cell]) -> Vec<Cell> {
        let chart = self.chart;
        let sure: BTreeSet<Cell> = sure.iter().copied().collect();
        let is_sure = |cell| {
            chart.owners[cell] == Some(id)
                || sure.contains(&cell)
                || chart.opposite(id, cell).is_some_and(|it| sure.contains(&it))
        };
        let mut linked = Vec::new();
        for cell in chart.reach(id, is_sure).into_iter().filter(|cell| sure.contains(cell)) {
            if linked.len() < MOST_CELLS
                && chart.opposite(id, cell).is_some_and(|it| !linked.contains(&it))
            {
                linked.push(cell);
            }
        }
        linked
    }

    /// The finding that `cells` and their opposites join a galaxy.
    fn joining(&self, id: usize, cells: &[Cell], mut reasons: Reasons) -> Finding {
        let chart = self.chart;
        let opposites: Vec<Cell> = cells.iter().filter_map(|&it| chart.opposite(id, it)).collect();
        let (moves, is_closed) = chart.outline(id, &[cells, &opposites].concat(), &mut reasons);
        let finding = reasons
            .finding(moves)
            .with("galaxy", chart.home(id))
            .with("cells", Term::Area(cells.to_vec()))
            .with("opposites", Term::Area(opposites));
        if is_closed { finding.with("closed", chart.home(id)) } else { finding }
    }

    /// The cells that only galaxy `id` can hold, and that link up with it.
    fn growth(&self, id: usize, mut reasons: Reasons) -> Option<Finding> {
        let cells = self.linked(id, &self.unrivalled(id).collect::<Vec<_>>());
        reasons.centres.insert(0, self.chart.home(id));
        cells.iter().for_each(|&cell| self.explain(id, cell, &mut reasons));
        (!cells.is_empty()).then(|| self.joining(id, &cells, reasons))
    }
}

/// Joins the cells that only one galaxy can hold.
pub(crate) fn only_galaxy(chart: &Chart<'_>, found: &mut Vec<Finding>) {
    let Some(survey) = Survey::new(chart) else { return };
    found.extend((0..chart.centres.len()).filter_map(|id| survey.growth(id, Reasons::default())));
}

/// Joins the cells that a galaxy must pass to get to a cell that only it can hold.
pub(crate) fn way_home(chart: &Chart<'_>, found: &mut Vec<Finding>) {
    let Some(survey) = Survey::new(chart) else { return };
    for (id, reach) in survey.reaches.iter().enumerate() {
        let far: Vec<Cell> = survey.unrivalled(id).collect();
        if far.is_empty() || reach.len() > LARGEST_TRACED {
            continue;
        }
        // For each free cell, what the galaxy can get to without it and its opposite.
        let without = |cell| {
            let pair = [Some(cell), chart.opposite(id, cell)];
            (cell, chart.reach(id, |other| !pair.contains(&Some(other))))
        };
        let free = reach.iter().copied().filter(|&cell| chart.owners[cell].is_none());
        let detours: Vec<(Cell, Vec<Cell>)> = free.map(without).collect();
        let way = |goal: Cell| {
            let needed = detours.iter().filter(|(_, rest)| !rest.contains(&goal)).map(|it| it.0);
            // Of each pair, name the cell on the side of the goal.
            let is_nearer = |&cell: &Cell| {
                chart.opposite(id, cell).is_some_and(|it| cell.distance(goal) <= it.distance(goal))
            };
            (goal, survey.linked(id, &needed.filter(is_nearer).collect::<Vec<_>>()))
        };
        let best = far.into_iter().map(way).max_by_key(|(_, cells)| cells.len());
        if let Some((goal, cells)) = best.filter(|(_, cells)| !cells.is_empty()) {
            let mut reasons = Reasons::default();
            chart.explain_reach(id, reach, &mut reasons);
            survey.explain(id, goal, &mut reasons);
            found.push(survey.joining(id, &cells, reasons).with("goal", goal));
        }
    }
}

/// A cell that only one galaxy can hold keeps the others from its opposite, even with no link yet.
pub(crate) fn distant_claim(chart: &Chart<'_>, found: &mut Vec<Finding>) {
    let Some(survey) = Survey::new(chart) else { return };
    let ids = 0..chart.centres.len();
    let claims = ids.clone().flat_map(|id| survey.unrivalled(id).map(move |cell| (id, cell)));
    let contested = claims.filter_map(|(id, cell)| {
        chart.opposite(id, cell).filter(|&it| survey.claims[it] > 1).map(|it| (id, cell, it))
    });
    for (id, cell, opposite) in contested.take(MOST_CLAIMS) {
        let mut claimed = chart.clone();
        claimed.owners[opposite] = Some(id);
        let Some(after) = Survey::new(&claimed) else { return };
        let mut reasons = Reasons::default();
        survey.explain(id, cell, &mut reasons);
        let mut others = ids.clone().filter(|&other| other != id);
        if let Some(finding) = others.find_map(|other| after.growth(other, reasons.clone())) {
            let finding = finding.with("first", chart.home(id)).with("far", cell);
            return found.push(finding.with("claimed", opposite));
        }
    }
}
