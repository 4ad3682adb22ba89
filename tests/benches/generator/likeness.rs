//! How much our puzzles resemble published ones of about their size, at each level.

use std::path::Path;

use quadrille::grid::{Grid, Regions, Size};
use quadrille::{AnyPencil, Board, Pencil, PuzzleFile};

use crate::{LEVELS, Trial, level_of};

pub(crate) const HEADING: &str = "| genre | ours (published) | any | easy | medium | hard |";

/// The clue that says the most for the least thought, with which a puzzle can be padded.
const DULL_CLUES: [(&str, u32); 5] =
    [("heyawacky", 0), ("nurikabe", 1), ("shikaku", 2), ("slitherlink", 0), ("yajilin", 0)];

/// For each figure, what one puzzle adds above and below its fraction line.
type Counts = [Option<(usize, usize)>; 3];

/// The rows of the table for one genre, if the corpus has it. Up to `most` published puzzles,
/// evenly spaced, go by the level that the tutor gives them.
pub(crate) fn rows(id: &str, size: Size, ours: &[Trial; 4], most: usize) -> Option<String> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(format!("../../shared/corpus/published/{id}.jsonl"));
    let dull = DULL_CLUES.iter().find(|&&(genre, _)| genre == id).map(|&(_, clue)| clue);
    let published = std::fs::read_to_string(path).ok()?;
    let published = published.lines().filter_map(|line| {
        let file = PuzzleFile::parse(line).ok()?;
        let puzzle = file.puzzle().as_pencil()?;
        let is_alike = (size.area() * 3 / 5..=size.area() * 3 / 2).contains(&puzzle.size().area());
        let solution = file.solution().filter(|_| is_alike)?;
        Some((puzzle.clone(), solution.clone()))
    });
    let published: Vec<_> = published.collect();
    let sample = published.iter().step_by(published.len().div_ceil(most).max(1));
    let published: Vec<_> = sample
        .map(|(puzzle, solution)| (level_of(puzzle, solution), count(id, dull, puzzle, solution)))
        .collect();
    let names = [
        "% of cells with a clue".to_owned(),
        format!("% of clues that are {}", dull.unwrap_or(0)),
        "cells a region".to_owned(),
    ];
    let row = |(figure, name): (usize, String)| {
        let mean = |all: Vec<Counts>| {
            let parts = all.iter().filter_map(|counts| counts[figure]);
            let (above, below) = parts.reduce(|a, b| (a.0 + b.0, a.1 + b.1))?;
            Some(format!("{:.*}", figure / 2, above as f64 / below as f64))
        };
        let cell = |(level, trial): (&Option<_>, &Trial)| {
            let made = trial.made.iter().map(|it| count(id, dull, it.puzzle(), it.solution()));
            let theirs = published.iter().filter(|(own, _)| level.is_none_or(|it| it == *own));
            let theirs = mean(theirs.map(|&(_, counts)| counts).collect());
            Some(format!("{} ({})", mean(made.collect())?, theirs.as_deref().unwrap_or("none")))
        };
        let cells: Option<Vec<String>> = LEVELS.iter().zip(ours).map(cell).collect();
        Some(format!("| {id} | {name} | {} |\n", cells?.join(" | ")))
    };
    Some(names.into_iter().enumerate().filter_map(row).collect())
}

fn count(id: &str, dull: Option<u32>, puzzle: &AnyPencil, solution: &Board) -> Counts {
    let document = puzzle.to_document();
    let grid = document.text("grid");
    let clues = grid.as_ref().map(|grid| grid.split_whitespace().filter(|&token| token != "."));
    let is_dull = |clue: &&str| clue.trim_end_matches(['<', '>', '^', 'v']).parse().ok() == dull;
    let regions = match id {
        "fillomino" | "galaxies" | "nurikabe" | "shikaku" => Some(regions(&solution.to_string())),
        _ => document.text("regions").map(|layer| regions(&layer)),
    };
    [
        clues.clone().map(|clues| (100 * clues.count(), puzzle.size().area())),
        dull.and(clues).map(|clues| (100 * clues.clone().filter(is_dull).count(), clues.count())),
        regions.map(|regions| (regions.iter().map(<[_]>::len).sum(), regions.count())),
    ]
}

/// The groups of equal tokens in a layer, other than `#`.
fn regions(layer: &str) -> Regions {
    let rows = layer
        .lines()
        .map(|row| row.split_whitespace().map(|token| (token != "#").then_some(token)));
    Regions::from_labels(&Grid::from_rows(rows).expect("a layer"))
}
