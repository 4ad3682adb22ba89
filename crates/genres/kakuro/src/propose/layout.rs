use quadrille_engine::propose::{Brief, Dice};
use quadrille_grid::{Cell, Dir, Grid, Regions, Size};

/// Which cells are white, leaving out the first row and column, which hold only sums. They are
/// connected, and each is in two runs of at least two cells.
pub(super) fn layout(brief: &Brief, gaps: bool, dice: &mut Dice) -> Option<Grid<bool>> {
    let size = Size::new(brief.size().rows() - 1, brief.size().cols() - 1).ok()?;
    let share =
        brief.by_level_and_size([66, 71, 74, 76]) - 4 * usize::from(gaps) + 200 / size.area();
    let is_large = size.area() > 150;
    // On a large grid, some long run would nearly always have other solutions.
    let longest =
        if is_large { brief.by_level([4, 5, 6, 7]) + usize::from(!brief.is_graded()) } else { 9 };
    let count = |white: &Grid<bool>| white.values().iter().filter(|&&white| white).count();
    // Each run gives its last digit for nothing. The other digits each take a step, and a level
    // allows only so many.
    let by_level = if gaps { [27, 70, 999, 999] } else { [27, 58, 110, 999] };
    let most_steps = if brief.is_graded() { brief.by_level(by_level) } else { 999 };
    let has_too_many_steps = |white: &Grid<bool>| {
        let starts = |cell, dir| white[cell] && size.step(cell, dir).is_none_or(|it| !white[it]);
        let runs = |dir| size.cells().filter(|&cell| starts(cell, dir)).count();
        100 * count(white) / size.area() > 40
            && count(white) > most_steps + runs(Dir::Up) + runs(Dir::Left)
    };
    let mut white = Grid::new(size, true);
    for _ in 0..4 * size.area() {
        let openness = |cell| run_lengths(&white, cell).into_iter().product::<usize>();
        let too_long = size
            .cells()
            .filter(|&cell| run_lengths(&white, cell).into_iter().any(|len| len > longest));
        let most_open = |dice: &mut Dice| {
            [(); 6].map(|()| dice.cell(size)).into_iter().max_by_key(|&cell| openness(cell))
        };
        let percent = 100 * count(&white) / size.area();
        // On a large grid, long runs are cut early, while that seldom parts it.
        let cell = if percent >= share + if is_large { 12 } else { 0 } {
            most_open(dice)?
        } else if let Some(cell) = dice.pick(too_long) {
            cell
        } else if percent >= share || has_too_many_steps(&white) {
            most_open(dice)?
        } else {
            return Some(white);
        };
        let mut fewer = white.clone();
        brief.symmetry().images(size, cell).into_iter().for_each(|cell| block(&mut fewer, cell));
        let fills_grid = (0..size.rows()).all(|row| size.row(row).any(|cell| fewer[cell]))
            && (0..size.cols()).all(|col| size.col(col).any(|cell| fewer[cell]));
        if fills_grid
            && count(&white) - count(&fewer) <= 8
            && Regions::components(size, |cell| fewer[cell]).count() == 1
        {
            white = fewer;
        }
    }
    None
}

/// Blocks `cell`, and any cell that is then alone in a run.
fn block(white: &mut Grid<bool>, cell: Cell) {
    white[cell] = false;
    for other in white.size().neighbours(cell) {
        if run_lengths(white, other).contains(&1) {
            block(white, other);
        }
    }
}

fn run_lengths(white: &Grid<bool>, cell: Cell) -> [usize; 2] {
    let reach = |dir| white.size().ray(cell, dir).take_while(|&other| white[other]).count();
    [Dir::Right, Dir::Down]
        .map(|dir| if white[cell] { 1 + reach(dir) + reach(dir.opposite()) } else { 0 })
}
