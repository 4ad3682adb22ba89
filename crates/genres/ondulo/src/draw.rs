//! Pictures. All of them are made from a state or from knowledge, never from a hidden field.

use crate::geometry::{self, FIELD};
use crate::{Field, Inference, Knowledge, Module, Ondulo, Placement, Port, Signal, State, Tint};
use quadrille_core::scene::{self, Draw, Fill, Highlight, Item, Ruling, Scene};
use quadrille_grid::{Cell, Dir, Point, Size};

impl Draw for Ondulo {
    /// The ports, the known signals and the player's modules, placed or not; once the game is over, the
    /// answer and the path of each known wave.
    fn draw(&self, state: &State) -> Scene {
        if let Some(field) = state.revealed() {
            return state.knowledge().draw_field(field);
        }
        let mut scene = state.knowledge().draw_ports();
        state.placements().into_iter().for_each(|placement| add_module(&mut scene, placement));
        scene.extend(
            state.unplaced().filter_map(|(_, module)| upright(module).map(fills).map(Item::Piece)),
        );
        scene.highlight(state.overlapping_cells(), Highlight::Fault);
        scene
    }
}

impl Knowledge {
    /// The empty field and its ports. A known port has its signal's colour and a mark: `*` for
    /// a return, or a letter that it shares with the other end.
    fn draw_ports(&self) -> Scene {
        let mut labels: Vec<_> = Port::all().map(|port| (port.to_string(), None)).collect();
        let mut letters = 'a'..='z';
        for signal in self.signals() {
            let mark = if signal.is_return() { '*' } else { letters.next().unwrap_or('?') };
            for end in [signal.entry(), signal.exit()] {
                labels[end.index()] = (format!("{end}{mark}"), Some(signal.tint().into()));
            }
        }
        let mut scene = Scene::new(FIELD);
        let labelled = Port::all().zip(labels);
        scene.extend(labelled.map(|(port, (text, colour))| Item::Label(port.edge(), text, colour)));
        scene
    }

    /// The ports and signals around `field`, with the path that each known wave takes in it.
    pub fn draw_field(&self, field: &Field) -> Scene {
        let mut scene = self.draw_ports();
        field.placements().into_iter().for_each(|placement| add_module(&mut scene, placement));
        scene.extend(self.signals().iter().map(|known| trace(field, field.probe(known.entry()))));
        scene
    }

    /// The ports and signals around a heat map of how likely each cell is to be covered, with
    /// the modules that are certain drawn in.
    pub fn draw_likelihoods(&self, inference: &Inference) -> Scene {
        let mut scene = self.draw_ports();
        let mut certain = 0;
        for placement in inference.certain_placements() {
            add_module(&mut scene, placement);
            certain |= placement.footprint().covered;
        }
        let heat = |cell| Item::Fill(cell, Fill::Heat(inference.likelihood(cell) as f32));
        scene.extend(geometry::cells(!certain).map(heat));
        scene
    }
}

impl Module {
    /// The module alone in its box, as it is turned when it is first placed.
    #[doc(hidden)] // For the game session.
    pub fn draw(self) -> Option<Scene> {
        let placement = upright(self)?;
        let last = placement.claimed_cells().max()?;
        let mut scene = Scene::new(Size::new(last.row() + 1, last.col() + 1).ok()?);
        scene.set_ruling(Ruling::Dots);
        add_module(&mut scene, placement);
        Some(scene)
    }
}

fn add_module(scene: &mut Scene, placement: Placement) {
    scene.extend(fills(placement).into_iter().map(|(cell, fill)| Item::Fill(cell, fill)));
}

fn upright(module: Module) -> Option<Placement> {
    module.place(Cell::new(0, 0), module.shape().facings().first().copied()).ok()
}

fn fills(placement: Placement) -> Vec<(Cell, Fill)> {
    let footprint = placement.footprint();
    let paint = placement.module().colour().tint().into();
    let whole = footprint.halves.iter().fold(footprint.covered, |whole, half| whole & !half);
    let mut fills: Vec<_> = geometry::cells(whole).map(|cell| (cell, Fill::Solid(paint))).collect();
    for (half, side) in
        footprint.halves.into_iter().zip([Dir::Left, Dir::Up, Dir::Right, Dir::Down])
    {
        fills.extend(geometry::cells(half).map(|cell| (cell, Fill::Wedge(side, paint))));
    }
    fills
}

fn trace(field: &Field, signal: Signal) -> Item {
    let mut points = vec![signal.entry().edge().centre()];
    points.extend(field.path(signal.entry()).into_iter().map(|cell| cell.centre()));
    match &mut points[..] {
        // A straight face lies on the near edge of its cell.
        [.., before, face] if signal.is_return() => {
            let back =
                |from: usize, to: usize| to + usize::from(from > to) - usize::from(from < to);
            *face = Point::new(back(before.row(), face.row()), back(before.col(), face.col()));
        }
        _ => points.push(signal.exit().edge().centre()),
    }
    points.dedup();
    Item::Trace(points, signal.tint().into())
}

impl From<Tint> for scene::Colour {
    fn from(tint: Tint) -> Self {
        match tint {
            Tint::White => Self::White,
            Tint::Red => Self::Red,
            Tint::Blue => Self::Blue,
            Tint::Violet => Self::Violet,
            Tint::Yellow => Self::Yellow,
            Tint::Orange => Self::Orange,
            Tint::Green => Self::Green,
            Tint::Black => Self::Black,
        }
    }
}
