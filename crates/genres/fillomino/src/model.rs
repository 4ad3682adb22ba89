use quadrille_engine::teach::Techniques;
use quadrille_engine::{Model, Solvable};

use crate::{Fillomino, techniques};

impl Solvable for Fillomino {
    fn model(&self, model: &mut Model<'_>) {
        model.groups_of_their_own_size();
    }

    fn techniques(&self) -> Techniques<'_> {
        techniques::of(self)
    }
}
