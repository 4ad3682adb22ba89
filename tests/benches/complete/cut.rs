//! Making drafts of finished puzzles.

use quadrille::grid::Grid;
use quadrille::{AnyPencil, Document, Pencil};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

/// What a draft keeps of its puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Cut {
    /// 40% of the clues. Akari keeps its walls, Kakuro its blocks, and Horse Snake its ends.
    Clues,
    /// The place of every clue, as `?`, to be completed with --exact.
    Places,
    /// 30% of the regions, with their numbers.
    Regions,
}

/// The draft, unless the genre has nothing to cut so.
pub(crate) fn draft(puzzle: &AnyPencil, cut: Cut, seed: u64) -> Option<Document> {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let (genre, mut document) = (puzzle.info().id(), puzzle.to_document());
    let is_clue =
        |token: &str| ![".", "#"].contains(&token) && (genre, token) != ("horse-snake", "o");
    let mut grid = layer(&document, "grid");
    match cut {
        Cut::Clues if genre == "akari" || genre.ends_with("kakuro") => {
            let mut weaker = puzzle.clone();
            all_but(40, puzzle.clue_ids(), random)
                .into_iter()
                .for_each(|clue| weaker.drop_clue(clue));
            return Some(weaker.to_document());
        }
        Cut::Clues => {
            let grid = grid.as_mut()?;
            let clues =
                grid.iter().filter(|(_, token)| is_clue(token)).map(|(cell, _)| cell).collect();
            all_but(40, clues, random).into_iter().for_each(|cell| grid[cell] = ".".into());
        }
        Cut::Places => {
            let open = |token: &str| {
                let sides = token.split('\\').map(|side| if side.is_empty() { "" } else { "?" });
                sides.collect::<Vec<_>>().join("\\")
            };
            // A lone `?` in a Kakuro is a block, so its given digits stay.
            let stays = |token: &str| {
                !is_clue(token) || (genre.ends_with("kakuro") && !token.contains('\\'))
            };
            grid = Some(grid?.map(|token| if stays(token) { token.clone() } else { open(token) }));
        }
        Cut::Regions => {
            let mut regions = layer(&document, "regions")?;
            let labels: std::collections::BTreeSet<String> =
                regions.values().iter().cloned().collect();
            let lost =
                all_but(30, labels.into_iter().filter(|label| label != "#").collect(), random);
            for cell in puzzle.size().cells() {
                if lost.contains(&regions[cell]) {
                    regions[cell] = "?".into();
                    grid.iter_mut().for_each(|grid| grid[cell] = ".".into());
                }
            }
            document.set_grid("regions", &regions.map(|label| Some(label.clone())));
            document.remove("walls");
        }
    }
    grid.iter().for_each(|grid| document.set_grid("grid", &grid.map(|token| Some(token.clone()))));
    Some(document)
}

/// How many cells of `grid` say something.
pub(crate) fn clue_count(document: &Document) -> usize {
    let grid = document.text("grid").unwrap_or_default();
    grid.split_whitespace().filter(|token| ![".", "#"].contains(token)).count()
}

fn all_but<T>(percent: usize, mut items: Vec<T>, random: &mut ChaCha8Rng) -> Vec<T> {
    items.shuffle(random);
    items.split_off((items.len() * percent + 50) / 100)
}

fn layer(document: &Document, key: &str) -> Option<Grid<String>> {
    let text = document.text(key)?;
    Grid::from_rows(text.lines().map(|row| row.split_whitespace().map(String::from))).ok()
}
