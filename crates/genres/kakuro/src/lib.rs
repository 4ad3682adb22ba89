#![doc = include_str!("../README.md")]

mod candidates;
mod check;
mod clue;
mod crossing;
mod fitting;
mod flaw;
mod model;
mod narrow;
mod open_run;
mod player_rules;
mod propose;
mod runs;
mod sums;
mod teach;
mod techniques;

use quadrille_core::checks::rule;
use quadrille_core::editing::{Editable, Editing, Number, Tool};
use quadrille_core::scene::{Fill, Item, Symbol};
use quadrille_core::{
    Amount, AnswerKind, Board, ClueFormat, ClueId, Document, Flaw, Genre, GenreInfo, InvalidPuzzle,
    MAX_CLUE, Mark, Pencil, Reader, Scene, Token, Violations,
};
pub use quadrille_engine::prelude;
use quadrille_grid::{Cell, Dir, Grid, Size, Symmetry};

pub use clue::Clue;
use runs::Run;

const CLUES: ClueFormat<Clue> = ClueFormat::new(
    r"`.`, a digit from 1 to 9, `#`, or sums such as `14\7`, `\7` or `14\`",
    |clue| match *clue {
        Clue::Given(digit) => (1..=9).contains(&digit),
        Clue::Block { down, across } => down.max(across) <= Some(MAX_CLUE),
    },
);

const SUM: &str = "sum";
const REPEAT: &str = "repeat";

/// A Kakuro puzzle.
pub type Kakuro = CrossSums<false>;

#[doc = include_str!("../GAPPED.md")]
pub type GappedKakuro = CrossSums<true>;

/// A [`Kakuro`], or a [`GappedKakuro`] if white cells may stay empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CrossSums<const GAPS: bool> {
    clues: Grid<Option<Clue>>,
}

impl<const GAPS: bool> CrossSums<GAPS> {
    /// The puzzle with these blocks and givens. The other cells are white.
    ///
    /// # Errors
    /// If a given is not a digit from 1 to 9, or a sum is past the limit of 65,536.
    pub fn new(clues: Grid<Option<Clue>>) -> Result<Self, InvalidPuzzle> {
        Ok(CrossSums { clues: CLUES.validate(clues)? })
    }

    /// The blocks and givens.
    pub fn clues(&self) -> &Grid<Option<Clue>> {
        &self.clues
    }

    #[inline]
    fn is_white(&self, cell: Cell) -> bool {
        !matches!(self.clues[cell], Some(Clue::Block { .. }))
    }

    /// The sum that `block` gives for the run in direction `dir`. Without gaps, 0 is no sum.
    fn sum(&self, block: Cell, dir: Dir) -> Option<u32> {
        let Some(Clue::Block { down, across }) = self.clues[block] else { return None };
        if dir == Dir::Down { down } else { across }.filter(|&sum| GAPS || sum > 0)
    }
}

impl<const GAPS: bool> Genre for CrossSums<GAPS> {
    const INFO: GenreInfo = if GAPS {
        GenreInfo::new("gapped-kakuro", "Gapped Kakuro", include_str!("../GAPPED.md"))
            .with_player_rules(player_rules::GAPPED_RULES)
            .with_rules(&[rule::GIVEN, rule::RANGE, SUM, REPEAT, rule::ADJACENT])
    } else {
        GenreInfo::new("kakuro", "Kakuro", include_str!("../README.md"))
            .with_player_rules(player_rules::RULES)
            .with_rules(&[rule::GIVEN, rule::RANGE, SUM, REPEAT, rule::EMPTY_CELL])
    };

    fn read(reader: &mut Reader<'_>) -> Option<Self> {
        const MOST_WARNINGS: usize = 20;
        let puzzle = CrossSums { clues: reader.grid(&CLUES)? };
        let sums = puzzle
            .size()
            .cells()
            .flat_map(|cell| [(cell, Dir::Right), (cell, Dir::Down)])
            .filter(|&(cell, dir)| puzzle.sum(cell, dir).is_some());
        let idle = sums.filter(|&(cell, dir)| {
            !puzzle.size().step(cell, dir).is_some_and(|next| puzzle.is_white(next))
        });
        for (cell, dir) in idle.take(MOST_WARNINGS) {
            let message = format!(
                "the sum at {} has no run after it and is ignored",
                ClueId::facing(cell, dir)
            );
            reader.warn(InvalidPuzzle::new("grid", message).at(cell));
        }
        Some(puzzle)
    }

    fn write(&self, document: &mut Document) {
        document.set_grid("grid", &self.clues);
    }
}

impl<const GAPS: bool> Editable for CrossSums<GAPS> {
    const EDITING: Editing = Editing {
        header: Some("#"),
        image: |token, _| {
            Clue::from_token(token).map_or(token.to_owned(), |clue| clue.without_sums().to_string())
        },
        ..Editing::of_clues(
            |token| CLUES.spelling(token),
            &[
                Tool::Symbol("Block", 'b', "#"),
                Tool::Number(Number {
                    write: |old, sum| {
                        format!("{}\\{sum}", old.split_once('\\').map_or("", |it| it.0))
                    },
                    side: Some(Dir::Right),
                    ..Number::new("Across", 'a', !GAPS as u32..=45)
                }),
                Tool::Number(Number {
                    write: |old, sum| {
                        format!("{sum}\\{}", old.split_once('\\').map_or("", |it| it.1))
                    },
                    side: Some(Dir::Down),
                    ..Number::new("Down", 'd', !GAPS as u32..=45)
                }),
                Tool::Number(Number::new("Digit", 'g', 1..=9)),
            ],
        )
    };
}

impl<const GAPS: bool> Pencil for CrossSums<GAPS> {
    fn size(&self) -> Size {
        self.clues.size()
    }

    fn answer_kind(&self) -> AnswerKind {
        AnswerKind::Numbers(9)
    }

    fn given(&self, cell: Cell) -> Option<Mark> {
        self.clues[cell].map(|clue| {
            if let Clue::Given(digit) = clue { Mark::Number(digit) } else { Mark::Empty }
        })
    }

    fn find_violations(&self, board: &Board, found: &mut Violations) {
        check::rules(self, board, found);
    }

    fn flaw(&self) -> Option<Flaw> {
        flaw::find(self)
    }

    fn draw_clues(&self, _board: &Board, scene: &mut Scene) {
        for (cell, clue) in self.clues.filled() {
            match (clue, self.sum(cell, Dir::Down), self.sum(cell, Dir::Right)) {
                (Clue::Given(digit), ..) => {
                    scene.add(Item::Symbol(cell, Symbol::Clue(Amount::Exactly(digit))))
                }
                (_, None, None) => scene.add(Item::Fill(cell, Fill::Block)),
                (_, down, across) => scene.extend([
                    Item::Fill(cell, Fill::Block),
                    Item::Symbol(cell, Symbol::Sums { down, across }),
                ]),
            }
        }
    }

    fn clue_ids(&self) -> Vec<ClueId> {
        let sums = self.runs().filter_map(|run| Some(ClueId::facing(run.sum?.0, run.dir)));
        sums.chain(ClueId::all_in(&self.clues, |clue| matches!(clue, Clue::Given(_)))).collect()
    }

    fn drop_clue(&mut self, clue: ClueId) {
        let prelude::Place::Cell(cell) = clue.place() else { return };
        let weaker = match (self.clues.get(cell).copied().flatten(), clue.dir()) {
            (Some(Clue::Block { across, .. }), Some(Dir::Down)) => {
                Some(Clue::Block { down: None, across })
            }
            (Some(Clue::Block { down, .. }), Some(Dir::Right)) => {
                Some(Clue::Block { down, across: None })
            }
            (Some(Clue::Given(_)), None) => None,
            (unchanged, _) => unchanged,
        };
        clue.replace_in(&mut self.clues, weaker);
    }

    fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        // Sums stand before their runs, so each moves to the block that is now there.
        let (before, after) = (self.size(), symmetry.size(self.size()));
        let mut clues = symmetry.grid(&self.clues.map(|clue| clue.map(Clue::without_sums)));
        for run in self.runs() {
            let Some((_, sum)) = run.sum else { continue };
            let first = run.cells().map(|cell| symmetry.cell(before, cell)).min()?;
            let is_down = matches!(symmetry.dir(run.dir), Dir::Up | Dir::Down);
            if let Some(Clue::Block { down, across }) =
                &mut clues[after.step(first, if is_down { Dir::Up } else { Dir::Left })?]
            {
                *if is_down { down } else { across } = Some(sum);
            }
        }
        Some(CrossSums { clues })
    }

    fn agrees_with(&self, document: &Document) -> bool {
        document.could_describe(self)
    }
}
