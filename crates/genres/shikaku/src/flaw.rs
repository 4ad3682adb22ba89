use quadrille_core::InvalidPuzzle;

use crate::Shikaku;

pub(crate) fn find(Shikaku { clues }: &Shikaku) -> Option<InvalidPuzzle> {
    let size = clues.size();
    let told =
        || clues.filled().filter_map(|(cell, amount)| Some((cell, amount.known()? as usize)));
    let fits = |area: usize| {
        (1..=size.rows())
            .any(|rows| area.is_multiple_of(rows) && (1..=size.cols()).contains(&(area / rows)))
    };
    let untold = clues.filled().count() - told().count();
    let total = told().fold(untold, |total, (_, area)| total.saturating_add(area));
    if total > size.area() || (total < size.area() && untold == 0) {
        let at_least = if untold > 0 { "at least " } else { "" };
        let message =
            format!("the areas add up to {at_least}{total} and the grid has {} cells", size.area());
        return Some(InvalidPuzzle::new("grid", message));
    }
    let (cell, area) = told().find(|&(_, area)| !fits(area))?;
    Some(InvalidPuzzle::of_clue(cell, area, "is the area of no rectangle that fits in the grid"))
}
