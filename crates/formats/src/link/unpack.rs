//! Reading the body of a link.

use quadrille_core::{MAX_CLUE, Problem};
use quadrille_grid::{Cell, Grid};

use super::Found;
use super::packing::{GAPS, Gaps, LETTER_GAPS, NUMBER_FORMS, STRETCH_FORMS, SUM_GAPS, sum_of};
use crate::genres::{Clues, Field};
use crate::parts::{Parts, arrow_token, inner_edges, sums_token};
use crate::source::{CUT_SHORT, JOIN_LINES, excerpt, problem_at};

/// What is left of a body. A step that fails says why, and the error is put on what it had taken.
pub(super) struct Body<'a> {
    link: &'a str,
    rest: &'a str,
    /// What was left when the current clue began.
    clue: &'a str,
    /// Whether it ended while places were left.
    is_short: bool,
}

type Step<T> = Result<T, String>;

impl<'a> Body<'a> {
    pub(super) fn unpack(
        link: &'a str,
        body: &'a str,
        labels: bool,
        found: Found,
        parts: &mut Parts,
    ) -> Result<(), Problem> {
        let mut reader = Body { link, rest: body, clue: body, is_short: false };
        let read = parts.genre.fields.iter().try_for_each(|&field| {
            if labels { reader.labels(parts) } else { reader.field(field, parts) }
        });
        // A `.` is a clue in many genres, so dots are a cut only if the grid does not come out right.
        let is_full = read.is_ok() && !reader.is_short;
        let has_spare_dots = matches!(reader.rest, "." | "..") && body.ends_with("...");
        if let Some(dots) = body
            .rmatches("...")
            .chain(body.matches('…'))
            .next()
            .filter(|_| !is_full || has_spare_dots)
        {
            return Err(
                problem_at(link, dots, CUT_SHORT).with_help("copy the whole link".to_owned())
            );
        }
        read.map_err(|why| {
            problem_at(link, &reader.clue[..reader.clue.len() - reader.rest.len()], why)
        })?;
        // A blank grid needs no body.
        if reader.is_short
            && body
                .contains(|letter: char| !letter.is_ascii_digit() || !parts.genre.has(Field::Stars))
        {
            let early = "the link ends before its grid is full";
            if found != Found::Alone {
                let help = JOIN_LINES.to_owned();
                return Err(problem_at(
                    link,
                    reader.rest,
                    format!("{early}, so it seems to be cut short"),
                )
                .with_help(help));
            }
            let message = format!("{early}: unless it was cut short, the rest is empty");
            parts.notes.push(Problem::new(message));
        }
        reader.finish(parts)
    }

    /// puzz.link passes over what follows a full grid, though it may mean that the size is wrong.
    fn finish(self, parts: &mut Parts) -> Result<(), Problem> {
        if self.rest.contains(char::is_whitespace) {
            return Err(problem_at(
                self.link,
                self.rest,
                "a link holds no spaces, and stands alone on its line",
            ));
        }
        // Old versions of pzv.jp ended a Masyu with `.0`, and a sentence ends with a full stop.
        if !matches!(self.rest, "" | ".0" | "." | "/.") {
            let message = format!(
                "the link goes on after its grid is full, and `{}` is ignored",
                excerpt(self.rest)
            );
            parts.warnings.push(problem_at(self.link, self.rest, message));
        }
        Ok(())
    }

    fn field(&mut self, field: Field, parts: &mut Parts) -> Step<()> {
        let size = parts.size();
        match field {
            Field::NoBorders | Field::Holes | Field::NoHoles
                if matches!(self.rest, "" | "." | "/.") => {}
            Field::Cells(clues) => self.cells(clues, parts)?,
            Field::Stars => {
                self.clue = self.rest;
                let (stars, rest) =
                    self.rest.split_once('/').unwrap_or((self.rest, &self.rest[self.rest.len()..]));
                self.rest = rest;
                parts.stars =
                    stars.parse().map_err(|_| "the number of stars must follow the size")?;
            }
            Field::Regions | Field::Rooms | Field::NoBorders => {
                for edges in inner_edges(size) {
                    parts.borders.extend(self.chosen(&edges)?);
                }
                if let (Field::NoBorders, Some(edge)) = (field, parts.borders.first()) {
                    return Err(format!(
                        "the link has a given border at {edge}, a variant that Quadrille lacks"
                    ));
                }
            }
            Field::Holes | Field::NoHoles => {
                for cell in self.chosen(&size.cells().collect::<Vec<_>>())? {
                    if field == Field::NoHoles {
                        return Err(format!(
                            "the link has a hole at {cell}, a variant that Quadrille lacks"
                        ));
                    }
                    parts.holes[cell] = true;
                }
            }
            Field::RoomNumbers => {
                let firsts: Vec<Cell> = parts.regions().iter().map(|cells| cells[0]).collect();
                self.tokens(&firsts, GAPS, parts, |body, first| Ok((body.number(first, ".")?, 1)))?;
            }
        }
        Ok(())
    }

    fn cells(&mut self, clues: Clues, parts: &mut Parts) -> Step<()> {
        let margin = parts.genre.margin();
        let cells = parts.size().cells().filter(|cell| cell.row().min(cell.col()) >= margin);
        let cells: Vec<Cell> = cells.collect();
        match clues {
            Clues::Small(untold) => self.tokens(&cells, GAPS, parts, |_, first| match first {
                '.' => Ok((untold.to_owned(), 1)),
                _ => digit(first, 15).map(|code| ((code % 5).to_string(), 1 + code as usize / 5)),
            }),
            Clues::Numbers(untold) => {
                self.tokens(&cells, GAPS, parts, |body, first| Ok((body.number(first, untold)?, 1)))
            }
            Clues::Pearls => self.pearls(&cells, parts),
            Clues::Arrows => self.arrows(&cells, parts),
            Clues::Stretches => {
                self.tokens(&cells, GAPS, parts, |body, first| Ok((body.stretches(first)?, 1)))
            }
            Clues::Sums => {
                self.tokens(&cells, SUM_GAPS, parts, |body, first| match first {
                    '.' => Ok(("#".to_owned(), 1)),
                    _ => Ok((sums_token(sum(first)?, sum(body.more()?)?), 1)),
                })?;
                self.outer_sums(parts)
            }
            Clues::Centres => self.centres(parts),
        }
    }

    /// The first character of the next clue, unless the body ends.
    fn begin(&mut self) -> Option<char> {
        self.clue = self.rest;
        self.is_short |= self.rest.is_empty();
        self.more().ok()
    }

    fn more(&mut self) -> Step<char> {
        let letter =
            self.rest.chars().next().ok_or("the link is cut off in the middle of a clue")?;
        self.rest = &self.rest[letter.len_utf8()..];
        Ok(letter)
    }

    fn hex(&mut self, digits: usize) -> Step<u32> {
        (0..digits).try_fold(0, |number, _| Ok(number * 16 + digit(self.more()?, 16)?))
    }

    /// Walks over `count` places. `clue` reads the one at an index, and says how many it used up.
    fn walk(
        &mut self,
        count: usize,
        gaps: Gaps,
        mut clue: impl FnMut(&mut Self, char, usize) -> Step<usize>,
    ) -> Step<()> {
        let mut index = 0;
        while index < count
            && let Some(first) = self.begin()
        {
            index += gaps.length(first).map_or_else(|| clue(self, first, index), Ok)?;
        }
        Ok(())
    }

    fn tokens(
        &mut self,
        cells: &[Cell],
        gaps: Gaps,
        parts: &mut Parts,
        clue: impl Fn(&mut Self, char) -> Step<(String, usize)>,
    ) -> Step<()> {
        self.walk(cells.len(), gaps, |body, first, index| {
            let (token, used) = clue(body, first)?;
            parts.put(cells[index], token);
            Ok(used)
        })
    }

    fn number(&mut self, first: char, untold: &str) -> Step<String> {
        let first = if first == '%' { '@' } else { first };
        let number = match NUMBER_FORMS.iter().find(|form| form.prefix == first) {
            Some(form) => self.hex(form.digits)? + form.offset,
            None if first == '.' => return Ok(untold.to_owned()),
            None => digit(first, 16)?,
        };
        if number > MAX_CLUE {
            return Err(format!("the clue {number} is past the limit of 65,536"));
        }
        Ok(number.to_string())
    }

    fn arrows(&mut self, cells: &[Cell], parts: &mut Parts) -> Step<()> {
        let mut typed = Grid::new(parts.size(), (self.clue, self.rest));
        self.walk(cells.len(), LETTER_GAPS, |body, first, index| {
            parts.put(cells[index], body.arrow(first, cells[index])?);
            typed[cells[index]] = (body.clue, body.rest);
            Ok(1)
        })?;
        parts.settle_bare_numbers().map_err(|(cell, why)| {
            (self.clue, self.rest) = typed[cell];
            why
        })
    }

    fn arrow(&mut self, first: char, cell: Cell) -> Step<String> {
        let (direction, number) = match first {
            '+' => (0, None),
            '-' => (self.hex(1)?, Some(self.hex(3)?)),
            '5'..='9' => (digit(first, 10)? - 5, Some(self.hex(2)?)),
            _ => match (digit(first, 5)?, self.more()?) {
                (direction, '.') => (direction, None),
                (direction, number) => (direction, Some(digit(number, 16)?)),
            },
        };
        arrow_token(cell, direction, number)
    }

    fn stretches(&mut self, first: char) -> Step<String> {
        match first {
            '.' => return Ok("?".to_owned()),
            '9' => return Ok("1,1,1,1".to_owned()),
            '0'..='8' => return Ok(first.to_string()),
            _ => {}
        }
        let code = digit(first, 16)? * 36 + digit(self.more()?, 36)?;
        let form = STRETCH_FORMS.iter().find(|form| form.codes().contains(&code));
        let form = form.ok_or("this is not a Tapa clue")?;
        let length = |place| match (code - form.first) / form.base.pow(place) % form.base {
            0 => "?".to_owned(),
            length => length.to_string(),
        };
        Ok((0..form.count).rev().map(length).collect::<Vec<_>>().join(","))
    }

    fn pearls(&mut self, cells: &[Cell], parts: &mut Parts) -> Step<()> {
        for three in cells.chunks(3) {
            let code = self.begin().map_or(Ok(0), |letter| digit(letter, 27))? as usize;
            for (&cell, weight) in three.iter().zip([9, 3, 1]) {
                parts.put(cell, [".", "w", "b"][code / weight % 3]);
            }
        }
        Ok(())
    }

    fn outer_sums(&mut self, parts: &mut Parts) -> Step<()> {
        for (block, down) in super::packing::outer_blocks(&parts.tokens) {
            let sum = self.begin().map_or(Ok(0), sum)?;
            parts.put(block, if down { sums_token(sum, 0) } else { sums_token(0, sum) });
        }
        Ok(())
    }

    fn centres(&mut self, parts: &mut Parts) -> Step<()> {
        let (rows, cols) = (2 * parts.size().rows() - 1, 2 * parts.size().cols() - 1);
        self.walk(rows * cols, GAPS, |_, first, index| {
            // The lowest bit is the centre's colour.
            let used = 1 + digit(first, 16)? as usize / 2;
            parts.put_centre(index / cols, index % cols).map(|()| used)
        })
    }

    /// Those of `items` whose bit is set, at five bits a character.
    fn chosen<T: Copy>(&mut self, items: &[T]) -> Step<Vec<T>> {
        let mut chosen = Vec::new();
        for five in items.chunks(5) {
            let Some(letter) = self.begin() else { break };
            let bits = digit(letter, 32)?;
            chosen.extend(
                five.iter()
                    .zip([16, 8, 4, 2, 1])
                    .filter(|(_, bit)| bits & bit != 0)
                    .map(|(&item, _)| item),
            );
        }
        Ok(chosen)
    }

    fn labels(&mut self, parts: &mut Parts) -> Step<()> {
        let size = parts.size();
        let labels: Vec<Option<char>> = size.cells().map(|_| self.begin()).collect();
        parts.part_by(|cell| labels[size.index(cell)]);
        Ok(())
    }
}

fn digit(letter: char, base: u32) -> Step<u32> {
    letter.to_digit(base).filter(|_| !letter.is_ascii_uppercase()).ok_or_else(|| stray(letter))
}

fn sum(letter: char) -> Step<u32> {
    sum_of(letter).ok_or_else(|| stray(letter))
}

fn stray(letter: char) -> String {
    if letter.is_whitespace() {
        "a link holds no spaces, and stands alone on its line".to_owned()
    } else {
        format!("`{letter}` means nothing at this point of the link")
    }
}
