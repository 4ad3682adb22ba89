//! Scenes as SVG.

mod board;
pub(crate) mod colours;
mod fills;
mod highlights;
mod key;
mod margins;
mod notes;
mod sheet;
mod symbols;

use quadrille_core::scene::Colour;
use quadrille_core::{Language, Scene};

use crate::{palette, safe_text};
use margins::{MARGIN, Margins};
use sheet::{LETTER, Sheet, ems, escape};

const TITLE: f32 = 20.0;
const TITLE_LINE: f32 = 26.0;
const MOST_TITLE_LINES: usize = 4;
/// A picture grows as wide as this for its title or its notes, before they wrap.
const TEXT_ROOM: f32 = 320.0;

/// Draws scenes as SVG. A picture needs nothing outside itself, and any number of them can stand
/// in one HTML page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Svg {
    title: Option<String>,
    notes: Vec<String>,
    coordinates: bool,
    mono: bool,
    is_for_screen: bool,
    language: Language,
}

impl Svg {
    /// The side of a cell, in the picture's units.
    pub const CELL: f32 = sheet::CELL;

    /// The default way to draw: in colour, with no title and no coordinates.
    pub fn new() -> Svg {
        Svg::default()
    }

    /// For a web page to play on: with colours that are CSS variables such as `--board-paper`, arrows at
    /// the ports and nothing under the board. Each element is one line, so a page can replace only
    /// those that a move changes.
    #[doc(hidden)] // For the web site.
    pub fn for_screen() -> Svg {
        Svg { is_for_screen: true, ..Svg::default() }
    }

    /// `colour` as it is at a port, for CSS.
    #[doc(hidden)] // For the web site.
    pub fn colour(colour: Colour) -> &'static str {
        if colour == Colour::White { palette::WHITE.hex } else { palette::of(colour).hex }
    }

    /// Prints a title above the board, on up to four lines. Whatever it holds, it stays text.
    #[must_use]
    pub fn with_title(self, title: &str) -> Svg {
        Svg { title: Some(safe_text(title).into_owned()).filter(|title| !title.is_empty()), ..self }
    }

    /// Prints these paragraphs under the board, and after them what each colour's letter means.
    #[must_use]
    pub fn with_notes(self, notes: impl IntoIterator<Item: AsRef<str>>) -> Svg {
        let notes = notes.into_iter().map(|note| safe_text(note.as_ref()).into_owned());
        Svg { notes: notes.collect(), ..self }
    }

    /// Whether to number the rows and columns.
    #[must_use]
    pub fn with_coordinates(self, coordinates: bool) -> Svg {
        Svg { coordinates, ..self }
    }

    /// Whether to draw in black, white and greys.
    #[must_use]
    pub fn with_mono(self, mono: bool) -> Svg {
        Svg { mono, ..self }
    }

    /// The language of the few words that a picture has of its own, such as the names of colours.
    #[must_use]
    pub fn with_language(self, language: Language) -> Svg {
        Svg { language, ..self }
    }

    /// The width and the height of what [`Svg::draw`] gives.
    pub fn size(&self, scene: &Scene) -> (f32, f32) {
        let Layout { width, height, .. } = self.lay_out(scene);
        (width, height)
    }

    /// Draws one scene, as an `<svg>` element.
    pub fn draw(&self, scene: &Scene) -> String {
        let Layout { left, top, width, height, title, margins, key } = self.lay_out(scene);
        let mut sheet = self.sheet();
        sheet.add(format_args!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" viewBox="-{left} -{top} {width} {height}" fill="none" font-family="Helvetica, Arial, sans-serif" text-anchor="middle" stroke-linejoin="round">"#
        ));
        if let Some(title) = &self.title {
            sheet.add(format_args!("<title>{}</title>", escape(title)));
        }
        sheet.add(format_args!(
            r#"<rect x="-{left}" y="-{top}" width="{width}" height="{height}" fill="{}"/>"#,
            sheet.hex(palette::PAPER)
        ));
        for (index, line) in title.iter().enumerate() {
            let at = (width / 2.0 - left, MARGIN + (index as f32 + 0.4) * TITLE_LINE - top);
            sheet.text(at, line, TITLE, width, palette::PRINT);
        }
        board::draw(scene, &mut sheet);
        margins.draw(scene, &mut sheet);
        sheet.svg + &key.svg + "</svg>\n"
    }

    fn sheet(&self) -> Sheet {
        Sheet {
            svg: String::new(),
            mono: self.mono,
            is_for_screen: self.is_for_screen,
            language: self.language,
        }
    }

    fn lay_out(&self, scene: &Scene) -> Layout {
        let margins = Margins::new(scene, self.coordinates, self.is_for_screen);
        let [top, right, bottom, left] = margins.widths();
        let (cols, rows) = (scene.size().cols() as f32, scene.size().rows() as f32);
        let board_width = left + cols * Svg::CELL + right;
        let longest = self.title.iter().chain(&self.notes).map(|text| ems(text) * TITLE + 1.0);
        let text_width = longest.fold(0.0, f32::max).min(TEXT_ROOM).ceil();
        let width = board_width.max(text_width + 2.0 * MARGIN);
        let (left, room) = (left + (width - board_width) / 2.0, width - 2.0 * MARGIN);

        let mut title = self.title.as_deref().map_or(Vec::new(), |title| wrap(title, TITLE, room));
        if title.len() > MOST_TITLE_LINES {
            title.truncate(MOST_TITLE_LINES);
            title[MOST_TITLE_LINES - 1].push('…');
        }
        let (top, below) = (top + title.len() as f32 * TITLE_LINE, rows * Svg::CELL + bottom);
        let mut key = self.sheet();
        let key_height = match self.is_for_screen {
            true => 0.0,
            false => key::draw(scene, &self.notes, (width / 2.0 - left, below), room, &mut key),
        };
        Layout { left, top, width, height: top + below + key_height, title, margins, key }
    }
}

/// `left` and `top` are the distances from the picture's edges to the grid.
struct Layout {
    left: f32,
    top: f32,
    width: f32,
    height: f32,
    title: Vec<String>,
    margins: Margins,
    key: Sheet,
}

/// `text` in lines that fit in `room` at this size.
fn wrap(text: &str, size: f32, room: f32) -> Vec<String> {
    let columns = (room / (size * LETTER)) as usize;
    textwrap::wrap(text, columns.max(2)).into_iter().map(String::from).collect()
}
