use quadrille_grid::{Cell, Grid, Place};

use super::*;
use crate::{
    Amount, AnswerKind, Board, ClueFormat, Game, GenreInfo, Mark, Pencil, Scene, Violations,
};

/// Clues with no rules, and any kind of answer.
#[derive(Clone, Debug, PartialEq)]
struct Sample(Grid<Option<Amount>>, AnswerKind);

impl Genre for Sample {
    const INFO: GenreInfo = GenreInfo::new("sample", "Sample", "");

    fn read(reader: &mut Reader<'_>) -> Option<Sample> {
        Some(Sample(reader.grid(&ClueFormat::AMOUNTS)?, AnswerKind::Shading))
    }

    fn write(&self, document: &mut Document) {
        document.set_grid("grid", &self.0);
    }
}

impl Pencil for Sample {
    fn size(&self) -> Size {
        self.0.size()
    }

    fn answer_kind(&self) -> AnswerKind {
        self.1
    }

    fn given(&self, cell: Cell) -> Option<Mark> {
        self.0[cell].map(|_| Mark::Empty)
    }

    fn find_violations(&self, _: &Board, _: &mut Violations) {}

    fn draw_clues(&self, _: &Board, _: &mut Scene) {}
}

fn sample(grid: &str, kind: AnswerKind) -> Sample {
    Sample(Sample::parse(&format!("grid = '''\n{grid}'''")).unwrap().0, kind)
}

/// Each problem's line, column and underlined text.
fn underlined(error: &ReadError) -> Vec<(usize, usize, &str)> {
    let locations = error.problems().iter().filter_map(Problem::location);
    locations.map(|at| (at.line(), at.column(), &at.line_text()[at.bytes()])).collect()
}

fn solution(puzzle: &Sample, layer: &str) -> Result<Board, ReadError> {
    let mut document = Document::default();
    document.set("solution", layer);
    let mut reader = Reader::new(&document);
    let board = reader.solution(puzzle);
    reader.finish(board).map(|(board, _)| board)
}

fn mark(board: &Board, place: &str) -> Mark {
    board.get(place.parse::<Place>().unwrap())
}

#[test]
fn every_way_to_type_a_layer_gives_the_same_grid() {
    let clean = sample("1 . ?\n. 2 .", AnswerKind::Shading);
    for text in [
        "GRID = '''\n\n\t1   -  ?\n\n  _ 2 ·  \n'''",
        "grid = '''\n１\u{a0}．\u{3000}？\n－ ２\u{200b} –\n'''",
        "grid = '''\n1.?\n.2.\n'''",
        "grid = ['1 . ?', '. 2 .']",
        "grid = ['1.?', '.2.']",
        "format = '1'\ngrid = [[1, '', '?'], ['.', ' 2 ', '-']]",
        r#"{"grid": [[1, null, "?"], [null, 2, null]]}"#,
        r#"{"genre": "SAMPLE", "grid": "1 . ?\r. 2 ."}"#,
    ] {
        assert_eq!(Sample::parse(text).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn grids_of_one_column_or_one_cell_round_trip() {
    for text in ["grid = [[12], ['.']]", "grid = [[12]]", "grid = [[1], [2]]", "grid = '12'"] {
        let puzzle = Sample::parse(text).unwrap();
        for written in [puzzle.to_document().to_toml(), puzzle.to_document().to_json()] {
            assert_eq!(Sample::parse(&written).as_ref(), Ok(&puzzle), "{written}");
        }
    }
}

#[test]
fn all_errors_come_at_once_and_in_order() {
    let error =
        Sample::parse("grid = '''\n. q .\n. . . 1\n. . 70000\n'''\nformat = 0").unwrap_err();
    assert_eq!(underlined(&error), [(2, 3, "q"), (3, 7, "1"), (4, 5, "70000"), (6, 10, "0")]);
    for (problem, words) in error.problems().iter().zip(["r1c2", "row 2", "65,536", "format"]) {
        assert!(problem.message().contains(words), "{problem}");
    }
}

#[test]
fn tokens_are_found_through_escapes() {
    let error = Sample::parse(r#"{"grid": "\uff11 .\nn \\"}"#).unwrap_err();
    assert_eq!(underlined(&error), [(1, 21, "n"), (1, 23, r"\\")]);
    let error = Sample::parse("grid = [\n  '1..',\n  '.q.',\n]").unwrap_err();
    assert_eq!(underlined(&error), [(3, 5, "q")]);
}

#[test]
fn the_size_limit_is_exact() {
    let read = |rows: usize, cols: usize| {
        Sample::parse(&format!("grid = '''\n{}'''", (". ".repeat(cols) + "\n").repeat(rows)))
    };
    assert!(read(256, 256).is_ok());
    for (rows, cols) in [(257, 2), (2, 257), (1, 1_000_000), (500_000, 2)] {
        assert!(read(rows, cols).unwrap_err().to_string().contains("256×256"));
    }
}

#[test]
fn keys_that_are_near_a_known_one_get_a_suggestion() {
    let document = Document::parse("grid = '.'\nauther = 'A'\nzzz = 1").unwrap();
    let mut reader = Reader::new(&document);
    let puzzle = reader.puzzle::<Sample>();
    let warnings = reader.finish(puzzle).unwrap().1;
    let helps: Vec<_> = warnings.iter().map(Problem::help).collect();
    assert_eq!(helps, [Some("did you mean `author`?"), None]);
    let error = Sample::parse("id = 1\ngird = '.'").unwrap_err();
    assert_eq!(underlined(&error), [(2, 1, "gird")]);
}

#[test]
fn a_key_in_two_letter_cases_is_refused() {
    let error = Sample::parse("grid = '1'\nGRID = '2'").unwrap_err();
    assert_eq!(underlined(&error), [(2, 1, "GRID")]);
}

#[test]
fn x_shades_only_in_a_solution_with_no_hash() {
    let puzzle = sample("2 . .", AnswerKind::Shading);
    for (layer, read) in [(". x X", ". # #"), (". x #", ". . #"), ("2 . #", ". . #")] {
        assert_eq!(solution(&puzzle, layer).unwrap().to_string(), read);
    }
    assert!(solution(&puzzle, ". 2 #").unwrap_err().to_string().contains("r1c2"));
    assert!(solution(&puzzle, ". #").unwrap_err().to_string().contains("needs 1 row of 3"));
}

#[test]
fn loops_are_read_as_glyphs_or_letters() {
    for (grid, kind) in [(". .\n. .", AnswerKind::CellLoop), (".", AnswerKind::LatticeLoop)] {
        for layer in ["┌ ┐\n└ ┘", "┌┐\n└┘", "SE ws\nen nw"] {
            assert_eq!(solution(&sample(grid, kind), layer).unwrap().to_string(), "┌ ┐\n└ ┘");
        }
    }
}

#[test]
fn a_line_drawn_from_one_end_is_kept_as_a_fault() {
    let puzzle = sample(". .\n. .", AnswerKind::CellLoop);
    let board = solution(&puzzle, "se s\nne nw").unwrap();
    assert_eq!(mark(&board, "r1c1-r1c2"), Mark::HalfLine);
    let typed = Document::parse("solution = ['se s', 'ne nw']").unwrap();
    let rewritten = typed.rewritten(puzzle.to_document(), Some(&board));
    assert_eq!(rewritten.get("solution"), typed.get("solution"));
}

#[test]
fn a_cell_without_a_label_is_refused() {
    let document = Document::parse("regions = [['a', '']]").unwrap();
    let mut reader = Reader::new(&document);
    let regions = reader.regions();
    assert!(reader.finish(regions).unwrap_err().to_string().contains("r1c2"));
}

#[test]
fn labels_are_taken_as_typed() {
    let puzzle = sample(". . . .", AnswerKind::Partition);
    assert_eq!(solution(&puzzle, "a A - -").unwrap().to_string(), "1 2 3 3");
    assert_eq!(solution(&puzzle, "1 １ 2 2").unwrap().to_string(), "1 1 2 2");
}

#[test]
fn an_attempt_is_a_layer_and_then_moves() {
    let puzzle = sample("1 . .\n. . .", AnswerKind::Shading);
    let board =
        Board::from_attempt(&puzzle, ". # x\r\n. . #\r\n\r\nR2C1 #\r\nr2c3 .\r\nr1c1 .").unwrap();
    let marks =
        ["r1c1", "r1c2", "r1c3", "r2c1", "r2c2", "r2c3"].map(|cell| mark(&board, cell).to_string());
    assert_eq!(marks, ["x", "#", "x", "#", ".", "."]);
    assert_eq!(mark(&Board::from_attempt(&puzzle, "r1c1 #").unwrap(), "r1c1"), Mark::Shaded);
}

#[test]
fn every_bad_line_of_an_attempt_is_reported() {
    let puzzle = sample("1 . .", AnswerKind::Shading);
    let error = Board::from_attempt(&puzzle, ". * .\nr9c9 .\nr1c2 #\nr1c2 7").unwrap_err();
    assert_eq!(underlined(&error), [(1, 3, "*"), (2, 1, "r9c9 ."), (4, 1, "r1c2 7")]);
}

#[test]
fn a_saved_game_resumes_with_its_undo_and_redo() {
    let step = |text: &str| text.parse().unwrap();
    let mut game = Game::new(sample("1 . . .", AnswerKind::Shading));
    game.play_together([step("r1c2 #"), step("r1c3 x")]).unwrap();
    game.play(step("r1c4 #")).unwrap();
    game.undo();
    let mut document = game.puzzle().to_document();
    game.save(&mut document);
    for text in [document.to_toml(), document.to_json()] {
        let document = Document::parse(&text).unwrap();
        let mut resumed =
            Game::resume(Sample::from_document(&document).unwrap(), &document).unwrap();
        assert_eq!(resumed.state(), game.state());
        assert!(resumed.redo());
        assert_eq!(resumed.state().to_string(), ". # . #");
        assert!(resumed.undo() && resumed.undo() && !resumed.undo());
    }
}

#[test]
fn a_broken_saved_game_is_refused() {
    for (table, words) in [
        ("format = 2", "newer"),
        ("moves = []", "format = 1"),
        ("format = 1\nmoves = ['r1c2 #', 'r1c1 #']", "entry 2"),
        ("format = 1\nundone = ['up']", "entry 1 of `undone`"),
    ] {
        let document = Document::parse(&format!("grid = '1 .'\n[game]\n{table}")).unwrap();
        let error = Game::resume(Sample::from_document(&document).unwrap(), &document).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
        assert_eq!(underlined(&error)[0].0, 2);
    }
}
