use quadrille_core::{Mark, Move, Puzzle};
use quadrille_engine::propose::{Brief, ClueSymmetry, Dice, Draft, Propose, Setting};
use quadrille_engine::{Limits, Verdict, solve};
use quadrille_grid::Grid;

use crate::{Clue, Snail};

impl Propose for Snail {
    const USUAL_SIDE: usize = 7;
    const SYMMETRY: Option<ClueSymmetry> = Some(ClueSymmetry::None);
    const SETTING: Option<Setting> = Some(Setting::new("digits", |size| match size.rows() {
        ..=4 => 2,
        5..=7 => 3,
        _ => 4,
    }));

    fn objection(brief: &Brief) -> Option<String> {
        let (digits, size) = (brief.setting(), brief.size());
        let has_none = |blank: Snail| {
            solve(&blank, &Limits::none().with_effort(300)).verdict() == Verdict::None
        };
        brief.objection_unless_square(3, 32).or_else(|| {
            (digits as usize > size.rows() || blank(brief).is_none_or(has_none)).then(|| {
                format!("the digits 1 to {digits} cannot follow the snail on a grid of {size}")
            })
        })
    }

    fn propose(brief: &Brief, dice: &mut Dice, limits: &Limits<'_>) -> Option<Draft<Self>> {
        let (size, blank) = (brief.size(), blank(brief)?);
        let mut hints = blank.start();
        for _ in 0..dice.between(1, size.area() / 4) {
            hints.apply(Move::set(dice.cell(size), Mark::Empty)).ok()?;
        }
        let digit = Mark::Number(dice.between(1, blank.digits as usize) as u32);
        hints.apply(Move::set(dice.cell(size), digit)).ok()?;
        let draft = Draft::solved(blank.clone(), &hints, limits)?;
        // Crosses are needed only to fill out a symmetry.
        let cross = (brief.symmetry() != ClueSymmetry::None).then_some(Clue::Crossed);
        let clues =
            Grid::from_fn(size, |cell| draft.answer().number(cell).map(Clue::Given).or(cross));
        Some(draft.with(Snail { clues, ..blank }))
    }
}

fn blank(brief: &Brief) -> Option<Snail> {
    Snail::new(Grid::new(brief.size(), None), brief.setting()).ok()
}
