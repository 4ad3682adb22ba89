//! The model for hints. It prunes nothing, and each citation names the clues that stand in the way.

use quadrille_core::checks::{counted, rule};
use quadrille_engine::{Citation, EdgeLits, Lit, Model, Owners};
use quadrille_grid::{Cell, Dir, Edge};

use crate::Shikaku;
use crate::rectangles::{self, Candidates, Rectangle};
use crate::spans::Spans;

impl Shikaku {
    pub(crate) fn teach(&self, model: &mut Model<'_>) {
        let size = self.clues.size();
        let borders = model.edges();
        model.flaw(|| self.shapeless_clue());
        model.flaw(|| self.wrong_total());
        let Some(candidates) = rectangles::candidates(&self.clues, model) else { return };
        let mut regions = Vec::new();
        for ((clue, _), candidates) in self.clues.filled().zip(&candidates) {
            let region = match candidates {
                Candidates::Listed(rectangles) => {
                    model.flaw(|| rectangles.is_empty().then(|| self.hemmed_in(clue))?);
                    self.one_rectangle(clue, rectangles, &borders, model)
                }
                Candidates::AnyWithin(hull) => {
                    model.cite(|| {
                        Citation::clue(
                            rule::SHAPE,
                            [clue],
                            format!("the ? at {clue} needs a rectangle"),
                        )
                    });
                    let region = Spans::new(clue, *hull, model).cells(model);
                    model.proceed(0).then_some(region)
                }
            };
            let Some(region) = region else { return };
            regions.push(region);
        }
        let owners = Owners::new(size, &regions);
        model.flaw(|| {
            let is_left = |&cell: &Cell| self.clues[cell].is_none() && owners.of(cell).next().is_none();
            let cell = size.cells().find(is_left)?;
            let text = format!(
                "no clue can reach {cell}: a rectangle from any number to it has the wrong area or takes in another clue"
            );
            Some(Citation::clue(rule::ONE_CLUE, self.in_sight(cell), text))
        });
        for cell in size.cells() {
            model.define();
            model.at_most(1, owners.of(cell));
            model.cite(|| {
                Citation::clue(
                    rule::ONE_CLUE,
                    self.in_sight(cell),
                    format!("no other clue can reach {cell}"),
                )
                .about(format!("which clues can reach {cell}"))
                .if_broken(format!("no clue can reach {cell}"))
            });
            if self.clues[cell].is_none() {
                model.clause(owners.of(cell));
            }
            if !model.proceed(size.area() / 8) {
                return;
            }
        }
        model.borders_between(&owners, &borders);
    }

    fn shapeless_clue(&self) -> Option<Citation> {
        let (rows, cols) = (self.clues.size().rows(), self.clues.size().cols());
        let fits = |area: usize| {
            (1..=rows).any(|height| area.is_multiple_of(height) && area / height <= cols)
        };
        let mut areas = self.clues.filled().filter_map(|(clue, it)| Some((clue, it.known()?)));
        let (clue, area) = areas.find(|&(_, area)| !fits(area as usize))?;
        let (rows, cols) = (counted(rows as u32, "row"), counted(cols as u32, "column"));
        let text = format!(
            "the {area} at {clue} needs a rectangle of {area} cells, and none fits in {rows} and {cols}"
        );
        Some(Citation::clue(rule::SIZE, [clue], text))
    }

    fn hemmed_in(&self, clue: Cell) -> Option<Citation> {
        let area = self.clues[clue]?.known()?;
        let text = format!(
            "every rectangle of {area} cells that holds the {area} at {clue} takes in another clue"
        );
        Some(Citation::clue(rule::SIZE, [clue].into_iter().chain(self.blockers(clue)), text))
    }

    fn blockers(&self, clue: Cell) -> impl Iterator<Item = Cell> {
        self.in_sight(clue).into_iter().filter(move |&other| self.blocks(other, clue))
    }

    fn wrong_total(&self) -> Option<Citation> {
        let areas = self.clues.filled().map(|(_, amount)| amount.known().map(u64::from));
        let (total, cells) = (areas.sum::<Option<u64>>()?, self.clues.size().area());
        let board = counted(cells as u32, "cell");
        let text = format!(
            "the numbers add up to {total}, but the rectangles must cover the board's {board}"
        );
        let clues = self.clues.filled().map(|(clue, _)| clue);
        (total != cells as u64).then(|| Citation::clue(rule::SIZE, clues, text).unspoken())
    }

    /// Gives `clue` one of `rectangles`, and returns the literal for each cell that it may cover.
    fn one_rectangle(
        &self,
        clue: Cell,
        rectangles: &[Rectangle],
        borders: &EdgeLits,
        model: &mut Model<'_>,
    ) -> Option<Vec<(Cell, Lit)>> {
        let amount = self.clues[clue]?;
        let subject = format!("the {amount} at {clue}");
        let chosen: Vec<Lit> = rectangles.iter().map(|_| model.fresh()).collect();
        model.cite(|| {
            let text = format!("whichever way {subject} fits");
            let cells = amount.known().map_or("cells".to_owned(), |area| counted(area, "cell"));
            Citation::clue(rule::SIZE, [clue].into_iter().chain(self.blockers(clue)), text)
                .if_broken(format!("{subject} has no room for a rectangle of {cells}"))
                .about(&subject)
        });
        model.exactly(1, chosen.iter().copied());
        let choices = || rectangles.iter().copied().zip(chosen.iter().copied());
        let mut region = Vec::new();
        let hull = rectangles.iter().copied().reduce(Rectangle::hull);
        for cell in hull.into_iter().flat_map(Rectangle::cells) {
            let those = |inside: bool| {
                choices().filter(move |(it, _)| it.contains(cell) == inside).map(|(_, lit)| lit)
            };
            if those(true).next().is_some() {
                let member = model.fresh();
                model.name(member, cell, || format!("in the rectangle of {subject}"));
                model.clause(those(true).chain([!member]));
                model.clause(those(false).chain([member]));
                those(true).for_each(|lit| model.implies(lit, member));
                region.push((cell, member));
            }
            model.proceed(4 * rectangles.len()).then_some(())?;
        }
        for (rectangle, lit) in choices() {
            for (cell, dir) in rectangle.cells().flat_map(|cell| Dir::ALL.map(|dir| (cell, dir))) {
                let beyond = self.clues.size().step(cell, dir);
                let is_inner = beyond.is_some_and(|other| rectangle.contains(other));
                if !is_inner || beyond > Some(cell) {
                    model.implies(lit, borders[Edge::of(cell, dir)].when(!is_inner));
                }
            }
            model.proceed(rectangle.area()).then_some(())?;
        }
        Some(region)
    }

    /// Whether some rectangle of the right area for `clue` would hold `other` too.
    fn blocks(&self, other: Cell, clue: Cell) -> bool {
        let Some(area) = self.clues[clue].and_then(|amount| amount.known()) else { return true };
        let (size, area) = (self.clues.size(), area as usize);
        let widths = clue.col().abs_diff(other.col()) + 1..=size.cols();
        (clue.row().abs_diff(other.row()) + 1..=size.rows())
            .any(|height| area % height == 0 && widths.contains(&(area / height)))
    }

    /// The other clues that share a rectangle with `cell` and with no third clue.
    fn in_sight(&self, cell: Cell) -> Vec<Cell> {
        let size = self.clues.size();
        let mut seen = Vec::new();
        for (along, across) in [Dir::Up, Dir::Down]
            .into_iter()
            .flat_map(|along| [Dir::Left, Dir::Right].map(|across| (along, across)))
        {
            let mut width = size.cols();
            for start in [cell].into_iter().chain(size.ray(cell, along)) {
                let row = [start].into_iter().chain(size.ray(start, across)).take(width);
                let is_other_clue =
                    |&(_, at): &(usize, Cell)| at != cell && self.clues[at].is_some();
                if let Some((distance, clue)) = row.enumerate().find(is_other_clue) {
                    seen.push(clue);
                    width = distance;
                }
            }
        }
        seen.sort_unstable();
        seen.dedup();
        seen
    }
}
