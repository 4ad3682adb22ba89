//! Writing a link to solve, with its answer check.

use quadrille_core::{AnswerKind, Board, Document, Pencil, Reader, Rooms, Scene, Violations};
use quadrille_grid::{Cell, Grid, Point, Regions, Size};
use serde_json::{Map, Value, json};

use super::draw::{Pen, blank_layer, shifted};
use super::genres::Style;
use super::numbering::Canvas;
use super::packing::{pack, shorten};
use super::{answer_check, html, rules};
use crate::genres::Field;
use crate::link::{Link, LinkError};
use crate::parts::has_lone_unknown;
use crate::written::Written;

const SITE: &str = "https://swaroopg92.github.io/penpa-edit/";

/// The version of Penpa+ whose links these are.
const VERSION: [u32; 3] = [3, 2, 3];

/// The most rows or columns that Penpa+ allows.
const LARGEST_SIDE: usize = 100;

/// The side of a cell, in pixels.
const CELL: usize = 38;

/// The Penpa+ link for a document as the formatter writes it. It opens for solving, with the title
/// and the author, and checks the solver's answer if the document has a `solution`.
///
/// # Errors
/// If Penpa+ cannot hold the puzzle.
pub fn write_penpa(document: &Document) -> Result<Link, LinkError> {
    let id = document.text("genre").unwrap_or_default();
    let style = Style::with_id(&id).ok_or_else(|| LinkError::PenpaGenre(id.into_owned()))?;
    let puzzle = Puzzle::read(style, document)?;
    let text = puzzle.text(document)?;
    if text.len() > Document::MAX_BYTES {
        return Err(cannot("a title and an author this long: the limit is 4 MiB".to_owned()));
    }
    let mut url = format!("{SITE}#m=solve&p={}", pack(&shorten(&text)));
    if let Some(solution) = &puzzle.solution {
        let is_given = |cell: Cell| puzzle.tokens[cell].is_some();
        let check = answer_check::write(solution, is_given, puzzle.canvas(), puzzle.margin());
        url += &format!("&a={}", pack(&check));
    }
    Ok(Link { url, warnings: Vec::new() })
}

fn cannot(what: String) -> LinkError {
    LinkError::Content(what)
}

/// Refuses a region that borders would show as several `pieces`.
fn all_in_one_piece(regions: &Regions, pieces: &Regions) -> Result<(), LinkError> {
    for cells in regions.iter() {
        if let Some(apart) = cells.iter().find(|&&cell| pieces.id(cell) != pieces.id(cells[0])) {
            return Err(cannot(format!(
                "a region in several pieces: borders cannot show that {} and {apart} belong together",
                cells[0]
            )));
        }
    }
    Ok(())
}

struct Puzzle {
    style: &'static Style,
    tokens: Grid<Option<String>>,
    rooms: Option<Rooms>,
    stars: Option<u32>,
    solution: Option<Board>,
}

/// A board with no rules, which is all that reading a `solution` needs.
struct Blank(Size, AnswerKind);

impl Pencil for Blank {
    fn size(&self) -> Size {
        self.0
    }

    fn answer_kind(&self) -> AnswerKind {
        self.1
    }

    fn find_violations(&self, _: &Board, _: &mut Violations) {}

    fn draw_clues(&self, _: &Board, _: &mut Scene) {}
}

impl Puzzle {
    fn read(style: &'static Style, document: &Document) -> Result<Puzzle, LinkError> {
        let genre = style.genre();
        if genre.has(Field::Stars)
            && let Some(regions) = Reader::new(document).one_region_per_row()
        {
            all_in_one_piece(&regions, &regions.pieces())?;
        }
        let mut reader = Reader::new(document);
        let Written { tokens, rooms, stars } = Written::read(genre, &mut reader);
        let blank = tokens.as_ref().map(|tokens| Blank(tokens.size(), genre.answer));
        let solution = blank.and_then(|blank| reader.solution(&blank));
        let (tokens, _) = reader.finish(tokens)?;
        Ok(Puzzle { style, tokens, rooms, stars, solution })
    }

    /// The cells of margin on each side, which hold a Star Battle's count.
    fn margin(&self) -> usize {
        usize::from(self.stars.is_some())
    }

    /// The rows and columns, with the margins.
    fn sides(&self) -> [usize; 2] {
        let size = self.tokens.size();
        [size.rows(), size.cols()].map(|side| side + 2 * self.margin())
    }

    fn canvas(&self) -> Canvas {
        let [rows, cols] = self.sides();
        Canvas::new(rows, cols)
    }

    /// Holes are cut out of the board, except where black cells cannot be taken for an answer.
    fn is_cut_out(&self, cell: Cell) -> bool {
        self.style.id != "double-back"
            && self.rooms.as_ref().is_some_and(|rooms| rooms.regions().id(cell).is_none())
    }

    fn question(&self) -> Result<Value, LinkError> {
        let size = self.tokens.size();
        let mut pen = Pen::new(self.canvas(), self.margin());
        pen.clues(self.style.id, &self.tokens).map_err(|cell| {
            let token = self.tokens[cell].as_deref().unwrap_or_default();
            cannot(format!("`{token}` at {cell}: Penpa+ cannot draw that clue"))
        })?;
        if let Some(stars) = self.stars {
            pen.star_count(stars, size.cols());
        }
        if let Some(rooms) = &self.rooms {
            self.review(rooms)?;
            pen.rooms(rooms);
            let holes = rooms.regions().holes().filter(|&hole| !self.is_cut_out(hole));
            holes.for_each(|hole| pen.black(hole));
        }
        Ok(pen.layer)
    }

    /// Refuses regions that borders do not show.
    fn review(&self, rooms: &Rooms) -> Result<(), LinkError> {
        let (regions, size) = (rooms.regions(), self.tokens.size());
        let is_member = |cell| regions.id(cell).is_some();
        all_in_one_piece(regions, &Regions::flood(size, is_member, |a, b| !rooms.separates(a, b)))?;
        let is_gone = |line: &mut dyn Iterator<Item = Cell>| {
            line.filter(|&cell| !self.is_cut_out(cell)).count() == 0
        };
        if [0, size.rows() - 1].iter().any(|&row| is_gone(&mut size.row(row)))
            || [0, size.cols() - 1].iter().any(|&col| is_gone(&mut size.col(col)))
        {
            let what = "an outer row or column that is all holes: Penpa+ shows a smaller board";
            return Err(cannot(what.to_owned()));
        }
        Ok(())
    }

    fn heading(&self, document: &Document) -> String {
        let [rows, cols] = self.sides();
        let (width, height) = ((cols + 1) * CELL, (rows + 1) * CELL);
        let middle = self.canvas().index(Point::new(rows, cols));
        let [title, author] =
            ["title", "author"].map(|key| html::escape(&document.text(key).unwrap_or_default()));
        let rules = rules::write(self.style, document, has_lone_unknown(&self.tokens));
        format!(
            "square,{cols},{rows},{CELL},0,1,1,{width},{height},{middle},{middle},0,0,0,0,\
             Title: {title},Author: {author},,{},OFF,false",
            html::escape(&rules)
        )
    }

    /// The first cell's number, and then differences.
    fn cells(&self) -> Vec<usize> {
        let cells = self.tokens.size().cells().filter(|&cell| !self.is_cut_out(cell));
        let numbers = cells.map(|cell| self.canvas().index(shifted(cell.centre(), self.margin())));
        numbers.scan(0, |last, number| Some(number - std::mem::replace(last, number))).collect()
    }

    /// The lines of `p=`.
    fn text(&self, document: &Document) -> Result<String, LinkError> {
        if self.sides().iter().any(|&side| side > LARGEST_SIDE) {
            let most = LARGEST_SIDE - 2 * self.margin();
            return Err(cannot(format!("a grid this large: Penpa+ stops at {most}×{most}")));
        }
        let Style { tag, ruling, tool: [tool, setting], checked, .. } = *self.style;
        // The colour that the tool writes in, and the tools that the Tab key goes through.
        let (colour, tools): (u32, &[&str]) = match tool {
            "number" => (2, &["Number Normal", "Edge Normal", "Surface"]),
            "sudoku" => (9, &["Sudoku Normal", "Surface"]),
            _ => (3, &["Composite", "Surface"]),
        };
        let checked: Map<String, Value> =
            checked.iter().map(|kind| (format!("sol_{kind}"), true.into())).collect();
        let unused = json!("x").to_string();
        let lines = [
            self.heading(document),
            json!(vec![self.margin(); 4]).to_string(),
            format!("{}~{}~{}", json!(ruling), json!(tool), json!([setting, colour])),
            self.question()?.to_string(),
            String::new(), // The answer layer.
            json!(self.cells()).to_string(),
            json!(tools).to_string(),
            json!(checked).to_string(),
            unused.clone(), // The timer.
            unused.clone(), // The contest mode.
            json!(VERSION).to_string(),
            String::new(),  // The settings of the other tools.
            unused,         // The theme.
            "0".to_owned(), // No custom colours, and then their two layers.
            blank_layer().to_string(),
            "x".to_owned(),
            "{}".to_owned(), // No alternatives in the answer check.
            json!([tag]).to_string(),
            String::new(), // The message for a solver who is right.
        ];
        Ok(lines.join("\n"))
    }
}
