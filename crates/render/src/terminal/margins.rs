//! What stands outside the frame: labels, and the numbers of the rows and columns.

use quadrille_core::scene::{Item, Scene};
use quadrille_grid::{Cell, Dir, Edge};

use super::picture::{Glyph, Picture, Role, Style};
use super::{Terminal, cells, symbols};
use crate::{is_labelled_all_round, labels, palette, side, visible};

const LONGEST_LABEL: usize = 3;

/// The room that each side needs, in the order of `Dir::ALL`.
pub(super) fn needed(scene: &Scene, terminal: Terminal) -> [usize; 4] {
    let mut margins = [0; 4];
    if is_numbered(scene, terminal) {
        margins[Dir::Up as usize] = 1;
        margins[Dir::Left as usize] = scene.size().rows().to_string().len() + 1;
    }
    for (edge, ..) in labels(scene) {
        // Room for the longest, so that the board stays put when a label grows in a game.
        margins[side(edge) as usize] = if edge.is_vertical() { LONGEST_LABEL + 1 } else { 1 };
    }
    margins
}

fn is_numbered(scene: &Scene, terminal: Terminal) -> bool {
    terminal.coordinates && !is_labelled_all_round(scene)
}

pub(super) fn draw(scene: &Scene, picture: &mut Picture) {
    let numbered = is_numbered(scene, picture.terminal);
    if numbered {
        draw_numbers(scene, picture);
    }
    for item in visible(scene) {
        if let Item::Start(edge, dir) = *item {
            let (x, y) = picture.layout.position(edge.centre());
            let (arrow, ascii) = [('↑', '^'), ('→', '>'), ('↓', 'v'), ('←', '<')][dir as usize];
            let arrow = picture.terminal.pick(arrow, ascii);
            picture.at(x, y).set(arrow, palette::PRINT, Role::Text);
        }
    }
    for (edge, text, colour) in labels(scene) {
        let text = symbols::narrow(text, LONGEST_LABEL, picture.terminal);
        let letter = colour.map(cells::lettered);
        // The line above is the numbers', so a label there moves onto the frame.
        let on_frame = numbered && side(edge) == Dir::Up;
        let plain =
            if on_frame { Style::bold(palette::PRINT, palette::PAPER) } else { Style::default() };
        if let Some(letter) = letter {
            let (x, y) = picture.layout.position(edge.centre());
            *picture.at(x, y) = letter;
        }
        write(picture, edge, on_frame, &text, letter.map_or(plain, |letter| letter.style));
    }
}

fn draw_numbers(scene: &Scene, picture: &mut Picture) {
    let style = Style { ink: Some(palette::NOTE.ansi), ..Style::default() };
    for row in 0..scene.size().rows() {
        write(
            picture,
            Edge::of(Cell::new(row, 0), Dir::Left),
            false,
            &(row + 1).to_string(),
            style,
        );
    }
    for col in 0..scene.size().cols() {
        let number = (col + 1).to_string();
        if number.len() <= picture.layout.cell_width || (col + 1) % 5 == 0 && col > 9 {
            write(picture, Edge::of(Cell::new(0, col), Dir::Up), false, &number, style);
        }
    }
}

fn write(picture: &mut Picture, edge: Edge, on_frame: bool, text: &str, style: Style) {
    let ((x, y), length) = (picture.layout.position(edge.centre()), text.chars().count());
    let centred = x.saturating_sub(length.saturating_sub(1) / 2);
    let (start, y) = match side(edge) {
        _ if on_frame => (centred, y),
        Dir::Up => (centred, y - 1),
        Dir::Down => (centred, y + 1),
        Dir::Left => (x.saturating_sub(length + 1), y),
        Dir::Right => (x + 2, y),
    };
    for (glyph, letter) in picture.run(start..start + length, y).iter_mut().zip(text.chars()) {
        *glyph = Glyph { letter, style, role: Role::Text };
    }
}
