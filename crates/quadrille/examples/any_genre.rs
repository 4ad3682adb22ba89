//! Verifies a file of any pencil genre, in any format, within a time limit.
//!
//! `cargo run -p quadrille --example any_genre -- FILE`, or with no file for each genre's example.

use std::error::Error;
use std::time::{Duration, Instant};

use quadrille::engine::Limits;
use quadrille::render::Terminal;
use quadrille::{AnyGenre, Draw, PuzzleFile, formats, verify};

fn main() -> Result<(), Box<dyn Error>> {
    match std::env::args_os().nth(1) {
        Some(path) => judge(&formats::decode(&std::fs::read(path)?)),
        None => AnyGenre::all().iter().filter_map(AnyGenre::example).try_for_each(judge),
    }
}

fn judge(text: &str) -> Result<(), Box<dyn Error>> {
    let file = PuzzleFile::from_document(formats::read(text, None, None)?.into_document())?;
    let name = file.puzzle().info().name();
    let Some(puzzle) = file.puzzle().as_pencil() else {
        println!("{name} is not a pencil puzzle.");
        return Ok(());
    };

    // The library never reads the clock, so the caller says when to stop.
    let deadline = Instant::now() + Duration::from_secs(5);
    let is_late = || Instant::now() >= deadline;
    let verification = verify(puzzle, file.solution(), &Limits::none().with_stop(&is_late));

    println!("{name}: {}", verification.judgement());
    for violation in verification.violations() {
        println!("  {violation}");
    }
    if let Some(solution) = verification.solution() {
        print!("{}", Terminal::new().draw(&puzzle.draw(solution)));
    }
    Ok(())
}
