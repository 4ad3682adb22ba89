//! Regions that a draft has in several pieces, with free cells between them.

use quadrille_engine::propose::{Dice, shortest_path};
use quadrille_grid::{Cell, Regions};

use super::layers::{Layer, OPEN, is_region};
use super::plan::Plan;

/// The cells of each label that lies in pieces. There are none unless free cells can link the
/// pieces of every such label, since the draft is then one that uses a label for several regions.
pub(super) fn regions(labels: &Layer) -> Vec<Vec<Cell>> {
    let fixed = labels.map(|label| is_region(label).then(|| label.clone()));
    let (whole, pieces) = (Regions::by_label(&fixed), Regions::from_labels(&fixed));
    let split = whole.iter().filter(|cells| pieces.around(cells[0]).len() < cells.len());
    let split: Vec<Vec<Cell>> = split.map(<[Cell]>::to_vec).collect();
    let can_be_linked = |cells: &Vec<Cell>| {
        let is_open = |cell: Cell| labels[cell] == OPEN || labels[cell] == labels[cells[0]];
        let reach = Regions::components(labels.size(), is_open);
        cells.iter().all(|&cell| reach.id(cell) == reach.id(cells[0]))
    };
    if split.iter().all(can_be_linked) { split } else { Vec::new() }
}

impl Plan {
    /// The same with short ways through free cells between the pieces of each region. `None` if one
    /// way came to block another.
    pub(super) fn linked(&self, dice: &mut Dice) -> Option<Plan> {
        if self.split.is_empty() {
            return Some(self.clone());
        }
        let (size, mut labels) = (self.size(), self.labels());
        for cells in dice.shuffled(&self.split) {
            let label = labels[cells[0]].clone();
            loop {
                let pieces = Regions::components(size, |cell| labels[cell] == label);
                if pieces.count() == 1 {
                    break;
                }
                let first = pieces.around(cells[0]);
                let is_goal = |cell| labels[cell] == label && !first.contains(&cell);
                let is_open = |cell| labels[cell] == OPEN || is_goal(cell);
                for cell in shortest_path(size, first.iter().copied(), is_open, is_goal, dice)? {
                    labels[cell].clone_from(&label);
                }
            }
        }
        self.redrawn(&self.spec.tokens, &labels)
    }
}
