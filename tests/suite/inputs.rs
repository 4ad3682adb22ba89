//! The ways in which people type and save a puzzle, in every genre.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use quadrille::engine::{Limits, solve};
use quadrille::formats::{decode, read, write_link};
use quadrille::{AnyGenre, Board, Document, Puzzle, PuzzleFile, ReadError, Value};

use crate::support::{example, pencil};

mod typed {
    for_each_pencil_genre!(super::every_way_to_type_a_file_gives_the_same_puzzle);
}

mod bare {
    for_each_pencil_genre!(super::every_way_to_save_a_grid_gives_the_same_puzzle);
}

mod broken {
    for_each_pencil_genre!(super::every_fault_is_named_with_its_place);
}

type Rows = Vec<Vec<String>>;

fn load(bytes: &[u8], extension: &str, genre: Option<&str>) -> Result<PuzzleFile, ReadError> {
    PuzzleFile::from_document(read(&decode(bytes), Some(extension), genre)?.into_document())
}

/// A genre's example with its solution, as the formatter writes it.
fn solved_example(id: &str) -> Document {
    let file = example(&AnyGenre::named(id).unwrap());
    let mut document = file.puzzle().to_document();
    if let Some(puzzle) = file.puzzle().as_pencil() {
        document.set_board("solution", solve(puzzle, &Limits::none()).solution().unwrap());
    }
    document
}

fn rows(value: &Value) -> Option<Rows> {
    let Value::Layer(text) = value else { return None };
    Some(text.lines().map(|row| row.split(' ').map(str::to_owned).collect()).collect())
}

fn joined(rows: &Rows, between: &str, token: impl Fn(&str) -> String) -> Vec<String> {
    let line =
        |row: &Vec<String>| row.iter().map(|text| token(text)).collect::<Vec<_>>().join(between);
    rows.iter().map(line).collect()
}

/// The file with each layer written by `layer`, which is told its key.
fn retyped(document: &Document, layer: impl Fn(&str, Rows) -> String) -> String {
    let line = |(key, value): (&str, &Value)| match rows(value) {
        Some(rows) => format!("{key} = {}\n", layer(key, rows)),
        None => {
            let mut single = Document::default();
            single.set(key, value.clone());
            single.to_toml()
        }
    };
    document.iter().map(line).collect()
}

fn quoted(lines: Vec<String>) -> String {
    format!("'''\n{}\n'''", lines.join("\n"))
}

fn full_width(token: &str) -> String {
    let wide =
        |letter: char| letter.to_digit(10).and_then(|digit| char::from_u32('０' as u32 + digit));
    token.chars().map(|letter| wide(letter).unwrap_or(letter)).collect()
}

fn symbols(token: &str) -> String {
    let swaps = [("w", "○"), ("b", "●"), ("<", "←"), ("^", "↑")];
    swaps.iter().fold(token.to_owned(), |token, (plain, symbol)| token.replace(plain, symbol))
}

fn typings(document: &Document) -> Vec<String> {
    let tokens =
        |token: fn(&str) -> String| retyped(document, |_, rows| quoted(joined(&rows, " ", token)));
    let spaced =
        |between| retyped(document, |_, rows| quoted(joined(&rows, between, str::to_owned)));
    let clean = document.to_toml();
    vec![
        clean.to_uppercase().replace("TRUE", "true"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', "\n\n\t"),
        clean.replace("'''", "\"\"\""),
        format!("```toml\n{clean}```\n"),
        document.to_json(),
        tokens(|token| token.replace('.', "-")),
        tokens(|token| token.replace('.', "_")),
        tokens(|token| token.replace('.', "·")),
        tokens(full_width),
        tokens(symbols),
        spaced("\t"),
        spaced(" \u{a0} "),
        retyped(document, |_, rows| {
            let is_compact = rows.iter().flatten().all(|token| token.chars().count() == 1);
            quoted(joined(&rows, if is_compact { "" } else { " " }, str::to_owned))
        }),
        retyped(document, |_, rows| format!("{:?}", joined(&rows, " ", str::to_owned))),
        retyped(document, |_, rows| format!("{rows:?}")),
    ]
}

fn encodings(text: &str) -> [Vec<u8>; 3] {
    let marked = format!("\u{feff}{text}");
    let little_endian = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    [text.into(), marked.into(), little_endian]
}

fn every_way_to_type_a_file_gives_the_same_puzzle(id: &str) {
    let document = solved_example(id);
    let clean = PuzzleFile::from_document(document.clone()).unwrap();
    for text in typings(&document) {
        for bytes in encodings(&text) {
            let file = load(&bytes, "toml", None).unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!(
                (file.puzzle(), file.solution()),
                (clean.puzzle(), clean.solution()),
                "{text}"
            );
            assert_eq!(file.to_document().to_toml(), clean.to_document().to_toml());
            assert_eq!(file.warnings(), []);
        }
    }
}

fn every_way_to_save_a_grid_gives_the_same_puzzle(id: &str) {
    let mut document = solved_example(id);
    // A bare grid has no place for these.
    for key in ["solution", "lines", "path", "walls"] {
        document.remove(key);
    }
    let clean = PuzzleFile::from_document(document.clone()).unwrap();
    let layers = ["regions", "grid"].map(|key| document.get(key).and_then(rows));
    let rows: Rows = layers.into_iter().flatten().flatten().collect();
    let setting = |key: &&str| Some(format!("{key} = {}\r\n", document.text(key)?));
    let settings: String = ["stars", "digits"].iter().filter_map(setting).collect();
    for (extension, between) in [("txt", " "), ("csv", ","), ("csv", ";"), ("tsv", "\t")] {
        let field = |token: &str| match token {
            "." if between != " " => String::new(),
            _ if token.contains(between) => format!("\"{token}\""),
            _ => token.to_owned(),
        };
        let grid = joined(&rows, between, field).join("\r\n") + "\r\n";
        let padded = format!("Étang{}\r\n", between.repeat(rows[0].len() - 1));
        for title in ["", "Sunday puzzle, no. 3\r\n\r\n", &padded] {
            let text = format!("{title}{settings}{grid}");
            let windows = text.chars().map(|letter| letter as u8).collect();
            for bytes in encodings(&text).into_iter().chain([windows]) {
                let file = load(&bytes, extension, Some(id));
                let file = file.unwrap_or_else(|error| panic!("{error}\n{text}"));
                assert_eq!(file.puzzle(), clean.puzzle(), "{text}");
                assert_eq!(file.document().get("title").is_none(), title.is_empty(), "{text}");
            }
        }
    }
}

fn every_fault_is_named_with_its_place(id: &str) {
    let document = solved_example(id);
    let first = if document.get("grid").is_some() { "grid" } else { "regions" };
    let refused = |key: &str, spoil: &dyn Fn(&mut Rows), words: &str| {
        let text = retyped(&document, |name, mut rows| {
            if name == key {
                spoil(&mut rows);
            }
            quoted(joined(&rows, " ", str::to_owned))
        });
        let error = load(text.as_bytes(), "toml", None).unwrap_err();
        assert!(error.to_string().contains(words), "{error}\n{text}");
        let at = error.problems()[0].location().unwrap();
        at.line_text()[at.bytes()].to_owned()
    };
    refused(first, &|rows| drop(rows[1].pop()), "row 2");
    refused(
        first,
        &|rows| rows.iter_mut().for_each(|row| row.resize(257, ".".to_owned())),
        "256×256",
    );
    refused(first, &|rows| rows.resize(300, rows[0].clone()), "256×256");
    refused("solution", &|rows| drop(rows.pop()), "solution");
    if first == "grid" {
        assert_eq!(refused(first, &|rows| rows[1][2] = "q".to_owned(), "r2c3"), "q");
        assert_eq!(refused(first, &|rows| rows[0][0] = "65537".to_owned(), "r1c1"), "65537");
    }
    let misspelt = document.to_toml().replace(id, &format!("{id}q"));
    assert!(load(misspelt.as_bytes(), "toml", None).unwrap_err().to_string().contains(id));
}

/// Well-formed inputs of every kind, to be damaged.
fn samples() -> Vec<(&'static str, String)> {
    let mut samples = vec![
        ("yajilin", "pzprv3\nyajilin\n2\n2\n4,1 .\n. .\n. #\n+ .\n0\n1\n-1 0\n".to_owned()),
        ("fillomino", "pzprv3\nfillomino\n1\n3\n2 . .\n. 2 .\n0 1\ninfo:{}".to_owned()),
        ("tapa", "Sunday,,\r\n\"1,3\",,\r\n,,?\r\n".to_owned()),
        ("heyawacky", "a;b\na;b\n;\n1;\n;\n".to_owned()),
        ("nurikabe", ". # x\n. . .\nr1c1 #\nr1c1-r1c2 line\nr2c2 not 3\n".to_owned()),
    ];
    for id in AnyGenre::all().iter().map(|genre| genre.info().id()) {
        let document = solved_example(id);
        let link = write_link(&document).ok().map(|link| link.to_string());
        samples.extend(
            [document.to_toml(), document.to_json()].into_iter().chain(link).map(|text| (id, text)),
        );
    }
    samples
}

fn damaged() -> impl Strategy<Value = (&'static str, Vec<u8>)> {
    let insertion = prop_oneof![
        any::<u8>().prop_map(|byte| vec![byte]),
        "[-0-9a-z.,;/\\\\'\"#%\\[{\n\r\t é─]{0,3}".prop_map(String::into_bytes),
    ];
    let edits = prop::collection::vec((any::<Index>(), 0..4usize, insertion), 0..4);
    (select(samples()), edits).prop_map(|((id, text), edits)| {
        let mut bytes = text.into_bytes();
        for (at, removed, inserted) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + removed), inserted);
        }
        (id, bytes)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        failure_persistence: None,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_makes_a_reader_panic(
        (id, bytes) in damaged(),
        extension in select(&["toml", "txt", "csv", "pzprv3"][..]),
    ) {
        if let Ok(file) = load(&bytes, extension, Some(id)) {
            let again = PuzzleFile::parse(&file.to_document().to_toml()).unwrap();
            prop_assert_eq!(again.puzzle(), file.puzzle());
        }
        let file = example(&AnyGenre::named(id).unwrap());
        if file.puzzle().as_pencil().is_some()
            && let Ok(board) = Board::from_attempt(pencil(&file), &decode(&bytes))
        {
            pencil(&file).check(&board);
        }
    }
}
