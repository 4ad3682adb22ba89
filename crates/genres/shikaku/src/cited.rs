//! The model for hints. It prunes nothing, and each citation names the clues that stand in the way.

use quadrille_core::checks::{counted, rule};
use quadrille_engine::{Citation, EdgeLits, Lit, Model, Owners};
use quadrille_grid::{Cell, Dir, Edge};

use crate::Shikaku;
use crate::rectangles::{self, Candidates, Rectangle};
use crate::spans::Spans;

impl Shikaku {
    pub(crate) fn cited(&self, model: &mut Model<'_>) {
        let size = self.clues.size();
        let borders = model.edges();
        let Some(candidates) = rectangles::candidates(&self.clues, model) else { return };
        let mut regions = Vec::new();
        for ((clue, _), candidates) in self.clues.filled().zip(&candidates) {
            let region = match candidates {
                Candidates::Listed(rectangles) => {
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
        for cell in size.cells() {
            model.define();
            model.at_most(1, owners.of(cell));
            model.cite(|| {
                let why = match owners.of(cell).next() {
                    Some(_) => "",
                    None => ": a rectangle from any number to it has the wrong area or takes in another clue",
                };
                Citation::clue(
                    rule::ONE_CLUE,
                    self.in_sight(cell),
                    format!("no other clue can reach {cell}"),
                )
                .about(format!("which clues can reach {cell}"))
                .if_broken(format!("no clue can reach {cell}{why}"))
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
            let cells = amount
                .known()
                .map_or(String::new(), |area| format!(" of {}", counted(area, "cell")));
            let broken = match rectangles {
                [] => {
                    format!("every rectangle{cells} that holds {subject} takes in another clue")
                }
                _ => format!("{subject} has no room for a rectangle{cells}"),
            };
            Citation::clue(rule::SIZE, self.with_blockers(clue), text)
                .as_lead_in()
                .if_broken(broken)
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

    /// `clue`, and then the clues that rule out some of its rectangles.
    pub(crate) fn with_blockers(&self, clue: Cell) -> impl Iterator<Item = Cell> {
        let blockers =
            self.in_sight(clue).into_iter().filter(move |&other| self.blocks(other, clue));
        [clue].into_iter().chain(blockers)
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
    pub(crate) fn in_sight(&self, cell: Cell) -> Vec<Cell> {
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
