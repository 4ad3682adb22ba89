//! The backgrounds of cells.

use quadrille_core::scene::{Fill, Item, Scene, Symbol};
use quadrille_grid::{Cell, Grid};

use super::colours;
use super::sheet::{CELL, HALF, Sheet, Spot, line, spot, square};
use crate::palette::{self, Paint};
use crate::visible;

/// Returns each cell's top fill.
pub(super) fn draw(scene: &Scene, sheet: &mut Sheet) -> Grid<Option<Fill>> {
    let fill =
        |item: &Item| if let Item::Fill(cell, fill) = *item { Some((cell, fill)) } else { None };
    let all: Vec<(Cell, Fill)> = visible(scene).filter_map(fill).collect();
    draw_areas(&all, has_pale_blocks(scene), sheet);
    let mut top = Grid::new(scene.size(), None);
    all.into_iter().for_each(|(cell, fill)| top[cell] = Some(fill));
    let holes = top.filled().filter(|&(_, fill)| fill == Fill::Hole);
    sheet.stroke(
        &holes.map(|(cell, _)| hatching(cell)).collect::<String>(),
        palette::NOTE,
        1.0,
        "",
    );
    top
}

pub(super) fn has_pale_blocks(scene: &Scene) -> bool {
    visible(scene).any(|item| matches!(item, Item::Symbol(_, Symbol::Sums { .. })))
}

/// Draws each run of one fill as one path, so that no seams show.
pub(super) fn draw_areas(fills: &[(Cell, Fill)], pale_blocks: bool, sheet: &mut Sheet) {
    let whole = |fill| if let Fill::Wedge(_, colour) = fill { Fill::Solid(colour) } else { fill };
    for run in fills.chunk_by(|a, b| whole(a.1) == whole(b.1)) {
        let data: String =
            run.iter().map(|&(cell, fill)| line(corners(cell, fill)) + "z").collect();
        let fill = whole(run[0].1);
        if let Fill::Solid(_) = fill {
            // The fill hides all of this but the outline of the whole.
            sheet.stroke(&data, palette::PRINT, 3.0, "");
        }
        sheet.fill(&data, paint(fill, pale_blocks, sheet));
    }
}

fn paint(fill: Fill, pale_blocks: bool, sheet: &Sheet) -> Paint {
    match fill {
        Fill::Shaded => palette::SHADED,
        Fill::Hole => palette::HOLE,
        Fill::Lit => palette::LIT,
        Fill::Solid(colour) => colours::of_area(colour, sheet),
        Fill::Heat(likelihood) => palette::HEAT[palette::heat_step(likelihood)],
        _ if pale_blocks => palette::PALE_BLOCK,
        _ => palette::BLOCK,
    }
}

/// Writes the letter of a coloured fill in its middle.
pub(super) fn draw_letter(sheet: &mut Sheet, cell: Cell, fill: Fill) {
    if let Fill::Solid(colour) | Fill::Wedge(_, colour) = fill {
        let count = corners(cell, fill).len() as f32;
        let middle = corners(cell, fill)
            .fold((0.0, 0.0), |sum, (x, y)| (sum.0 + x / count, sum.1 + y / count));
        let (letter, _) = colours::words(colour, sheet.language);
        sheet.text(middle, &letter, 13.0, CELL, colours::over(colour, sheet));
    }
}

/// The corners of what `fill` covers.
fn corners(cell: Cell, fill: Fill) -> impl ExactSizeIterator<Item = Spot> {
    let all = square(spot(cell.centre()), HALF);
    let (first, count) = if let Fill::Wedge(dir, _) = fill { (dir as usize, 3) } else { (0, 4) };
    (first..first + count).map(move |index| all[index % 4])
}

/// Slanted lines, so that a hole is not taken for a shaded cell in grey.
fn hatching(cell: Cell) -> String {
    let [(left, top), _, (right, bottom), _] = square(spot(cell.centre()), HALF);
    let pair = |far: f32| {
        line([(left, top + far), (left + far, top)])
            + &line([(right, bottom - far), (right - far, bottom)])
    };
    [5.0, 15.0, 25.0, 35.0].map(pair).concat()
}
