//! The answers that a link holds: which marks are the author's solution, and which an attempt.

use quadrille_core::{AnswerKind, Board, Mark, Move, Object, Problem};
use quadrille_grid::{Cell, Place};

use super::finished::{has_loose_end, is_finished, stars_in_each_line};
use super::item::{Form, Item, Thing, shade, stroke};
use super::numbering::Spot;
use super::page::Page;
use crate::parts::Parts;
use crate::pzprv3::answer::Answer;

type Marks = Vec<(Place, Mark)>;

pub(super) struct Answers {
    pub(super) solution: Option<Board>,
    pub(super) attempt: Option<String>,
    /// A Star Battle's count, as it is drawn or as the solution shows it.
    pub(super) stars: Option<u32>,
}

impl Answers {
    /// Marks that are not a whole answer get a warning in `parts`.
    pub(super) fn read(page: &Page, parts: &mut Parts, stars: Option<u32>) -> Answers {
        let checked = page.check.as_ref().and_then(|items| {
            let marks = marks(items, parts);
            whole(&marks, is_whole_check(page, items, &marks, parts), parts, stars)
        });
        let drawn = marks(&page.answer, parts);
        let (solution, attempt) = match checked {
            // Beside an answer check, the answer layer is a solver's progress.
            Some(solution) => (Some(solution), attempt(&drawn, parts)),
            None => {
                match has_answer(&drawn).then(|| whole(&drawn, false, parts, stars)).flatten() {
                    Some(solution) => (Some(solution), None),
                    None => (None, partial(page, &drawn, parts)),
                }
            }
        };
        let shown = || stars_in_each_line(solution.as_ref()?);
        Answers { stars: stars.or_else(shown), solution, attempt }
    }
}

/// The attempt, where the link has no solution.
fn partial(page: &Page, drawn: &Marks, parts: &mut Parts) -> Option<String> {
    let (place, attempt) = match &page.check {
        Some(items) if drawn.is_empty() => ("check", attempt(&marks(items, parts), parts)),
        None if page.answer.is_empty() => return None,
        _ => ("layer", attempt(drawn, parts)),
    };
    parts.warnings.push(match attempt {
        Some(_) => Problem::new(format!(
            "the link's answer {place} is not a finished solution, so its marks are kept as an attempt"
        ))
        .with_help("`check` judges them, and `hint` goes on from them".to_owned()),
        None => Problem::new(format!(
            "the link's answer {place} is left out, since it has no marks that an attempt at {} can hold",
            parts.genre.id
        )),
    });
    attempt
}

/// Whether the link has an answer, but none of the marks that the genre's answers are made of.
pub(super) fn is_of_another_kind(page: &Page, parts: &Parts) -> bool {
    let is_answer = |item: &Item| match &item.thing {
        Thing::Shade(shade) => shade::GREYS.contains(shade),
        Thing::Border(style) | Thing::Line(style) => *style == stroke::GREEN,
        Thing::Text(text) => text.form == Form::Plain && text.number().is_some(),
        Thing::Symbol(shape, form) => {
            matches!((shape.as_str(), form), ("star", 2) | ("sun_moon", 3))
        }
        _ => false,
    };
    let is_foreign = match &page.check {
        Some(items) => (!items.is_empty()).then_some(items),
        None => page.answer.iter().any(is_answer).then_some(&page.answer),
    };
    is_foreign.is_some_and(|items| !has_answer(&marks(items, parts)))
}

fn has_answer(marks: &Marks) -> bool {
    marks.iter().any(|&(_, mark)| mark != Mark::Empty)
}

/// The items that are marks of the genre. The rest are a solver's notes.
fn marks(items: &[Item], parts: &Parts) -> Marks {
    items.iter().filter_map(|item| mark(item, parts)).collect()
}

fn mark(item: &Item, parts: &Parts) -> Option<(Place, Mark)> {
    let kind = parts.genre.answer;
    let is_numbers = matches!(kind, AnswerKind::Numbers(_));
    let (cell, thing) = match (item.at, &item.thing) {
        (Spot::Edge(edge), thing) => {
            let is_inside = !parts.size().sides(edge).contains(&None);
            let takes_borders = kind == AnswerKind::Partition || parts.genre.id == "fillomino";
            let mark = match thing {
                Thing::Cross if kind.marks_edges() => Mark::Empty,
                Thing::Line(style) if kind.crosses_edges() && stroke::SOLID.contains(style) => {
                    Mark::Line
                }
                Thing::Border(style) if stroke::SOLID.contains(style) => {
                    (takes_borders || kind == AnswerKind::LatticeLoop).then_some(Mark::Line)?
                }
                _ => return None,
            };
            return (is_inside || kind == AnswerKind::LatticeLoop).then_some((edge.into(), mark));
        }
        (Spot::Cell(cell), thing) if kind.marks_cells() && !parts.holes[cell] => (cell, thing),
        _ => return None,
    };
    let is_clue = parts.tokens[cell].is_some();
    let mark = match (kind, thing) {
        // Shading a Yajilin's clue or numbering a given changes nothing.
        _ if is_clue && (is_numbers || kind == AnswerKind::ShadedLoop) => return None,
        (AnswerKind::Numbers(most), Thing::Text(text)) if text.form == Form::Plain => {
            Mark::Number(text.number().filter(|number| (1..=most).contains(number))?)
        }
        _ if is_numbers => return None,
        (AnswerKind::Shading | AnswerKind::ShadedLoop, Thing::Shade(shade))
            if shade::GREYS.contains(shade) =>
        {
            Mark::Shaded
        }
        (_, Thing::Shade(shade::GREEN)) => Mark::Empty,
        (_, Thing::Symbol(shape, form)) => match (kind, shape.as_str(), form) {
            (AnswerKind::Objects(Object::Star), "star", 1..=3)
            | (AnswerKind::Objects(Object::Bulb), "sun_moon", 3) => Mark::Object,
            // A cross and a dot.
            (_, "star", 0) | (_, "ox_B", 8) => Mark::Empty,
            _ => return None,
        },
        _ => return None,
    };
    Some((cell.into(), mark))
}

/// Whether an answer check is meant as the whole answer, right or wrong. It lists only the kinds of
/// mark that its author chose, and leaves out what the question already shows.
fn is_whole_check(page: &Page, items: &[Item], marks: &Marks, parts: &Parts) -> bool {
    let size = parts.size();
    let mut lines = marks.iter().filter_map(|&(place, mark)| match (place, mark) {
        (Place::Edge(edge), Mark::Line) => Some(edge),
        _ => None,
    });
    let is_shaded = |item: &Item| matches!(item.thing, Thing::Shade(_));
    let is_complete = match parts.genre.answer {
        // An empty cell shows that it is not.
        AnswerKind::Numbers(_) => false,
        AnswerKind::Shading => has_answer(marks) && !page.question.iter().any(is_shaded),
        AnswerKind::ShadedLoop => lines.next().is_some(),
        // A check can leave out the edges of the frame.
        AnswerKind::LatticeLoop => lines.any(|edge| size.sides(edge).contains(&None)),
        _ => has_answer(marks),
    };
    is_complete && !items.iter().any(|item| matches!(item.thing, Thing::Other(_)))
}

/// The solution that the marks make, if they are `known` to be whole or look so.
fn whole(marks: &Marks, known: bool, parts: &mut Parts, stars: Option<u32>) -> Option<Board> {
    let warnings = parts.warnings.len();
    let mut answer = answer(marks, parts);
    if let AnswerKind::Numbers(_) = parts.genre.answer {
        for (cell, token) in parts.tokens.iter() {
            let given = token.as_ref().and_then(|token| token.parse().ok());
            given.into_iter().for_each(|number| answer.put(cell, Mark::Number(number)));
        }
    }
    let board = answer.finish(parts).and_then(|(board, _)| board);
    let mut board = board.unwrap_or_else(|| Board::new(parts.size(), parts.genre.answer));
    if parts.genre.answer == AnswerKind::ShadedLoop {
        shade_the_rest(&mut board, parts);
    }
    // Where a Fillomino's borders gave it numbers, some may still be missing.
    let parts_equals = marks.iter().any(|&(place, mark)| match (place, mark) {
        (Place::Edge(edge), Mark::Line) => {
            let [a, b] = parts.size().sides(edge).map(|cell| board.number(cell?));
            a.is_some() && a == b
        }
        _ => false,
    });
    let is_whole = known || (!parts_equals && is_finished(&board, parts, stars));
    if !is_whole {
        parts.warnings.truncate(warnings);
    }
    is_whole.then_some(board)
}

/// A Yajilin is often answered by its loop alone, which leaves no choice of shading.
fn shade_the_rest(board: &mut Board, parts: &Parts) {
    let size = parts.size();
    if has_loose_end(board) || size.cells().any(|cell| board.get(cell) == Mark::Shaded) {
        return;
    }
    let is_free = |&cell: &Cell| {
        parts.tokens[cell].is_none() && cell.edges().iter().all(|&at| board.get(at) != Mark::Line)
    };
    for cell in size.cells().filter(is_free).collect::<Vec<_>>() {
        board.apply(Move::set(cell, Mark::Shaded)).expect("a Yajilin's cells can be shaded");
    }
}

fn attempt(marks: &Marks, parts: &mut Parts) -> Option<String> {
    let warnings = parts.warnings.len();
    let attempt = answer(marks, parts).finish(parts).map(|(_, attempt)| attempt);
    // They are about the solution, which an attempt does not make.
    parts.warnings.truncate(warnings);
    attempt
}

fn answer(marks: &Marks, parts: &Parts) -> Answer {
    let mut answer = Answer::new(parts);
    // A dot or a cross that is left under a mark does not undo it.
    let (notes, made): (Marks, Marks) = marks.iter().partition(|(_, mark)| *mark == Mark::Empty);
    notes.into_iter().chain(made).for_each(|(place, mark)| answer.put(place, mark));
    answer
}
