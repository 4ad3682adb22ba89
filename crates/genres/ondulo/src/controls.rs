//! Keys and the pointer. Like the pictures, they never look at a hidden field.

use crate::geometry::SIZE;
use crate::{Move, Ondulo, Placement, Port, State};
use quadrille_core::IllegalMove;
use quadrille_core::controls::{Button, Controls, Key, place_at};
use quadrille_grid::{Cell, Place, Point};

impl Controls for Ondulo {
    fn takes_cursor(&self, place: Place) -> bool {
        match place {
            Place::Cell(cell) => cell.row() < SIZE && cell.col() < SIZE,
            Place::Edge(edge) => Port::at(edge).is_some(),
        }
    }

    fn press(&self, state: &State, cursor: &mut Place, key: Key) -> Result<Move, IllegalMove> {
        match (key, *cursor) {
            (Key::Letter('s'), _) => state.submission(),
            (Key::Letter('g'), _) => Ok(Move::GiveUp),
            (Key::Select, Place::Edge(_)) => self.probe_at(state, *cursor),
            (Key::Letter('t') | Key::Erase, Place::Edge(_)) => {
                Err(IllegalMove::new("choose a module on the field first"))
            }
            (_, Place::Edge(_)) => Err(IllegalMove::new("Enter probes this port")),
            (Key::Number(number @ 1..=4), Place::Cell(cell)) => {
                put(state, number as usize - 1, cell)
            }
            (Key::Select, Place::Cell(cell)) => select(state, cell),
            (Key::Letter('t'), Place::Cell(cell)) => Ok(Move::Turn(standing(state, cell)?.0)),
            (Key::Erase, Place::Cell(cell)) => Ok(Move::Remove(standing(state, cell)?.0)),
            (Key::Push(dir), Place::Cell(cell)) => {
                let (slot, placement) = standing(state, cell)?;
                let step = put(state, slot, shifted(placement.at(), dir.delta()))?;
                if let Move::Place { at, .. } = step {
                    *cursor = shifted(cell, offset(placement.at(), at)).into();
                }
                Ok(step)
            }
            _ => Err(IllegalMove::new("that key does nothing here (1 to 4 place a module)")),
        }
    }

    fn drag(
        &self,
        state: &State,
        path: &[Point],
        button: Button,
    ) -> Result<Vec<Move>, IllegalMove> {
        let (Some(&start), Some(&end)) = (path.first(), path.last()) else { return Ok(Vec::new()) };
        let step = match (place_at(start), button) {
            (Some(place @ Place::Edge(_)), Button::Primary) if self.takes_cursor(place) => {
                self.probe_at(state, place)?
            }
            (Some(Place::Cell(cell)), Button::Primary) if path.len() == 1 => select(state, cell)?,
            (Some(Place::Cell(cell)), Button::Primary) => {
                let (slot, placement) = standing(state, cell)?;
                let dropped = Cell::new(end.row() / 2, end.col() / 2);
                put(state, slot, shifted(placement.at(), offset(cell, dropped)))?
            }
            (Some(Place::Cell(cell)), _) => Move::Remove(standing(state, cell)?.0),
            _ => return Ok(Vec::new()),
        };
        Ok(vec![step])
    }

    fn bindings(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("Enter", "probe"),
            ("1-4", "place"),
            ("t", "turn"),
            ("s", "submit"),
            ("Del", "remove the module"),
            ("Shift+arrows", "move the module, as does its number at another cell"),
            ("g", "give up"),
            ("click a port", "probe it"),
            ("click a cell", "place the next module, or turn the one there"),
            ("drag", "move a module"),
            ("right click", "remove a module"),
        ]
    }
}

impl Ondulo {
    /// Refuses here what playing would refuse, so that the player is not asked to confirm it.
    fn probe_at(&self, state: &State, place: Place) -> Result<Move, IllegalMove> {
        let port = if let Place::Edge(edge) = place { Port::at(edge) } else { None };
        let port = port.ok_or_else(|| IllegalMove::new(format!("{place} is not a port")))?;
        match state.knowledge().signal_at(port) {
            Some(known) => Err(IllegalMove::new(format!("{port} is closed: {known}"))),
            None if self.is_hidden() => Ok(Move::Probe(port)),
            None => Err(IllegalMove::new("a puzzle on paper cannot be probed")),
        }
    }
}

fn standing(state: &State, cell: Cell) -> Result<(usize, Placement), IllegalMove> {
    let found = state.slot_at(cell).and_then(|slot| Some((slot, state.placed()[slot]?)));
    found.ok_or_else(|| IllegalMove::new(format!("no module is on {cell}")))
}

/// Turns the module on `cell`, or else puts the next one there.
fn select(state: &State, cell: Cell) -> Result<Move, IllegalMove> {
    match (state.slot_at(cell), state.unplaced().next()) {
        (Some(slot), _) => Ok(Move::Turn(slot)),
        (None, Some((slot, _))) => put(state, slot, cell),
        (None, None) => Err(IllegalMove::new("all four modules are placed")),
    }
}

/// Puts a module's box at `wanted`, or as near as the frame allows. It keeps its facing.
fn put(state: &State, slot: usize, wanted: Cell) -> Result<Move, IllegalMove> {
    let module = state.knowledge().modules()[slot];
    let first = module.shape().facings().first().copied();
    let facing = state.placed()[slot].map_or(first, Placement::facing);
    let cells = (0..SIZE * SIZE).map(|index| Cell::new(index / SIZE, index % SIZE));
    let fitting = cells.filter(|&at| module.place(at, facing).is_ok());
    let at = fitting.min_by_key(|at| at.distance(wanted));
    at.map(|at| Move::Place { slot, at, facing })
        .ok_or_else(|| IllegalMove::new(format!("the {module} fits nowhere")))
}

fn offset(from: Cell, to: Cell) -> (isize, isize) {
    (to.row() as isize - from.row() as isize, to.col() as isize - from.col() as isize)
}

fn shifted(cell: Cell, (down, right): (isize, isize)) -> Cell {
    Cell::new(cell.row().saturating_add_signed(down), cell.col().saturating_add_signed(right))
}
