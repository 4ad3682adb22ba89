use std::collections::BTreeSet;
use std::ops::Range;

use quadrille_core::Flaw;
use quadrille_core::checks::{counted, rule};
use quadrille_grid::{Cell, Regions, Size};

use crate::StarBattle;
use crate::teach::{AXES, lines};

pub(crate) fn find(&StarBattle { ref regions, stars }: &StarBattle) -> Option<Flaw> {
    if stars == 0 {
        return None;
    }
    unequal_numbers(stars, regions)
        .or_else(|| crowded_rows(stars, regions.size()))
        .or_else(|| regions.iter().find_map(|region| crowded_region(stars, region)))
        .or_else(|| crowded_band(stars, regions))
}

/// The rows, the columns and the regions all share out the same stars.
fn unequal_numbers(stars: u32, regions: &Regions) -> Option<Flaw> {
    let rows = regions.size().rows();
    let others = [(regions.size().cols(), "column"), (regions.count(), "region")];
    let (count, noun) = others.into_iter().find(|&(count, _)| count != rows)?;
    let [theirs, of_rows] = [count, rows].map(|it| it as u64 * u64::from(stars));
    let text = format!(
        "the grid has {} for {}: the stars come to {theirs} by {noun}s, but to {of_rows} by rows",
        counted(count as u32, noun),
        counted(rows as u32, "row")
    );
    Some(Flaw::new(rule::COUNT, text).at("regions", None))
}

/// A 2×2 square holds one star at most, so two rows hold one for every two columns.
fn crowded_rows(stars: u32, size: Size) -> Option<Flaw> {
    let (band, room) = (0..size.rows().min(2), size.cols().div_ceil(2));
    let needed = stars as usize * band.end;
    (needed > room).then(|| {
        let (rows, width) = (lines("row", &band), counted(size.cols() as u32, "column"));
        let text = format!(
            "{rows} must hold {needed} stars, \
             but in {width} no more than {room} can fit without touching"
        );
        Flaw::new(rule::COUNT, text).with_area(band.flat_map(|row| size.row(row))).at("stars", None)
    })
}

/// A region holds no more stars than the 2×2 squares that it takes to cover it.
fn crowded_region(stars: u32, cells: &[Cell]) -> Option<Flaw> {
    if cells.len().div_ceil(4) >= stars as usize {
        return None;
    }
    let squares = |(down, across): (usize, usize)| {
        let square = |cell: &Cell| ((cell.row() + down) / 2, (cell.col() + across) / 2);
        cells.iter().map(square).collect::<BTreeSet<_>>().len()
    };
    let room = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().map(squares).min()?;
    (room < stars as usize).then(|| {
        let fault = match cells.len() {
            1 => "it has only one cell".to_owned(),
            len => format!("in its {len} cells no more than {room} can fit without touching"),
        };
        let text = format!("the region at {} needs {stars} stars, but {fault}", cells[0]);
        Flaw::new(rule::COUNT, text).with_area(cells.iter().copied()).at("regions", Some(cells[0]))
    })
}

/// The narrowest band of rows or columns that wholly holds more regions than it has lines.
fn crowded_band(stars: u32, regions: &Regions) -> Option<Flaw> {
    let bands = AXES.into_iter().filter_map(|axis| Some((narrowest_band(regions, axis.1)?, axis)));
    let (band, (line, index)) = bands.min_by_key(|(band, _)| band.len())?;
    let is_within = |region: &&[Cell]| region.iter().all(|&cell| band.contains(&index(cell)));
    let within: Vec<&[Cell]> = regions.iter().filter(is_within).collect();
    let (last, others) = within.split_last()?;
    let others: Vec<String> = others.iter().map(|region| region[0].to_string()).collect();
    let [needed, room] = [within.len(), band.len()].map(|it| it * stars as usize);
    let text = format!(
        "the regions at {} and {} need {needed} stars, \
         but they lie within {}, where there can be only {room}",
        others.join(", "),
        last[0],
        lines(line, &band)
    );
    Some(Flaw::new(rule::COUNT, text).with_area(within.concat()).at("regions", Some(within[0][0])))
}

/// It takes one pass over the regions for each line, and there are as many regions as lines.
fn narrowest_band(regions: &Regions, index: fn(Cell) -> usize) -> Option<Range<usize>> {
    let span = |region: &[Cell]| {
        let lines = region.iter().map(|&cell| index(cell));
        lines.fold((usize::MAX, 0), |(start, end), line| (start.min(line), end.max(line + 1)))
    };
    let mut spans: Vec<(usize, usize)> = regions.iter().map(span).collect();
    spans.sort_unstable_by_key(|&(_, end)| end);
    let starting_at = |first: usize| {
        let ends = spans.iter().filter(|&&(start, _)| start >= first).map(|&(_, end)| end);
        (1..).zip(ends).find(|&(within, end)| within > end - first).map(|(_, end)| first..end)
    };
    (0..regions.count()).filter_map(starting_at).min_by_key(Range::len)
}
