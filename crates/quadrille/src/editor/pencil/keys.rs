//! What a key changes.

use quadrille_core::IllegalMove;
use quadrille_core::controls::Key;
use quadrille_core::editing::{Number, Tool};
use quadrille_grid::{Cell, Dir, Edge, Place, Point};

use super::changes::Change;
use super::toolbox::{self, CORNER_KEY, HOLE_KEY, OPEN_AREA_KEY, PointerTool};
use super::{EMPTY, OPEN, PencilClues};
use crate::editor::clues::Hand;

pub(super) fn press(
    clues: &PencilClues,
    hand: &mut Hand,
    key: Key,
) -> Result<Vec<Change>, IllegalMove> {
    let Place::Cell(cell) = hand.cursor else { return Ok(Vec::new()) };
    let change = match key {
        Key::Number(digit) => Some(type_digit(clues, hand, cell, digit)?),
        Key::Letter('?') => type_question_mark(clues, hand, cell),
        Key::Letter(letter) => {
            let is_it = |tool: &PointerTool| matches!(tool, PointerTool::Own(Tool::Number(it)) if it.key == letter);
            if let Some(tool) = toolbox::pointers(clues.genre).iter().position(is_it) {
                hand.tool = tool;
                return Ok(Vec::new());
            }
            press_letter(clues, cell, letter)
        }
        Key::Push(dir) => push(clues, cell, dir),
        Key::Select => toolbox::in_hand(clues.genre, hand).toggle(clues, cell),
        Key::Erase => return Ok(erase(clues, hand, cell)),
        _ => None,
    };
    change.map(|it| vec![it]).ok_or_else(|| IllegalMove::new("that key does nothing here"))
}

/// The one in hand, or else one with a free cell on its side, or else the genre's first.
fn number_tool(clues: &PencilClues, hand: &Hand, cell: Cell) -> Option<&'static Number> {
    let is_free = |side| clues.size().step(cell, side).is_some_and(|it| clues.tokens[it] == EMPTY);
    let all = toolbox::pointers(clues.genre).into_iter().filter_map(PointerTool::as_number);
    let likeliest = all.min_by_key(|number| !number.side.is_some_and(is_free));
    toolbox::in_hand(clues.genre, hand).as_number().or(likeliest)
}

/// The token for `typed` at the end of what was typed before, or else by itself.
fn type_on(clues: &PencilClues, hand: &mut Hand, cell: Cell, typed: &str) -> Option<Change> {
    let number = number_tool(clues, hand, cell)?;
    let token = |text: &str| {
        let is_in_range = match text.parse() {
            Ok(value) => number.range.contains(&value),
            Err(_) => text.contains(OPEN),
        };
        clues.genre.spelling(&(number.write)(&clues.tokens[cell], text)).filter(|_| is_in_range)
    };
    let longer = format!("{}{typed}", hand.typed.trim_start_matches('0'));
    let (text, token) =
        [longer, typed.to_owned()].into_iter().find_map(|it| Some((it.clone(), token(&it)?)))?;
    hand.typed = text;
    Some(Change::Token(cell, token))
}

fn type_digit(
    clues: &PencilClues,
    hand: &mut Hand,
    cell: Cell,
    digit: u32,
) -> Result<Change, IllegalMove> {
    type_on(clues, hand, cell, &digit.to_string()).ok_or_else(|| {
        IllegalMove::new(match number_tool(clues, hand, cell).map(|it| &it.range) {
            Some(range) if digit < *range.start() => format!("the least is {}", range.start()),
            Some(range) => format!("the most is {}", range.end()),
            None => format!("{} has no numbers", clues.genre.info.name()),
        })
    })
}

fn type_question_mark(clues: &PencilClues, hand: &mut Hand, cell: Cell) -> Option<Change> {
    clues.genre.editing.spelling?;
    type_on(clues, hand, cell, OPEN).or_else(|| {
        hand.typed.clear();
        PointerTool::OpenClue.toggle(clues, cell)
    })
}

fn press_letter(clues: &PencilClues, cell: Cell, letter: char) -> Option<Change> {
    let corner = Point::new(cell.centre().row() + 1, cell.centre().col() + 1);
    toolbox::pointers(clues.genre).into_iter().find_map(|tool| match (tool, letter) {
        (PointerTool::Own(&Tool::Symbol(_, key, token)), _)
            if key == letter || token.starts_with(letter) =>
        {
            tool.toggle(clues, cell)
        }
        (PointerTool::Own(Tool::Hole), HOLE_KEY) | (PointerTool::OpenArea, OPEN_AREA_KEY) => {
            tool.toggle(clues, cell)
        }
        (PointerTool::Own(Tool::Centre(_)), CORNER_KEY) => {
            Some(Change::Centre(corner, !clues.has_centre(corner)))
        }
        _ => None,
    })
}

pub(super) fn push(clues: &PencilClues, cell: Cell, dir: Dir) -> Option<Change> {
    let edge = Edge::of(cell, dir);
    clues.genre.editing.tools.iter().find_map(|tool| match tool {
        Tool::Arrow(point) => Some(Change::Token(cell, point(&clues.tokens[cell], dir))),
        Tool::Centre(_) => Some(Change::Centre(edge.centre(), !clues.has_centre(edge.centre()))),
        Tool::Borders(_) | Tool::Line => Some(Change::Line(edge, !clues.areas.has_line(edge))),
        _ => None,
    })
}

/// Where a cell has two numbers, the one in hand goes first.
fn erase(clues: &PencilClues, hand: &Hand, cell: Cell) -> Vec<Change> {
    let old = &clues.tokens[cell];
    let in_hand = toolbox::in_hand(clues.genre, hand).as_number();
    let part = in_hand.and_then(|number| clues.genre.spelling(&(number.write)(old, "")));
    let token = part.filter(|it| it.len() < old.len()).unwrap_or_else(|| EMPTY.to_owned());
    let (row, col) = (cell.centre().row(), cell.centre().col());
    let around =
        (row - 1..=row + 1).flat_map(|row| (col - 1..=col + 1).map(move |it| Point::new(row, it)));
    let centres = around.filter(|&at| clues.has_centre(at)).map(|at| Change::Centre(at, false));
    let mut changes: Vec<Change> = centres.collect();
    if changes.is_empty() && old != EMPTY {
        changes.push(Change::Token(cell, token));
    }
    changes.extend(clues.areas.is_hole(cell).then_some(Change::Hole(cell, false)));
    changes
}
