use quadrille_core::Flaw;
use quadrille_grid::{Dir, Regions};

use crate::candidates::LONGEST;
use crate::{CrossSums, REPEAT, Run, SUM, teach};

/// The total of the sums across and of those down, as long as each run has a sum.
type Totals = [Option<u64>; 2];

pub(crate) fn find<const GAPS: bool>(puzzle: &CrossSums<GAPS>) -> Option<Flaw> {
    let mut totals = [Some(0); 2];
    for run in puzzle.runs() {
        if let Some(flaw) = too_long(run, GAPS).or_else(|| impossible_sum(run, GAPS)) {
            return Some(flaw);
        }
        add(run, &mut totals);
    }
    // Most boards end here, without the work of finding their parts.
    if matches!(totals, [Some(across), Some(down)] if across == down) {
        return None;
    }
    unequal_totals(puzzle)
}

fn add(run: Run, totals: &mut Totals) {
    let total = &mut totals[usize::from(run.dir == Dir::Down)];
    *total = total.zip(run.sum).map(|(total, (_, sum))| total + u64::from(sum));
}

fn too_long(run: Run, gaps: bool) -> Option<Flaw> {
    (run.len > if gaps { LONGEST } else { 9 }).then(|| {
        let text = format!("the {run} has {} cells, too many for nine different digits", run.len);
        Flaw::new(REPEAT, text).with_area(run.cells()).at("grid", run.cells().next())
    })
}

/// A sum below the least or above the most that the run's digits can make.
fn impossible_sum(run: Run, gaps: bool) -> Option<Flaw> {
    const CELLS: [&str; 9] =
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let (block, sum) = run.sum?;
    let len = run.len as u32;
    let (lowest, highest) = (1..=if gaps { len / 2 } else { len }, 10 - len.min(9)..=9);
    let (bound, digits) = if sum < lowest.clone().sum() {
        ("least", lowest)
    } else if sum > highest.clone().sum() {
        ("most", highest)
    } else {
        return None;
    };
    let count = CELLS.get(run.len - 1).map_or(len.to_string(), |&word| word.to_owned());
    let cells = count + if len == 1 { " cell" } else { " cells" };
    let terms: Vec<String> = digits.clone().map(|digit| digit.to_string()).collect();
    let total = if terms.len() > 1 { format!(" = {}", digits.sum::<u32>()) } else { String::new() };
    let because =
        if gaps && bound == "least" { ", since gaps may not be side by side" } else { "" };
    let text = format!(
        "{} has {cells}, and {cells} cannot add up to {sum}: the {bound} is {}{total}{because}",
        teach::named(run, (block, sum)),
        terms.join("+")
    );
    Some(Flaw::new(SUM, text).with_clues([block]))
}

/// The sums across and the sums down add up the same cells, in each connected part of the board.
fn unequal_totals<const GAPS: bool>(puzzle: &CrossSums<GAPS>) -> Option<Flaw> {
    let parts = Regions::components(puzzle.clues.size(), |cell| puzzle.is_white(cell));
    let part_of = |run: Run| parts.id(run.cells().next()?);
    let mut totals = vec![[Some(0); 2]; parts.count()];
    for run in puzzle.runs() {
        add(run, &mut totals[part_of(run)?]);
    }
    totals.into_iter().enumerate().find_map(|(id, [across, down])| {
        let (across, down) = across.zip(down).filter(|(across, down)| across != down)?;
        let part = match parts.count() {
            1 => String::new(),
            _ => format!("in the white cells connected to {}, ", parts.cells(id)[0]),
        };
        let text = format!(
            "{part}the sums across come to {across} and the sums down to {down}, \
             but both add up the same cells"
        );
        let runs = puzzle.runs().filter(|&run| part_of(run) == Some(id));
        Some(Flaw::new(SUM, text).with_clues(runs.filter_map(|run| Some(run.sum?.0))).vague())
    })
}
