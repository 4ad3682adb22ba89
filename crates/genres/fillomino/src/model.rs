use quadrille_engine::{Model, Solvable};

use crate::Fillomino;

impl Solvable for Fillomino {
    fn model(&self, model: &mut Model<'_>) {
        model.groups_of_their_own_size();
    }
}
