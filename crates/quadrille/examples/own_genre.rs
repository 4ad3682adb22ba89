//! A genre that Quadrille does not have. Stating its rules twice, as a check and as constraints,
//! gives it files, play, drawing, solving and hints, beside the other genres.
//!
//! Mines: shade cells without a clue, so that each clue counts the shaded cells round it.
//!
//! `cargo run -p quadrille --example own_genre`

use std::error::Error;

use quadrille::checks::{Tally, rule};
use quadrille::engine::{Citation, Limits, Model, Solvable};
use quadrille::grid::{Cell, Grid, Size};
use quadrille::jobs::{self, DrawOptions, HintOptions, Source, VerifyOptions};
use quadrille::scene::{Item, Symbol};
use quadrille::{
    Amount, AnswerKind, AnyGenre, Board, ClueFormat, Document, Genre, GenreInfo, Mark, Pencil,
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

    fn agrees_with(&self, document: &Document) -> bool {
        document.could_describe(self)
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
    let file = "genre = 'mines'\ngrid = ['. . 0 . 1', '. 3 . 3 .', '. 3 1 . .', '. 2 . 2 .']";
    let source = Source::from(file).with_extra_genres(&[AnyGenre::pencil::<Mines>()]);
    let limits = Limits::none();

    println!("A hint: {}", jobs::hint(&source, None, &HintOptions::new(), &limits)?.text());
    println!(
        "The verdict: {}.",
        jobs::verify(&source, &VerifyOptions::new(), &limits)?.judgement()
    );
    let drawn = jobs::draw(&source, &DrawOptions::new().with_solution(true), &limits)?;
    print!("{}", drawn.picture().ok_or("there is no solution")?);
    Ok(())
}
