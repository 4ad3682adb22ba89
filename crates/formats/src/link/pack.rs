//! Writing the body of a link.

use quadrille_core::{Document, Problem, Reader, Rooms, Token};
use quadrille_grid::{Cell, Dir, Edge, Grid, Size};

use super::error::LinkError;
use super::packing::{
    GAPS, Gaps, LETTER_GAPS, NUMBER_FORMS, STRETCH_FORMS, SUM_GAPS, outer_blocks, sum_letter,
};
use crate::genres::{Clues, Field, Genre};
use crate::parts::{ARROWS, CENTRES, has_lone_unknown, inner_edges};
use crate::written::Written;

type Tokens = Grid<Option<String>>;

/// A puzzle on its way into a link.
pub(super) struct Packer {
    genre: &'static Genre,
    tokens: Tokens,
    rooms: Option<Rooms>,
    stars: u32,
    allow_zero: bool,
    reentry: bool,
    body: String,
    warnings: Vec<Problem>,
}

impl Packer {
    pub(super) fn new(genre: &'static Genre, document: &Document) -> Result<Packer, LinkError> {
        let mut reader = Reader::new(document);
        if genre.has(Field::Stars)
            && Reader::new(document).one_region_per_row().is_some_and(|it| !it.are_connected())
        {
            return Err(cannot(
                "a region in several pieces: puzz.link knows regions by their borders".to_owned(),
            ));
        }
        let Written { tokens, rooms, stars } = Written::read(genre, &mut reader);
        let (allow_zero, reentry) = (reader.flag("allow_zero"), reader.flag("reentry"));
        let (tokens, _) = reader.finish(tokens)?;
        let (stars, body, warnings) = (stars.unwrap_or(1), String::new(), Vec::new());
        Ok(Packer { genre, tokens, rooms, stars, allow_zero, reentry, body, warnings })
    }

    /// The link from the genre's id on, and the warnings.
    pub(super) fn pack(mut self) -> Result<(String, Vec<Problem>), LinkError> {
        self.review_rules()?;
        for &field in self.genre.fields {
            self.field(field)?;
        }
        let (size, margin) = (self.tokens.size(), self.genre.margin());
        let (name, cols, rows) = (self.genre.names[0], size.cols() - margin, size.rows() - margin);
        // A Yajilin's blank clue shows only where the flag `b` makes clue cells grey.
        let has_blank = self.tokens.values().iter().flatten().any(|token| token == "#");
        let flags =
            if has_blank && self.genre.has(Field::Cells(Clues::Arrows)) { "b/" } else { "" };
        let mut query = format!("{name}/{flags}{cols}/{rows}/{}", self.body);
        // Chat programs take a final `.` or `-` for punctuation.
        if query.ends_with(['.', '-']) {
            query.push('/');
        }
        Ok((query, self.warnings))
    }

    /// Where the puzzle's rules are not those of puzz.link.
    fn review_rules(&mut self) -> Result<(), LinkError> {
        let is_tapa = self.genre.has(Field::Cells(Clues::Stretches));
        if is_tapa && !self.allow_zero && has_lone_unknown(&self.tokens) {
            self.warnings.push(Problem::new(
                "puzz.link lets a lone `?` be 0, as `allow_zero = true` does, so it will read this puzzle more loosely",
            ));
        }
        let Some(rooms) = &self.rooms else { return Ok(()) };
        if let Some(hole) = rooms.regions().holes().next().filter(|_| !self.genre.has(Field::Holes))
        {
            return Err(cannot(format!(
                "the hole at {hole}: puzz.link's {} has no holes",
                self.genre.id
            )));
        }
        if self.reentry && self.genre.has(Field::RoomNumbers) {
            if rooms.walls().next().is_some() || can_be_reentered(rooms) {
                return Err(cannot(
                    "`reentry = true`: puzz.link counts every border that is crossed".to_owned(),
                ));
            }
            self.warnings.push(Problem::new(
                "the link leaves out `reentry`, which makes no difference to these regions",
            ));
        }
        Ok(())
    }

    fn field(&mut self, field: Field) -> Result<(), LinkError> {
        let size = self.tokens.size();
        match (field, &self.rooms) {
            (Field::Cells(clues), _) => self.cells(clues)?,
            (Field::Stars, _) => self.body += &format!("{}/", self.stars),
            (Field::Regions | Field::Rooms, Some(rooms)) => {
                let is_border = |edge: Edge| matches!(size.sides(edge), [Some(a), Some(b)] if rooms.separates(a, b));
                for edges in inner_edges(size) {
                    self.body +=
                        &digits(edges.into_iter().map(|edge| is_border(edge).into()), 2, 5);
                }
            }
            (Field::Holes, Some(rooms)) if rooms.regions().holes().next().is_some() => {
                self.body += &digits(
                    size.cells().map(|cell| rooms.regions().id(cell).is_none().into()),
                    2,
                    5,
                );
            }
            (Field::RoomNumbers, Some(rooms)) => {
                let numbered = |cells: &[Cell]| {
                    cells.iter().copied().find(|&cell| self.tokens[cell].is_some())
                };
                let cells: Vec<Cell> = rooms
                    .regions()
                    .iter()
                    .map(|cells| numbered(cells).unwrap_or(cells[0]))
                    .collect();
                self.clues(&cells, GAPS, |token| number(token, "?"))?;
            }
            _ => {}
        }
        Ok(())
    }

    fn cells(&mut self, clues: Clues) -> Result<(), LinkError> {
        let cells: Vec<Cell> = self.tokens.size().cells().collect();
        match clues {
            Clues::Small(untold) => {
                let code = |token: &str, after: usize| match token.parse::<u32>() {
                    Ok(number @ 0..=4) => char::from_digit(number + 5 * after.min(2) as u32, 16)
                        .map(|code| (code.into(), after.min(2))),
                    _ => (token == untold).then(|| (".".to_owned(), 0)),
                };
                self.walk(cells.len(), &self.placed(&cells), GAPS, code)
            }
            Clues::Numbers(untold) => self.clues(&cells, GAPS, |token| number(token, untold)),
            Clues::Pearls => self.pearls(),
            Clues::Arrows => self.clues(&cells, LETTER_GAPS, arrow),
            Clues::Stretches => self.clues(&cells, GAPS, stretches),
            Clues::Sums => self.sums(),
            Clues::Centres => self.centres(),
        }
    }

    /// Those of `cells` that hold a clue, each with its index.
    fn placed(&self, cells: &[Cell]) -> Vec<(usize, Cell)> {
        cells.iter().copied().enumerate().filter(|&(_, cell)| self.tokens[cell].is_some()).collect()
    }

    /// Writes `count` places, of which `placed` hold clues. `code` is told how many empty places
    /// follow a token, and returns its code and how many of those that stands for too.
    fn walk(
        &mut self,
        count: usize,
        placed: &[(usize, Cell)],
        gaps: Gaps,
        code: impl Fn(&str, usize) -> Option<(String, usize)>,
    ) -> Result<(), LinkError> {
        let mut next = 0;
        for (at, &(index, cell)) in placed.iter().enumerate() {
            let after =
                placed.get(at + 1).map_or(usize::MAX, |&(following, _)| following - index - 1);
            let token = self.tokens[cell].as_deref().unwrap_or_default();
            let (code, covered) = code(token, after).ok_or_else(|| self.unfit(cell))?;
            gaps.write(index - next, &mut self.body);
            self.body += &code;
            next = index + 1 + covered;
        }
        gaps.write(count.saturating_sub(next), &mut self.body);
        Ok(())
    }

    fn clues(
        &mut self,
        cells: &[Cell],
        gaps: Gaps,
        code: impl Fn(&str) -> Option<String>,
    ) -> Result<(), LinkError> {
        self.walk(cells.len(), &self.placed(cells), gaps, |token, _| Some((code(token)?, 0)))
    }

    fn unfit(&self, cell: Cell) -> LinkError {
        let token = self.tokens[cell].as_deref().unwrap_or_default();
        cannot(format!("`{token}` at {cell}: puzz.link's {} has no such clue", self.genre.id))
    }

    fn pearls(&mut self) -> Result<(), LinkError> {
        let colours = self.tokens.iter().map(|(cell, token)| match token.as_deref() {
            None => Ok(0),
            Some("w") => Ok(1),
            Some("b") => Ok(2),
            Some(_) => Err(self.unfit(cell)),
        });
        let colours: Vec<u32> = colours.collect::<Result<_, _>>()?;
        self.body += &digits(colours.into_iter(), 3, 3);
        Ok(())
    }

    fn centres(&mut self) -> Result<(), LinkError> {
        let (rows, cols) = (2 * self.tokens.size().rows() - 1, 2 * self.tokens.size().cols() - 1);
        let mut placed = Vec::new();
        for (cell, token) in
            self.tokens.iter().filter_map(|(cell, token)| Some((cell, token.as_ref()?)))
        {
            let kind = CENTRES.as_flattened().iter().position(|centre| centre == token);
            let point = kind.map(|kind| (2 * cell.row() + kind / 2, 2 * cell.col() + kind % 2));
            let (row, col) = point
                .filter(|&(row, col)| row < rows && col < cols)
                .ok_or_else(|| self.unfit(cell))?;
            placed.push((row * cols + col, cell));
        }
        placed.sort_unstable();
        self.walk(rows * cols, &placed, GAPS, |_, after| {
            Some((format!("{:x}", 2 * after.min(7)), after.min(7)))
        })
    }

    fn sums(&mut self) -> Result<(), LinkError> {
        let unfit = self
            .tokens
            .iter()
            .find(|(_, token)| token.as_ref().is_some_and(|token| sums(token).is_none()));
        if let Some((cell, token)) = unfit {
            let is_given = token.as_ref().is_some_and(|token| !token.contains('\\'));
            return Err(if is_given {
                cannot(format!("the given digit at {cell}: puzz.link's kakuro has none"))
            } else {
                self.unfit(cell)
            });
        }
        self.add_margin()?;
        let inner = self.tokens.size().cells().filter(|cell| cell.row().min(cell.col()) > 0);
        self.clues(&inner.collect::<Vec<_>>(), SUM_GAPS, |token| match sums(token)? {
            ['-', '-'] => Some(".".to_owned()),
            letters => Some(String::from_iter(letters)),
        })?;
        for (block, down) in outer_blocks(&self.tokens) {
            let letters = self.tokens[block].as_deref().and_then(sums).unwrap_or(['-'; 2]);
            self.body.push(letters[usize::from(!down)]);
        }
        Ok(())
    }

    /// On puzz.link a Kakuro's first row and column hold only blocks.
    fn add_margin(&mut self) -> Result<(), LinkError> {
        let size = self.tokens.size();
        let is_white = |cell: Cell| self.tokens[cell].is_none();
        let above = usize::from(size.rows() == 1 || size.row(0).any(is_white));
        let before = usize::from(size.cols() == 1 || size.col(0).any(is_white));
        if above + before > 0 {
            let larger = Size::new(size.rows() + above, size.cols() + before).map_err(|error| {
                cannot(format!("the blocks that it needs round this grid: {error}"))
            })?;
            self.tokens = Grid::from_fn(larger, |cell| {
                let old = cell.row().checked_sub(above).zip(cell.col().checked_sub(before));
                old.map_or(Some("#".to_owned()), |(row, col)| {
                    self.tokens[Cell::new(row, col)].clone()
                })
            });
            self.warnings.push(Problem::new("the link adds blocks along the top or the left, since puzz.link always has them there"));
        }
        Ok(())
    }
}

fn cannot(what: String) -> LinkError {
    LinkError::Content(what)
}

/// Whether a straight line can leave a region and come back into it.
fn can_be_reentered(rooms: &Rooms) -> bool {
    let (regions, size) = (rooms.regions(), rooms.regions().size());
    let comes_back = |cell: Cell, dir| {
        let inside = |other: Cell| regions.id(other) == regions.id(cell);
        size.step(cell, dir).is_some_and(|next| !inside(next) && size.ray(next, dir).any(inside))
    };
    size.cells().any(|cell| comes_back(cell, Dir::Right) || comes_back(cell, Dir::Down))
}

/// Packs values below `base`, `group` of them to a character.
fn digits(values: impl Iterator<Item = u32>, base: u32, group: usize) -> String {
    let values: Vec<u32> = values.collect();
    let code =
        |chunk: &[u32]| (0..group).fold(0, |code, at| code * base + chunk.get(at).unwrap_or(&0));
    values.chunks(group).filter_map(|chunk| char::from_digit(code(chunk), 36)).collect()
}

fn number(token: &str, untold: &str) -> Option<String> {
    if token == untold {
        return Some(".".to_owned());
    }
    let number = u32::from_token(token)?;
    Some(match NUMBER_FORMS.iter().rfind(|form| number >= form.least) {
        Some(form) => format!("{}{:02$x}", form.prefix, number - form.offset, form.digits),
        None => format!("{number:x}"),
    })
}

fn arrow(token: &str) -> Option<String> {
    if token == "#" {
        return Some("+".to_owned());
    }
    let direction = ARROWS.iter().position(|&arrow| token.ends_with(arrow))? + 1;
    match &token[..token.len() - 1] {
        "?" => Some(format!("{direction}.")),
        number => match u32::from_token(number)? {
            number @ 0..0x10 => Some(format!("{direction}{number:x}")),
            number @ 0x10..0x100 => Some(format!("{}{number:x}", direction + 5)),
            number @ 0x100..0x1000 => Some(format!("-{direction}{number:x}")),
            _ => None,
        },
    }
}

fn stretches(token: &str) -> Option<String> {
    let lengths: Vec<&str> = token.split(',').collect();
    match lengths[..] {
        ["?"] => return Some(".".to_owned()),
        ["1", "1", "1", "1"] => return Some("9".to_owned()),
        [length] => {
            return u32::from_token(length)
                .filter(|&length| length <= 8)
                .map(|length| length.to_string());
        }
        _ => {}
    }
    let form = STRETCH_FORMS.iter().find(|form| form.count as usize == lengths.len())?;
    let digit = |length: &str| match length {
        "?" => Some(0),
        _ => u32::from_token(length).filter(|length| (1..form.base).contains(length)),
    };
    let code = form.first
        + lengths.iter().try_fold(0, |code, length| Some(code * form.base + digit(length)?))?;
    [code / 36, code % 36].into_iter().map(|digit| char::from_digit(digit, 36)).collect()
}

/// The letters of a block's sums, down and across.
fn sums(token: &str) -> Option<[char; 2]> {
    let (down, across) = if token == "#" { ("", "") } else { token.split_once('\\')? };
    let letter = |sum: &str| sum_letter(if sum.is_empty() { 0 } else { u32::from_token(sum)? });
    Some([letter(down)?, letter(across)?])
}
