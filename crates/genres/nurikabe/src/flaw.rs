use quadrille_core::Flaw;
use quadrille_core::checks::{counted, rule};

use crate::Nurikabe;

pub(crate) fn find(puzzle: &Nurikabe) -> Option<Flaw> {
    impossible_size(puzzle).or_else(|| touching_clues(puzzle)).or_else(|| too_much_land(puzzle))
}

fn impossible_size(Nurikabe { clues }: &Nurikabe) -> Option<Flaw> {
    let cells = clues.size().area() as u32;
    let mut areas = clues.filled().filter_map(|(clue, amount)| Some((clue, amount.known()?)));
    let (clue, area) = areas.find(|(_, area)| !(1..=cells).contains(area))?;
    let board = counted(cells, "cell");
    let fault = match area {
        0 => "is no island's size".to_owned(),
        _ => format!("needs an island of {area} cells, but the board has only {board}"),
    };
    Some(Flaw::new(rule::SIZE, format!("the {area} at {clue} {fault}")).with_clues([clue]))
}

fn touching_clues(Nurikabe { clues }: &Nurikabe) -> Option<Flaw> {
    clues.filled().find_map(|(a, first)| {
        let (b, second) = clues.size().neighbours(a).find_map(|b| Some((b, clues[b]?)))?;
        let text = format!(
            "the {first} at {a} and the {second} at {b} are side by side, but islands may not touch"
        );
        Some(Flaw::new(rule::ONE_CLUE, text).with_clues([a, b]))
    })
}

fn too_much_land(Nurikabe { clues }: &Nurikabe) -> Option<Flaw> {
    let cells = clues.size().area() as u32;
    let total: u64 = clues.filled().map(|(_, amount)| u64::from(amount.known().unwrap_or(1))).sum();
    (total > u64::from(cells)).then(|| {
        let text = format!("the islands need {total} cells, but the board has only {cells}");
        Flaw::new(rule::SIZE, text).with_clues(clues.filled().map(|(clue, _)| clue)).vague()
    })
}
