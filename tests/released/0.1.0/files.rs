//! Documents, reading errors, and the formats of other programs.

use quadrille::formats::{Format, Lines, LinkError, decode, is_link, read, read_link, write_link};
use quadrille::nurikabe::Nurikabe;
use quadrille::{Board, Document, Genre, Location, Problem, Puzzle, PuzzleFile, Reader, Value};

use crate::{Checked, POND};

const LINK: &str = "https://puzz.link/p?nurikabe/5/4/k4h3k2k";

pub(crate) fn run() -> Checked {
    documents()?;
    errors()?;
    formats()
}

fn documents() -> Checked {
    let mut document = Document::parse(POND)?;
    document.set("author", "Nobody");
    document.set("meta", Value::Table(vec![("tags".into(), ["a", "b"].into_iter().collect())]));
    assert_eq!(document.remove("title").ok_or("no title")?.as_text().as_deref(), Some("Pond"));
    assert!(document.iter().any(|(key, _)| key == "author"));
    assert!(Document::METADATA.contains(&"author"));

    let copies =
        [Document::parse(&document.to_toml())?, Document::parse_json(&document.to_json())?];
    for copy in copies {
        let tags = copy.get("meta").and_then(|meta| meta.get("tags"));
        assert_eq!(tags, Some(&Value::List(vec![Value::from("a"), Value::Text("b".into())])));

        let mut reader = Reader::new(&copy);
        let puzzle: Nurikabe = reader.puzzle().ok_or("no puzzle")?;
        let solution = reader.solution(&puzzle);
        let (solution, warnings): (Board, Vec<Problem>) = reader.finish(solution)?;
        assert!(puzzle.check(&solution).is_solved() && warnings.is_empty());

        let mut written = Document::new("nurikabe");
        written.set_grid("grid", puzzle.clues());
        written.set_board("solution", &solution);
        assert_eq!(PuzzleFile::from_document(written)?.solution(), Some(&solution));
        let rewritten = copy.rewritten(puzzle.to_document(), None);
        assert_eq!(rewritten.text("author").as_deref(), Some("Nobody"));
    }
    Ok(())
}

fn errors() -> Checked {
    let text = "genre = 'nurikabe'\ngrid = '2 q .'";
    let error = PuzzleFile::parse(text).err().ok_or("`q` was read")?;
    let problem: &Problem = &error.problems()[0];
    let (_message, _help): (&str, Option<&str>) = (problem.message(), problem.help());
    let location: &Location = problem.location().ok_or("no location")?;
    assert_eq!((location.line(), location.column()), (2, 11));
    assert_eq!(
        (location.line_text(), &location.line_text()[location.bytes()]),
        ("grid = '2 q .'", "q")
    );
    assert!(Document::parse(&" ".repeat(Document::MAX_BYTES + 1)).is_err());
    Ok(())
}

fn formats() -> Checked {
    let pond = Nurikabe::parse(POND)?;
    assert!(is_link(LINK) && !is_link(POND));
    assert_eq!(Nurikabe::from_document(read_link(LINK)?.document())?, pond);
    let link = write_link(&pond.to_document())?;
    assert!(link.warnings().is_empty());
    assert_eq!(Nurikabe::from_document(Format::Links.read_line(link.url())?.document())?, pond);
    let refusal = write_link(&Document::new("no-such-genre"));
    assert!(matches!(
        refusal,
        Err(LinkError::Genre(_) | LinkError::Content(_) | LinkError::Document(_))
    ));

    let sheet = decode(b"\xc9tang\r\n,,,,\r\n4,,,3,\r\n,,,,2\r\n,,,,\r\n");
    let input = read(&sheet, Some("csv"), Some("nurikabe"))?;
    assert!(input.size_note().is_some() && !input.warnings().is_empty());
    assert_eq!(input.document().text("title").as_deref(), Some("Étang"));
    assert_eq!(Nurikabe::from_document(&input.into_document())?, pond);

    let saved = "pzprv3\nnurikabe\n2\n2\n2 +\n# #\n";
    let input = read(saved, None, None)?;
    let puzzle = Nurikabe::from_document(input.document())?;
    let attempt = Board::from_attempt(&puzzle, input.attempt().ok_or("no attempt")?)?;
    assert!(puzzle.check(&attempt).is_solved());

    assert_eq!(Format::detect(saved, None), Format::Pzprv3);
    assert_eq!(Format::detect(POND, Some("toml")), Format::PuzzleFile);
    assert_eq!(Format::detect(&sheet, Some("csv")), Format::Grid);
    assert!(Format::Collection.is_line_by_line() && Format::Collection.skips(""));
    assert_eq!(Lines::new(&b"one\r\ntwo\n"[..]).count(), 2);
    Ok(())
}
