//! A genre that Quadrille does not have. Stating its rules twice, as a check and as constraints,
//! gives it files, play, drawing, solving and hints.
//!
//! Mines: shade cells without a clue, so that each clue counts the shaded cells round it.
//!
//! `cargo run -p quadrille --example own_genre`

use std::error::Error;

use quadrille::checks::{Tally, rule};
use quadrille::engine::{Citation, Limits, Model, Solvable, solve};
use quadrille::grid::{Cell, Grid, Size};
use quadrille::render::Terminal;
use quadrille::scene::{Item, Symbol};
use quadrille::tutor::{Hint, hint};
use quadrille::{
    Amount, AnswerKind, Board, ClueFormat, Document, Draw, Genre, GenreInfo, Mark, Pencil, Puzzle,
    Reader, Scene, Violations,
};

const CLUES: ClueFormat<u32> = ClueFormat::new("`.` or a number from 0 to 8", |&clue| clue <= 8);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Mines {
    clues: Grid<Option<u32>>,
}

impl Mines {
    fn around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.size().ring(cell).into_iter().flatten()
    }
}

impl Genre for Mines {
    const INFO: GenreInfo =
        GenreInfo::new("mines", "Mines", "Each clue counts the shaded cells round it.")
            .with_rules(&[rule::GIVEN, rule::COUNT]);

    fn read(reader: &mut Reader<'_>) -> Option<Mines> {
        reader.grid(&CLUES).map(|clues| Mines { clues })
    }

    fn write(&self, document: &mut Document) {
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
        for (cell, mines) in self.clues.filled() {
            if let Some(has) = Tally::of(board, self.around(cell), Mark::Shaded).miss(mines) {
                found.add(rule::COUNT, [cell], format!("The {mines} at {cell} {has}."));
            }
        }
    }

    fn draw_clues(&self, _board: &Board, scene: &mut Scene) {
        let symbol = |(cell, mines)| Item::Symbol(cell, Symbol::Clue(Amount::Exactly(mines)));
        scene.extend(self.clues.filled().map(symbol));
    }
}

impl Solvable for Mines {
    fn model(&self, model: &mut Model<'_>) {
        let shaded = model.cells();
        for (cell, mines) in self.clues.filled() {
            // A hint quotes this sentence when it rests on the constraint that follows.
            let sentence = || format!("the {mines} at {cell} counts the mines round it");
            model.cite(|| Citation::clue(rule::COUNT, [cell], sentence()));
            model.exactly(mines as usize, self.around(cell).map(|other| shaded[other]));
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let puzzle = Mines::parse("grid = ['. . 0 . 1', '. 3 . 3 .', '. 3 1 . .', '. 2 . 2 .']")?;

    if let Hint::Step(step) = hint(&puzzle, &puzzle.start(), &Limits::none())? {
        println!("A hint: {}", step.text());
    }

    let outcome = solve(&puzzle, &Limits::none());
    println!("The solver says: {}.", outcome.verdict());
    let solution = outcome.solution().ok_or("there is no solution")?;
    print!("{}", Terminal::new().draw(&puzzle.draw(solution)));
    Ok(())
}
