//! Glob imports. A name that two of a group come to export for different items is ambiguous.

use crate::Checked;

pub(crate) fn run() -> Checked {
    facade_and_prelude()?;
    prelude_and_parts()?;
    one_crate()?;
    ondulo_alone()
}

fn facade_and_prelude() -> Checked {
    use quadrille::prelude::*;
    use quadrille::*;

    let puzzle = nurikabe::Nurikabe::parse("grid = '2 . .'")?;
    let limits: Limits<'_> = Limits::default();
    let outcome: Outcome = solve(&puzzle, &limits);
    assert_eq!((outcome.verdict(), count(&puzzle, 9, &limits).count()), (Verdict::Unique, 1));
    let verification: Verification = verify(&puzzle, outcome.solution(), &limits);
    assert!(verification.judgement().passes());

    let mut game: Game<_> = Game::new(puzzle);
    let (cell, size): (Cell, Size) = (Cell::new(0, 2), game.puzzle().size());
    game.play(Move::Set(Place::Cell(cell), Mark::Shaded))?;
    let (report, board): (Report, &Board) = (game.check(), game.state());
    assert_eq!(report.status(), Status::Solved);
    assert_eq!(game.puzzle().draw(board).size(), size);
    assert_eq!(Edge::of(cell, Dir::Up).centre(), Point::new(0, 5));
    Ok(())
}

fn prelude_and_parts() -> Checked {
    use quadrille::engine::*;
    use quadrille::formats::*;
    use quadrille::generator::*;
    use quadrille::grid::*;
    use quadrille::nurikabe::*;
    use quadrille::prelude::*;
    use quadrille::render::*;
    use quadrille::tutor::*;

    let input: Input = read("https://puzz.link/p?nurikabe/3/1/2h", None, None)?;
    let puzzle = Nurikabe::from_document(input.document())?;
    let found: Result<Hint, TutorError> = hint(&puzzle, &puzzle.start(), &Limits::none());
    assert!(matches!(found?, Hint::Step(_)));
    assert_eq!(conflict(&puzzle, &Limits::none())?, None);
    assert_eq!(Symmetry::IDENTITY.size(puzzle.size()), Size::new(1, 3)?);
    assert!(Svg::new().draw(&puzzle.draw(&puzzle.start())).contains("<svg"));
    let request = Request::new(Size::new(4, 4)?, 1);
    assert_ne!(request.clone().with_difficulty(Difficulty::Hard), request);
    Ok(())
}

fn one_crate() -> Checked {
    use quadrille_nurikabe::prelude::*;
    use quadrille_nurikabe::*;

    let built: Result<Nurikabe, InvalidPuzzle> =
        Nurikabe::new(Grid::from_rows([[Some(Amount::Exactly(2)), None, None]])?);
    let parsed: Result<quadrille::nurikabe::Nurikabe, ReadError> = Genre::parse("grid = '2 . .'");
    let puzzle = built?;
    assert_eq!(puzzle, parsed?);
    let document: Document = puzzle.to_document();
    assert_eq!(document.text("genre").as_deref(), Some("nurikabe"));

    let played: Result<(), IllegalMove> = puzzle.play(&mut puzzle.start(), "r9c9 #".parse()?);
    assert!(played.is_err());
    let report = puzzle.check(&puzzle.start());
    let broken: &[Violation] = report.violations();
    assert!(broken.is_empty());
    assert_eq!(Rooms::from(Regions::components(puzzle.size(), |_| true)).regions().count(), 1);
    Ok(())
}

fn ondulo_alone() -> Checked {
    use quadrille::ondulo::prelude::*;
    use quadrille::ondulo::*;

    let mut game = Game::new(Ondulo::hiding(Field::random(1)));
    let port = Port::at(Edge::of(Cell::new(0, 5), Dir::Up)).ok_or("no port")?;
    game.play(Move::Probe(port))?;
    assert_eq!(game.check().status(), Status::Unfinished);
    assert_eq!(game.puzzle().draw(game.state()).size().area(), 64);
    assert_eq!(&Ondulo::from_document(&game.puzzle().to_document())?, game.puzzle());
    Ok(())
}
