//! Builds a puzzle of one genre from typed clues, then plays, checks, solves and draws it.
//!
//! `cargo run -p quadrille --example one_genre`

use std::error::Error;

use quadrille::engine::{Limits, solve};
use quadrille::grid::{Cell, Grid, Size};
use quadrille::nurikabe::Nurikabe;
use quadrille::render::Terminal;
use quadrille::{Amount, Draw, Game, Genre, Mark, Move};

fn main() -> Result<(), Box<dyn Error>> {
    // In code, rows and columns count from 0. In text they count from 1.
    let mut clues = Grid::new(Size::new(4, 5)?, None);
    for (row, col, cells) in [(1, 0, 4), (1, 3, 3), (2, 4, 2)] {
        clues[Cell::new(row, col)] = Some(Amount::Exactly(cells));
    }
    let puzzle = Nurikabe::new(clues)?;
    println!("{}", puzzle.to_document().to_toml());

    let mut game = Game::new(puzzle.clone());
    game.play(Move::set(Cell::new(2, 1), Mark::Shaded))?;
    for text in ["r3c3 #", "r4c2 #", "r4c3 #"] {
        game.play(text.parse()?)?;
    }
    for violation in game.check().violations() {
        println!("{violation}");
    }
    game.undo();
    println!("After an undo, the game is {}.\n", game.check().status());

    let outcome = solve(&puzzle, &Limits::none());
    println!("The solver says: {}.", outcome.verdict());
    if let Some(solution) = outcome.solution() {
        print!("{}", Terminal::new().draw(&puzzle.draw(solution)));
    }
    Ok(())
}
