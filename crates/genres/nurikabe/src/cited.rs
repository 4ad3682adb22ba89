//! The model that cites its rules. It leaves nothing out for speed, so every deduction names its clues.

use quadrille_core::Mark;
use quadrille_core::checks::{counted, rule};
use quadrille_engine::{Citation, Lit, Model, Owners};
use quadrille_grid::{Cell, Grid};

use crate::Nurikabe;

/// Where more islands than this come near a cell, only supposing shows that they would touch.
const FEW_NEAR: usize = 12;

/// The cells that an island may have, each with the literal that it does.
type Island = Vec<(Cell, Lit)>;

impl Nurikabe {
    pub(crate) fn cited(&self, model: &mut Model<'_>) {
        let shaded = model.cells();
        let Some(islands) = self.islands(model) else { return };
        let owners = Owners::new(shaded.size(), &islands);
        self.unshaded_cells_have_islands(&shaded, &owners, model);
        for (id, (clue, amount)) in self.clues.filled().enumerate() {
            model.cite(|| {
                let text = format!("unshaded cells beside {} are part of it", self.island(clue));
                let beside = shaded.size().neighbours(clue).filter(|&it| self.clues[it].is_some());
                let apart = format!("{} must not touch another island", self.island(clue));
                Citation::clue(rule::ONE_CLUE, [clue].into_iter().chain(beside), text)
                    .if_marking(Mark::Shaded, apart)
                    .unspoken()
            });
            for &(cell, member) in &islands[id] {
                for other in shaded.size().neighbours(cell) {
                    model.clause([!member, shaded[other], owners.owns(id, other)]);
                }
            }
            model.cite(|| {
                let area = amount.known().map(|area| format!("has {}", counted(area, "cell")));
                let text = area.unwrap_or("is connected".to_owned());
                Citation::clue(rule::SIZE, [clue], format!("{} {text}", self.island(clue)))
                    .about(self.island(clue))
            });
            model.island(&islands[id], clue, amount.known());
        }
        self.islands_keep_apart(&shaded, &owners, &islands, model);
        model.no_square(&shaded);
        model.connected(&shaded, "shaded");
    }

    fn island(&self, clue: Cell) -> String {
        let amount = self.clues[clue].map(|amount| amount.to_string()).unwrap_or_default();
        format!("the {amount} at {clue}")
    }

    /// Each reaches one step too far, so that a hint can say that it stops short.
    fn islands(&self, model: &mut Model<'_>) -> Option<Vec<Island>> {
        let mut islands = Vec::new();
        for (clue, amount) in self.clues.filled() {
            let reach = amount.known().map_or(usize::MAX, |area| area as usize);
            let mut island = Vec::new();
            for cell in self.clues.size().cells().filter(|cell| cell.distance(clue) <= reach) {
                if cell == clue {
                    island.push((cell, Lit::TRUE));
                } else if self.clues[cell].is_none() {
                    let member = model.fresh();
                    model.name(member, cell, || format!("in the island of {}", self.island(clue)));
                    island.push((cell, member));
                }
            }
            model.proceed(self.clues.size().area()).then_some(())?;
            islands.push(island);
        }
        Some(islands)
    }

    fn unshaded_cells_have_islands(
        &self,
        shaded: &Grid<Lit>,
        owners: &Owners,
        model: &mut Model<'_>,
    ) {
        let size = shaded.size();
        let too_small = self.too_small_to_reach(model);
        for cell in size.cells().filter(|&cell| self.clues[cell].is_none()) {
            model.define();
            owners.of(cell).for_each(|member| model.implies(member, !shaded[cell]));
            model.at_most(1, owners.of(cell));
            model.cite(|| {
                Citation::general(rule::ONE_CLUE, format!("{cell} has no other way to a clue"))
                    .about(cell.to_string())
                    .if_marking(Mark::Shaded, format!("{cell} is walled in and has no clue"))
                    .if_broken(format!("{cell} is walled in and has no clue"))
            });
            model.clause(size.neighbours(cell).map(|other| !shaded[other]).chain([shaded[cell]]));
            model.cite(|| {
                let text = format!("no other island can reach {cell}");
                Citation::clue(rule::ONE_CLUE, too_small[cell].iter().copied(), text)
                    .about(format!("which islands can reach {cell}"))
                    .if_marking(Mark::Shaded, format!("no island can reach {cell}"))
                    .if_broken(format!("no island can reach {cell}"))
            });
            model.clause(owners.of(cell).chain([shaded[cell]]));
        }
    }

    /// For each cell, the clues that nothing but their numbers keeps from it.
    fn too_small_to_reach(&self, model: &mut Model<'_>) -> Grid<Vec<Cell>> {
        let size = self.clues.size();
        let mut found = Grid::new(size, Vec::new());
        let mut reached_by = Grid::new(size, None);
        let clues_near = Grid::from_fn(size, |cell| {
            size.neighbours(cell).chain([cell]).filter(|&near| self.clues[near].is_some()).count()
        });
        for (clue, amount) in self.clues.filled() {
            let Some(area) = amount.known().filter(|_| model.reserve(size.area())) else {
                continue;
            };
            let mut waiting = vec![clue];
            while let Some(from) = waiting.pop() {
                for cell in size.neighbours(from).filter(|&cell| cell != clue) {
                    let is_free = clues_near[cell] == usize::from(cell.distance(clue) == 1);
                    if is_free && reached_by[cell].replace(clue) != Some(clue) {
                        waiting.push(cell);
                        found[cell].extend((cell.distance(clue) > area as usize).then_some(clue));
                    }
                }
            }
        }
        found
    }

    fn islands_keep_apart(
        &self,
        shaded: &Grid<Lit>,
        owners: &Owners,
        islands: &[Island],
        model: &mut Model<'_>,
    ) {
        let size = shaded.size();
        // For each cell, the islands that may be beside it: the literal for that, and for having it.
        let mut near = Grid::new(size, Vec::new());
        for (id, island) in islands.iter().enumerate() {
            for &(cell, member) in island.iter().filter(|&&(_, member)| member != Lit::TRUE) {
                let touch = |other| match owners.owns(id, other) {
                    Lit::TRUE => !shaded[other],
                    member => member,
                };
                near[cell].push((model.any(size.neighbours(cell).map(touch)), member));
            }
        }
        for (cell, near) in near.iter().filter(|(_, near)| (2..=FEW_NEAR).contains(&near.len())) {
            let pairs = || (0..near.len()).flat_map(|a| (0..a).map(move |b| (near[a], near[b])));
            model.cite(|| {
                Citation::general(rule::ONE_CLUE, "islands may not touch")
                    .if_marking(Mark::Shaded, format!("{cell} lies between two islands"))
                    .if_broken(format!("two islands join at {cell}"))
            });
            pairs().for_each(|((a, _), (b, _))| model.clause([!a, !b, shaded[cell]]));
            for ((beside_a, in_a), (beside_b, in_b)) in pairs() {
                model.implies(beside_a, !in_b);
                model.implies(beside_b, !in_a);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{Nurikabe, prelude::*};

    #[test]
    fn two_clues_side_by_side_are_both_blamed() {
        let puzzle = Nurikabe::parse("grid = ['3 2 .', '. . .', '. . 2']").unwrap();
        let blamed = quadrille_engine::conflict(&puzzle, &Limits::none()).unwrap().unwrap();
        assert_eq!(blamed, [Cell::new(0, 0), Cell::new(0, 1)].map(Place::Cell));
    }
}
