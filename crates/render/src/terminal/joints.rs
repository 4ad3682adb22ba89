//! The ruling between like cells, which is painted over so that they make one shape.

use quadrille_core::scene::Fill;
use quadrille_grid::{Cell, Dir, Grid, Point};

use super::Terminal;
use super::cells::solid;
use super::picture::{Glyph, Picture, Role};
use crate::palette::{self, Paint};

#[derive(Clone, Copy, PartialEq)]
enum Joint {
    /// The ruling goes.
    Solid(Glyph),
    /// The ruling stays, on paper of this colour.
    Tinted(Paint),
}

/// Whether `fill` reaches that side of its cell.
pub(super) fn covers(fill: Fill, side: Dir) -> bool {
    !matches!(fill, Fill::Wedge(dir, _) if side != dir && side != dir.clockwise())
}

fn joint_of(fill: Fill, terminal: Terminal) -> Option<Joint> {
    let full = |paint| Joint::Solid(solid(terminal.pick('█', '#'), paint));
    Some(match fill {
        Fill::Shaded => full(palette::SHADED),
        Fill::Solid(colour) | Fill::Wedge(_, colour) => full(palette::of(colour)),
        Fill::Hole => Joint::Solid(solid(terminal.pick('░', '/'), palette::HOLE)),
        Fill::Block => Joint::Tinted(palette::BLOCK),
        Fill::Lit => Joint::Tinted(palette::LIT),
        _ => return None,
    })
}

pub(super) fn draw(picture: &mut Picture, fills: &Grid<Option<Fill>>) {
    let (size, terminal) = (fills.size(), picture.terminal);
    let towards =
        |cell: Cell, side| joint_of(fills[cell].filter(|&it| covers(it, side))?, terminal);
    let between = |a: Cell, b: Cell| {
        let side = if a.row() == b.row() { Dir::Right } else { Dir::Down };
        towards(a, side).filter(|&joint| towards(b, side.opposite()) == Some(joint))
    };
    for (edge, [a, b]) in size.inner_edges() {
        between(a, b).into_iter().for_each(|joint| paint(picture, edge.centre(), joint));
    }
    for mut square in size.squares() {
        square.sort_unstable();
        let [a, b, c, d] = square;
        let corner = Point::new(2 * d.row(), 2 * d.col());
        let sides = [between(a, b), between(c, d), between(a, c), between(b, d)];
        let Some(joint) = sides[0].or(sides[1]) else { continue };
        let is_wedge = |cell: Cell| matches!(fills[cell], Some(Fill::Wedge(..)));
        let on_slope = [[a, d], [b, c]].iter().any(|pair| pair.iter().all(|&cell| is_wedge(cell)));
        match (sides.iter().filter(|&&side| side == Some(joint)).count(), joint) {
            (4, _) => paint(picture, corner, joint),
            (2, Joint::Solid(mut step)) if on_slope && terminal.colour && !terminal.ascii => {
                step.letter = if sides[0].is_some() { '▀' } else { '▄' };
                step.style.paper = Some(palette::PAPER.ansi);
                paint(picture, corner, Joint::Solid(step));
            }
            _ => {}
        }
    }
}

fn paint(picture: &mut Picture, point: Point, joint: Joint) {
    if picture.layout.flat && point.row().is_multiple_of(2) {
        return;
    }
    let (xs, y) = picture.layout.span(point);
    for glyph in picture.run(xs, y).iter_mut().filter(|glyph| glyph.role == Role::Background) {
        match joint {
            Joint::Solid(solid) => *glyph = solid,
            Joint::Tinted(paper) => glyph.style.paper = Some(paper.ansi),
        }
    }
}
