//! A saved game: one `KEY:LENGTH:VALUE` a line.

use quadrille_core::{Problem, ReadError};

use super::{id, named};
use crate::input::Input;
use crate::source::{lines, problem_at};

pub(crate) const START: &str = "SAVEFILE:";

pub(crate) fn read(text: &str) -> Result<Input, ReadError> {
    if let Some(second) = text.matches(START).nth(1) {
        return Err(problem_at(
            text,
            second,
            "a second save starts here, and each needs a file of its own",
        )
        .into());
    }
    let value = |wanted: &str| {
        lines(text).find_map(|line| {
            let (key, rest) = line.split_once(':')?;
            let (length, value) = rest.split_once(':').filter(|_| key.trim() == wanted)?;
            value.get(..length.parse().ok()?)
        })
    };
    let needed = |key: &str| {
        let lacking = format!("this save of Tatham's collection has no whole `{key}` line");
        value(key).ok_or_else(|| Problem::new(lacking))
    };
    let (game, genre) = named(needed("GAME")?)?;
    // `PARAMS` is what the next new game would get, and `CPARAMS` what this one has.
    let parameters = value("CPARAMS").map_or_else(|| needed("PARAMS"), Ok)?;
    let mut input = id::read(game, genre, &format!("{parameters}:{}", needed("DESC")?))?;
    if value("MOVE").or_else(|| value("SOLVE")).is_some() {
        input
            .warnings
            .push(Problem::new("the save's puzzle was read, and its moves were left out"));
    }
    Ok(input)
}
