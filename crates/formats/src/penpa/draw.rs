//! Drawing a puzzle as Penpa+'s question layer.

use quadrille_core::Rooms;
use quadrille_grid::{Cell, Edge, Grid, Point};
use serde_json::{Value, json};

use super::item::{ink, shade, stroke};
use super::numbering::Canvas;
use crate::parts::CENTRES;

/// A point of the board, on a canvas with a margin of `shift` cells.
pub(super) fn shifted(point: Point, shift: usize) -> Point {
    Point::new(point.row() + 2 * shift, point.col() + 2 * shift)
}

/// The key of a line that `crosses` an edge, or else follows it.
pub(super) fn line_key(edge: Edge, crosses: bool, canvas: Canvas, shift: usize) -> String {
    let middle = shifted(edge.centre(), shift);
    let (down, right) = if edge.is_vertical() == crosses { (0, 1) } else { (1, 0) };
    let from = Point::new(middle.row().saturating_sub(down), middle.col().saturating_sub(right));
    let to = Point::new(middle.row() + down, middle.col() + right);
    format!("{},{}", canvas.index(from), canvas.index(to))
}

/// A layer with nothing drawn. Penpa+ expects every key.
pub(super) fn blank_layer() -> Value {
    let history = json!({ "__a": [] });
    json!({
        "command_redo": history, "command_undo": history, "command_replay": history,
        "surface": {}, "number": {}, "numberS": {}, "symbol": {}, "freeline": {}, "freelineE": {},
        "thermo": [], "arrows": [], "direction": [], "squareframe": [], "polygon": [],
        "line": {}, "lineE": {}, "wall": {}, "cage": {}, "deletelineE": {},
        "killercages": [], "nobulbthermo": [],
    })
}

pub(super) struct Pen {
    pub(super) layer: Value,
    canvas: Canvas,
    shift: usize,
}

impl Pen {
    pub(super) fn new(canvas: Canvas, shift: usize) -> Pen {
        Pen { layer: blank_layer(), canvas, shift }
    }

    fn put(&mut self, key: &str, point: Point, value: Value) {
        self.layer[key][self.canvas.index(shifted(point, self.shift)).to_string()] = value;
    }

    fn border(&mut self, edge: Edge) {
        self.layer["lineE"][line_key(edge, false, self.canvas, self.shift)] = stroke::BOLD.into();
    }

    pub(super) fn rooms(&mut self, rooms: &Rooms) {
        for (edge, [a, b]) in rooms.regions().size().inner_edges() {
            if rooms.separates(a, b) {
                self.border(edge);
            }
        }
    }

    pub(super) fn black(&mut self, cell: Cell) {
        self.put("surface", cell.centre(), shade::BLACK.into());
    }

    /// Writes the count in the margin, above the last two of `cols` columns.
    pub(super) fn star_count(&mut self, stars: u32, cols: usize) {
        let above = |col| self.canvas.index(Cell::new(0, col).centre()).to_string();
        self.layer["number"][above(cols - 1)] = json!([stars.to_string(), ink::BLACK, "1"]);
        self.layer["symbol"][above(cols)] = json!([2, "star", 2]);
    }

    /// Draws the clues of a genre, or returns a cell whose clue Penpa+ cannot show.
    pub(super) fn clues(&mut self, id: &str, tokens: &Grid<Option<String>>) -> Result<(), Cell> {
        for (cell, token) in tokens.iter() {
            if let Some(token) = token {
                self.clue(id, cell, token).ok_or(cell)?;
            }
        }
        Ok(())
    }

    fn clue(&mut self, id: &str, cell: Cell, token: &str) -> Option<()> {
        let centre = cell.centre();
        match id {
            "akari" => {
                self.black(cell);
                if token != "#" {
                    self.put("number", centre, json!([token, ink::WHITE, "1"]));
                }
            }
            "galaxies" => {
                let kind = CENTRES.as_flattened().iter().position(|&known| known == token)?;
                let point = Point::new(centre.row() + kind / 2, centre.col() + kind % 2);
                self.put("symbol", point, json!([1, "circle_S", 2]));
            }
            "kakuro" if token == "#" => self.put("symbol", centre, json!([2, "kakuro", 2])),
            "kakuro" if token.contains('\\') => {
                self.put("symbol", centre, json!([1, "kakuro", 2]));
                for (sum, quarter) in token.split('\\').zip([2, 1]) {
                    if !sum.is_empty() {
                        let index = self.canvas.quarter_index(cell, quarter);
                        self.layer["numberS"][index.to_string()] = json!([sum, ink::WHITE]);
                    }
                }
            }
            "masyu" => {
                let form = if token == "w" { 8 } else { 2 };
                self.put("symbol", centre, json!([form, "circle_M", 1]));
            }
            "tapa" => {
                token.split(',').all(|length| length.len() == 1).then_some(())?;
                self.put("number", centre, json!([token.replace(',', ""), ink::BLACK, "4"]));
            }
            "yajilin" => {
                self.put("surface", centre, shade::LIGHT.into());
                cell.edges().into_iter().for_each(|edge| self.border(edge));
                if token != "#" {
                    let direction =
                        ['^', '<', '>', 'v'].iter().position(|&it| token.ends_with(it))?;
                    let text = format!("{}_{direction}", &token[..token.len() - 1]);
                    self.put("number", centre, json!([text, ink::BLACK, "2"]));
                }
            }
            _ => self.put("number", centre, json!([token, ink::BLACK, "1"])),
        }
        Some(())
    }
}
