//! A puzzle that is not a pencil puzzle. A wider blanket impl of its traits would clash with it.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use quadrille::controls::{Button, Key};
use quadrille::grid::{Cell, Place, Point, Size};
use quadrille::scene::{Item, Symbol};
use quadrille::{
    Controls, Document, Draw, Game, Genre, GenreInfo, IllegalMove, Notation, Puzzle, Reader,
    Report, Scene, Status, Violations,
};

use crate::Checked;

/// Add numbers until they make the target.
#[derive(Clone, Debug)]
struct Target(u32);

#[derive(Clone, Debug, PartialEq)]
struct Add(u32);

impl fmt::Display for Add {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Add {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Add, ParseIntError> {
        text.parse().map(Add)
    }
}

impl Notation for Add {}

impl Puzzle for Target {
    type State = u32;
    type Move = Add;

    fn start(&self) -> u32 {
        0
    }

    fn play(&self, sum: &mut u32, Add(number): Add) -> Result<(), IllegalMove> {
        *sum = sum.checked_add(number).ok_or_else(|| IllegalMove::new("too much"))?;
        Ok(())
    }

    fn check(&self, sum: &u32) -> Report {
        let mut found = Violations::default();
        found.add("sum", [Cell::new(0, 0)], "The sum is not the target.");
        match sum.cmp(&self.0) {
            std::cmp::Ordering::Less => Report::unfinished(found),
            std::cmp::Ordering::Equal => Report::solved(),
            std::cmp::Ordering::Greater => Report::wrong(found),
        }
    }
}

impl Draw for Target {
    fn draw(&self, sum: &u32) -> Scene {
        let mut scene = Scene::new(Size::new(1, 1).unwrap());
        scene.add(Item::Symbol(Cell::new(0, 0), Symbol::Entry(*sum)));
        scene
    }
}

impl Controls for Target {
    fn takes_cursor(&self, _: Place) -> bool {
        true
    }

    fn press(&self, _: &u32, _: &mut Place, key: Key) -> Result<Add, IllegalMove> {
        match key {
            Key::Number(number) => Ok(Add(number)),
            Key::Letter('x') => Ok(Add(10)),
            _ => Err(IllegalMove::new("type a number")),
        }
    }

    fn drag(&self, _: &u32, path: &[Point], _: Button) -> Result<Vec<Add>, IllegalMove> {
        Ok(vec![Add(1); path.len()])
    }

    fn bindings(&self) -> &'static [(&'static str, &'static str)] {
        &[("0-9", "add")]
    }
}

impl Genre for Target {
    const INFO: GenreInfo = GenreInfo::new("target", "Target", "Make the target.");

    fn read(reader: &mut Reader<'_>) -> Option<Target> {
        reader.require("target").then(|| reader.number("target"))?.map(Target)
    }

    fn write(&self, document: &mut Document) {
        document.set("target", self.0);
    }
}

/// Generic, so that saving and resuming cannot come to ask more of a puzzle.
fn saved_and_resumed<P: Puzzle<Move: Notation>>(
    game: &Game<P>,
    puzzle: P,
    mut document: Document,
) -> Result<Game<P>, quadrille::ReadError> {
    game.save(&mut document);
    Game::resume(puzzle, &document)
}

pub(crate) fn run() -> Checked {
    assert!(Target::parse("").is_err());
    let mut game = Game::new(Target::parse("target = 5")?);
    game.play(game.puzzle().press(game.state(), &mut Cell::new(0, 0).into(), Key::Number(5))?)?;
    assert!(game.play(Add(u32::MAX)).is_err());
    game.play(Add(1))?;
    assert_eq!(game.check().status(), Status::Wrong);

    let document = game.puzzle().to_document();
    let mut resumed = saved_and_resumed(&game, Target::from_document(&document)?, document)?;
    assert!(resumed.undo() && resumed.check().is_solved());
    assert_eq!(resumed.puzzle().draw(resumed.state()), Target(5).draw(&5));
    Ok(())
}
