//! What a click or a drag changes.

use std::collections::BTreeSet;

use quadrille_core::AnswerKind;
use quadrille_core::controls::{Button, place_at};
use quadrille_core::editing::Tool;
use quadrille_grid::{Cell, Dir, Edge, Place, Point};

use super::changes::Change;
use super::toolbox::{self, PointerTool};
use super::{EMPTY, PencilClues, keys};
use crate::editor::clues::Hand;
use crate::session::Position;
use crate::session::aim::Targets;

/// How far from a cell's diagonal a press must be to choose the number on that side, in cells.
const OFF_DIAGONAL: f32 = 0.25;

pub(super) fn aim(clues: &PencilClues, hand: &mut Hand, at: Position) -> Targets {
    let size = clues.size();
    match toolbox::in_hand(clues.genre, hand) {
        PointerTool::Own(Tool::Borders(_) | Tool::Line) => return Targets::CellsAndLines(size),
        PointerTool::Own(Tool::Centre(_)) => return Targets::Points(size),
        PointerTool::Own(Tool::Number(number)) if number.side.is_some() => {
            let off = at.x.fract() - at.y.fract();
            let side = Some(if off > 0.0 { Dir::Right } else { Dir::Down });
            let is_there = |tool: &PointerTool| tool.as_number().is_some_and(|it| it.side == side);
            let tool = toolbox::pointers(clues.genre).iter().position(is_there);
            hand.tool = tool.filter(|_| off.abs() > OFF_DIAGONAL).unwrap_or(hand.tool);
        }
        _ => {}
    }
    Targets::Marks(AnswerKind::Shading, size)
}

pub(super) fn drag(
    clues: &PencilClues,
    hand: &Hand,
    path: &[Point],
    button: Button,
) -> Vec<Change> {
    let Some(&start) = path.first() else { return Vec::new() };
    let places = path.iter().filter_map(|&point| place_at(point));
    let (mut cells, mut edges) = (Vec::new(), Vec::new());
    places.for_each(|place| match place {
        Place::Cell(cell) => cells.push(cell),
        Place::Edge(edge) => edges.push(edge),
    });
    let (tool, erases) = (toolbox::in_hand(clues.genre, hand), button == Button::Secondary);
    let lines = |is_there| edges.iter().map(|&edge| Change::Line(edge, is_there)).collect();
    match (tool, &cells[..]) {
        (PointerTool::Own(Tool::Centre(_)), _) if path.len() > 1 => Vec::new(),
        (PointerTool::Own(Tool::Centre(_)), _) => {
            vec![Change::Centre(start, !erases && !clues.has_centre(start))]
        }
        (PointerTool::Own(Tool::Borders(_) | Tool::Line), []) => {
            lines(!erases && edges.first().is_some_and(|&it| !clues.areas.has_line(it)))
        }
        (PointerTool::Own(Tool::Borders(_)), [_, _, ..]) if erases => lines(false),
        (PointerTool::Own(Tool::Borders(borders)), &[first, .., last]) => {
            let is_boxed = |cell: &Cell| {
                let within = |at: usize, a: usize, b: usize| (a.min(b)..=a.max(b)).contains(&at);
                within(cell.row(), first.row(), last.row())
                    && within(cell.col(), first.col(), last.col())
            };
            match borders.drags_rectangles {
                true => enclose(clues.size().cells().filter(is_boxed).collect()),
                false => enclose(cells.iter().copied().collect()),
            }
        }
        (_, cells) if erases => cells.iter().map(|&cell| tool.set(cell, false)).collect(),
        (PointerTool::Own(Tool::Number(_)), &[first, second, ..]) => {
            let is_towards = |dir: &Dir| clues.size().step(first, *dir) == Some(second);
            let dir = Dir::ALL.into_iter().find(is_towards).filter(|_| clues.genre.has_arrows());
            Vec::from_iter(dir.and_then(|dir| keys::push(clues, first, dir)))
        }
        (_, &[first, ..]) if tool.toggle(clues, first).is_some() => {
            let is_there = !tool.is_at(clues, first);
            let changes = |cell: &&Cell| is_there || tool.is_at(clues, **cell);
            cells.iter().filter(changes).map(|&cell| tool.set(cell, is_there)).collect()
        }
        _ => Vec::new(),
    }
}

/// Makes one finished region of `cells`.
fn enclose(cells: BTreeSet<Cell>) -> Vec<Change> {
    let mut borders = BTreeSet::new();
    let mut changes = Vec::new();
    for edge in cells.iter().flat_map(|cell| cell.edges()) {
        // An edge that comes twice lies between two of the cells.
        if !borders.insert(edge) {
            borders.remove(&edge);
            changes.push(Change::Line(edge, false));
        }
    }
    changes.extend(borders.into_iter().map(|edge: Edge| Change::Line(edge, true)));
    changes.extend(cells.first().map(|&cell| Change::Open(cell, false)));
    changes
}

impl PointerTool {
    fn token(self) -> Option<&'static str> {
        match self {
            PointerTool::Own(&Tool::Symbol(_, _, token)) => Some(token),
            PointerTool::OpenClue => Some(super::OPEN),
            _ => None,
        }
    }

    fn is_at(self, clues: &PencilClues, cell: Cell) -> bool {
        match self {
            PointerTool::Own(Tool::Hole) => clues.areas.is_hole(cell),
            PointerTool::Own(Tool::Centre(_)) => clues.has_centre(cell.centre()),
            PointerTool::OpenArea => clues.areas.open[cell],
            _ => self.token() == Some(&clues.tokens[cell]),
        }
    }

    fn set(self, cell: Cell, is_there: bool) -> Change {
        match self {
            PointerTool::Own(Tool::Hole) => Change::Hole(cell, is_there),
            PointerTool::Own(Tool::Centre(_)) => Change::Centre(cell.centre(), is_there),
            PointerTool::OpenArea => Change::Open(cell, is_there),
            _ => Change::Token(cell, self.token().filter(|_| is_there).unwrap_or(EMPTY).to_owned()),
        }
    }

    /// Puts what it makes in `cell`, or takes that away. `None` if it makes nothing in a cell.
    pub(super) fn toggle(self, clues: &PencilClues, cell: Cell) -> Option<Change> {
        let is_for_cells =
            !matches!(self, PointerTool::Own(Tool::Number(_) | Tool::Borders(_) | Tool::Line));
        is_for_cells.then(|| self.set(cell, !self.is_at(clues, cell)))
    }
}
