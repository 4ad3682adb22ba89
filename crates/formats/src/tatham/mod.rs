//! The game IDs of Simon Tatham's Portable Puzzle Collection, alone, in a link or in a save.

mod id;
pub(crate) mod save;

use percent_encoding::percent_decode_str;
use quadrille_core::{Problem, ReadError};

use crate::input::Input;
use crate::link::{Found, broken};
use crate::source::{excerpt, problem_at};

#[derive(Clone, Copy, PartialEq)]
enum Game {
    Filling,
    Galaxies,
    LightUp,
    Loopy,
    Pearl,
    Rectangles,
}

/// Each game with our genre, and its names in links and in saves.
const GAMES: [(Game, &str, [&str; 2]); 6] = [
    (Game::Filling, "fillomino", ["filling", "Filling"]),
    (Game::Galaxies, "galaxies", ["galaxies", "Galaxies"]),
    (Game::LightUp, "akari", ["lightup", "Light Up"]),
    (Game::Loopy, "slitherlink", ["loopy", "Loopy"]),
    (Game::Pearl, "masyu", ["pearl", "Pearl"]),
    (Game::Rectangles, "shikaku", ["rect", "Rectangles"]),
];

/// The game's name, where the text has one, and the ID.
fn split(text: &str) -> Option<(Option<&str>, &str)> {
    let (name, id) = match text.split_once(".html#") {
        Some((page, id)) => (page.rsplit('/').next(), id),
        None => {
            let text = text.strip_prefix("sgtpuzzles:").unwrap_or(text);
            let named = text
                .split_once(':')
                .filter(|(name, _)| name.bytes().all(|it| it.is_ascii_alphabetic()));
            named.map_or((None, text), |(name, id)| (Some(name), id))
        }
    };
    let is_in_the_collection = text.contains("sgtatham/puzzles") || text.starts_with("sgtpuzzles:");
    let (parameters, _) = id.split_once([':', '#', '%']).unwrap_or_default();
    let has_size = parameters.split_once('x').is_some_and(|(cols, rest)| {
        cols.parse::<u32>().is_ok() && rest.starts_with(|letter: char| letter.is_ascii_digit())
    });
    (is_in_the_collection || has_size).then_some((name, id))
}

/// Whether `word` is meant as one of Tatham's links or game IDs.
pub(crate) fn is_link(word: &str) -> bool {
    split(word).is_some_and(|(_, id)| !id.ends_with(':'))
}

/// Reads a link or an ID. `genre` stands in for the game's name, which an ID lacks.
pub(crate) fn read(word: &str, genre: Option<&str>, found: Found) -> Result<Input, ReadError> {
    let (name, id) = split(word).unwrap_or((None, word));
    if word.contains("://") && !word.contains('#') {
        let help = "copy the link called \"by game ID\" under the board".to_owned();
        return Err(problem_at(word, word, "this link holds no puzzle").with_help(help).into());
    }
    let (game, genre) = match (name, genre) {
        (Some(name), _) => named(name)?,
        (None, Some(genre)) => {
            let found = GAMES.iter().find(|(_, ours, _)| *ours == genre);
            let lacking = || {
                Problem::new(format!(
                    "this is a game ID of Tatham's collection, which has no {genre}"
                ))
            };
            found.map(|&(game, ours, _)| (game, ours)).ok_or_else(lacking)?
        }
        (None, None) => {
            let message = "this is a game ID of Tatham's collection, which does not name its genre";
            return Err(Problem::new(message)
                .with_help("name it with `--genre`".to_owned())
                .into());
        }
    };
    // Nothing in an ID of Galaxies shows where it ends.
    if game == Game::Galaxies && found == Found::AboveItsRest {
        return Err(broken(word).into());
    }
    Ok(id::read(game, genre, &percent_decode_str(id).decode_utf8_lossy())?)
}

fn named(name: &str) -> Result<(Game, &'static str), Problem> {
    let found =
        GAMES.iter().find(|(.., names)| names.iter().any(|it| it.eq_ignore_ascii_case(name)));
    found.map(|&(game, genre, _)| (game, genre)).ok_or_else(|| {
        Problem::new(format!(
            "`{}` is not a game that Quadrille reads from Tatham's collection",
            excerpt(name)
        ))
        .with_help(format!("those are {}", GAMES.map(|(.., names)| names[1]).join(", ")))
    })
}
