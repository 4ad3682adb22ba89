use quadrille_grid::{Cell, Regions, Size};

use super::{Tally, rows_and_columns, rule};
use crate::{Board, InvalidPuzzle, Mark, Violations};

fn adjective(mark: Mark) -> &'static str {
    if mark == Mark::Shaded { "shaded" } else { "unshaded" }
}

/// The cells that hold `mark`, shaded or empty, are connected.
pub fn connected(board: &Board, mark: Mark, found: &mut Violations) {
    let areas = Regions::components(board.size(), |cell| board.allows(cell, mark));
    if areas.count() < 2 {
        return;
    }
    let marked =
        |area: &[Cell]| area.iter().copied().filter(|&cell| board.get(cell) == mark).collect();
    let mut groups: Vec<Vec<Cell>> = areas.iter().map(marked).collect();
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    for group in groups.into_iter().skip(1).filter(|group| !group.is_empty()) {
        let (cells, are) = if group.len() == 1 { ("cell", "is") } else { ("cells", "are") };
        let message = format!(
            "The {} {cells} at {} {are} cut off from the others.",
            adjective(mark),
            group[0]
        );
        found.add(rule::CONNECTED, group, message);
    }
}

/// Shaded cells fill no 2×2 square.
pub fn no_square(board: &Board, found: &mut Violations) {
    for square in board.size().squares() {
        if Tally::of(board, square, Mark::Shaded).least() == 4 {
            let message =
                format!("The 2×2 square from {} to {} is all shaded.", square[0], square[3]);
            found.add(rule::SQUARE, square, message);
        }
    }
}

/// No two shaded cells are side by side.
pub fn apart(board: &Board, found: &mut Violations) {
    board.size().inner_edges().for_each(|(_, [a, b])| {
        if Tally::of(board, [a, b], Mark::Shaded).least() == 2 {
            found.add(
                rule::ADJACENT,
                [a, b],
                format!("The shaded cells {a} and {b} are side by side."),
            );
        }
    });
}

/// Every row and column holds each of 1 to `largest` once.
pub fn once_per_line(board: &Board, largest: u32, found: &mut Violations) {
    for (line, index, cells) in rows_and_columns(board.size()) {
        let numbers = cells.iter().filter_map(|&cell| board.number(cell));
        let (count, held) =
            numbers.fold((0, 0_u64), |(count, held), it| (count + 1, held | 1 << it.min(63)));
        if largest < 63 && count == largest && held == (2 << largest) - 2 {
            continue;
        }
        let mut missing = Vec::new();
        for number in 1..=largest {
            let holders = cells.iter().copied().filter(|&cell| board.number(cell) == Some(number));
            match holders.clone().count() {
                0 => missing.push(number.to_string()),
                1 => {}
                _ => found.add(
                    rule::ONCE_PER_LINE,
                    holders,
                    format!("There is more than one {number} in {line} {index}."),
                ),
            }
        }
        if missing.len() > cells.iter().filter(|&&cell| board.get(cell) == Mark::Undecided).count()
        {
            let message =
                format!("There is no room left in {line} {index} for {}.", missing.join(", "));
            found.add(rule::ONCE_PER_LINE, cells, message);
        }
    }
}

/// Validates the size of a Latin square, for the constructor of a genre that uses [`once_per_line`].
///
/// # Errors
/// If the grid is not square, or is larger than 32×32. The error points at the key `grid`.
pub fn latin_square_size(size: Size) -> Result<(), InvalidPuzzle> {
    let (rows, cols) = (size.rows(), size.cols());
    let fault = match () {
        () if rows.max(cols) > 32 => "is past this genre's limit of 32×32",
        () if rows != cols => "is not square",
        () => return Ok(()),
    };
    Err(InvalidPuzzle::new("grid", format!("a grid of {cols}×{rows} {fault}")))
}
