//! Naming places, and lists of them.

use std::collections::BTreeSet;

use quadrille_grid::{Cell, Dir, Edge, Place, Size};

/// A list is cut short after this many items. The step's own lists are always whole.
pub(super) const MOST_LISTED: usize = 12;

/// "a, b and c".
pub(super) fn listed(mut items: Vec<String>, conjunction: &str) -> String {
    if items.len() > MOST_LISTED {
        let more = items.drain(MOST_LISTED - 2..).count();
        items.push(format!("{more} more"));
    }
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

pub(super) fn cell(place: Place) -> Option<Cell> {
    match place {
        Place::Cell(cell) => Some(cell),
        Place::Edge(_) => None,
    }
}

/// The cell itself, or the cells on either side of the edge.
pub(super) fn cells_at(place: Place, size: Size) -> impl Iterator<Item = Cell> {
    let cells = match place {
        Place::Cell(cell) => [Some(cell), None],
        Place::Edge(edge) => size.sides(edge),
    };
    cells.into_iter().flatten()
}

/// Names cells, with "r1c1 to r1c4" for a straight run of at least `shortest_run`.
fn runs(mut cells: BTreeSet<Cell>, shortest_run: usize) -> Vec<String> {
    let mut names = Vec::new();
    while let Some(first) = cells.pop_first() {
        let run = |(rows, cols): (usize, usize)| -> Vec<Cell> {
            let along = (1..).map(|by| Cell::new(first.row() + by * rows, first.col() + by * cols));
            along.take_while(|cell| cells.contains(cell)).collect()
        };
        let rest = std::cmp::max_by_key(run((1, 0)), run((0, 1)), Vec::len);
        match rest.last().filter(|_| rest.len() + 1 >= shortest_run) {
            Some(last) => {
                names.push(format!("{first} to {last}"));
                rest.iter().for_each(|cell| _ = cells.remove(cell));
            }
            None => names.push(first.to_string()),
        }
    }
    names
}

/// Names cells in runs, and edges by the cells that they lie between.
pub(super) fn named(places: &[Place], conjunction: &str) -> String {
    let mut names = runs(places.iter().copied().filter_map(cell).collect(), 3);
    let edges: BTreeSet<&Place> = places.iter().filter(|&&it| cell(it).is_none()).collect();
    names.extend(edges.into_iter().map(Place::to_string));
    listed(names, conjunction)
}

/// Names edges as the sides of cells, those of `focus` where it can: "above and left of r2c4".
pub(super) fn sides(edges: &[Edge], focus: &[Cell], size: Size, conjunction: &str) -> String {
    const WORDS: [&str; 4] = ["above", "right of", "below", "left of"];
    let count = |cell: Cell| cell.edges().iter().filter(|edge| edges.contains(edge)).count();
    let mut by_side: [BTreeSet<Cell>; 4] = Default::default();
    for &edge in edges {
        let best = cells_at(edge.into(), size).max_by_key(|&it| (focus.contains(&it), count(it)));
        let side = |cell| Dir::ALL.iter().position(|&dir| Edge::of(cell, dir) == edge);
        if let Some((cell, side)) = best.and_then(|cell| Some((cell, side(cell)?))) {
            by_side[side].insert(cell);
        }
    }
    let cells: BTreeSet<Cell> = by_side.iter().flatten().copied().collect();
    if let (1, Some(cell)) = (cells.len(), cells.first()) {
        let words = (0..4).filter(|&side| !by_side[side].is_empty()).map(|side| WORDS[side].into());
        return match edges.len() {
            4 => format!("round {cell}"),
            _ => format!("{} {cell}", listed(words.collect(), conjunction)),
        };
    }
    let phrases = WORDS.into_iter().zip(by_side).flat_map(|(word, cells)| {
        runs(cells, 2).into_iter().map(move |run| format!("{word} {run}"))
    });
    listed(phrases.collect(), conjunction)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn places(text: &str) -> Vec<Place> {
        text.split(' ').map(|name| name.parse().unwrap()).collect()
    }

    #[test]
    fn three_cells_in_line_are_a_run() {
        let cells = places("r1c2 r2c2 r3c2 r5c5 r5c6");
        assert_eq!(named(&cells, "and"), "r1c2 to r3c2, r5c5 and r5c6");
    }

    #[test]
    fn edges_are_named_from_the_clue() {
        let (clue, size) = (Cell::new(0, 1), Size::new(3, 3).unwrap());
        let edges = [Dir::Up, Dir::Right].map(|dir| Edge::of(clue, dir));
        assert_eq!(sides(&edges, &[clue], size, "or"), "above or right of r1c2");
    }

    #[test]
    fn a_long_list_says_how_much_it_leaves_out() {
        let items = (1..=20).map(|number| number.to_string()).collect();
        assert_eq!(listed(items, "and"), "1, 2, 3, 4, 5, 6, 7, 8, 9, 10 and 10 more");
    }
}
