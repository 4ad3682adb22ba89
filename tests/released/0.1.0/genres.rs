//! Each pencil genre, built from typed clues and compared with its file.

use quadrille::engine::propose::Propose;
use quadrille::prelude::*;
use quadrille::{
    AnswerKind, AnyPencil, Controls, Object, PencilGenre, PuzzleFile, akari, consecutive_loop,
    double_back, fillomino, fortress, galaxies, heyawacky, horse_snake, kakuro, lits, masyu,
    nurikabe, shikaku, slitherlink, snail, star_battle, tapa, yajilin,
};

use crate::Checked;

pub(crate) fn run() -> Checked {
    shading()?;
    objects_and_chains()?;
    loops()?;
    partitions()?;
    digits()
}

/// A square grid with clues at these rows and columns.
fn square<T: Clone>(side: usize, clues: &[(usize, usize, T)]) -> Grid<Option<T>> {
    let mut grid = Grid::new(Size::new(side, side).unwrap(), None);
    for (row, col, clue) in clues {
        grid[Cell::new(*row, *col)] = Some(clue.clone());
    }
    grid
}

/// Regions from rows of letters.
fn regions(rows: &str) -> Regions {
    let labels = Grid::from_rows(rows.split(' ').map(|row| row.chars().map(Some)));
    Regions::from_labels(&labels.unwrap())
}

/// Checks that `keys` is the file of `puzzle`, and that it has this many solutions.
fn agrees<P>(puzzle: P, id: &str, keys: &str, kind: AnswerKind, solutions: u64) -> Checked
where
    P: PencilGenre + Propose + Controls + Draw,
{
    assert_eq!(P::INFO.id(), id);
    assert_eq!(P::parse(keys)?, puzzle);
    assert_eq!(P::from_document(&puzzle.to_document())?, puzzle);
    assert_eq!(puzzle.answer_kind(), kind, "{id}");

    let file = PuzzleFile::parse(&format!("genre = '{id}'\n{keys}"))?;
    let any = file.puzzle().as_pencil().ok_or("not a pencil puzzle")?;
    assert_eq!(any.downcast_ref::<P>(), Some(&puzzle));
    assert_eq!(any, &AnyPencil::new(puzzle));
    let outcome = count(any, 1000, &Limits::none());
    assert_eq!(outcome.count(), solutions, "{id}");
    assert!(any.check(outcome.solution().ok_or("no solution")?).is_solved(), "{id}");
    Ok(())
}

fn shading() -> Checked {
    let kind = AnswerKind::Shading;

    let clues = square(2, &[(0, 0, Amount::Exactly(1))]);
    let puzzle = nurikabe::Nurikabe::new(clues.clone())?;
    assert_eq!(puzzle.clues(), &clues);
    agrees(puzzle, "nurikabe", "grid = ['1 .', '. .']", kind, 1)?;

    let clue = tapa::Clue::new(&[Amount::Exactly(7)]).ok_or("no such clue")?;
    assert_eq!(clue.lengths(), [Amount::Exactly(7)]);
    let clues = square(3, &[(1, 1, clue)]);
    let puzzle = tapa::Tapa::new(clues.clone())?;
    assert_eq!((puzzle.clues(), puzzle.allow_zero()), (&clues, false));
    let keys = "allow_zero = true\ngrid = ['. . .', '. 7 .', '. . .']";
    agrees(puzzle.with_allow_zero(true), "tapa", keys, kind, 8)?;

    let rooms = Rooms::from(regions("aaa aaa"));
    let puzzle = lits::Lits::new(rooms.clone());
    assert_eq!(puzzle.rooms(), &rooms);
    agrees(puzzle, "lits", "regions = ['1 1 1', '1 1 1']", kind, 8)?;

    let (rooms, clues) = (Rooms::new(regions("aa aa"), [])?, square(2, &[(0, 0, 1)]));
    let puzzle = heyawacky::Heyawacky::new(rooms.clone(), clues.clone())?;
    assert_eq!((puzzle.rooms(), puzzle.clues(), puzzle.reentry()), (&rooms, &clues, false));
    let keys = "reentry = true\nregions = ['1 1', '1 1']\ngrid = ['1 .', '. .']";
    agrees(puzzle.with_reentry(true), "heyawacky", keys, kind, 4)
}

fn objects_and_chains() -> Checked {
    let clues = square(2, &[(0, 0, akari::Clue::Count(2)), (1, 1, akari::Clue::Wall)]);
    let puzzle = akari::Akari::new(clues.clone())?;
    assert_eq!(puzzle.clues(), &clues);
    agrees(puzzle, "akari", "grid = ['2 .', '. #']", AnswerKind::Objects(Object::Bulb), 1)?;

    let rows = regions("aaaa bbbb cccc dddd");
    let puzzle = star_battle::StarBattle::new(rows.clone(), 1)?;
    assert_eq!((puzzle.regions(), puzzle.stars()), (&rows, 1));
    let keys = "stars = 1\nregions = ['1 1 1 1', '2 2 2 2', '3 3 3 3', '4 4 4 4']";
    agrees(puzzle, "star-battle", keys, AnswerKind::Objects(Object::Star), 2)?;

    use horse_snake::Clue::{Count, End};
    let clues = square(
        5,
        &[(0, 0, End), (1, 1, Count(3)), (2, 1, Count(4)), (4, 3, End), (4, 4, Count(2))],
    );
    let puzzle = horse_snake::HorseSnake::new(clues.clone())?;
    assert_eq!(puzzle.clues(), &clues);
    let keys = "grid = ['o . . . .', '. 3 . . .', '. 4 . . .', '. . . . .', '. . . o 2']";
    agrees(puzzle, "horse-snake", keys, AnswerKind::Shading, 1)?;

    let guards = [(0, 1), (0, 4), (1, 2), (2, 2), (2, 3), (2, 4), (3, 0), (3, 1), (4, 3), (4, 4)];
    let clues = square(5, &guards.map(|(row, col)| (row, col, fortress::Clue::Guard)));
    let puzzle = fortress::Fortress::new(clues.clone());
    assert_eq!(puzzle.clues(), &clues);
    let keys = "grid = ['. o . . o', '. . o . .', '. . o o o', 'o o . . .', '. . . o o']";
    agrees(puzzle, "fortress", keys, AnswerKind::Shading, 1)
}

fn loops() -> Checked {
    let clues = square(2, &[(0, 0, Amount::Exactly(4)), (1, 1, Amount::Unknown)]);
    let puzzle = slitherlink::Slitherlink::new(clues.clone())?;
    assert_eq!(puzzle.clues(), &clues);
    agrees(puzzle, "slitherlink", "grid = ['4 .', '. ?']", AnswerKind::LatticeLoop, 1)?;

    let clues = square(3, &[(0, 0, masyu::Clue::Black), (2, 1, masyu::Clue::White)]);
    let puzzle = masyu::Masyu::new(clues.clone());
    assert_eq!(puzzle.clues(), &clues);
    agrees(puzzle, "masyu", "grid = ['b . .', '. . .', '. w .']", AnswerKind::CellLoop, 1)?;

    let clues = square(3, &[(1, 1, yajilin::Clue::Arrow(Amount::Exactly(0), Dir::Up))]);
    let puzzle = yajilin::Yajilin::new(clues.clone())?;
    assert_eq!(puzzle.clues(), &clues);
    assert!(yajilin::Yajilin::new(square(3, &[(1, 1, yajilin::Clue::Blank)]))? != puzzle);
    agrees(puzzle, "yajilin", "grid = ['. . .', '. 0^ .', '. . .']", AnswerKind::ShadedLoop, 1)?;

    let rooms = Rooms::from(regions("abbccc aaccdd aaeffd geeeff geffff ffffff"));
    let puzzle = double_back::DoubleBack::new(rooms.clone());
    assert_eq!(puzzle.rooms(), &rooms);
    let keys = "regions = [
        '1 2 2 3 3 3', '1 1 3 3 4 4', '1 1 5 6 6 4', '7 5 5 5 6 6', '7 5 6 6 6 6', '6 6 6 6 6 6',
    ]";
    agrees(puzzle, "double-back", keys, AnswerKind::CellLoop, 1)
}

fn partitions() -> Checked {
    let kind = AnswerKind::Partition;

    let clues = square(2, &[(0, 0, Amount::Exactly(2)), (1, 1, Amount::Unknown)]);
    let puzzle = shikaku::Shikaku::new(clues.clone())?;
    assert_eq!(puzzle.clues(), &clues);
    agrees(puzzle, "shikaku", "grid = ['2 .', '. ?']", kind, 2)?;

    use galaxies::Clue::{LowerEdge, LowerRightCorner, Middle, RightEdge};
    let clues = square(
        3,
        &[(0, 0, LowerRightCorner), (0, 2, LowerEdge), (2, 0, RightEdge), (2, 2, Middle)],
    );
    let puzzle = galaxies::Galaxies::new(clues.clone())?;
    assert_eq!(puzzle.clues(), &clues);
    assert!(puzzle.centres().any(|centre| centre == (Cell::new(0, 0), Point::new(2, 2))));
    agrees(puzzle, "galaxies", "grid = ['+ . v', '. . .', '> . o']", kind, 1)?;

    let clues = square(2, &[(0, 0, 3), (1, 1, 1)]);
    let puzzle = fillomino::Fillomino::new(clues.clone())?;
    assert_eq!(puzzle.clues(), &clues);
    let kind = puzzle.answer_kind();
    assert!(matches!(kind, AnswerKind::Numbers(_)));
    agrees(puzzle, "fillomino", "grid = ['3 .', '. 1']", kind, 1)
}

fn digits() -> Checked {
    let block = |down, across| Some(kakuro::Clue::Block { down, across });
    let clues = Grid::from_rows([
        [block(None, None), block(Some(4), None), block(Some(3), None)],
        [block(None, Some(3)), Some(kakuro::Clue::Given(1)), None],
        [block(None, Some(4)), None, None],
    ])?;
    let keys = r"grid = ['# 4\ 3\', '\3 1 .', '\4 . .']";
    let puzzle: kakuro::CrossSums<false> = kakuro::Kakuro::new(clues.clone())?;
    assert_eq!(puzzle.clues(), &clues);
    agrees(puzzle, "kakuro", keys, AnswerKind::Numbers(9), 1)?;
    let puzzle: kakuro::CrossSums<true> = kakuro::GappedKakuro::new(clues.clone())?;
    assert_eq!(puzzle.clues(), &clues);
    agrees(puzzle, "gapped-kakuro", keys, AnswerKind::Numbers(9), 1)?;

    use snail::Clue::{Crossed, Given};
    let clues = square(
        5,
        &[(0, 0, Given(1)), (0, 2, Crossed), (1, 2, Given(1)), (3, 1, Given(3)), (4, 4, Given(2))],
    );
    let puzzle = snail::Snail::new(clues.clone(), 3)?;
    assert_eq!((puzzle.clues(), puzzle.digits(), puzzle.path().len()), (&clues, 3, 25));
    assert_eq!(puzzle.clone().with_path(puzzle.path().to_vec())?, puzzle);
    let keys =
        "digits = 3\ngrid = ['1 . x . .', '. . 1 . .', '. . . . .', '. 3 . . .', '. . . . 2']";
    agrees(puzzle, "snail", keys, AnswerKind::Numbers(3), 1)?;

    let clues = square(6, &[(0, 4, 1), (1, 3, 4), (2, 0, 2), (5, 2, 6)]);
    let line = Edge::of(Cell::new(0, 0), Dir::Right);
    assert!(consecutive_loop::ConsecutiveLoop::new(clues.clone(), [line])?.lines().eq([line]));
    let puzzle = consecutive_loop::ConsecutiveLoop::new(clues.clone(), [])?;
    assert_eq!(puzzle.clues(), &clues);
    let keys = "grid = [
        '. . . . 1 .', '. . . 4 . .', '2 . . . . .', '. . . . . .', '. . . . . .', '. . 6 . . .',
    ]";
    agrees(puzzle, "consecutive-loop", keys, AnswerKind::Numbers(6), 1)
}
