//! Opens a file of any genre and format, verifies it, gets a hint and plays it.
//!
//! `cargo run -p quadrille --example any_genre -- FILE`, or with no file for each genre's example.

use std::error::Error;
use std::time::{Duration, Instant};

use quadrille::engine::Limits;
use quadrille::jobs::{self, HintOptions, Source, VerifyOptions};
use quadrille::render::Terminal;
use quadrille::{AnyGenre, Draw};

fn main() -> Result<(), Box<dyn Error>> {
    match std::env::args().nth(1) {
        Some(path) => try_out(Source::new(&path, std::fs::read(&path)?)),
        None => AnyGenre::all()
            .iter()
            .filter_map(AnyGenre::example)
            .map(Source::from)
            .try_for_each(try_out),
    }
}

fn try_out(source: Source) -> Result<(), Box<dyn Error>> {
    // The library has no clock of its own.
    let start = Instant::now();
    let clock = || start.elapsed();
    let limits = Limits::none().with_timeout(Duration::from_secs(60), &clock);

    let opened = jobs::open(&source, &limits)?;
    let verified = jobs::verify(&source, &VerifyOptions::new().with_diagnosis(true), &limits)?;
    println!("{}: {}", opened.file().genre().info().name(), verified.judgement());
    verified.sentences().for_each(|sentence| println!("{sentence}"));

    let hint = jobs::hint(&source, None, &HintOptions::new(), &limits)?;
    println!("{}", hint.text());
    let mut game = opened.game()?;
    game.play_together(hint.moves())?;
    print!("{}", Terminal::new().draw(&game.puzzle().draw(game.state())));
    Ok(())
}
