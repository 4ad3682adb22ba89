//! The grid, boards, games and controls.

use quadrille::checks::rule;
use quadrille::controls::{Button, Key, place_at};
use quadrille::grid::{Corner, SizeError, Symmetry};
use quadrille::nurikabe::Nurikabe;
use quadrille::prelude::*;
use quadrille::{AnswerKind, Controls, ParseMoveError};

use crate::{Checked, POND};

pub(crate) fn run() -> Checked {
    geometry()?;
    boards()?;
    games()?;
    controls()
}

fn geometry() -> Checked {
    let (size, cell) = (Size::new(2, 3)?, Cell::new(0, 1));
    assert_eq!((size.rows(), size.cols(), size.area(), size.index(cell)), (2, 3, 6, 1));
    assert!(matches!(Size::new(0, 1), Err(SizeError::Empty)));
    assert!(matches!(Size::new(Size::MAX_SIDE + 1, 1), Err(SizeError::TooLarge { cols: 1, .. })));
    assert_eq!((cell.row(), cell.col(), cell.to_string()), (0, 1, "r1c2".to_owned()));
    assert_eq!(size.step(cell, Dir::Up.opposite()), size.offset(cell, Dir::Down.delta()));
    assert_eq!([size.neighbours(cell).count(), size.ray(cell, Dir::Left).count()], [3, 1]);
    assert_eq!([size.edges().count(), size.frame().count(), size.corners().count()], [17, 10, 12]);
    assert_eq!([size.row(0).count(), size.col(0).count(), size.squares().count()], [3, 2, 2]);

    let edge = Edge::between(cell, Cell::new(0, 2)).ok_or("not neighbours")?;
    assert!(edge.is_vertical() && size.contains(edge) && cell.edges().contains(&edge));
    assert_eq!(edge.corners(), [Corner::new(0, 2), Corner::new(1, 2)]);
    assert_eq!(size.sides(edge), [Some(cell), Some(Cell::new(0, 2))]);
    assert_eq!("r1c2-r1c3".parse::<Place>()?, Place::from(edge));

    let grid = Grid::from_fn(size, Cell::col);
    assert_eq!((grid.values(), grid.get(Cell::new(2, 0))), (&[0, 1, 2, 0, 1, 2][..], None));
    let regions = Regions::from_labels(&grid.map(|&col| (col > 0).then_some(col)));
    assert_eq!((regions.count(), regions.holes().count()), (2, 2));
    assert_eq!(regions.cells(regions.id(cell).ok_or("a hole")?), regions.around(cell));
    for symmetry in Symmetry::all() {
        assert_eq!(symmetry.grid(&grid)[symmetry.cell(size, cell)], grid[cell]);
    }

    let rooms = Rooms::new(Regions::components(size, |_| true), [edge])?;
    assert!(rooms.walls().eq([edge]) && rooms.separates(cell, Cell::new(0, 2)));
    Ok(())
}

fn boards() -> Checked {
    let (first, second) = (Cell::new(0, 0), Cell::new(0, 1));
    let empty = Board::new(Size::new(1, 2)?, AnswerKind::Numbers(3));
    let mut board = empty.clone();
    board.apply(Move::set(first, Mark::Number(2)))?;
    assert!(board.differences(&empty).eq([Place::Cell(first)]));
    board.apply(Move::Exclude(second, 3))?;
    assert_eq!((board.number(first), board.get(second)), (Some(2), Mark::Undecided));
    assert!(board.excluded(second).eq([3]) && !board.allows(first, Mark::Shaded));
    assert_eq!((board.places().count(), board.moves().count()), (2, 2));
    assert!(!board.is_complete() && board.completed().is_complete());

    assert_eq!("r1c2 not 3".parse::<Move>()?.place(), Place::Cell(second));
    assert!(matches!("here #".parse::<Move>(), Err(ParseMoveError::Place(_))));
    let kind = AnswerKind::CellLoop;
    assert!(kind.marks_edges() && kind.crosses_edges() && AnswerKind::Shading.marks_cells());
    assert_eq!(kind.mark_for(Edge::of(first, Dir::Right)), Some(Mark::Line));
    Ok(())
}

fn games() -> Checked {
    let puzzle = Nurikabe::parse(POND)?;
    let mut game = Game::new(puzzle.clone());
    game.play_together(["r3c2 #".parse()?, "r3c3 #".parse()?, "r4c2 #".parse()?])?;
    game.play("r4c3 #".parse()?)?;
    let report = game.check();
    assert_eq!(report.status(), Status::Wrong);
    let square = report.violations().iter().find(|it| it.rule() == "2x2").ok_or("no square")?;
    assert_eq!((square.rule(), square.places().len()), (rule::SQUARE, 4));
    assert!(!square.message().is_empty());

    assert!(game.undo());
    assert_eq!((game.check().status(), game.moves().count()), (Status::Unfinished, 3));
    assert!(!game.check().remaining().is_empty());
    assert!(game.play("r2c1 #".parse()?).is_err());

    let mut document = puzzle.to_document();
    game.save(&mut document);
    let saved = Document::parse(&document.to_toml())?;
    let mut resumed = Game::resume(Nurikabe::from_document(&saved)?, &saved)?;
    assert_eq!(resumed.state(), game.state());
    assert!(resumed.redo() && !resumed.redo());
    assert_eq!(resumed.check(), report);

    let saved = Document::parse(
        "genre = 'nurikabe'\ngrid = '2 . .'\n\
         [game]\nformat = 1\nmoves = ['r1c2 x; r1c3 #']\nundone = []",
    )?;
    assert!(Game::resume(Nurikabe::from_document(&saved)?, &saved)?.check().is_solved());
    Ok(())
}

fn controls() -> Checked {
    let puzzle = Nurikabe::parse("grid = '2 . .'")?;
    let (board, mut cursor) = (puzzle.start(), Place::Cell(Cell::new(0, 2)));
    assert!(puzzle.takes_cursor(cursor) && !puzzle.bindings().is_empty());
    assert_eq!(place_at(cursor.centre()), Some(cursor));

    let shade = Move::Set(cursor, Mark::Shaded);
    assert_eq!(puzzle.press(&board, &mut cursor, Key::Select)?, shade);
    assert_eq!(puzzle.drag(&board, &[cursor.centre()], Button::Primary)?, [shade]);
    let cross = Move::Set(cursor, Mark::Empty);
    assert_eq!(puzzle.drag(&board, &[cursor.centre()], Button::Secondary)?, [cross]);
    assert_eq!(puzzle.press(&board, &mut cursor, Key::Erase)?, Move::Set(cursor, Mark::Undecided));

    let puzzle = quadrille::masyu::Masyu::parse("grid = ['. .', '. .']")?;
    let mut cursor = Place::Cell(Cell::new(0, 0));
    let line = puzzle.press(&puzzle.start(), &mut cursor, Key::Push(Dir::Right))?;
    assert_eq!(line, Move::set(Edge::of(Cell::new(0, 0), Dir::Right), Mark::Line));
    assert_eq!(cursor, Place::Cell(Cell::new(0, 1)));

    let puzzle = quadrille::fillomino::Fillomino::parse("grid = '3 . .'")?;
    let mut press = |key| puzzle.press(&puzzle.start(), &mut cursor, key);
    assert_eq!(press(Key::Number(3))?, Move::set(Cell::new(0, 1), Mark::Number(3)));
    assert_eq!(press(Key::Exclude(2))?, Move::Exclude(Cell::new(0, 1), 2));
    Ok(())
}
