//! A game ID: `COLSxROWS[options]:BODY`.

use quadrille_core::{Problem, Token};
use quadrille_grid::Cell;

use super::Game;
use crate::genres::Genre;
use crate::input::Input;
use crate::parts::Parts;
use crate::source::{CUT_SHORT, problem_at};

/// Loopy's grids, by the number after `t`, as far as they have short names.
const LOOPY_GRIDS: [&str; 6] =
    ["square", "triangular", "honeycomb", "snub-square", "Cairo", "great-hexagonal"];

pub(super) fn read(game: Game, genre: &str, id: &str) -> Result<Input, Problem> {
    let Some((parameters, body)) = id.split_once(':') else {
        let help = "copy the game ID, from Specific in the Game menu, and not the random seed";
        let message = if id.contains('#') {
            "this is a random seed, from which only Tatham's own program can make the puzzle"
        } else {
            "these are only a game's settings, with no puzzle"
        };
        return Err(problem_at(id, id, message).with_help(help.to_owned()));
    };
    let (cols, rest) = leading_number(parameters);
    let (rows, options) = rest.strip_prefix('x').map_or((cols, rest), leading_number);
    let grid = options.split_once('t').map(|(_, after)| leading_number(after).0);
    if let Some(grid) = grid.filter(|grid| game == Game::Loopy && *grid != "0") {
        let shape = grid.parse().ok().and_then(|index: usize| LOOPY_GRIDS.get(index));
        let message = format!(
            "this Loopy has another grid shape (`t{grid}`, {}), and Quadrille reads only grids of square cells",
            shape.unwrap_or(&"not square")
        );
        return Err(problem_at(id, parameters, message));
    }
    let mut parts = Parts::new(Genre::named(genre)?, rows, cols)
        .map_err(|why| problem_at(id, parameters, why))?;
    if body.contains("...") || body.contains('…') {
        return Err(problem_at(id, body, CUT_SHORT));
    }
    let clues = body.trim_end_matches('.');
    let read = if game == Game::Galaxies {
        centres(clues, &mut parts)
    } else {
        cells(game, clues, &mut parts)
    };
    read.map_err(|(at, why)| problem_at(id, at, why))?;
    Ok(parts.into_input())
}

/// The part of the body at fault, and why.
type Fault<'a> = (&'a str, String);

fn leading_number(text: &str) -> (&str, &str) {
    text.split_at(text.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(text.len()))
}

fn stray(code: &str) -> Fault<'_> {
    (code, format!("`{code}` means nothing in this game's ID"))
}

fn cells<'a>(game: Game, body: &'a str, parts: &mut Parts) -> Result<(), Fault<'a>> {
    let size = parts.size();
    let (mut rest, mut index) = (body, 0);
    while let Some(letter) = rest.chars().next() {
        let (code, after) = match (game, letter) {
            (Game::Rectangles, '0'..='9') => leading_number(rest),
            _ => rest.split_at(letter.len_utf8()),
        };
        rest = after;
        let token = match (game, letter) {
            (_, 'a'..='z') => {
                index += usize::from(letter as u8 - b'a') + 1;
                continue;
            }
            (Game::Rectangles, '_') => continue,
            (Game::LightUp, 'B') => "#",
            (Game::Pearl, 'B') => "b",
            (Game::Pearl, 'W') => "w",
            // Old versions of Filling write every cell.
            (Game::Filling, '0') => ".",
            (Game::LightUp | Game::Loopy, '0'..='4') | (Game::Filling, '1'..='9') => code,
            (Game::Rectangles, '0'..='9') if u32::from_token(code).is_some() => code,
            _ => return Err(stray(code)),
        };
        if index < size.area() {
            parts.put(Cell::new(index / size.cols(), index % size.cols()), token);
        }
        index += 1;
    }
    let area = size.area();
    if index == area {
        return Ok(());
    }
    let cause = if index < area { ", so it was cut short" } else { "" };
    Err((body, format!("the game ID has {index} cells for a grid of {area}{cause}")))
}

/// A letter skips some points of the lattice of centres and places one, which a capital makes black.
fn centres<'a>(body: &'a str, parts: &mut Parts) -> Result<(), Fault<'a>> {
    const LONGEST_SKIP: usize = 25;
    let (rows, cols) = (2 * parts.size().rows() - 1, 2 * parts.size().cols() - 1);
    let mut index = 0;
    for code in body.split_inclusive(|_| true) {
        match code.as_bytes() {
            b"z" => index += LONGEST_SKIP,
            [letter @ (b'a'..=b'y' | b'A'..=b'Y')] => {
                index += usize::from(letter.to_ascii_lowercase() - b'a');
                if index >= rows * cols {
                    return Err((code, "the game ID goes on after its grid is full".to_owned()));
                }
                parts.put_centre(index / cols, index % cols).map_err(|why| (code, why))?;
                index += 1;
            }
            _ => return Err(stray(code)),
        }
    }
    Ok(())
}
