//! The answer check in `a=`: sorted lists of the marks that a solver must make.

use quadrille_core::{AnswerKind, Board, Mark, Object, Problem};
use quadrille_grid::{Cell, Place};
use serde_json::Value;

use super::draw::line_key;
use super::item::{Form, Item, Text, Thing, ink, shade, stroke};
use super::numbering::{Canvas, Numbering, Spot};
use super::packing::damaged;

/// The six lists of a check in which every kind of mark must match.
const LISTS: [&str; 6] = ["surface", "loopline", "loopedge", "wall", "number", "symbol"];

/// The kinds of mark, of which a check with alternatives has a list for each that is switched on.
#[rustfmt::skip]
const ALTERNATIVES: [&str; 18] = [
    "surface_exact", "surface", "number", "loopline_exact", "loopline", "loopedge_exact",
    "loopedge", "wall", "square", "circle", "tri", "arrow", "math", "battleship", "tent", "star",
    "akari", "mine",
];

const BULB: &str = "3H";
const STAR: &str = "1E";

/// The check's marks, as a solver would draw them. `switches` are those of the alternatives.
pub(super) fn read(
    json: &str,
    switches: Option<&str>,
    numbering: &Numbering,
) -> Result<Vec<Item>, Problem> {
    let malformed = || damaged("its answer check is malformed");
    let lists: Vec<Vec<Value>> = serde_json::from_str(json).map_err(|_| malformed())?;
    let mut kinds = LISTS.to_vec();
    if let Some(switches) = switches {
        let switches: Value = serde_json::from_str(switches).map_err(|_| malformed())?;
        kinds = ALTERNATIVES.to_vec();
        kinds.retain(|kind| switches[format!("sol_or_{kind}")] == true);
    }
    if lists.len() != kinds.len() {
        return Err(malformed());
    }
    let entries = kinds.iter().zip(&lists).flat_map(|(kind, list)| {
        list.iter().map(move |entry| (kind.trim_end_matches("_exact"), entry))
    });
    let unknown = || Item { at: Spot::Outside, thing: Thing::Other(String::new()) };
    Ok(entries.map(|(kind, entry)| item(kind, entry, numbering).unwrap_or_else(unknown)).collect())
}

fn item(kind: &str, entry: &Value, numbering: &Numbering) -> Option<Item> {
    // With exact colours, a shaded cell is a list of its number and its colour.
    if let Some([cell, colour]) = entry.as_array().map(Vec::as_slice) {
        let at = numbering.spot(&cell.to_string())?;
        return Some(Item { at, thing: Thing::Shade(colour.as_u64()?) });
    }
    let mut fields = entry.as_str()?.split(',');
    let (point, value) = (fields.next()?, fields.next().unwrap_or_default());
    let thing = match (kind, value) {
        ("surface" | "square", _) => Thing::Shade(shade::DARK),
        ("loopline" | "loopedge", _) => {
            let (edges, follows) = numbering.run(point, value)?;
            let &[edge] = &edges[..] else { return None };
            let line = if follows { Thing::Border } else { Thing::Line };
            return Some(Item { at: Spot::Edge(edge), thing: line(stroke::GREEN) });
        }
        ("number", _) => {
            Thing::Text(Text { text: value.trim().to_owned(), ink: ink::BLACK, form: Form::Plain })
        }
        ("akari", _) | ("symbol", BULB) => Thing::Symbol("sun_moon".to_owned(), 3),
        ("star", _) | ("symbol", STAR) => Thing::Symbol("star".to_owned(), 2),
        _ => Thing::Symbol(String::new(), 0),
    };
    Some(Item { at: numbering.spot(point)?, thing })
}

/// The check for a solution. Penpa+ compares it as text with what it makes of the solver's marks,
/// so the order and the spelling must be its own. `shift` is the margin round the board.
pub(super) fn write(
    solution: &Board,
    is_given: impl Fn(Cell) -> bool,
    canvas: Canvas,
    shift: usize,
) -> String {
    let [mut shaded, mut lines, mut borders, mut numbers, mut symbols] = [const { Vec::new() }; 5];
    let kind = solution.kind();
    for place in solution.places() {
        let index = || canvas.index(super::draw::shifted(place.centre(), shift));
        match (place, solution.get(place)) {
            (_, Mark::Shaded) => shaded.push(index().to_string()),
            (_, Mark::Object) => {
                let code = if kind == AnswerKind::Objects(Object::Star) { STAR } else { BULB };
                symbols.push(format!("{},{code}", index()));
            }
            (Place::Cell(cell), Mark::Number(number)) if !is_given(cell) => {
                numbers.push(format!("{},{number}", index()));
            }
            (Place::Edge(edge), Mark::Line) => {
                let list = if kind.crosses_edges() { &mut lines } else { &mut borders };
                list.push(format!("{},1", line_key(edge, kind.crosses_edges(), canvas, shift)));
            }
            _ => {}
        }
    }
    let mut lists = [shaded, lines, borders, Vec::new(), numbers, symbols];
    lists.iter_mut().for_each(|list| list.sort_unstable());
    serde_json::json!(lists).to_string()
}
