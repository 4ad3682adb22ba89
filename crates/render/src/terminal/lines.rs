//! The ruling, the frame, borders, loops and traces, joined where they meet.

use quadrille_core::scene::{Item, Ruling, Scene, Stroke};
use quadrille_grid::{Dir, Edge, Point};

use super::picture::{Picture, Role};
use crate::palette::{self, Paint};
use crate::visible;

/// By the weights of the four arms, as digits in base 3 with `Dir::Up` the lowest.
const JUNCTIONS: &str =
    " ╵╹╶└┖╺┕┗╷│╿┌├┞┍┝┡╻╽┃┎┟┠┏┢┣╴┘┚─┴┸╼┶┺┐┤┦┬┼╀┮┾╄┒┧┨┰╁╂┲╆╊╸┙┛╾┵┹━┷┻┑┥┩┭┽╃┯┿╇┓┪┫┱╅╉┳╈╋";
const LIGHT: u8 = 1;
const HEAVY: u8 = 2;

#[derive(Clone, Copy)]
struct Pen {
    weight: u8,
    ink: Paint,
    /// Drawn instead of a line, where ASCII has no other way to tell two sorts apart.
    stamp: Option<char>,
}

const fn pen(weight: u8, ink: Paint) -> Pen {
    Pen { weight, ink, stamp: None }
}

struct Plotter<'a> {
    picture: &'a mut Picture,
    /// The weight of each character's arms, in the order of `Dir::ALL`.
    arms: Vec<[u8; 4]>,
    junctions: Vec<char>,
}

pub(super) fn draw(scene: &Scene, picture: &mut Picture) {
    let arms = vec![[0; 4]; picture.width() * picture.height()];
    let mut plotter = Plotter { picture, arms, junctions: JUNCTIONS.chars().collect() };
    let border = pen(if scene.ruling() == Ruling::Faint { LIGHT } else { HEAVY }, palette::PRINT);
    let has_borders = visible(scene).any(|item| matches!(item, Item::Stroke(_, Stroke::Border)));
    let stamp = (plotter.picture.terminal.ascii && has_borders).then_some('*');

    plotter.rule(scene);
    if scene.ruling() != Ruling::Dots {
        let far = plotter.picture.layout.far_corner();
        let corners = [(0, 0), (0, far.col()), (far.row(), far.col()), (far.row(), 0), (0, 0)];
        plotter.path(&corners.map(|(row, col)| Point::new(row, col)), border);
    }
    for item in visible(scene) {
        match *item {
            Item::Stroke(edge, Stroke::Implied) => plotter.along(edge, pen(LIGHT, palette::PEN)),
            Item::Stroke(edge, Stroke::Border) => plotter.along(edge, border),
            Item::Stroke(edge, Stroke::Along) => plotter.along(edge, pen(HEAVY, palette::PEN)),
            Item::Stroke(edge, Stroke::Across) => {
                let ends = scene.size().sides(edge);
                let ends = ends.map(|side| side.map_or(edge.centre(), |cell| cell.centre()));
                plotter.path(&ends, Pen { stamp, ..pen(HEAVY, palette::PEN) });
            }
            Item::Trace(ref points, colour) => {
                plotter.path(points, Pen { stamp, ..pen(HEAVY, palette::of(colour)) });
            }
            Item::Stroke(edge, Stroke::Empty) => plotter.cross(edge),
            _ => {}
        }
    }
}

impl Plotter<'_> {
    /// Draws the empty grid: in lines where nothing could be taken for them, and else in dots.
    fn rule(&mut self, scene: &Scene) {
        let (layout, terminal) = (self.picture.layout, self.picture.terminal);
        let has_lines =
            visible(scene).any(|item| matches!(item, Item::Stroke(..) | Item::Trace(..)));
        let distinct = !has_lines || (terminal.colour && !terminal.ascii);
        let (far, faint) = (layout.far_corner(), pen(LIGHT, palette::FAINT));
        if scene.ruling() == Ruling::Lines && distinct && !layout.flat {
            for row in (2..far.row()).step_by(2) {
                self.path(&[Point::new(row, 0), Point::new(row, far.col())], faint);
            }
            for col in (2..far.col()).step_by(2) {
                self.path(&[Point::new(0, col), Point::new(far.row(), col)], faint);
            }
            return;
        }
        let ink = if scene.ruling() == Ruling::Dots { palette::PRINT } else { palette::NOTE };
        let first = usize::from(layout.flat);
        for row in (first..=far.row()).step_by(2) {
            for col in (first..=far.col()).step_by(2) {
                let (x, y) = layout.position(Point::new(row, col));
                self.picture.at(x, y).set(terminal.pick('·', '.'), ink, Role::Background);
            }
        }
    }

    fn cross(&mut self, edge: Edge) {
        let (x, y) = self.picture.layout.position(edge.centre());
        let letter = self.picture.terminal.pick('×', 'x');
        self.picture.at(x, y).set(letter, palette::NOTE, Role::Line);
    }

    fn along(&mut self, edge: Edge, pen: Pen) {
        self.path(&edge.corners().map(|end| Point::new(2 * end.row(), 2 * end.col())), pen);
    }

    fn path(&mut self, points: &[Point], pen: Pen) {
        for pair in points.windows(2) {
            let [(left, top), (right, bottom)] = [pair[0].min(pair[1]), pair[0].max(pair[1])]
                .map(|end| self.picture.layout.position(end));
            if top == bottom {
                for x in left..right {
                    self.arm(x, top, Dir::Right, pen);
                    self.arm(x + 1, top, Dir::Left, pen);
                }
            } else if left == right {
                for y in top..bottom {
                    self.arm(left, y, Dir::Down, pen);
                    self.arm(left, y + 1, Dir::Up, pen);
                }
            }
        }
    }

    fn arm(&mut self, x: usize, y: usize, dir: Dir, pen: Pen) {
        let terminal = self.picture.terminal;
        let arms = &mut self.arms[y * self.picture.width() + x];
        let glyph = self.picture.at(x, y);
        let role = if pen.ink == palette::FAINT { Role::Background } else { Role::Line };
        if terminal.colour && glyph.role != role {
            // A character has one colour, and the ruling must not take on a border's.
            *arms = [0; 4];
        }
        arms[dir as usize] = arms[dir as usize].max(pen.weight);
        let letter = match (pen.stamp, terminal.ascii, *arms) {
            (Some(stamp), ..) => stamp,
            (_, true, [0, LIGHT | HEAVY, 0, LIGHT | HEAVY]) => '-',
            (_, true, [LIGHT | HEAVY, 0, LIGHT | HEAVY, 0]) => '|',
            (_, true, _) => '+',
            _ => self.junctions[arms.iter().rev().fold(0, |sum, &arm| 3 * sum + usize::from(arm))],
        };
        glyph.set(letter, pen.ink, role);
    }
}
