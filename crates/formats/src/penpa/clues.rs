//! What the drawing means in a genre. Any item without a meaning is refused.

use quadrille_core::{MAX_CLUE, Problem};
use quadrille_grid::{Cell, Edge, Grid};

use super::genres::Style;
use super::item::{Form, Item, Text, Thing, ink, shade, stroke};
use super::numbering::Spot;
use super::page::Page;
use crate::parts::Parts;

/// The puzzle that a drawing shows.
pub(super) struct Clues {
    pub(super) style: &'static Style,
    pub(super) parts: Parts,
    /// A Star Battle's count, if it is drawn.
    pub(super) stars: Option<u32>,
}

/// What is known of a cell before its token can be made.
#[derive(Clone, Default)]
struct Drawn {
    shade: Option<u64>,
    is_block: bool,
    arrow: Option<char>,
    /// Its number, as our token writes it.
    clue: Option<String>,
    /// Down and across.
    sums: [Option<u32>; 2],
}

struct Drawing {
    id: &'static str,
    parts: Parts,
    cells: Grid<Drawn>,
    /// The style of the first clue. One that differs is marked out for some other rule.
    ink: Option<u64>,
}

impl Clues {
    /// The error says why the drawing is not of this genre.
    pub(super) fn read(page: &Page, style: &'static Style) -> Result<Clues, String> {
        let size = page.numbering.size();
        let mut parts = Parts::blank(style.genre(), size);
        parts.holes = page.numbering.missing.clone();
        if let Some(hole) = size.cells().find(|&cell| parts.holes[cell] && !style.has_holes()) {
            return Err(format!("its board is not a rectangle, since it lacks {hole}"));
        }
        let stars = (style.id == "star-battle").then(|| star_count(&page.question)).flatten();
        let cells = Grid::new(size, Drawn::default());
        let mut drawing = Drawing { id: style.id, parts, cells, ink: None };
        for item in page.question.iter().filter(|it| stars.is_none() || it.at != Spot::Outside) {
            if drawing.take(item).is_none() {
                return Err(format!("it has {item}, which {} does not use", style.id));
            }
        }
        drawing.settle_shading()?;
        drawing.put_tokens()?;
        Ok(Clues { style, parts: drawing.parts, stars })
    }
}

/// The count, if all that lies outside the board is a number with a star, or a row of stars.
fn star_count(items: &[Item]) -> Option<u32> {
    let mut label = String::new();
    for item in items.iter().filter(|item| item.at == Spot::Outside) {
        match &item.thing {
            Thing::Symbol(shape, 1..=3) if shape == "star" => label.push('★'),
            Thing::Text(text) => label += &format!(" {} ", text.text.to_lowercase()),
            _ => return None,
        }
    }
    let label = label.replace("stars", "★").replace("star", "★").replace(['☆', '⭐', '*'], "★");
    let stars = u32::try_from(label.matches('★').count()).ok()?;
    match (label.replace(['★', '\u{fe0f}'], " ").trim(), stars) {
        ("", 1..) => Some(stars),
        (number, 1) => number.parse().ok(),
        _ => None,
    }
}

impl Drawing {
    /// Notes what an item means, if it means anything.
    fn take(&mut self, item: &Item) -> Option<()> {
        match (self.id, item.at, &item.thing) {
            // The importer writes a space for `?`.
            ("slitherlink", Spot::Cell(cell), Thing::Text(text)) if text.is_invisible() => {
                self.cells[cell].clue = Some("?".to_owned());
            }
            (_, _, Thing::Text(text)) if text.is_invisible() => {}
            (_, Spot::Cell(cell), &Thing::Shade(shade)) if self.shades().contains(&shade) => {
                self.cells[cell].shade = Some(shade);
            }
            ("masyu", Spot::Cell(cell), thing) => self.parts.put(cell, pearl(thing)?),
            ("galaxies", at, thing @ Thing::Symbol(..)) => {
                pearl(thing)?;
                self.put_centre(at)?;
            }
            ("kakuro", Spot::Cell(cell), Thing::Symbol(shape, 1..=5)) if shape == "kakuro" => {
                self.cells[cell].is_block = true;
            }
            ("kakuro", Spot::Quarter(cell, quarter @ (1 | 2)), Thing::Text(text)) => {
                let sum = text.number().filter(|_| self.is_solid(cell) && !text.is_circled())?;
                self.cells[cell].sums[2 - quarter] = Some(sum);
            }
            ("yajilin", Spot::Cell(cell), &Thing::Arrow(arrow)) => {
                self.cells[cell].arrow.replace(arrow).is_none().then_some(())?;
            }
            ("heyawacky", Spot::Quarter(cell, _), Thing::Text(text))
            | (_, Spot::Cell(cell), Thing::Text(text)) => self.take_text(cell, text)?,
            (_, Spot::Edge(edge), Thing::Border(stroke::BOLD | stroke::BOLDER)) => {
                self.take_border(edge)?;
            }
            _ => return None,
        }
        Some(())
    }

    /// The colours that a cell of the question may have.
    fn shades(&self) -> &'static [u64] {
        match self.id {
            "akari" | "double-back" | "kakuro" => &shade::GREYS,
            "lits" | "star-battle" => &[shade::DARK, shade::BLACK],
            "heyawacky" | "yajilin" => &[shade::LIGHT, shade::GREY],
            _ => &[],
        }
    }

    fn put_centre(&mut self, at: Spot) -> Option<()> {
        let (row, col) = match at {
            Spot::Cell(cell) => (cell.centre().row(), cell.centre().col()),
            Spot::Edge(edge) => (edge.centre().row(), edge.centre().col()),
            Spot::Corner(corner) => (2 * corner.row(), 2 * corner.col()),
            Spot::Quarter(..) | Spot::Outside => return None,
        };
        let size = self.parts.size();
        ((1..2 * size.rows()).contains(&row) && (1..2 * size.cols()).contains(&col))
            .then(|| self.parts.put_centre(row - 1, col - 1).ok())?
    }

    /// Whether the cell is a wall, a block or a Yajilin clue, where no answer goes.
    fn is_solid(&self, cell: Cell) -> bool {
        let drawn = &self.cells[cell];
        let is_clue = self.id == "yajilin" && (drawn.clue.is_some() || drawn.arrow.is_some());
        drawn.shade.is_some() || drawn.is_block || is_clue
    }

    fn take_text(&mut self, cell: Cell, text: &Text) -> Option<()> {
        let ink = if text.ink == ink::BLACK_ON_WHITE { ink::BLACK } else { text.ink };
        let is_plain = match self.id {
            "akari" => self.is_solid(cell),
            "shikaku" => ink != ink::WHITE,
            "kakuro" if self.is_solid(cell) => false,
            _ => ink != ink::WHITE && !text.is_circled(),
        };
        let is_alike = self.id == "akari" || *self.ink.get_or_insert(ink) == ink;
        let is_unknown = matches!(text.text.as_str(), "" | "?");
        let number = |most| text.number().filter(|&number| number <= most).map(|n| n.to_string());
        let clue = match (self.id, text.form) {
            ("yajilin", Form::Arrow(arrow)) => {
                self.cells[cell].arrow.replace(arrow).is_none().then_some(())?;
                let number = Text { form: Form::Plain, ..text.clone() }.number();
                number.map(|number| number.to_string()).or(is_unknown.then(|| "?".to_owned()))?
            }
            (_, Form::Arrow(_)) | ("double-back" | "galaxies" | "lits" | "star-battle", _) => {
                return None;
            }
            ("tapa", _) => stretches(&text.text)?,
            ("akari", _) if is_unknown => "#".to_owned(),
            ("fillomino" | "heyawacky", _) if is_unknown => ".".to_owned(),
            ("kakuro", _) => number(9).filter(|digit| digit != "0")?,
            _ if is_unknown => "?".to_owned(),
            ("akari" | "slitherlink", _) => number(4)?,
            _ => number(MAX_CLUE)?,
        };
        (is_plain && is_alike && self.cells[cell].clue.replace(clue).is_none()).then_some(())
    }

    /// In a genre without regions, a border may only outline the board or a solid cell.
    fn take_border(&mut self, edge: Edge) -> Option<()> {
        match self.parts.size().sides(edge) {
            _ if self.id == "slitherlink" => None,
            [Some(_), Some(_)] if self.parts.genre.has_regions() => {
                self.parts.borders.insert(edge);
                Some(())
            }
            [Some(a), Some(b)] => (self.is_solid(a) || self.is_solid(b)).then_some(()),
            _ => Some(()),
        }
    }

    /// A shaded cell may be a hole, a given part of the answer or decoration.
    fn settle_shading(&mut self) -> Result<(), String> {
        let size = self.parts.size();
        let shade_of = |cell: Cell| self.cells[cell].shade.filter(|_| !self.parts.holes[cell]);
        let shaded: Vec<Cell> = size.cells().filter(|&cell| shade_of(cell).is_some()).collect();
        let Some(&first) = shaded.first() else { return Ok(()) };
        let unclear = |cell, why| Err(format!("it has a shaded cell at {cell}, {why}"));
        if let Some(&other) = shaded.iter().find(|&&cell| shade_of(cell) != shade_of(first)) {
            return unclear(other, format!("in another grey than {first}"));
        }
        let is_fenced = size.inner_edges().all(|(edge, cells)| {
            let [a, b] = cells.map(|cell| shade_of(cell).is_some() || self.parts.holes[cell]);
            let is_cut_out = cells.iter().any(|&cell| self.parts.holes[cell]);
            a == b || is_cut_out || self.parts.borders.contains(&edge)
        });
        // Light grey is no solver's colour, and nor is one that lies under a clue.
        let marks_clues = shade_of(first) == Some(shade::LIGHT)
            || shaded.iter().any(|&cell| self.cells[cell].clue.is_some());
        if matches!(self.id, "double-back" | "lits" | "star-battle") {
            shaded.iter().for_each(|&cell| self.parts.holes[cell] = true);
        }
        let warning = match self.id {
            "star-battle" if self.parts.regions().count() != size.rows() => {
                return unclear(first, "which as a hole leaves no region for each row".to_owned());
            }
            "lits" if !is_fenced => {
                return unclear(first, "with no border to show that it is a hole".to_owned());
            }
            "yajilin" if !marks_clues => {
                return unclear(first, "which may be a blank clue or a given".to_owned());
            }
            "lits" => "were read as holes",
            "heyawacky" => "were left out; if they are givens, this is another puzzle",
            _ => return Ok(()),
        };
        self.parts.warnings.push(Problem::new(format!(
            "the shaded cells of the question, {} from {first} on, {warning}",
            shaded.len()
        )));
        Ok(())
    }

    fn put_tokens(&mut self) -> Result<(), String> {
        for (cell, drawn) in self.cells.iter() {
            let clue = drawn.clue.as_deref();
            let sum = |sum: Option<u32>| sum.map(|sum| sum.to_string()).unwrap_or_default();
            let token = match (self.id, clue, drawn.arrow, drawn.sums) {
                ("yajilin", _, Some(arrow), _) => format!("{}{arrow}", clue.unwrap_or("?")),
                ("yajilin", Some("?"), ..) => "#".to_owned(),
                (_, Some(clue), ..) => clue.to_owned(),
                (.., [down, across]) if down.or(across).is_some() => {
                    format!("{}\\{}", sum(down), sum(across))
                }
                ("akari" | "kakuro" | "yajilin", ..) if self.is_solid(cell) => "#".to_owned(),
                _ => continue,
            };
            self.parts.put(cell, token);
        }
        if self.id == "yajilin" {
            self.parts.settle_bare_numbers().map_err(|(_, why)| why)?;
        }
        Ok(())
    }
}

/// The token of a white or black circle.
fn pearl(thing: &Thing) -> Option<&'static str> {
    match thing {
        Thing::Symbol(shape, 1 | 8) if shape.starts_with("circle_") => Some("w"),
        Thing::Symbol(shape, 2) if shape.starts_with("circle_") => Some("b"),
        _ => None,
    }
}

/// No stretch is longer than 8, so each character is one.
fn stretches(text: &str) -> Option<String> {
    let lengths = text.chars().filter(|letter| !matches!(letter, ' ' | ',')).take(5);
    let length = |letter| matches!(letter, '0'..='9' | '?').then(|| letter.to_string());
    let lengths: Vec<String> = lengths.map(length).collect::<Option<_>>()?;
    (1..=4).contains(&lengths.len()).then(|| lengths.join(","))
}
