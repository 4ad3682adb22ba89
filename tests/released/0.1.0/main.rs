//! A program written against release 0.1.0. Never edit it: see `../README.md`.

#![allow(deprecated, clippy::all, reason = "it cannot be edited to follow later advice")]

mod any_genre;
mod drawing;
mod files;
mod genres;
mod imports;
mod mirrors;
mod own_genre;
mod own_puzzle;
mod playing;
mod solving;
mod stored;
mod teaching;
mod types;

type Checked = Result<(), Box<dyn std::error::Error>>;

/// A Nurikabe with one solution.
const POND: &str = "genre = 'nurikabe'
title = 'Pond'
grid = ['. . . . .', '4 . . 3 .', '. . . . 2', '. . . . .']
solution = ['. # # # #', '. # . . #', '. # . # .', '. # # # .']
";

fn main() -> Checked {
    any_genre::run()?;
    drawing::run()?;
    files::run()?;
    genres::run()?;
    imports::run()?;
    mirrors::run()?;
    own_genre::run()?;
    own_puzzle::run()?;
    playing::run()?;
    solving::run()?;
    stored::run()?;
    teaching::run()?;
    println!("the program written against 0.1.0 still works");
    Ok(())
}
