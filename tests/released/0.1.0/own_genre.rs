//! A pencil genre from outside the workspace, with every method that its traits offer.
//!
//! Mines: shade cells without a clue, so that each clue counts the shaded cells round it.

use std::fmt;

use quadrille::checks::{self, Tally, rule};
use quadrille::engine::propose::{Brief, ClueSymmetry, Dice, Draft, Propose, Setting};
use quadrille::engine::{Citation, Model, Solvable};
use quadrille::generator::{Request, generate};
use quadrille::grid::Symmetry;
use quadrille::prelude::*;
use quadrille::scene::{Item, Symbol};
use quadrille::tutor::explain;
use quadrille::{
    AnswerKind, AnyGenre, AnyPencil, ClueFormat, ClueId, GenreInfo, PuzzleFile, Reader, Scene,
    Token, Violations, verify,
};

use crate::Checked;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Clue {
    Count(u32),
    Safe,
}

impl Token for Clue {
    fn from_token(token: &str) -> Option<Clue> {
        if token == "s" { Some(Clue::Safe) } else { u32::from_token(token).map(Clue::Count) }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Clue::Count(mines) => mines.fmt(f),
            Clue::Safe => f.write_str("s"),
        }
    }
}

const CLUES: ClueFormat<Clue> =
    ClueFormat::new("`.`, `s` or 0 to 8", |clue| matches!(clue, Clue::Safe | Clue::Count(0..=8)));

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Mines {
    clues: Grid<Option<Clue>>,
    /// Whether mines may not be side by side.
    apart: bool,
}

impl Mines {
    fn new(clues: Grid<Option<Clue>>, apart: bool) -> Result<Mines, InvalidPuzzle> {
        if clues.size().area() == 1 {
            return Err(InvalidPuzzle::new("grid", "one cell is too few").at(Cell::new(0, 0)));
        }
        Ok(Mines { clues: CLUES.validate(clues)?, apart })
    }

    fn counts(&self) -> impl Iterator<Item = (Cell, u32)> {
        self.clues.filled().filter_map(|(cell, clue)| match clue {
            Clue::Count(mines) => Some((cell, mines)),
            Clue::Safe => None,
        })
    }
}

fn around(size: Size, cell: Cell) -> impl Iterator<Item = Cell> {
    size.ring(cell).into_iter().flatten()
}

impl Genre for Mines {
    const INFO: GenreInfo = GenreInfo::new("own-mines", "Own Mines", "Clues count mines.")
        .with_aliases(&["sweeper"])
        .with_rules(&[rule::GIVEN, rule::COUNT, rule::ADJACENT]);

    fn read(reader: &mut Reader<'_>) -> Option<Mines> {
        let (clues, apart) = (reader.grid(&CLUES), reader.flag("apart"));
        reader.accept(Mines::new(clues?, apart))
    }

    fn write(&self, document: &mut Document) {
        document.set("apart", self.apart);
        document.set_grid("grid", &self.clues);
    }
}

impl Pencil for Mines {
    fn size(&self) -> Size {
        self.clues.size()
    }

    fn answer_kind(&self) -> AnswerKind {
        AnswerKind::Shading
    }

    fn given(&self, cell: Cell) -> Option<Mark> {
        self.clues[cell].map(|_| Mark::Empty)
    }

    fn find_violations(&self, board: &Board, found: &mut Violations) {
        for (cell, mines) in self.counts() {
            let tally = Tally::of(board, around(self.size(), cell), Mark::Shaded);
            if let Some(has) = tally.miss(mines) {
                assert!(!(tally.least()..=tally.most()).contains(&(mines as usize)));
                found.add(rule::COUNT, [cell], format!("The {mines} at {cell} {has}."));
            }
        }
        if self.apart {
            checks::apart(board, found);
        }
    }

    fn draw_clues(&self, _: &Board, scene: &mut Scene) {
        let symbol =
            |(cell, clue): (Cell, Clue)| Item::Symbol(cell, Symbol::Text(clue.to_string()));
        scene.extend(self.clues.filled().map(symbol));
    }

    fn clue_ids(&self) -> Vec<ClueId> {
        ClueId::all_in(&self.clues, |&clue| clue != Clue::Safe)
    }

    fn drop_clue(&mut self, clue: ClueId) {
        clue.replace_in(&mut self.clues, Some(Clue::Safe));
    }

    fn transformed(&self, symmetry: Symmetry) -> Option<Mines> {
        Mines::new(symmetry.grid(&self.clues), self.apart).ok()
    }
}

impl Solvable for Mines {
    fn model(&self, model: &mut Model<'_>) {
        let shaded = model.cells();
        for (cell, mines) in self.counts() {
            model.cite(|| {
                Citation::clue(rule::COUNT, [cell], format!("{cell} counts the mines round it"))
                    .about(format!("the {mines} at {cell}"))
                    .needs_exactly(mines, "mine", "round it")
                    .if_marking(Mark::Empty, format!("{cell} has its mines"))
                    .if_broken(format!("{cell} miscounts"))
            });
            model.exactly(mines as usize, around(self.size(), cell).map(|other| shaded[other]));
        }
        if self.apart {
            model.apart(&shaded);
        }
    }
}

impl Propose for Mines {
    const USUAL_SIDE: usize = 5;
    const SYMMETRY: Option<ClueSymmetry> = Some(ClueSymmetry::None);
    const SETTING: Option<Setting> = Some(Setting::new("percent", |_| 20));

    fn objection(brief: &Brief) -> Option<String> {
        (brief.setting() > 50).then(|| "too many mines".to_owned())
    }

    fn propose(brief: &Brief, dice: &mut Dice, _: &Limits<'_>) -> Option<Draft<Mines>> {
        let chance = brief.setting() as usize + brief.by_level([0, 1, 2, 3]);
        let mut mines = Grid::from_fn(brief.size(), |_| dice.percent(chance));
        mines[dice.cell(brief.size())] = true;
        draft(&mines)
    }

    fn vary(old: &Draft<Mines>, at: Cell, brief: &Brief, dice: &mut Dice) -> Option<Draft<Mines>> {
        let changed = dice.cell_near(brief.size(), at, 1);
        draft(&Grid::from_fn(brief.size(), |cell| old.fills(cell) != (cell == changed)))
    }

    fn spare_clues(draft: &Draft<Mines>, brief: &Brief, dice: &mut Dice) -> Vec<Vec<ClueId>> {
        dice.shuffled(brief.symmetric_groups(draft.puzzle().clue_ids()))
    }

    fn remove_clue(&mut self, clue: ClueId) {
        clue.replace_in(&mut self.clues, None);
    }
}

/// These mines, with a clue in every other cell.
fn draft(mines: &Grid<bool>) -> Option<Draft<Mines>> {
    let size = mines.size();
    let clue = |cell| Clue::Count(around(size, cell).filter(|&other| mines[other]).count() as u32);
    let clues = Grid::from_fn(size, |cell| (!mines[cell]).then(|| clue(cell)));
    Draft::marked(Mines::new(clues, false).ok()?, size.cells().filter(|&cell| mines[cell]))
}

const MINES: AnyGenre = AnyGenre::pencil::<Mines>().with_reading("apart").with_proposals::<Mines>();

pub(crate) fn run() -> Checked {
    let limits = Limits::none();
    let puzzle = Mines::parse("genre = 'sweeper'\ngrid = ['. 2 .', 's s s']")?;
    assert!(Mines::parse("grid = '9 .'").is_err() && Mines::parse("grid = '.'").is_err());
    assert_eq!(puzzle.check(&puzzle.start().completed()).violations()[0].rule(), "count");
    assert!(explain(&puzzle, &limits)?.solution().is_some_and(|it| puzzle.check(it).is_solved()));

    let file = PuzzleFile::from_document_as(puzzle.to_document(), MINES)?;
    let any = file.puzzle().as_pencil().ok_or("not a pencil puzzle")?;
    assert_eq!(any, &AnyPencil::new(puzzle));
    assert!(verify(any, None, &limits).judgement().passes());

    let request = Request::new(MINES.usual_size().ok_or("no size")?, 3).with_setting("percent", 25);
    let generated = generate::<Mines>(&request, &limits)?;
    assert_eq!(generated.puzzle().size(), Size::new(5, 5)?);
    let draft = Draft::new(generated.puzzle().clone(), generated.solution().clone());
    assert!(draft.rivals(1, None, &limits)?.is_empty());
    assert_eq!(MINES.generate(&request, &limits)?.solution(), draft.answer());
    assert!(MINES.generate(&request.with_setting("percent", 60), &limits).is_err());

    let mut dice = Dice::new(1);
    assert_eq!((dice.below(1), dice.between(4, 4), dice.weighted(&[0, 1])), (0, 4, 1));
    assert_eq!(dice.pick(7..8), Some(7));
    Ok(())
}
