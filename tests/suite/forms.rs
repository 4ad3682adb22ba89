//! The forms in which puzzles come from other programs and sites, and the misreadings that they
//! invite.

use quadrille::engine::{Limits, Verdict, solve};
use quadrille::formats::{LinkError, ReadOptions, read_link, write_link};
use quadrille::grid::Symmetry;
use quadrille::{AnyGenre, Pencil, PuzzleFile, ReadError};
use serde_json::{Value, json};

use crate::support::{corpus, example, pencil, repository};

mod layouts {
    for_each_pencil_genre!(super::every_layout_gives_the_same_puzzle);
}

mod flaws {
    for_each_pencil_genre!(
        #[ignore = "needs ../shared/corpus"]
        super::only_a_puzzle_with_no_solution_has_a_flaw
    );
}

/// The puzzle, and every warning and note about it.
fn load(text: &str, genre: Option<&str>) -> Result<(PuzzleFile, String), ReadError> {
    let input = ReadOptions::new().with_genre(genre).read(text)?;
    let file = PuzzleFile::from_document(input.document().clone())?;
    let said = [input.warnings(), file.warnings(), file.notes()].concat();
    Ok((file, said.iter().map(|problem| format!("{problem}\n")).collect()))
}

/// A layer as Quadrille writes it, with `/` between its rows.
fn layer(file: &PuzzleFile, key: &str) -> String {
    file.to_document().text(key).unwrap().replace('\n', "/")
}

fn file(genre: &str, key: &str, rows: &str) -> String {
    let mut object = json!({ "genre": genre, key: rows.replace('/', "\n") });
    if genre == "star-battle" {
        object["stars"] = json!(1);
    }
    object.to_string()
}

fn every_layout_gives_the_same_puzzle(id: &str) {
    let document = example(&AnyGenre::named(id).unwrap()).puzzle().to_document();
    let key = if document.get("regions").is_some() { "regions" } else { "grid" };
    let text = document.text(key).unwrap();
    let rows: Vec<Vec<&str>> = text.lines().map(|row| row.split(' ').collect()).collect();
    let (height, width) = (rows.len(), rows[0].len());
    let lines = |line: &dyn Fn(&Vec<&str>) -> String| rows.iter().map(line).collect::<String>();
    let blank = |token: &&str| if *token == "." { String::new() } else { token.to_string() };
    let cells = |row: &Vec<&str>, between| row.iter().map(blank).collect::<Vec<_>>().join(between);
    let table = lines(&|row| format!("| {} |\n", cells(row, " | ")));
    let rule = "| --- ".repeat(width) + "|\n";
    let mut layouts = vec![
        json!(rows).to_string(),
        serde_json::to_string_pretty(&rows).unwrap(),
        lines(&|row| format!("{},\n", json!(row))),
        format!("board = [\n{}]", lines(&|row| format!("  {},\n", json!(row))).replace('"', "'")),
        json!(text.lines().collect::<Vec<_>>()).to_string(),
        format!("{}|\n{rule}{table}", "|  ".repeat(width)),
        table.replacen(
            '\n',
            &format!("\n{rule}"),
            usize::from(!rows[0].iter().all(|it| *it == ".")),
        ),
        format!("{height} {width}\n{text}"),
        format!("{width}x{height}\n{text}"),
        format!("{height} {width}\n{}", text.replace('\n', " ")),
        format!("sep=;{}\r\n{}", ";".repeat(width - 1), lines(&|row| cells(row, ";") + "\r\n")),
    ];
    if height == width {
        layouts.push(text.replace('\n', " "));
        layouts.push(json!(rows.concat()).to_string());
    }
    let wanted = layer(&load(&text, Some(id)).unwrap().0, key);
    for layout in layouts {
        let (read, _) = load(&layout, Some(id)).unwrap_or_else(|error| panic!("{layout}\n{error}"));
        assert_eq!(layer(&read, key), wanted, "{layout}");
    }
    let info = AnyGenre::named(id).unwrap().info();
    for name in info.aliases().iter().chain([&info.id(), &info.name()]) {
        for heading in
            [format!("genre = {name}"), format!("Genre;{name};;"), format!("genre: {name}")]
        {
            let sheet = format!("{heading}\n{}", lines(&|row| cells(row, ";") + "\n"));
            let (read, _) = load(&sheet, None).unwrap_or_else(|error| panic!("{sheet}\n{error}"));
            assert_eq!((read.genre().info().id(), layer(&read, key)), (id, wanted.clone()));
        }
    }
}

#[test]
fn zero_is_an_empty_cell_where_it_cannot_be_a_clue() {
    for (genre, clue) in [
        ("consecutive-loop", "1"),
        ("fillomino", "4"),
        ("fortress", "o"),
        ("galaxies", "+"),
        ("kakuro", "#"),
        ("masyu", "b"),
        ("nurikabe", "1"),
        ("shikaku", "4"),
        ("snail", "1"),
        ("yajilin", "0>"),
    ] {
        let (read, _) = load(&file(genre, "grid", &format!("{clue} 0/0 0")), None).unwrap();
        assert_eq!(layer(&read, "grid"), format!("{clue} ./. ."), "{genre}");
    }
    let (mixed, said) = load(&file("nurikabe", "grid", "1 ./. 0"), None).unwrap();
    assert!(layer(&mixed, "grid") == "1 ./. 0" && said.contains("the 0 at r2c2"), "{said}");
    for genre in ["akari", "slitherlink", "tapa"] {
        let (_, said) =
            load(&file(genre, "grid", "1 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0"), None).unwrap();
        assert!(said.contains("15 zeros were read as clues"), "{genre}: {said}");
    }
}

#[test]
fn spaces_are_not_taken_for_empty_cells() {
    for rows in [
        "  3 /2   /   1/ 2  ",
        "1  2/ 3 1/2 1 /1   2",
        "  3  /2   1/     /1 2 4/ 1",
        "1   2/  1 1/2   1",
        "2   1/    3/1",
    ] {
        for text in [file("nurikabe", "grid", rows), rows.replace('/', "\n")] {
            let error = load(&text, Some("nurikabe")).unwrap_err().to_string();
            assert!(error.contains("spaces for its empty cells"), "{rows}: {error}");
        }
    }
    for rows in [
        "1 2 2/  3 3 3/  1 2 2",
        "1  2 2/3  3 3/12 2 2",
        " 1 2 2/ 3 3 3/12 2 2",
        "3 3 3/1  2  2/ 3   3   3",
    ] {
        assert!(load(&file("fillomino", "grid", rows), None).is_ok(), "{rows}");
    }
}

#[test]
fn the_punctuation_of_a_list_is_never_part_of_a_label() {
    for rows in
        [r#"["A", "A", "B"],/["A", "B", "B"]"#, "A, A, B/A, B, B", "[1 1 2]/[1 2 2]", "A,A,B/A,B,B"]
    {
        let error = load(&file("lits", "regions", rows), None).unwrap_err().to_string();
        assert!(error.contains("of a list"), "{rows}: {error}");
    }
    for rows in ["A A' A'/A A A'", "1,1 1,1 1,2/1,1 1,2 1,2", "([[/(([", "a,,/aa,"] {
        assert_eq!(pencil(&load(&file("lits", "regions", rows), None).unwrap().0).size().cols(), 3);
    }
}

#[test]
fn one_line_is_not_taken_for_one_row() {
    let square = "1 1 2 2/1 1 2 2/3 3 4 4/3 3 4 4";
    for text in ["1122112233443344", "1122/1122/3344/3344", "1,1,2,2;1,1,2,2;3,3,4,4;3,3,4,4"] {
        assert_eq!(layer(&load(text, Some("lits")).unwrap().0, "regions"), square, "{text}");
    }
    let error = load(&"1,".repeat(20).replace("1,1,1,", "1,2,3,"), Some("lits")).unwrap_err();
    assert!(error.to_string().contains("does not tell its size"), "{error}");
    // A puzzle file may hold a single row, so there it is only a warning.
    let (_, said) = load(&file("lits", "regions", "1111222233334444"), None).unwrap();
    assert!(said.contains("16×1") && said.contains("4×4"), "{said}");
    let error = load("3 4\n. . 1 .\n. . . .", Some("nurikabe")).unwrap_err().to_string();
    assert!(error.contains("3×4") && error.contains("2 rows of 4"), "{error}");
}

#[test]
fn a_star_battle_region_may_be_in_pieces() {
    let rows = "1 2 2 2 2/3 2 2 2 2/2 2 2 4 4/3 3 5 5 4/3 3 5 5 5";
    let (read, said) = load(&file("star-battle", "regions", rows), None).unwrap();
    assert!(read.warnings().is_empty() && said.contains("r2c1 and r4c1"), "{said}");
    assert_eq!(layer(&read, "regions"), rows);
    let count = |puzzle: &_| quadrille::engine::count(puzzle, 9, &Limits::none()).count();
    for symmetry in Symmetry::all() {
        let turned = pencil(&read).transformed(symmetry).unwrap();
        assert_eq!(count(&turned), 1);
        let again = PuzzleFile::parse(&turned.to_document().to_toml()).unwrap();
        assert_eq!(pencil(&again), &turned);
    }
    let refusal = write_link(&read.puzzle().to_document()).unwrap_err();
    assert!(matches!(refusal, LinkError::Content(why) if why.contains("several pieces")));
    // Where the pieces number as many as the rows, labels are only colours.
    let (coloured, _) =
        load(&file("star-battle", "regions", "a b b a/a b b a/a c c a/a c c a"), None).unwrap();
    assert_eq!(layer(&coloured, "regions"), "1 2 2 3/1 2 2 3/1 4 4 3/1 4 4 3");
}

#[test]
fn a_board_that_cannot_be_a_puzzle_says_so_with_its_size() {
    for (genre, rows, words) in [
        ("akari", "3 . ./. . .", "the 3 at r1c1 needs 3 bulbs, but has 2 white cells"),
        ("consecutive-loop", "3 ./. .", "not a digit from 1 to 2"),
        ("double-back", "a b b/b b b", "the region at r1c1 twice: it has only one cell"),
        ("double-back", "a a a a a/b b b b b/c c c c c", "8 of one colour to visit and 7"),
        ("fillomino", "7 . ./. . .", "needs a group of 7 cells"),
        ("fortress", "o . o/o . .", "a guard in column 2"),
        ("galaxies", ". . ./. . .", "no centre"),
        ("gapped-kakuro", r"\18 . ./# . .", "two cells cannot add up to 18"),
        ("horse-snake", "2 . o/o . .", "needs 2 snake cells, but has 1 free cell"),
        ("kakuro", r"\19 . ./# . .", "the most is 8+9 = 17"),
        ("kakuro", r"# 4\ 3\/\8 . .", "across come to 8 and the sums down to 7"),
        ("kakuro", r"# 4\ 3\ # #/\8 . . # .", "in the white cells connected to r2c2"),
        ("kakuro", ". . . . . . . . . .", "has 10 cells, too many"),
        ("lits", "a a b/a a b", "the region at r1c3 has only 2 cells"),
        ("masyu", ". . ./. . w", "white pearl at r2c3, which is in a corner"),
        ("nurikabe", "30 . ./. . .", "30 cells, but the board has only 6"),
        ("nurikabe", "4 . 3/. . .", "the islands need 7 cells"),
        ("shikaku", "2 . 3/. . .", "up to 5, but the rectangles must cover the board's 6"),
        ("shikaku", "6 . ?/. . .", "add up to at least 7"),
        ("shikaku", "5 . 1/. . .", "a rectangle of 5 cells, and none fits"),
        ("snail", ". ./. .", "no room for 3 digits"),
        ("star-battle", "a a b/a a b/a a b", "2 regions for 3 rows"),
        ("star-battle", "a a b/. c b/c c b", "r2c1 seems to be in no region"),
        ("star-battle", "a a b/a a b", "3 columns for 2 rows"),
        ("star-battle", "a a a b/a a a b/a a d c/d d d c", "lie within column 4"),
        ("tapa", "4 . ./. . .", "needs 4 shaded cells, but has 3 free cells"),
        ("tapa", "1,2 . ./. . .", "the 1,2 at r1c1 does not fit in the 3 free cells"),
        ("yajilin", "2> . ./. . .", "along its arrow hold at most 1"),
    ] {
        let key = if rows.starts_with('a') { "regions" } else { "grid" };
        let (read, said) = load(&file(genre, key, rows), None).unwrap();
        let size = pencil(&read).size().to_string().replace('x', "×");
        assert!(said.contains(words) && said.contains(&size), "{genre}: {said}");
        assert_eq!(solve(pencil(&read), &Limits::none()).verdict(), Verdict::None, "{genre}");
    }
}

fn only_a_puzzle_with_no_solution_has_a_flaw(id: &str) {
    let mut seen = 0;
    for part in ["published", "posted", "spoiled", "generated"] {
        for line in corpus(part, id).lines() {
            let file = PuzzleFile::parse(line).unwrap();
            if pencil(&file).flaw().is_some() {
                assert_eq!(
                    solve(pencil(&file), &Limits::none()).verdict(),
                    Verdict::None,
                    "{line}"
                );
            }
            seen += 1;
        }
    }
    assert!(seen > 0);
}

#[test]
fn the_tokens_of_janko_are_read_in_a_bare_grid() {
    for (genre, text, key, wanted) in [
        ("galaxies", "0 - -\n3 - 2\n- - -", "grid", "o . ./+ . v/. . ."),
        ("heyawacky", "2 3\n1 - -\n- - -\n1 1 2\n1 1 2", "grid", "1 . ./. . ."),
        ("heyawacky", "1 - -\n- - -\n1 1 2\n1 1 2", "regions", "1 1 2/1 1 2"),
        ("heyawacky", "1 1 2\n1 1 2\n1 - -\n- - -", "grid", "1 . ./. . ."),
        ("kakuro", "- 4, 3,\n,7 0 0\n- - -", "grid", r"# 4\ 3\/\7 . ./# # #"),
        ("kakuro", "x 400 300\n7 - -", "grid", r"# 4\ 3\/\7 . ."),
        ("lits", "1 1 @\n1 1 @", "regions", "1 1 #/1 1 #"),
        ("masyu", "2 - 1\n- - -", "grid", "b . w/. . ."),
        ("tapa", "- 12 -\n- - -\n- 29 -", "grid", ". 1,2 ./. . ./. 2,? ."),
        ("yajilin", "1e - x\n- - -\n0n - @", "grid", "1> . #/. . ./0^ . #"),
    ] {
        assert_eq!(layer(&load(text, Some(genre)).unwrap().0, key), wanted, "{text}");
    }
    let stars = load("4 4 1\n1 1 2 2\n1 1 2 2\n3 3 4 4\n3 3 4 4", Some("star-battle"));
    assert_eq!(stars.unwrap().1, "");
}

#[test]
fn a_block_of_janko_has_its_author_and_its_solution() {
    for body in [
        "puzzle Akari\nsize 2\nproblem\n2 -\n- x\nsolution\nx o\no -",
        "puzzle kakuro\nsize 3\nsolution\n- - -\n- 1 2\n- 3 9",
        "puzzle lits\nrows 1\ncols 5\nareas\n1 1 1 1 @\nsolution\nI I I I -",
        "puzzle masyu\nsize 3\nproblem\n2 - -\n- - -\n- - b\nsolution\nso ow sw\nns - ns\nno ew nw",
        "puzzle numbermaze\nsize 1\ndepth 1\nproblem\n-\nlines\n1\nsolution\n1",
        "puzzle slitherlink\nrows 1\ncols 2\nproblem\n4 -\nsolution\nx -",
        "puzzle starbattle\nsize 1\ndepth 1\nareas\n1\nsolution\nx",
        "puzzle yajilin\nrows 2\ncols 4\nproblem\n- - - 1w\n- - x x\nsolution\nse sw x -\nne nw - -",
    ] {
        let text =
            format!("<script>\nbegin\nauthor Ann Lee\n{body}\nmoves\nZ2;aa,0;\nend\n</script>");
        let (read, said) = load(&text, None).unwrap_or_else(|error| panic!("{body}\n{error}"));
        assert_eq!((&*read.document().text("author").unwrap(), &*said), ("Ann Lee", ""));
        let solved = quadrille::Puzzle::check(pencil(&read), read.solution().unwrap());
        assert!(solved.is_solved(), "{body}: {solved:?}");
    }
    for (body, words) in [
        ("puzzle tapa, islands\nsize 1\nproblem\n-", "`tapa, islands` is not a variant"),
        ("puzzle sudoku\nsize 1\nproblem\n-", "`sudoku` is not a genre"),
        ("puzzle yajilin\nsize 1\nproblem\n-\nareas\n1", "`areas`, which is no part of yajilin"),
        ("puzzle tapa\nsize 2\nproblem\n- -", "`problem` has 1 row, but the block says 2"),
    ] {
        let error = load(&format!("begin\n{body}\nend"), None).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
#[ignore = "needs ../shared/links"]
fn every_game_id_of_tatham_reads_as_its_puzzle() {
    let records = std::fs::read_to_string(repository("../shared/links/tatham.jsonl")).unwrap();
    assert!(!records.is_empty());
    for record in records.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let forms = [(&record["id"], record["genre"].as_str()), (&record["link"], None)];
        for (text, genre) in forms.into_iter().filter_map(|(it, genre)| Some((it.as_str()?, genre)))
        {
            match record["same_as"].as_str() {
                Some(link) => {
                    let wanted =
                        PuzzleFile::from_document(read_link(link).unwrap().into_document());
                    assert_eq!(load(text, genre).unwrap().0.puzzle(), wanted.unwrap().puzzle());
                }
                None => assert!(load(text, genre).unwrap_err().to_string().contains("grid shape")),
            }
        }
    }
}
