//! What the order of the digits says about a stretch of the snail, or about a row or column.

use quadrille_core::{Mark, Move};
use quadrille_engine::teach::{Finding, Term};
use quadrille_grid::Cell;

use crate::ways::{Reading, Ways};

/// No more undecided cells than this are taken in at once.
const MOST_CELLS: usize = 10;
/// Nor are more ways than this to fill a line.
const MOST_WAYS: usize = 30;

/// What a finder takes from the ways that it goes through.
pub(crate) type Keep = fn(&Ways<'_>) -> Vec<Move>;

/// Visits the positions of each run of undecided cells from one digit to the next.
fn for_each_stretch(reading: &Reading<'_>, visit: impl FnMut(&[usize])) {
    reading.free().chunk_by(|a, b| a + 1 == *b).for_each(visit);
}

/// Gives `finding` the terms `from` and `to` for the digits at the ends of `stretch`, and `first`
/// and `last` for their cells. An end of the snail has `start` or `end` in their place.
fn with_ends(reading: &Reading<'_>, stretch: &[usize], mut finding: Finding) -> Finding {
    let ends = [reading.sides(stretch[0])[0], reading.sides(stretch[stretch.len() - 1])[1]];
    let keys = [["from", "first", "start"], ["to", "last", "end"]];
    for (cell, [digit, place, end]) in ends.into_iter().zip(keys) {
        finding = match cell.and_then(|cell| Some((cell, reading.board.number(cell)?))) {
            Some((cell, number)) => finding.with(digit, number).with(place, cell),
            None => finding.with(end, Term::Words(vec![end])),
        };
    }
    finding
}

/// Looks at each stretch in which only one series of digits fits.
pub(crate) fn between(reading: &Reading<'_>, keep: Keep, found: &mut Vec<Finding>) {
    for_each_stretch(reading, |stretch| {
        let Some(ways) = short_ways(reading, stretch) else { return };
        let digits = series(&ways.all[0]);
        if ways.all.iter().all(|way| series(way) == digits) {
            let none = Term::Words(if digits.is_empty() { vec!["no digit"] } else { vec![] });
            let finding = ways.finding(keep(&ways)).with("none", none);
            let finding = finding.with("digits", Term::Numbers(digits));
            found.push(with_ends(reading, stretch, finding).costing(stretch.len() as u32 / 3));
        }
    });
}

/// Looks at each stretch that may or may not hold a further round of the digits.
pub(crate) fn rounds(reading: &Reading<'_>, keep: Keep, found: &mut Vec<Finding>) {
    for_each_stretch(reading, |stretch| {
        let Some(ways) = short_ways(reading, stretch) else { return };
        let mut counts: Vec<u32> = ways.all.iter().map(|way| series(way).len() as u32).collect();
        counts.sort_unstable();
        counts.dedup();
        let finding = ways.finding(keep(&ways)).with("counts", Term::Numbers(counts));
        found.push(with_ends(reading, stretch, finding).costing(stretch.len() as u32));
    });
}

fn short_ways<'a>(reading: &'a Reading<'_>, stretch: &'a [usize]) -> Option<Ways<'a>> {
    Ways::of(reading, Some(stretch).filter(|it| it.len() <= MOST_CELLS)?)
}

fn series(way: &[u32]) -> Vec<u32> {
    way.iter().copied().filter(|&digit| digit > 0).collect()
}

/// Looks at the first few cells after each digit, and the last few before it.
pub(crate) fn next_digits(reading: &Reading<'_>, keep: Keep, found: &mut Vec<Finding>) {
    for_each_stretch(reading, |stretch| {
        let (first, last) = (stretch[0], stretch[stretch.len() - 1]);
        let mut look = |cells: &[usize], next: u32, sentence| {
            let Some(ways) = Ways::of(reading, cells) else { return };
            let finding = ways.finding(keep(&ways)).with("next", next).saying(sentence);
            let then = if cells.len() > 1 { vec!["and so on in order"] } else { Vec::new() };
            let finding = finding.with("then", Term::Words(then));
            found.push(with_ends(reading, stretch, finding).costing(cells.len() as u32 - 1));
        };
        // With the whole stretch, the digit at its other end would count too.
        for len in 1..stretch.len().min(MOST_CELLS / 2 + 1) {
            if let [Some(digit), _] = reading.digits_beside(first) {
                look(&stretch[..len], reading.following(digit), AFTER);
            }
            if let [_, Some(digit)] = reading.digits_beside(last) {
                look(&stretch[stretch.len() - len..], reading.preceding(digit), BEFORE);
            }
        }
    });
}

const AFTER: &str = "the first digit [after the {from} at {first}][from the {start}] is {next}[, {then}], so {moves}";
const BEFORE: &str =
    "the last digit before the [{to} at {last}][{end}] is {next}[, {then}], so {moves}";

/// Looks at each row and column, whose missing digits must come in the order of the snail.
pub(crate) fn lines(reading: &Reading<'_>, keep: Keep, found: &mut Vec<Finding>) {
    let (board, free) = (reading.board, reading.free());
    for (name, cells) in named_lines(reading) {
        let is_in_line = |&at: &usize| cells.contains(&reading.cell(at));
        let positions: Vec<usize> = free.iter().copied().filter(is_in_line).collect();
        let Some(mut ways) = short_ways(reading, &positions) else { continue };
        let is_missing = |&digit: &u32| cells.iter().all(|&it| board.number(it) != Some(digit));
        let missing: Vec<u32> = (1..=reading.puzzle.digits).filter(is_missing).collect();
        ways.all.retain(|way| series(way).len() == missing.len());
        if ways.all.len() > MOST_WAYS {
            continue;
        }
        let decided = cells.iter().copied().filter(|&cell| board.get(cell) != Mark::Undecided);
        let finding = ways.finding(keep(&ways)).from_marks(decided).within(cells.clone());
        let finding = finding.with("line", name).with("missing", Term::Numbers(missing));
        found.push(finding.costing(ways.all.len() as u32 / 2));
    }
}

fn named_lines(reading: &Reading<'_>) -> impl Iterator<Item = (Term, Vec<Cell>)> {
    let size = reading.board.size();
    let rows = (0..size.rows()).map(move |at| (Term::Rows(vec![at]), size.row(at).collect()));
    rows.chain((0..size.cols()).map(move |at| (Term::Columns(vec![at]), size.col(at).collect())))
}

/// Finds the digits that a stretch must have in one line, which the rest of that line then lacks.
pub(crate) fn claims(reading: &Reading<'_>, found: &mut Vec<Finding>) {
    for_each_stretch(reading, |stretch| {
        let Some(ways) = short_ways(reading, stretch) else { return };
        let own: Vec<Cell> = (0..stretch.len()).map(|at| ways.cell(at)).collect();
        for (name, cells) in named_lines(reading) {
            let inside: Vec<usize> =
                (0..own.len()).filter(|&it| cells.contains(&own[it])).collect();
            let is_claimed =
                |&digit: &u32| ways.all.iter().all(|way| inside.iter().any(|&at| way[at] == digit));
            let digits: Vec<u32> = (1..=reading.puzzle.digits).filter(is_claimed).collect();
            let rest = cells.iter().copied().filter(|cell| !own.contains(cell));
            let notes = rest.flat_map(|cell| {
                let open = digits.iter().filter(move |&&it| reading.obstacle(cell, it).is_none());
                open.map(move |&digit| Move::Exclude(cell, digit))
            });
            let notes: Vec<Move> = notes.collect();
            if !notes.is_empty() {
                let finding = ways.finding(notes).within(cells).with("line", name);
                let finding = finding.with("digits", Term::Numbers(digits));
                found.push(with_ends(reading, stretch, finding).costing(stretch.len() as u32));
            }
        }
    });
}
