//! The keys of the pencil genres. The cursor is on a cell, and reaches its four edges from there.

use quadrille_grid::{Dir, Edge, Place};

use super::Key;
use crate::pencil::fixed_mark;
use crate::{AnswerKind, Board, IllegalMove, Mark, Move, Object, Pencil};

/// The letters that point, in the order of `Dir::ALL`.
const POINTERS: &str = "wdsa";

pub(super) fn press<P: Pencil + ?Sized>(
    puzzle: &P,
    board: &Board,
    cursor: &mut Place,
    key: Key,
) -> Result<Move, IllegalMove> {
    let kind = puzzle.answer_kind();
    let unbound = || {
        let (keys, meaning) = bindings(kind)[0];
        IllegalMove::new(format!("that key does nothing here (try {keys}: {meaning})"))
    };
    let Place::Cell(cell) = *cursor else { return Err(unbound()) };
    let toggle = |place: Place, mark: Mark| Move::Set(place, toggled(board, place, mark));
    let numbers = matches!(kind, AnswerKind::Numbers(_));
    if let Some((dir, mark)) = aimed(key).filter(|_| kind.marks_edges()) {
        let (edge, beyond) = (Edge::of(cell, dir), puzzle.size().step(cell, dir));
        if beyond.is_none() && kind != AnswerKind::LatticeLoop {
            return Err(IllegalMove::new("the frame takes no marks"));
        }
        if fixed_mark(puzzle, edge.into()).is_some() {
            return Err(IllegalMove::new(format!("no line can cross {edge}")));
        }
        if kind.crosses_edges() && mark == Mark::Line {
            *cursor = beyond.unwrap_or(cell).into();
        }
        return Ok(toggle(edge.into(), mark));
    }
    match key {
        Key::Select => kind.mark_for(cell).map(|mark| toggle(*cursor, mark)).ok_or_else(unbound),
        Key::Letter('x') if kind.marks_cells() => Ok(toggle(*cursor, Mark::Empty)),
        Key::Erase if kind.marks_cells() || kind.crosses_edges() => {
            Ok(Move::Set(*cursor, Mark::Undecided))
        }
        Key::Number(number) if numbers => Ok(Move::Set(*cursor, Mark::Number(number))),
        Key::Exclude(number) if numbers => Ok(match board.excluded(cell).any(|it| it == number) {
            true => Move::EraseNote(cell, number),
            false => Move::Exclude(cell, number),
        }),
        Key::Candidate(_) if numbers && board.get(cell) != Mark::Undecided => {
            Err(IllegalMove::new(format!("{cell} is filled, so it takes no candidates")))
        }
        Key::Candidate(number) if numbers => {
            Ok(match board.candidates(cell).any(|it| it == number) {
                true => Move::EraseNote(cell, number),
                false => Move::Candidate(cell, number),
            })
        }
        _ => Err(unbound()),
    }
}

/// `mark`, or undecided if `place` holds it already.
pub(super) fn toggled(board: &Board, place: Place, mark: Mark) -> Mark {
    if board.get(place) == mark { Mark::Undecided } else { mark }
}

/// The side of the cursor's cell that `key` points at, and what it puts there.
fn aimed(key: Key) -> Option<(Dir, Mark)> {
    match key {
        Key::Push(dir) => Some((dir, Mark::Line)),
        Key::Letter(letter) => {
            let dir = Dir::ALL[POINTERS.find(letter.to_ascii_lowercase())?];
            Some((dir, if letter.is_lowercase() { Mark::Line } else { Mark::Empty }))
        }
        _ => None,
    }
}

pub(super) fn bindings(kind: AnswerKind) -> &'static [(&'static str, &'static str)] {
    const EMPTY: (&str, &str) = ("x", "mark empty");
    const CLEAR: (&str, &str) = ("Del", "clear the cell");
    const NO_LINE: (&str, &str) = ("WASD", "no line");
    const PUSH: (&str, &str) = ("Shift+arrows", "the same as wasd");
    const RIGHT: (&str, &str) = ("right click or drag", "mark empty");
    const PLACE: (&str, &str) = ("click", "place or remove");
    const DRAW: (&str, &str) = ("drag", "draw or erase a line");
    const EDGE: (&str, &str) = ("click an edge", "draw or erase it");
    match kind {
        AnswerKind::Shading => {
            &[("Space", "shade"), EMPTY, CLEAR, ("click or drag", "shade or clear"), RIGHT]
        }
        AnswerKind::Objects(Object::Bulb) => &[("Space", "bulb"), EMPTY, CLEAR, PLACE, RIGHT],
        AnswerKind::Objects(Object::Star) => &[("Space", "star"), EMPTY, CLEAR, PLACE, RIGHT],
        AnswerKind::Numbers(_) => &[
            ("1-9", "write"),
            ("Del", "clear"),
            EMPTY,
            ("p", "switch between writing numbers and noting candidates"),
            ("n", "switch between writing numbers and ruling them out"),
            ("drag from a number", "copy it"),
            RIGHT,
        ],
        AnswerKind::CellLoop => &[("wasd", "draw"), NO_LINE, PUSH, CLEAR, DRAW, EDGE, RIGHT],
        AnswerKind::ShadedLoop => &[
            ("wasd", "draw"),
            ("Space", "shade"),
            NO_LINE,
            PUSH,
            ("x", "mark unshaded"),
            CLEAR,
            DRAW,
            ("click", "shade a cell, or draw across an edge"),
            RIGHT,
        ],
        AnswerKind::LatticeLoop => &[("wasd", "line on a side"), NO_LINE, PUSH, DRAW, EDGE, RIGHT],
        AnswerKind::Partition => &[
            ("wasd", "cut a side"),
            NO_LINE,
            PUSH,
            ("drag from a cell", "enclose a rectangle"),
            ("drag along the grid", "draw or erase a border"),
            EDGE,
            RIGHT,
        ],
    }
}
