use std::collections::BTreeSet;

use quadrille_grid::{Cell, Edge, Regions, Symmetry};

use crate::scene::{Item, Stroke};
use crate::{Document, InvalidPuzzle, Reader, Scene};

/// Regions together with walls: borders that lie inside one region.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rooms {
    regions: Regions,
    walls: BTreeSet<Edge>,
}

impl Rooms {
    /// These regions with these walls. A wall on a border between regions adds nothing.
    ///
    /// # Errors
    /// If a wall does not lie between two cells of the grid.
    pub fn new(
        regions: Regions,
        walls: impl IntoIterator<Item = Edge>,
    ) -> Result<Rooms, InvalidPuzzle> {
        let mut rooms = Rooms::from(regions);
        for wall in walls {
            let [Some(a), Some(b)] = rooms.regions.size().sides(wall) else {
                let message = format!("the wall {wall} does not lie between two cells of the grid");
                return Err(InvalidPuzzle::new("walls", message));
            };
            if rooms.regions.id(a) == rooms.regions.id(b) {
                rooms.walls.insert(wall);
            }
        }
        Ok(rooms)
    }

    /// Reads `regions` and the optional `walls`.
    pub fn read(reader: &mut Reader<'_>) -> Option<Rooms> {
        let (regions, walls) = (reader.regions(), reader.list::<Edge>("walls"));
        reader.accept(Rooms::new(regions?, walls))
    }

    /// Writes `regions`, and `walls` if there are any.
    pub fn write(&self, document: &mut Document) {
        document.set_regions(&self.regions);
        if !self.walls.is_empty() {
            document
                .set("walls", self.walls().map(|wall| wall.to_string()).collect::<crate::Value>());
        }
    }

    /// The regions.
    #[inline]
    pub fn regions(&self) -> &Regions {
        &self.regions
    }

    /// The walls, in order.
    pub fn walls(&self) -> impl Iterator<Item = Edge> {
        self.walls.iter().copied()
    }

    /// Whether a step from `a` to `b`, which are side by side, crosses a border or a wall.
    #[inline]
    pub fn separates(&self, a: Cell, b: Cell) -> bool {
        self.regions.id(a) != self.regions.id(b)
            || (!self.walls.is_empty()
                && Edge::between(a, b).is_some_and(|edge| self.walls.contains(&edge)))
    }

    /// The same rooms turned or mirrored.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Rooms {
        let walls = self.walls().map(|wall| symmetry.edge(self.regions.size(), wall)).collect();
        Rooms { regions: symmetry.regions(&self.regions), walls }
    }

    /// Draws the borders, walls and holes.
    pub fn draw(&self, scene: &mut Scene) {
        scene.add_regions(&self.regions);
        scene.extend(self.walls().map(|wall| Item::Stroke(wall, Stroke::Border)));
    }
}

/// Each piece of a region is a room of its own.
impl From<Regions> for Rooms {
    fn from(regions: Regions) -> Rooms {
        let regions = if regions.are_connected() { regions } else { regions.pieces() };
        Rooms { regions, walls: BTreeSet::new() }
    }
}
