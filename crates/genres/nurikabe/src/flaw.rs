use quadrille_core::{Amount, InvalidPuzzle};

use crate::Nurikabe;

pub(crate) fn find(Nurikabe { clues }: &Nurikabe) -> Option<InvalidPuzzle> {
    let size = clues.size();
    for (cell, amount) in clues.filled() {
        let why = match (amount, size.neighbours(cell).find(|&other| clues[other].is_some())) {
            (Amount::Exactly(0), _) => "is no island's size".to_owned(),
            _ if !amount.is_within(size.area() as u32) => {
                format!("is larger than the grid's {} cells", size.area())
            }
            (_, Some(other)) => format!("touches the clue at {other}"),
            _ => continue,
        };
        return Some(InvalidPuzzle::of_clue(cell, amount, why));
    }
    let total: u64 = clues.filled().map(|(_, amount)| u64::from(amount.known().unwrap_or(1))).sum();
    let message = || format!("the islands need {total} cells and the grid has {}", size.area());
    (total > size.area() as u64).then(|| InvalidPuzzle::new("grid", message()))
}
