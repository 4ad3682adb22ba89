//! The files that puzz.link saves.

pub(crate) mod answer;
mod clues;
mod file;
mod marks;
mod numbers;
mod text;

use quadrille_core::{Document, Location, Problem, ReadError};

use self::answer::Answer;
use self::file::File;
use self::text::Text;
use crate::genres::{Genre, Section, variant_refusal};
use crate::input::Input;
use crate::parts::{Parts, inner_edges};
use crate::source::{bytes_of, problem_at};

/// The keys of a file's metadata, and ours.
const METADATA: [(&str, &str); 4] =
    [("author", "author"), ("source", "source"), ("hard", "difficulty"), ("comment", "notes")];

pub(crate) fn read(source: &str) -> Result<Input, ReadError> {
    // Old files, and those inside a link, have `/` between their lines.
    let (body, info) =
        source.split_at(source.find("info:{").or(source.find("history:{")).unwrap_or(source.len()));
    let source = body.replace('/', "\n") + &with_line_breaks(info);
    let (body, info) = source.split_at(body.len());
    let mut file = File::start(body)?;
    for &section in file.parts.genre.sections {
        if let Err(problem) = file.section(section) {
            file.text.errors.push(problem);
            break;
        }
    }
    if let Some(error) = ReadError::new(file.text.errors) {
        return Err(error);
    }
    let (solution, attempt) = file.answer.finish(&mut file.parts).unzip();
    let mut input = Input { attempt, ..file.parts.into_input() };
    if let Some(board) = solution.flatten() {
        input.document.set_board("solution", &board);
    }
    add_metadata(&mut input, &source, info);
    input.document.set_source(&source);
    if let Some(first) = file.origins.first() {
        input.document.set_origin("grid", first.clone(), file.origins);
    }
    Ok(input)
}

impl<'a> File<'a> {
    fn start(source: &'a str) -> Result<File<'a>, Problem> {
        let mut text = Text::new(source);
        let first = text.line("the word `pzprv3`")?;
        let version = match first.strip_prefix("pzprv3").map(|rest| rest.trim_start_matches('.')) {
            Some("") => Some(0),
            Some(version) => version.parse().ok(),
            None if first.starts_with("v:") => {
                return Err(text.problem(first, variant_refusal(first)));
            }
            None => None,
        };
        let version =
            version.ok_or_else(|| text.problem(first, "a pzprv3 file starts with `pzprv3`"))?;
        let name = text.line("the genre")?;
        let genre = Genre::named(name)
            .map_err(|problem| problem.at(Location::new(source, bytes_of(source, name))))?;
        let (rows, cols) = (text.line("the number of rows")?, text.line("the number of columns")?);
        let parts = Parts::new(genre, rows, cols).map_err(|why| text.problem(rows, why))?;
        for &(letter, _) in genre.flags {
            if let Some(line) = text.peek().filter(|line| line.chars().eq([letter])) {
                genre.flag(letter).map_err(|why| text.problem(line, why))?;
            }
        }
        Ok(File { text, version, answer: Answer::new(&parts), parts, origins: Vec::new() })
    }

    fn section(&mut self, section: Section) -> Result<(), Problem> {
        let size = self.parts.size();
        match section {
            Section::Cells(clues) => self.clues(clues, false),
            Section::CellsAndMarks(clues) => self.clues(clues, true),
            Section::Stars => {
                let stars = self.text.line("the number of stars")?;
                let why = || self.text.problem(stars, "this line must be the number of stars");
                self.parts.stars = stars.parse().map_err(|_| why())?;
                Ok(())
            }
            Section::Regions(version) if self.version < version => {
                self.text.line("the number of regions")?;
                let labels = self.text.layer(size.rows(), size.cols(), "the regions")?;
                self.parts.part_by(|cell| labels[size.index(cell)]);
                Ok(())
            }
            Section::Regions(_) => {
                for (edge, token) in inner_edges(size).concat().into_iter().zip(self.text.edges(
                    size,
                    0,
                    "the borders",
                )?) {
                    match token {
                        "0" => {}
                        "1" => drop(self.parts.borders.insert(edge)),
                        _ => self.text.refuse(token, edge, "`0` or `1`"),
                    }
                }
                Ok(())
            }
            Section::Holes => {
                for (cell, token) in
                    size.cells().zip(self.text.layer(size.rows(), size.cols(), "the holes")?)
                {
                    match token {
                        "." | "*" => self.parts.holes[cell] = token == "*",
                        _ => self.text.refuse(token, cell, "`.` or `*`"),
                    }
                }
                Ok(())
            }
            // A file that is written by hand often stops after the clues.
            _ if self.text.peek().is_none() => Ok(()),
            Section::Colours(version) if self.version < version => Ok(()),
            Section::Colours(_) => {
                self.text.layer(size.rows(), size.cols(), "the colours").map(drop)
            }
            Section::Marks => self.marks(),
            Section::Digits => self.digits(),
            Section::Lines => self.lines(),
        }
    }
}

/// JSON with a line break for each `/` that is not inside a string.
fn with_line_breaks(json: &str) -> String {
    let (mut in_string, mut is_escaped) = (false, false);
    let restored = |letter| {
        in_string ^= letter == '"' && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        if letter == '/' && !in_string { '\n' } else { letter }
    };
    json.chars().map(restored).collect()
}

fn add_metadata(input: &mut Input, source: &str, info: &str) {
    let Some(json) = info.strip_prefix("info:") else { return };
    let Ok(info) = Document::parse_json(json) else {
        let message = "the file's `info` is not valid JSON, so its author and comment are left out";
        input.warnings.push(problem_at(source, info, message));
        return;
    };
    for (theirs, ours) in METADATA {
        if let Some(value) = info.get("metadata").and_then(|metadata| metadata.get(theirs)) {
            input.document.set(ours, value.clone());
        }
    }
}
