//! Modules, places and ports within a sentence.

use std::fmt::Display;

use quadrille_grid::{Cell, Dir};
use quadrille_ondulo::lesson::{Position, Span};
use quadrille_ondulo::{Facing, Knowledge, Module, Placement, Port, Shape, Signal};

use crate::jobs::words::joined;

/// `a, b and c`.
pub(super) fn listed(items: impl IntoIterator<Item: Display>) -> String {
    let items: Vec<_> = items.into_iter().collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {last}", joined(rest)),
        _ => joined(items),
    }
}

/// Signals by the ports that their waves entered: `T2, T4 and L2`.
pub(super) fn ports(signals: &[Signal]) -> String {
    listed(signals.iter().map(|signal| signal.entry()))
}

/// `the large red triangle`, or `a red bar` if the game has two.
pub(super) fn module(module: Module, game: &Knowledge) -> String {
    let copies = game.modules().into_iter().filter(|&other| other == module).count();
    let (article, colour) = (if copies > 1 { "a" } else { "the" }, module.colour());
    match module.shape() {
        Shape::LargeTriangle => format!("{article} large {colour} triangle"),
        Shape::SmallTriangle => format!("{article} small {colour} triangle"),
        shape => format!("{article} {colour} {shape}"),
    }
}

/// Modules with their places as a move has them: `the red bar at r2c2 (horizontal)`.
pub(super) fn moves(placements: &[Placement], game: &Knowledge) -> String {
    listed(placements.iter().map(|placed| {
        let facing = placed.facing().map(|facing| format!(" ({facing})")).unwrap_or_default();
        format!("{} at {}{facing}", module(placed.module(), game), placed.at())
    }))
}

/// Whether a wave from `port` runs along a column.
pub(super) fn is_on_column(port: Port) -> bool {
    matches!(port.side(), Dir::Up | Dir::Down)
}

/// The row or column that `port` looks along.
pub(super) fn line(port: Port) -> String {
    match port.cell() {
        cell if is_on_column(port) => format!("column {}", cell.col() + 1),
        cell => format!("row {}", cell.row() + 1),
    }
}

/// `row 2`, `rows 2 and 3` or `rows 2 to 4`.
fn span(noun: &str, (first, last): Span) -> String {
    match last - first {
        0 => format!("{noun} {}", first + 1),
        1 => format!("{noun}s {} and {}", first + 1, last + 1),
        _ => format!("{noun}s {} to {}", first + 1, last + 1),
    }
}

/// `rows 3 and 4, columns 5 to 7`, or as much of it as is known.
fn area(position: Position) -> Option<String> {
    let rows = position.rows.map(|rows| span("row", rows));
    let columns = position.columns.map(|columns| span("column", columns));
    let parts: Vec<String> = rows.into_iter().chain(columns).collect();
    (!parts.is_empty()).then(|| joined(parts))
}

/// `the top left`.
fn corner(facing: Facing) -> String {
    format!("the {}", facing.name().replace('-', " "))
}

/// What follows a module's name: `lies flat in row 2, columns 2 to 4`.
pub(super) fn stands(position: Position) -> String {
    let within = area(position).map(|area| format!(" in {area}"));
    match (position.facing, within) {
        (Some(Facing::Horizontal), within) => format!("lies flat{}", within.unwrap_or_default()),
        (Some(Facing::Vertical), within) => format!("stands upright{}", within.unwrap_or_default()),
        (Some(facing), None) => format!("has its right angle at {}", corner(facing)),
        (Some(facing), Some(within)) => {
            format!("is{within}, with its right angle at {}", corner(facing))
        }
        (None, within) => format!("is{}", within.unwrap_or_default()),
    }
}

/// The same for a module with two places left, saying once what they share.
pub(super) fn either(both: [Placement; 2]) -> String {
    let [one, other] = both.map(Position::from);
    let is_moved = one.rows != other.rows || one.columns != other.columns;
    match other.facing {
        Some(facing) if !is_moved => format!("{} or {}", stands(one), corner(facing)),
        _ if one.facing == other.facing => {
            let shared = one.shared_with(other);
            let rest = |it: Position| Position {
                rows: it.rows.filter(|_| shared.rows.is_none()),
                columns: it.columns.filter(|_| shared.columns.is_none()),
                ..it
            };
            let [one, other] = [one, other].map(|it| area(rest(it)).unwrap_or_default());
            let comma = if shared == Position::default() { "" } else { "," };
            format!("{}{comma} either in {one} or in {other}", stands(shared))
        }
        _ => format!("either {}, or {}", stands(one), stands(other)),
    }
}

/// Cells in reading order, with three or more in a line as `r2c1 to r2c4`.
pub(super) fn cells(cells: &[Cell]) -> String {
    let (mut left, mut parts) = (cells.to_vec(), Vec::new());
    while let Some(&first) = left.first() {
        let run = |(down, across): (usize, usize)| -> Vec<Cell> {
            let line = (0..).map(|n| Cell::new(first.row() + n * down, first.col() + n * across));
            line.take_while(|cell| left.contains(cell)).collect()
        };
        let mut run = std::cmp::max_by_key(run((1, 0)), run((0, 1)), Vec::len);
        if let [_, _, .., last] = run[..] {
            parts.push(format!("{first} to {last}"));
        } else {
            run.truncate(1);
            parts.push(first.to_string());
        }
        left.retain(|cell| !run.contains(cell));
    }
    listed(parts)
}
