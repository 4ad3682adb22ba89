use quadrille_core::Flaw;
use quadrille_core::checks::{counted, rule};

use crate::Shikaku;

pub(crate) fn find(puzzle: &Shikaku) -> Option<Flaw> {
    shapeless_clue(puzzle).or_else(|| wrong_total(puzzle))
}

fn shapeless_clue(Shikaku { clues }: &Shikaku) -> Option<Flaw> {
    let (rows, cols) = (clues.size().rows() as u32, clues.size().cols() as u32);
    let fits = |area: u32| {
        area > 0 && (area.div_ceil(cols)..=rows).any(|height| area.is_multiple_of(height))
    };
    let mut areas = clues.filled().filter_map(|(clue, amount)| Some((clue, amount.known()?)));
    let (clue, area) = areas.find(|&(_, area)| !fits(area))?;
    let (rows, cols) = (counted(rows, "row"), counted(cols, "column"));
    let fault = match area {
        0 => "is no rectangle's area".to_owned(),
        _ => format!("needs a rectangle of {area} cells, and none fits in {rows} and {cols}"),
    };
    Some(Flaw::new(rule::SIZE, format!("the {area} at {clue} {fault}")).with_clues([clue]))
}

fn wrong_total(Shikaku { clues }: &Shikaku) -> Option<Flaw> {
    let cells = clues.size().area() as u64;
    let areas = || clues.filled().map(|(_, amount)| amount.known());
    let total: u64 = areas().map(|area| u64::from(area.unwrap_or(1))).sum();
    let is_exact = areas().all(|area| area.is_some());
    (total > cells || (total < cells && is_exact)).then(|| {
        let at_least = if is_exact { "" } else { "at least " };
        let text = format!(
            "the areas add up to {at_least}{total}, but the rectangles must cover the board's {}",
            counted(cells as u32, "cell")
        );
        Flaw::new(rule::SIZE, text).with_clues(clues.filled().map(|(clue, _)| clue)).vague()
    })
}
