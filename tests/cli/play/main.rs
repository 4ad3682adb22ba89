//! `quadrille play`, through a pseudo-terminal.
#![cfg(unix)]

mod answers;
mod ondulo;
mod saving;
mod screen;
mod terminal;

/// Shaded in the answer: r1c3, r2c3, and r3c1 to r3c3.
const NURIKABE: &str = "genre = 'nurikabe'\ntitle = 'Pond'\ngrid = '''\n4 . .\n. . .\n. . .\n'''\n";

/// Where a point of a small board is on the screen, in half cells from its top left corner.
fn at(half_rows: usize, half_cols: usize) -> (usize, usize) {
    (2 + 2 * half_cols, 2 + half_rows)
}

/// Where a cell is, counted from 1.
fn cell(row: usize, col: usize) -> (usize, usize) {
    at(2 * row - 1, 2 * col - 1)
}
