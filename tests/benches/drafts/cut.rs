//! Making a draft of a finished puzzle.

use quadrille::grid::{Grid, Size};
use quadrille::{AnyPencil, Document, Pencil, PuzzleFile};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// In these a clue is more than a token of the grid, or its cell is part of the board's shape.
const CELLS_STAY: [&str; 4] = ["akari", "consecutive-loop", "gapped-kakuro", "kakuro"];

/// `puzzle` without a quarter to a half of its clues or, if it has only regions, of its regions.
pub(crate) fn draft(puzzle: &AnyPencil, seed: u64) -> Option<PuzzleFile> {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let (genre, mut document) = (puzzle.info().id(), puzzle.to_document());
    if CELLS_STAY.contains(&genre) {
        let mut weaker = puzzle.clone();
        some_of(puzzle.clue_ids(), random).into_iter().for_each(|clue| weaker.drop_clue(clue));
        document = weaker.to_document();
    } else if ["double-back", "lits", "star-battle"].contains(&genre) {
        let mut regions = layer(&document, "regions")?;
        merge_regions(&mut regions, puzzle.size(), random);
        document.set("regions", text(&regions));
    } else {
        let mut grid = layer(&document, "grid")?;
        let is_end = |token: &str| genre == "horse-snake" && token == "o";
        let clues = grid.iter().filter(|&(_, token)| token != "." && !is_end(token));
        for cell in some_of(clues.map(|(cell, _)| cell).collect(), random) {
            grid[cell] = ".".into();
        }
        document.set("grid", text(&grid));
    }
    PuzzleFile::from_document(document).ok()
}

fn some_of<T>(mut items: Vec<T>, random: &mut ChaCha8Rng) -> Vec<T> {
    items.shuffle(random);
    items.truncate((items.len() * random.random_range(25..=50)).div_ceil(100));
    items
}

/// Takes away the border between each of some regions and a neighbour.
fn merge_regions(labels: &mut Grid<String>, size: Size, random: &mut ChaCha8Rng) {
    let regions: std::collections::BTreeSet<&String> = labels.values().iter().collect();
    let mut merges = some_of(regions.into_iter().collect(), random).len();
    let mut sides: Vec<_> = size.inner_edges().map(|(_, cells)| cells).collect();
    sides.shuffle(random);
    for [kept, lost] in sides.into_iter().map(|cells| cells.map(|cell| size.index(cell))) {
        let [kept, lost] = [kept, lost].map(|at| labels.values()[at].clone());
        let is_region = |label: &str| label.chars().all(char::is_alphanumeric);
        if merges > 0 && kept != lost && is_region(&kept) && is_region(&lost) {
            *labels = labels.map(|label| if *label == lost { kept.clone() } else { label.clone() });
            merges -= 1;
        }
    }
}

fn layer(document: &Document, key: &str) -> Option<Grid<String>> {
    let text = document.text(key)?;
    let rows = text.lines().map(|row| row.split_whitespace().map(String::from));
    Grid::from_rows(rows).ok()
}

fn text(layer: &Grid<String>) -> String {
    layer.values().chunks(layer.size().cols()).map(|row| row.join(" ") + "\n").collect()
}
