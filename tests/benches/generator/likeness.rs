//! How much our puzzles resemble published ones of about their size.

use std::path::Path;

use quadrille::generator::Generated;
use quadrille::grid::{Grid, Regions};
use quadrille::{AnyPencil, Board, Pencil, PuzzleFile};

use crate::median;

/// The row of the table for one genre, if the corpus has it.
pub(crate) fn row(id: &str, ours: &[Generated<AnyPencil>]) -> Option<String> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(format!("../../shared/corpus/published/{id}.jsonl"));
    let area = ours.first()?.puzzle().size().area();
    let published = std::fs::read_to_string(path).ok()?;
    let published = published.lines().filter_map(|line| {
        let file = PuzzleFile::parse(line).ok()?;
        let puzzle = file.puzzle().as_pencil()?;
        let is_alike = (area * 3 / 5..=area * 3 / 2).contains(&puzzle.size().area());
        Some(measure(id, puzzle, file.solution().filter(|_| is_alike)?))
    });
    let both = [
        ours.iter().map(|made| measure(id, made.puzzle(), made.solution())).collect(),
        published.collect::<Vec<_>>(),
    ];
    let columns = [0, 1].map(|figure| {
        let medians =
            both.each_ref().map(|all| median(all.iter().filter_map(|one| one[figure]).collect()));
        medians
            .map(|value| if value.is_nan() { String::new() } else { format!("{value:.figure$}") })
            .join(" | ")
    });
    Some(format!("| {id} | {} |\n", columns.join(" | ")))
}

/// The percentage of cells with a clue, and the mean size of a region, where the genre has them.
fn measure(id: &str, puzzle: &AnyPencil, solution: &Board) -> [Option<f64>; 2] {
    let document = puzzle.to_document();
    let clues = document
        .text("grid")
        .map(|grid| grid.split_whitespace().filter(|&token| token != ".").count());
    let regions = match id {
        "fillomino" | "galaxies" | "nurikabe" | "shikaku" => Some(regions(&solution.to_string())),
        _ => document.text("regions").map(|layer| regions(&layer)),
    };
    [
        clues.map(|clues| 100.0 * clues as f64 / puzzle.size().area() as f64),
        regions.map(|regions| {
            regions.iter().map(<[_]>::len).sum::<usize>() as f64 / regions.count() as f64
        }),
    ]
}

/// The groups of equal tokens in a layer, other than `#`.
fn regions(layer: &str) -> Regions {
    let rows = layer
        .lines()
        .map(|row| row.split_whitespace().map(|token| (token != "#").then_some(token)));
    Regions::from_labels(&Grid::from_rows(rows).expect("a layer"))
}
