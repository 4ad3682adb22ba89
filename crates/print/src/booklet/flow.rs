//! Filling pages with tiles, in rows. A board that would be too small takes more columns, a taller
//! row, or a page of its own.

use quadrille_render::Svg;

use super::format::Format;
use super::press::Press;
use super::tile::Tile;
use crate::page::Area;
use crate::picture::{MILLIMETRE, scale_for};

/// Cells below this are too small to write in.
const CRAMPED: f32 = scale_for(4.0);

/// Tiles side by side, each with the columns that it takes.
#[derive(Clone)]
struct Row<'a> {
    tiles: Vec<(&'a Tile<'a>, usize)>,
    height: f32,
}

impl Row<'_> {
    fn columns(&self) -> usize {
        self.tiles.iter().map(|(_, columns)| columns).sum()
    }
}

/// Sets `tiles` in order, starting in the room that is left on the last page.
pub(super) fn set(press: &mut Press<'_>, tiles: &[Tile<'_>], mut format: Format) {
    // Two of three columns would hold one puzzle a row, where two columns may hold two.
    let is_wide =
        |tile: &&Tile<'_>| needs(press, tile, format).is_none_or(|(columns, _)| columns > 1);
    if format.columns == 3 && 2 * tiles.iter().filter(is_wide).count() > tiles.len() {
        format.columns = 2;
    }
    let mut rows: Vec<Row<'_>> = Vec::new();
    for tile in tiles {
        let Some((columns, height)) = needs(press, tile, format) else {
            set_rows(press, &std::mem::take(&mut rows), format);
            set_alone(press, tile, format);
            continue;
        };
        let mut longer = rows.clone();
        add(&mut longer, tile, columns, height, format);
        if !fit(press, &longer, format) {
            // A row of solutions is not split, if there is another to leave behind.
            let moves_on =
                format.per_page.is_none() && longer.len() == rows.len() && rows.len() > 1;
            let moved = rows.split_off(rows.len() - usize::from(moves_on));
            set_rows(press, &std::mem::replace(&mut rows, moved), format);
            press.new_page(false);
        }
        add(&mut rows, tile, columns, height, format);
    }
    set_rows(press, &rows, format);
}

fn add<'a>(
    rows: &mut Vec<Row<'a>>,
    tile: &'a Tile<'a>,
    columns: usize,
    height: f32,
    format: Format,
) {
    match rows.last_mut().filter(|row| row.columns() + columns <= format.columns) {
        Some(row) => {
            row.tiles.push((tile, columns));
            row.height = row.height.max(height);
        }
        None => rows.push(Row { tiles: vec![(tile, columns)], height }),
    }
}

/// The columns and the height that `tile` needs, unless that is more than a page has.
fn needs(press: &Press<'_>, tile: &Tile<'_>, format: Format) -> Option<(usize, f32)> {
    let whole = press.whole(false);
    let widest = |columns| format.width(columns, whole.width) / tile.picture.width;
    let is_solution = format.per_page.is_none();
    let columns = (1..=format.columns).find(|&columns| widest(columns) >= format.smallest);
    // A solution is only read, so it gets no page of its own for being wide.
    let columns = columns.or(is_solution.then_some(format.columns))?;
    let heading = tile.heading_height(press.fonts, format.width(columns, whole.width));
    let scale = match (is_solution, columns) {
        (true, 1) => widest(1).min(format.largest),
        (true, _) => widest(columns).min(1.2 * format.smallest),
        (false, _) => format.smallest,
    };
    let height = heading + tile.picture.height * scale;
    (height <= whole.height).then_some((columns, height))
}

fn fit(press: &Press<'_>, rows: &[Row<'_>], format: Format) -> bool {
    let (room, gaps) = (press.free.height, (rows.len() - 1) as f32 * format.gap);
    let within_count = format.per_page.is_none_or(|most| {
        // The part of a page under the rules takes its share of the rows, and at least one.
        let share = most.div_ceil(format.columns) as f32 * room / press.whole(false).height;
        let tiles: usize = rows.iter().map(|row| row.tiles.len()).sum();
        tiles <= most && rows.len() as f32 <= (share + 0.7).max(1.0)
    });
    within_count && rows.iter().map(|row| row.height).sum::<f32>() + gaps <= room
}

fn set_rows(press: &mut Press<'_>, rows: &[Row<'_>], format: Format) {
    let stacked = stacked(press, rows, format);
    let rows = stacked.as_ref().map_or(rows, |stacked| stacked);
    let heights = match format.per_page {
        Some(_) => {
            shared_out(rows, press.free.height + format.gap - rows.len() as f32 * format.gap)
        }
        None => rows.iter().map(|row| row.height).collect(),
    };
    for (row, height) in rows.iter().zip(heights) {
        let (free, mut used) = (press.free, 0.0_f32);
        let mut left = free.left;
        for &(tile, columns) in &row.tiles {
            // A puzzle that is alone in its row takes all of it.
            let is_alone = row.tiles.len() == 1
                && format.per_page.is_some()
                && (format.columns == 2 || columns > 1);
            let width = if is_alone { free.width } else { format.width(columns, free.width) };
            used = used.max(set_tile(
                press,
                tile,
                Area { left, top: free.top, width, height },
                format,
            ));
            left += width + format.gap;
        }
        press.free = free.below(height.min(1.25 * used) + format.gap);
    }
}

/// Two puzzles that have a page to themselves go one under the other, if both are larger so.
fn stacked<'a>(press: &Press<'_>, rows: &[Row<'a>], format: Format) -> Option<[Row<'a>; 2]> {
    let ([Row { tiles, .. }], Some(_), 2) = (rows, format.per_page, format.columns) else {
        return None;
    };
    let &[(first, _), (second, _)] = &tiles[..] else { return None };
    let beside = Area { width: format.width(1, press.free.width), ..press.free };
    let under = Area { height: (press.free.height - format.gap) / 2.0, ..press.free };
    let scale = |tile: &Tile<'_>, area| tile.scale_within(press.fonts, area).min(format.largest);
    let gains = [first, second].iter().all(|tile| scale(tile, under) > 1.1 * scale(tile, beside));
    gains.then(|| [first, second].map(|tile| Row { tiles: vec![(tile, 2)], height: under.height }))
}

/// Equal heights that add up to `room`, except for the rows that need more.
fn shared_out(rows: &[Row<'_>], room: f32) -> Vec<f32> {
    let mut needs: Vec<f32> = rows.iter().map(|row| row.height).collect();
    needs.sort_by(f32::total_cmp);
    let share = |count: usize| (room - needs[count..].iter().sum::<f32>()) / count as f32;
    let equal = (1..=needs.len()).map(share).fold(f32::MAX, f32::min);
    rows.iter().map(|row| row.height.max(equal)).collect()
}

/// Gives `tile` a page, which is turned on its side if that makes the cells larger.
fn set_alone(press: &mut Press<'_>, tile: &Tile<'_>, format: Format) {
    let scale = |area| tile.scale_within(press.fonts, area);
    let (upright, sideways) = (scale(press.whole(false)), scale(press.whole(true)));
    let is_landscape = sideways > 1.1 * upright;
    // The room that is left will do if the board comes out nearly as large there.
    if scale(press.free) < 0.95 * upright.max(sideways) {
        press.new_page(is_landscape);
    }
    set_tile(press, tile, press.free, format);
    press.end_page();
}

/// Returns the height that it takes.
fn set_tile(press: &mut Press<'_>, tile: &Tile<'_>, area: Area, format: Format) -> f32 {
    let (fonts, ink) = (press.fonts, press.accent());
    let scale = tile.scale_within(fonts, area).min(format.largest);
    if scale < CRAMPED && format.per_page.is_some() {
        let (label, side) = (&tile.entry.label, scale * Svg::CELL / MILLIMETRE);
        press
            .warnings
            .push(format!("{label}: even on a whole page its cells are only {side:.1} mm wide"));
    }
    tile.set(press.page(), fonts, area, scale, ink);
    tile.heading_height(fonts, area.width) + tile.picture.height * scale
}
