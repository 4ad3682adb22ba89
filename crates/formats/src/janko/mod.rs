//! The blocks from `begin` to `end` in which janko.at keeps its puzzles.

mod block;
pub(crate) mod tokens;

use std::borrow::Cow;

use quadrille_core::{AnswerKind, Board, Document, Mark, Move, Problem, ReadError, Value};
use quadrille_grid::{Cell, Dir, Grid};

use self::block::{Block, Entry};
use crate::genres::Genre;
use crate::input::Input;
use crate::parts::{is_number, sums_token};
use crate::source::{bytes_of, excerpt, lines, problem_at};

/// Janko's names, where they are not ours or puzz.link's.
const NAMES: [(&str, &str); 5] = [
    ("galaxien", "galaxies"),
    ("numbermaze", "snail"),
    ("sikaku", "shikaku"),
    ("snake, knight", "horse-snake"),
    ("sternenschlacht", "star-battle"),
];

/// Keywords that say nothing of the rules.
const PASSED_OVER: [&str; 13] = [
    "begin", "check", "cols", "depth", "end", "info", "mail", "moves", "pid", "puzzle", "rows",
    "size", "unit",
];

pub(crate) fn is_block(start: &str) -> bool {
    let gives_size = |line: &str| {
        line.split_once(' ')
            .is_some_and(|(key, side)| matches!(key, "size" | "rows") && is_number(side.trim()))
    };
    lines(start).any(gives_size)
        && lines(start).any(|line| matches!(line, "problem" | "areas" | "solution"))
}

/// Each block of a text, without the page round it. The first may lack its `begin`.
pub(crate) fn blocks(text: &str) -> Vec<&str> {
    let starts: Vec<usize> = lines(text)
        .filter(|line| *line == "begin")
        .map(|line| bytes_of(text, line).start)
        .collect();
    let ends = starts.iter().copied().skip(1).chain([text.len()]);
    let blocks = starts.iter().zip(ends).map(|(&start, end)| &text[start..end]);
    let before = &text[..starts.first().copied().unwrap_or(text.len())];
    Some(before)
        .filter(|before| starts.is_empty() || is_block(before))
        .into_iter()
        .chain(blocks)
        .collect()
}

/// Reads one block, which is a slice of `source`.
pub(crate) fn read(source: &str, text: &str, genre: Option<&str>) -> Result<Input, ReadError> {
    // What follows `end` may be the rest of a web page, but not a puzzle that has lost its `begin`.
    let end =
        lines(text).find(|line| *line == "end").map_or(text.len(), |end| bytes_of(text, end).start);
    if is_block(&text[end..]) {
        return Err(problem_at(
            source,
            &text[end..],
            "another puzzle follows this `end`, with no `begin`",
        )
        .into());
    }
    let block = Block::cut(source, &text[..end]);
    for key in ["puzzle", "problem", "areas"] {
        if let Some(second) =
            block.entries.iter().filter(|it| it.key.eq_ignore_ascii_case(key)).nth(1)
        {
            let help = "put each puzzle between `begin` and `end`".to_owned();
            return Err(problem_at(source, second.key, format!("`{key}` is given twice"))
                .with_help(help)
                .into());
        }
    }
    let genre = genre_of(&block, genre)?;
    let has_regions = Genre::with_id(genre).is_some_and(Genre::has_regions);
    let mut input = Input::from(Document::new(genre));
    input.document.set_source(source);
    for entry in &block.entries {
        take_setting(&block, entry, genre, has_regions, &mut input)?;
    }
    let (size, document) = (block.size()?, &mut input.document);
    let (problem, solution) = (block.layer("problem", size)?, block.layer("solution", size)?);
    let mut set = |key: &str, layer: Option<&Grid<&str>>, token: &dyn Fn(&str) -> Cow<'_, str>| {
        let Some(layer) = layer else { return };
        let row =
            |row| size.row(row).map(|cell| token(layer[cell]).into_owned()).collect::<Value>();
        document.set(key, (0..size.rows()).map(row).collect::<Value>());
        let origins: Vec<_> = layer.values().iter().map(|token| bytes_of(source, token)).collect();
        document.set_origin(key, origins[0].clone(), origins);
    };
    set("regions", block.layer("areas", size)?.as_ref(), &|token| tokens::label(token).into());
    set("path", block.layer("lines", size)?.as_ref(), &|token| token.into());
    set("grid", problem.as_ref(), &|token| tokens::clue(genre, token));
    set("solution", solution.as_ref(), &|token| tokens::mark(genre, token));
    match (genre, &problem, &solution) {
        ("heyawacky", None, _) => document.set_grid("grid", &Grid::new(size, None::<u32>)),
        ("kakuro", None, Some(digits)) => document.set_grid("grid", &sums(digits)),
        ("slitherlink", _, Some(inside)) => document.set_board("solution", &outline(inside)),
        _ => {}
    }
    Ok(input)
}

fn genre_of<'a>(block: &Block<'_>, told: Option<&'a str>) -> Result<&'a str, Problem> {
    let Some(&Entry { key, value: name, .. }) = block.get("puzzle") else {
        let help = "name its genre with `--genre`".to_owned();
        return told.ok_or_else(|| Problem::new("the block has no `puzzle` line").with_help(help));
    };
    let ours =
        NAMES.iter().find(|(theirs, _)| theirs.eq_ignore_ascii_case(name)).map(|&(_, ours)| ours);
    ours.or_else(|| Some(Genre::find(name)?.id)).ok_or_else(|| {
        let kind = if name.contains(',') { "variant" } else { "genre" };
        let message =
            format!("`{}` is not a {kind} that Quadrille reads from Janko's blocks", excerpt(name));
        problem_at(block.source, key, message)
    })
}

fn take_setting(
    block: &Block<'_>,
    entry: &Entry<'_>,
    genre: &str,
    has_regions: bool,
    input: &mut Input,
) -> Result<(), Problem> {
    let (key, document) = (entry.key.to_ascii_lowercase(), &mut input.document);
    match (&*key, genre) {
        ("depth", "star-battle") => document.set("stars", entry.value),
        ("depth", "snail") => document.set("digits", entry.value),
        ("author" | "date" | "source" | "title", _) => {
            let before = document.text(&key).filter(|before| before != entry.value);
            let value = before
                .map_or(entry.value.to_owned(), |before| format!("{before}, {}", entry.value));
            document.set(&key, value);
        }
        ("solution" | "solver", _) | ("lines", "snail") => {}
        ("areas", _) if has_regions => {}
        ("problem", _) if !has_regions || genre == "heyawacky" => {}
        ("nlabels", _) if entry.value.split_whitespace().all(|count| count == "0") => {}
        _ if PASSED_OVER.contains(&&*key) => {}
        _ => {
            let message = format!(
                "the block has `{}`, which is no part of {genre} and may ask for a variant",
                excerpt(entry.key)
            );
            return Err(problem_at(block.source, entry.key, message));
        }
    }
    Ok(())
}

/// Most Kakuros come as their answer alone, from which the page works out the sums.
fn sums(digits: &Grid<&str>) -> Grid<Option<String>> {
    let digit = |cell: Cell| digits[cell].parse::<u8>().ok().map(u32::from);
    let sum = |cell, dir| digits.size().ray(cell, dir).map_while(digit).sum();
    Grid::from_fn(digits.size(), |cell| {
        digit(cell).is_none().then(|| sums_token(sum(cell, Dir::Down), sum(cell, Dir::Right)))
    })
}

/// A Slitherlink's answer has an `x` in each cell inside the loop.
fn outline(inside: &Grid<&str>) -> Board {
    let size = inside.size();
    let mut board = Board::new(size, AnswerKind::LatticeLoop);
    for edge in size.edges() {
        let [a, b] = size.sides(edge).map(|side| side.is_some_and(|cell| inside[cell] == "x"));
        if a != b {
            let drawn = board.apply(Move::set(edge, Mark::Line));
            debug_assert!(drawn.is_ok(), "every edge of the grid takes a line");
        }
    }
    board
}
