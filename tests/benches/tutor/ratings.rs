//! The rating against the levels that authors gave their own puzzles.

use std::path::Path;

use quadrille::Pencil;

use crate::{is_held_out, meta, records, timed};

const RATED: [&str; 7] =
    ["akari", "heyawacky", "lits", "masyu", "nurikabe", "slitherlink", "yajilin"];

/// Ties share the mean of their ranks.
fn ranks(values: &[f64]) -> Vec<f64> {
    let rank = |value: &f64| {
        let below = values.iter().filter(|&other| other < value).count();
        let up_to = values.iter().filter(|&other| other <= value).count();
        (below + up_to - 1) as f64 / 2.0
    };
    values.iter().map(rank).collect()
}

fn spearman(a: &[f64], b: &[f64]) -> f64 {
    let mean = (a.len() as f64 - 1.0) / 2.0;
    let product = |a: &[f64], b: &[f64]| -> f64 {
        a.iter().zip(b).map(|(a, b)| (a - mean) * (b - mean)).sum()
    };
    let (a, b) = (ranks(a), ranks(b));
    product(&a, &b) / (product(&a, &a) * product(&b, &b)).sqrt()
}

pub(crate) fn measure(corpus: &Path, ids: &[&str], every: usize) {
    println!("\n| genre | puzzles | out of time | rating | area alone |");
    println!("| --- |{}", " ---: |".repeat(4));
    let mut correlations = Vec::new();
    for id in ids.iter().filter(|id| RATED.contains(id)) {
        let (mut levels, mut ratings, mut areas) = (Vec::new(), Vec::new(), Vec::new());
        for file in records(corpus, "posted", id).iter().filter(|it| is_held_out(it)).step_by(every)
        {
            let level = meta(file, "level").and_then(|level| level.parse::<f64>().ok());
            let (Some(level), Some(puzzle)) = (level, file.puzzle().as_pencil()) else { continue };
            let rating = timed(|limits| quadrille::tutor::rate(puzzle, limits)).0;
            levels.push(level);
            ratings.push(rating.map_or(f64::INFINITY, |rating| rating.value()));
            areas.push(puzzle.size().area() as f64);
        }
        let late = ratings.iter().filter(|rating| rating.is_infinite()).count();
        let [rating, area] = [ratings, areas].map(|values| spearman(&values, &levels));
        println!("| {id} | {} | {late} | {rating:.2} | {area:.2} |", levels.len());
        correlations.push([rating, area]);
    }
    let mean = |at: usize| {
        correlations.iter().map(|pair| pair[at]).sum::<f64>() / correlations.len() as f64
    };
    println!("| mean | | | {:.2} | {:.2} |", mean(0), mean(1));
}
