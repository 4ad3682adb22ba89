//! The smallest changes, which keys and the pointer are turned into and a symmetry repeats.

use std::collections::BTreeSet;

use quadrille_core::IllegalMove;
use quadrille_generator::ClueSymmetry;
use quadrille_grid::{Cell, Dir, Edge, Point, Size, Symmetry};

use super::{EMPTY, PencilClues};
use crate::editor::clues::{Edited, symmetry};

/// Each with its name. The last needs a square grid.
pub(in crate::editor) const SYMMETRIES: [(ClueSymmetry, &str); 4] = [
    (ClueSymmetry::None, "None"),
    (ClueSymmetry::HalfTurn, "Half turn"),
    (ClueSymmetry::Mirror, "Mirror"),
    (ClueSymmetry::QuarterTurn, "Quarter turn"),
];

/// Each flag says whether the thing is to be there.
#[derive(Clone, Debug)]
pub(super) enum Change {
    Token(Cell, String),
    Centre(Point, bool),
    Line(Edge, bool),
    Hole(Cell, bool),
    /// Of the cell's whole region.
    Open(Cell, bool),
}

fn repeats(kind: ClueSymmetry) -> Vec<Symmetry> {
    let half_turn = symmetry(Dir::Down, Dir::Left);
    match kind {
        ClueSymmetry::HalfTurn => vec![half_turn],
        ClueSymmetry::Mirror => vec![symmetry(Dir::Up, Dir::Left)],
        ClueSymmetry::QuarterTurn => {
            vec![symmetry(Dir::Right, Dir::Down), half_turn, symmetry(Dir::Left, Dir::Up)]
        }
        _ => Vec::new(),
    }
}

/// The cell whose token holds a centre at `point`, and which of the genre's tokens that is.
pub(super) fn centre_at(size: Size, point: Point) -> Option<(Cell, usize)> {
    let (row, col) = (point.row().checked_sub(1)?, point.col().checked_sub(1)?);
    let is_inside = point.row() < 2 * size.rows() && point.col() < 2 * size.cols();
    is_inside.then(|| (Cell::new(row / 2, col / 2), row % 2 * 2 + col % 2))
}

impl PencilClues {
    pub(super) fn has_centre(&self, point: Point) -> bool {
        let found = centre_at(self.size(), point).zip(self.genre.centres());
        found.is_some_and(|((cell, at), tokens)| self.tokens[cell] == tokens[at])
    }

    pub(super) fn size(&self) -> Size {
        self.tokens.size()
    }

    pub(super) fn apply(&mut self, changes: &[Change], kind: ClueSymmetry) -> Edited {
        let images = repeats(kind).into_iter().flat_map(|symmetry| {
            changes.iter().filter_map(|change| self.image(change, symmetry)).collect::<Vec<_>>()
        });
        // The setter's own change comes last, so that it wins where an image falls on it.
        let all: Vec<Change> = images.chain(changes.iter().cloned()).collect();
        let (mut holes, mut lines) = (self.areas.holes(), self.areas.lines());
        for change in &all {
            match *change {
                Change::Token(cell, ref token) => self.tokens[cell].clone_from(token),
                Change::Centre(point, is_there) => self.set_centre(point, is_there)?,
                Change::Line(edge, true) => _ = lines.insert(edge),
                Change::Line(edge, false) => _ = lines.remove(&edge),
                Change::Hole(cell, is_hole) => {
                    let joins = |dir| self.size().step(cell, dir).is_some_and(|it| !holes[it]);
                    let way_in = Dir::ALL.into_iter().find(|&dir| joins(dir));
                    if std::mem::replace(&mut holes[cell], is_hole) && !is_hole {
                        self.reopen_hole(cell, way_in, &mut lines);
                    }
                }
                Change::Open(..) => {}
            }
        }
        if self.genre.has_lines() {
            self.areas.walls = lines;
        } else if holes != self.areas.holes() || lines != self.areas.lines() {
            self.areas.redraw(&holes, lines);
        }
        for change in all {
            if let Change::Open(cell, is_open) = change {
                self.areas.set_open(cell, is_open);
            }
        }
        Ok(())
    }

    /// A cell that was a hole joins the region on the side of `way_in`.
    fn reopen_hole(&self, cell: Cell, way_in: Option<Dir>, lines: &mut BTreeSet<Edge>) {
        let region = |dir| self.size().step(cell, dir).map(|it| self.areas.regions.id(it));
        for dir in Dir::ALL.into_iter().filter(|&dir| way_in.map(region) == Some(region(dir))) {
            lines.remove(&Edge::of(cell, dir));
        }
    }

    fn set_centre(&mut self, point: Point, is_there: bool) -> Edited {
        let found = centre_at(self.size(), point).zip(self.genre.centres());
        match found {
            Some(((cell, at), tokens)) if is_there => tokens[at].clone_into(&mut self.tokens[cell]),
            Some(((cell, _), _)) if self.has_centre(point) => {
                EMPTY.clone_into(&mut self.tokens[cell]);
            }
            None if is_there => return Err(IllegalMove::new("a centre cannot lie on the frame")),
            _ => {}
        }
        Ok(())
    }

    /// A symmetry repeats where the clues are. A clue that is already opposite keeps its own value.
    fn image(&self, change: &Change, symmetry: Symmetry) -> Option<Change> {
        let size = self.size();
        Some(match *change {
            Change::Token(cell, ref token) => {
                let header = isize::from(self.genre.editing.header.is_some());
                let inner = Size::new(size.rows() - header as usize, size.cols() - header as usize);
                let image = symmetry.cell(inner.ok()?, size.offset(cell, (-header, -header))?);
                let image = size.offset(image, (header, header))?;
                (token == EMPTY || self.tokens[image] == EMPTY).then_some(())?;
                Change::Token(image, (self.genre.editing.image)(token, symmetry))
            }
            Change::Centre(point, is_there) => {
                Change::Centre(symmetry.point(size, point), is_there)
            }
            Change::Line(edge, is_there) => Change::Line(symmetry.edge(size, edge), is_there),
            Change::Hole(cell, is_hole) => Change::Hole(symmetry.cell(size, cell), is_hole),
            Change::Open(cell, is_open) => Change::Open(symmetry.cell(size, cell), is_open),
        })
    }
}
