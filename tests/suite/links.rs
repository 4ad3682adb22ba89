//! Links and pzprv3 files, through to the typed puzzle.

use quadrille::formats::{Input, LinkError, read, read_link, site_fragment, write_link};
use quadrille::{AnyGenre, Board, Puzzle, PuzzleFile, Value};

use crate::support::{WITHOUT_LINKS, corpus, example, normal, pencil};

mod example {
    for_each_pencil_genre!(super::the_example_comes_back_from_its_link);
}

mod corpus {
    for_each_pencil_genre!(
        #[ignore = "needs ../shared/corpus"]
        super::every_link_and_pzprv3_file_reads_as_its_record
    );
}

fn typed(input: Input) -> PuzzleFile {
    PuzzleFile::from_document(input.into_document()).unwrap()
}

fn the_example_comes_back_from_its_link(id: &str) {
    let file = example(&AnyGenre::named(id).unwrap());
    match write_link(&file.puzzle().to_document()) {
        Ok(link) => assert_eq!(normal(&typed(read_link(link.url()).unwrap())), normal(&file)),
        Err(error) => {
            assert!(WITHOUT_LINKS.contains(&id), "{error}");
            assert_eq!(error, LinkError::Genre(id.to_owned()));
        }
    }
}

fn every_link_and_pzprv3_file_reads_as_its_record(id: &str) {
    let mut compared = 0;
    for part in ["published", "posted"] {
        for record in corpus(part, id).lines().map(|line| PuzzleFile::parse(line).unwrap()) {
            let meta = record.document().get("meta").unwrap();
            for text in
                ["link", "pzprv3"].iter().filter_map(|key| meta.get(key).and_then(Value::as_text))
            {
                let input =
                    read(&text, None, None).unwrap_or_else(|error| panic!("{text}: {error}"));
                compare(input, &record, &text);
                compared += 1;
            }
        }
    }
    println!("{id}: {compared} links and pzprv3 files");
    assert_eq!(compared == 0, WITHOUT_LINKS.contains(&id), "{id} has {compared} in the corpus");
}

fn compare(input: Input, record: &PuzzleFile, text: &str) {
    let file = PuzzleFile::from_document(input.document().clone()).unwrap();
    assert_eq!(normal(&file), normal(record), "{text}");
    if let Some(attempt) = input.attempt() {
        assert_eq!(file.solution(), record.solution(), "{text}");
        let board = Board::from_attempt(pencil(&file), attempt).unwrap();
        assert!(pencil(&file).check(&board).is_solved(), "{text}");
    }
    let ours = write_link(&file.puzzle().to_document()).unwrap();
    assert_eq!(normal(&typed(read_link(ours.url()).unwrap())), normal(record), "{ours}");
}

#[test]
fn the_web_site_s_link_holds_every_genre_and_shows_any_damage() {
    for genre in AnyGenre::all() {
        let file = example(genre);
        let fragment = site_fragment(&file.puzzle().to_document());
        let link = format!("https://example.org/puzzles/{fragment}");
        for text in [link.clone(), format!("Hello,\ntry {link}?game=2, please.\n")] {
            let input = read(&text, None, None).unwrap();
            assert_eq!(typed(input).puzzle(), file.puzzle());
        }
        let data = link.trim_end_matches('/').rfind('/').unwrap() + 1;
        for at in data..link.len() - 2 {
            let other = if link[at..].starts_with('A') { "B" } else { "A" };
            for damaged in [link[..at].to_owned(), [&link[..at], other, &link[at + 1..]].concat()] {
                // A few bits of a stream are padding.
                let read = read_link(&damaged).map(typed);
                assert!(read.ok().is_none_or(|it| it.puzzle() == file.puzzle()), "{damaged}");
            }
        }
    }
}
