//! What fills the cells and stands in them.

use quadrille_core::scene::{Colour, Fill, Item, Scene, Symbol};
use quadrille_grid::{Cell, Dir, Grid};

use super::picture::{Glyph, Picture, Role, Style};
use super::{joints, symbols};
use crate::palette::{self, Paint};
use crate::visible;

pub(super) fn draw(scene: &Scene, picture: &mut Picture) {
    let mut fills = Grid::new(scene.size(), None);
    let has_shading = visible(scene).any(|item| matches!(item, Item::Fill(_, Fill::Shaded)));
    for item in visible(scene) {
        if let Item::Fill(cell, fill) = *item {
            fill_cell(picture, cell, fill, has_shading);
            fills[cell] = Some(fill);
        }
    }
    if picture.layout.cell_width > 1 || picture.layout.flat {
        joints::draw(picture, &fills);
    }
    for item in visible(scene) {
        match item {
            Item::Symbol(cell, symbol) => write_symbol(picture, *cell, symbol, fills[*cell]),
            Item::Centre(point) => {
                let (x, y) = picture.layout.position(*point);
                let letter = picture.terminal.pick('●', 'o');
                picture.at(x, y).set(letter, palette::PRINT, Role::Text);
            }
            _ => {}
        }
    }
}

/// In colour the character is lost in its own paper, but a copy of the text still has it.
pub(super) fn solid(letter: char, paint: Paint) -> Glyph {
    Glyph { letter, style: Style { bold: false, ..Style::bold(paint, paint) }, role: Role::Fill }
}

fn fill_cell(picture: &mut Picture, cell: Cell, fill: Fill, has_shading: bool) {
    let terminal = picture.terminal;
    let (xs, y) = picture.layout.cell(cell);
    let glyphs = picture.run(xs, y);
    let middle = (glyphs.len() - 1) / 2;
    match fill {
        Fill::Shaded => glyphs.fill(solid(terminal.pick('█', '#'), palette::SHADED)),
        Fill::Block => {
            let ascii = if has_shading { '%' } else { '#' };
            glyphs.fill(solid(terminal.pick('▓', ascii), palette::BLOCK));
        }
        Fill::Hole => glyphs.fill(solid(terminal.pick('░', '/'), palette::HOLE)),
        Fill::Solid(colour) => {
            glyphs.fill(solid(terminal.pick('█', '#'), palette::of(colour)));
            glyphs[middle] = lettered(colour);
        }
        Fill::Wedge(dir, colour) => {
            // Most fonts' triangles are too small to carry on a patch of colour.
            let signs = if terminal.colour {
                ['▀', '▄', '▄', '▀']
            } else {
                ['◥', '◢', '◣', '◤']
            };
            let slopes = terminal.pick(signs, ['\\', '/', '\\', '/']);
            glyphs[middle].set(slopes[dir as usize], palette::of(colour), Role::Text);
            let solid_side =
                if joints::covers(fill, Dir::Left) { 0..middle } else { middle + 1..glyphs.len() };
            glyphs[solid_side].fill(lettered(colour));
        }
        Fill::Lit if terminal.colour => tint(glyphs, palette::LIT),
        Fill::Lit => glyphs[middle].set(terminal.pick('·', '.'), palette::NOTE, Role::Background),
        Fill::Heat(likelihood) if terminal.colour => {
            tint(glyphs, palette::HEAT[palette::heat_step(likelihood)]);
        }
        Fill::Heat(likelihood) => {
            let steps = terminal.pick([' ', '·', '░', '▒', '▓'], [' ', '.', ':', '=', '%']);
            let letter = steps[palette::heat_step(likelihood)];
            glyphs.iter_mut().for_each(|glyph| glyph.set(letter, palette::NOTE, Role::Background));
        }
        _ => {}
    }
}

pub(super) fn lettered(colour: Colour) -> Glyph {
    let style = Style::bold(palette::over(colour), palette::of(colour));
    Glyph { letter: palette::letter(colour), style, role: Role::Text }
}

fn tint(glyphs: &mut [Glyph], paper: Paint) {
    glyphs.iter_mut().for_each(|glyph| glyph.style.paper = Some(paper.ansi));
}

fn write_symbol(picture: &mut Picture, cell: Cell, symbol: &Symbol, fill: Option<Fill>) {
    let (xs, y) = picture.layout.cell(cell);
    let text = symbols::text(symbol, xs.len(), picture.terminal);
    let glyphs = picture.run(xs, y);
    let (length, note) = (text.chars().count(), symbols::is_note(symbol));
    let start = match glyphs.iter().rposition(|glyph| glyph.role == Role::Text) {
        // A note stands beside a clue, if there is room.
        Some(clue_end) if note => clue_end + 1,
        _ => (glyphs.len() + 1).saturating_sub(length) / 2,
    };
    let ink = match fill {
        Some(Fill::Shaded | Fill::Block) => palette::PAPER,
        Some(Fill::Solid(colour)) => palette::over(colour),
        _ => symbols::ink(symbol),
    };
    let dark = ink == palette::PAPER && picture.terminal.colour;
    let (xs, _) = picture.layout.cell(cell);
    for (glyph, letter) in picture.run(xs, y).iter_mut().skip(start).zip(text.chars()) {
        match letter {
            '\0' => {}
            // White ink turns a circle's colour over.
            '○' if dark => glyph.set('●', ink, Role::Text),
            '●' if dark => glyph.set('○', ink, Role::Text),
            _ => glyph.set(letter, ink, Role::Text),
        }
        glyph.style.bold &= symbols::ink(symbol) == palette::PRINT;
    }
}
