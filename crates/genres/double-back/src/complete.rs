use quadrille_core::{Board, Rooms};
use quadrille_engine::complete::{Complete, Spec};
use quadrille_engine::propose::{Dice, Draft, Route};
use quadrille_engine::{Lit, Model};
use quadrille_grid::{Cell, Grid};

use crate::DoubleBack;
use crate::exits::Exits;

impl Complete for DoubleBack {
    /// A patch of free cells may become any number of regions.
    fn loose_model(&self, spec: &Spec, model: &mut Model<'_>) {
        let (lines, regions) = (model.edges(), self.rooms.regions());
        model.cell_loop(&lines, |cell| regions.id(cell).map(|_| Lit::TRUE));
        let exits = Exits::new(&self.rooms);
        for region in regions.iter() {
            let exits = exits.of(region).map(|edge| lines[edge]);
            if !spec.free[region[0]] {
                model.exactly(4, exits);
            } else if !spec.last_resort {
                // A patch that is visited once can seldom be cut into regions visited twice.
                model.at_least(4, exits);
            }
        }
    }

    /// Starts from single cells, or the regions of `like`, and joins each that is visited only
    /// once to a neighbour.
    fn fill(
        &self,
        spec: &Spec,
        answer: &Board,
        like: Option<&Self>,
        dice: &mut Dice,
    ) -> Option<Draft<Self>> {
        let (size, route) = (answer.size(), Route::of(answer));
        let visits = |cells: &[Cell]| {
            let links = cells.iter().filter_map(|&cell| route.links(cell)).flatten();
            links.filter(|next| !cells.contains(next)).count() / 2
        };
        let mut groups: Vec<Vec<Cell>> = Vec::new();
        for part in spec.free_parts(like.unwrap_or(self).rooms.regions()).iter() {
            if (1..=2).contains(&visits(part)) && like.is_some() {
                groups.push(part.to_vec());
            } else {
                groups.extend(part.iter().map(|&cell| vec![cell]));
            }
        }
        for _ in 0..2 * size.area() {
            let once: Vec<usize> =
                (0..groups.len()).filter(|&at| visits(&groups[at]) < 2).collect();
            let Some(&at) = dice.pick(once.iter()) else {
                let mut labels = Grid::new(size, None);
                for (label, group) in groups.iter().enumerate() {
                    group.iter().for_each(|&cell| labels[cell] = Some(label));
                }
                let regions = spec.with_kept(self.rooms.regions(), &labels);
                let puzzle = DoubleBack::new(Rooms::new(regions, self.rooms.walls()).ok()?);
                return Some(Draft::new(puzzle, answer.clone()));
            };
            let group = groups.swap_remove(at);
            let touches =
                |other: &[Cell]| other.iter().any(|a| group.iter().any(|b| a.distance(*b) == 1));
            let beside = dice.shuffled((0..groups.len()).filter(|&at| touches(&groups[at])));
            let joined = |at: usize| [&group[..], &groups[at]].concat();
            let fitting = beside.iter().filter(|&&at| visits(&joined(at)) <= 2);
            if let Some(&at) = fitting.min_by_key(|&&at| groups[at].len() + dice.below(3)) {
                groups[at] = joined(at);
            } else {
                // Every neighbour is visited twice already, so one starts again.
                let broken = groups.swap_remove(*beside.first()?);
                groups.extend(broken.into_iter().map(|cell| vec![cell]).chain([group]));
            }
        }
        None
    }
}
