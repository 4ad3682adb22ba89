mod filler;

use quadrille_core::{Mark, Move, Puzzle};
use quadrille_engine::propose::{Brief, ClueSymmetry, Dice, Draft, Propose, Route};
use quadrille_engine::{Limits, Verdict, solve};
use quadrille_grid::{Grid, Size};

use self::filler::Filler;
use crate::ConsecutiveLoop;

/// Below this side so few loops have digits that the solver must choose the loop too.
const ROOMY: usize = 8;

impl Propose for ConsecutiveLoop {
    const USUAL_SIDE: usize = 6;
    const SYMMETRY: Option<ClueSymmetry> = Some(ClueSymmetry::None);

    fn objection(brief: &Brief) -> Option<String> {
        let size = brief.size();
        let has_none = || solve(&blank(size), &Limits::none()).verdict() == Verdict::None;
        let impossible = size.rows() == size.cols() && size.rows() < 6 && has_none();
        let why = impossible
            .then(|| format!("no digits on a grid of {size} make one loop; the smallest is 6x6"));
        why.or_else(|| brief.objection_unless_square(6, 16))
    }

    fn propose(brief: &Brief, dice: &mut Dice, limits: &Limits<'_>) -> Option<Draft<Self>> {
        let size = brief.size();
        let digits = if size.rows() < ROOMY {
            let mut hints = blank(size).start();
            let digit = Mark::Number(dice.between(1, size.rows()) as u32);
            hints.apply(Move::set(dice.cell(size), digit)).ok()?;
            let draft = Draft::solved(blank(size), &hints, &limits.with_effort(20_000))?;
            Grid::from_fn(size, |cell| draft.answer().number(cell).unwrap_or(0))
        } else {
            Filler::new(size, &outline(size, dice)?).fill(dice)?
        };
        Draft::numbered(
            ConsecutiveLoop { clues: digits.map(|&digit| Some(digit)), ..blank(size) },
            &digits,
        )
    }
}

fn blank(size: Size) -> ConsecutiveLoop {
    ConsecutiveLoop { clues: Grid::new(size, None), lines: Default::default() }
}

/// A loop through the inner corners of the grid, about as long as digits can still be found for.
fn outline(size: Size, dice: &mut Dice) -> Option<Route> {
    let corners = Size::new(size.rows() - 1, size.cols() - 1).ok()?;
    let lengths = size.area() * 2 / 9..=size.area() * 2 / 7;
    let score = |route: &Route, cell| i32::from(route.visits(cell));
    let mut route = Route::random(corners, dice, |_, _| 0)?;
    for _ in 0..100 * size.area() {
        let length = route.edges().count();
        if lengths.contains(&length) {
            return Some(route);
        }
        let pull = if length < *lengths.start() { 3 } else { -3 };
        route.vary_near(dice.cell(corners), 8, dice, |route, cell| pull * score(route, cell));
    }
    None
}
